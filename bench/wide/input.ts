/** Pointers and keys among many buttons. */
import { EventBoundary, Rectangle } from 'pixi.js';
import type { UI } from 'tenter';
import { display } from '../display.ts';
import { placed } from '../page/placed.ts';
import { spriteSize } from '../page/sheet.ts';
import type { TenterStage } from '../page/tenter-stage.ts';
import { pick, times, type Workload } from '../page/workload.ts';

const size = 8;
const columns = 125;

const xOf = (index: number, frame: number) => (index % columns) * 10 + ((index + frame) % 16);
const yOf = (index: number) => Math.floor(index / columns) * 9;
const boxOf = (index: number) => ({
  x: (index % columns) * 10,
  y: yOf(index),
  width: size,
  height: size,
});

const addButtons = ({ root }: TenterStage, count: number) =>
  times(count, (index) =>
    root.add({ ...placed(boxOf(index)), image: { sprite: 'bar' }, button: {} }),
  );

/** Pixi does no more than a hit test for a pointer's move, and against the last frame's positions. */
const amongMovers =
  (probes: number, probe: (ui: UI, x: number, y: number) => void) =>
  (count: number): Workload => {
    const probeAll = (frame: number, at: (x: number, y: number) => void) => {
      for (let step = frame * probes; step < (frame + 1) * probes; step++) {
        at(pick(step, 1249) + 0.5, pick(step, yOf(count)) + 0.5);
      }
    };
    return {
      usesEvents: true,

      tenter(stage) {
        const buttons = addButtons(stage, count);
        return {
          change(frame) {
            buttons.forEach((button, index) => {
              button.setAnchoredPosition(xOf(index, frame), -yOf(index));
            });
            probeAll(frame, (x, y) => probe(stage.ui, x, display.height - y));
          },
        };
      },

      pixi(stage) {
        const hitArea = new Rectangle(0, 0, spriteSize, spriteSize);
        const buttons = times(count, (index) =>
          Object.assign(stage.root.addChild(stage.sprite('bar', boxOf(index))), {
            eventMode: 'static',
            interactiveChildren: false,
            hitArea,
          }),
        );
        const boundary = new EventBoundary(stage.root);
        return {
          change(frame) {
            buttons.forEach((button, index) => {
              button.position.set(xOf(index, frame), yOf(index));
            });
            probeAll(frame, (x, y) => boundary.hitTest(x, y));
          },
        };
      },
    };
  };

export const hover = amongMovers(4, (ui, x, y) => ui.input.pointer('move', x, y));

export const movingHits = amongMovers(20, (ui, x, y) => ui.raycast(x, y));

const directions = ['right', 'down', 'left', 'up'] as const;

export const navigate = (count: number): Workload => ({
  tenter(stage) {
    const { ui } = stage;
    ui.select(addButtons(stage, count)[0] ?? null);
    return {
      change(frame) {
        const before = ui.selected;
        ui.input.navigate(directions[((frame - 1) >> 1) % directions.length] ?? 'up');
        if (ui.selected === before) throw new Error('The selection did not move.');
      },
    };
  },
});
