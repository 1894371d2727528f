/** One change to the hierarchy in each frame, among many siblings. */
import { Container } from 'pixi.js';
import type { UINode } from 'tenter';
import { display } from '../display.ts';
import type { PixiStage } from '../page/pixi-stage.ts';
import { placed } from '../page/placed.ts';
import type { TenterStage } from '../page/tenter-stage.ts';
import { type Animation, fontSize, pick, times, type Workload } from '../page/workload.ts';

/** What the cases do, in either library. Places count in painting order. */
interface Field {
  addLabel(place: number): { destroy(): void };
  reorder(node: number, place: number): void;
  reparent(node: number): void;
  toggle(node: number): void;
}

const columns = 300;
const colors = ['#e05050', '#50c060', '#5080f0'];
const whole = placed({ x: 0, y: 0, ...display });
const labelBox = { x: 1210, y: 300, width: 60, height: 16 };
/** Pixi rebuilds a whole render group when its children change, so it gets many small ones. */
const groupSize = 500;

const boxOf = (index: number) => ({
  x: (index % columns) * 4,
  y: Math.floor(index / columns) * 4,
  width: 3,
  height: 3,
});
const colorOf = (index: number) => colors[Math.floor(index / 7) % colors.length] as string;

function tenterField({ root }: TenterStage, count: number): Field {
  const [home, other] = [root.add(whole), root.add(whole)];
  const nodes = times(count, (index) =>
    home.add({ ...placed(boxOf(index)), image: { sprite: 'bar', color: colorOf(index) } }),
  );
  const at = (index: number) => nodes[index] as UINode;
  return {
    addLabel: (place) => home.add({ ...placed(labelBox), text: { text: '-128', fontSize } }, place),
    reorder(node, place) {
      at(node).siblingIndex = place;
    },
    reparent(node) {
      at(node).parent = at(node).parent === home ? other : home;
    },
    toggle(node) {
      at(node).active = !at(node).active;
    },
  };
}

function pixiField(stage: PixiStage, count: number): Field {
  const addGroup = () => stage.root.addChild(new Container({ isRenderGroup: true }));
  const groups = times(count / groupSize, addGroup);
  const other = addGroup();
  const groupOf = (place: number) => groups[Math.floor(place / groupSize)] as Container;
  const nodes = times(count, (index) =>
    Object.assign(groupOf(index).addChild(stage.sprite('bar', boxOf(index))), {
      tint: colorOf(index),
    }),
  );
  const at = (index: number) => nodes[index] as Container;
  const insert = (child: Container, place: number) =>
    groupOf(place).addChildAt(
      child,
      Math.min(place % groupSize, groupOf(place).children.length - 1),
    );
  return {
    addLabel: (place) => insert(stage.label('-128', labelBox), place),
    reorder: (node, place) => insert(at(node), place),
    reparent: (node) => (at(node).parent === other ? groupOf(node) : other).addChild(at(node)),
    toggle(node) {
      at(node).visible = !at(node).visible;
    },
  };
}

const inField =
  (play: (field: Field, count: number) => Animation) =>
  (count: number): Workload => ({
    tenter: (stage) => play(tenterField(stage, count), count),
    pixi: (stage) => play(pixiField(stage, count), count),
  });

export const add = inField((field, count) => {
  let label: { destroy(): void } | undefined;
  return {
    change(frame) {
      label = field.addLabel(pick(frame, count));
    },
    undo: () => label?.destroy(),
  };
});

export const remove = inField((field, count) => {
  let label: { destroy(): void } | undefined;
  let added = 0;
  return {
    change: () => label?.destroy(),
    undo() {
      label = field.addLabel(pick(++added, count));
    },
  };
});

export const reorder = inField((field, count) => ({
  change: (frame) => field.reorder(pick(frame, count), pick(frame * 3 + 1, count)),
}));

// A node goes back in the next frame, so that the scene keeps its shape.
export const reparent = inField((field, count) => ({
  change: (frame) => field.reparent(pick((frame - 1) >> 1, count)),
}));

export const toggle = inField((field, count) => ({
  change: (frame) => field.toggle(pick((frame - 1) >> 1, count)),
}));
