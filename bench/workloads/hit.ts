/** Hit tests among 10,000 overlapping targets under one parent. */
import { EventBoundary, Rectangle } from 'pixi.js';
import { display } from '../display.ts';
import { placed } from '../page/placed.ts';
import { spriteSize } from '../page/sheet.ts';
import { type Animation, times, type Workload } from '../page/workload.ts';
import { targets } from '../targets.ts';

const size = 32;

/** Evenly scattered, and with no relation between a target's place and its order. */
function scatter(count: number, seed: number, margin: number) {
  let state = seed;
  const random = (range: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * (range - margin));
  };
  return times(count, () => ({ x: random(display.width), y: random(display.height) }));
}

const boxes = scatter(10_000, 1, size).map((corner) => ({ ...corner, width: size, height: size }));
const points = scatter(10_007, 2, 0).map(({ x, y }) => ({ x: x + 0.5, y: y + 0.5 }));

/** `hitTest` takes y downwards. Its first answers are checked against a look at every box. */
function testing<Target>(all: Target[], hitTest: (x: number, y: number) => unknown): Animation {
  const { operations } = targets.hit;
  let next = 0;
  return {
    isDrawn: false,
    change(frame) {
      for (let count = 0; count < (operations ?? 1); count++) {
        const { x, y } = points[next++ % points.length] ?? { x: 0, y: 0 };
        const found = hitTest(x, y) ?? undefined;
        if (frame > 2) continue;
        const top = boxes.findLastIndex(
          (box) => x > box.x && x < box.x + size && y > box.y && y < box.y + size,
        );
        if (found !== all[top]) throw new Error(`the hit at ${x}, ${y} is not target ${top}`);
      }
    },
  };
}

export const hit: Workload = {
  usesEvents: true,

  tenter({ ui, root }) {
    const nodes = boxes.map((box) => root.add({ ...placed(box), image: { sprite: 'icon' } }));
    return testing(nodes, (x, y) => ui.raycast(x, display.height - y));
  },

  pixi(stage) {
    const hitArea = new Rectangle(0, 0, spriteSize, spriteSize);
    const sprites = boxes.map((box) =>
      Object.assign(stage.root.addChild(stage.sprite('icon', box)), {
        eventMode: 'static',
        interactiveChildren: false,
        hitArea,
      }),
    );
    const boundary = new EventBoundary(stage.root);
    return testing(sprites, (x, y) => boundary.hitTest(x, y));
  },
};
