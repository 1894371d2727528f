/** A grid of labels that are all rewritten in each frame. */
import type { Container } from 'pixi.js';
import type { NodeDescription } from 'tenter';
import { display } from '../display.ts';
import type { PixiStage } from '../page/pixi-stage.ts';
import { placed } from '../page/placed.ts';
import type { TenterStage } from '../page/tenter-stage.ts';
import { type Animation, times } from '../page/workload.ts';

export interface Grid {
  count: number;
  width: number;
  height: number;
  textAt(index: number, frame: number): string;
}

function boxOf({ width, height }: Grid, index: number) {
  const columns = Math.floor(display.width / width);
  return { x: (index % columns) * width, y: Math.floor(index / columns) * height, width, height };
}

const rewriting = ({ textAt }: Grid, labels: { text: string }[]): Animation => ({
  change: (frame) =>
    labels.forEach((label, index) => {
      label.text = textAt(index, frame);
    }),
});

export function tenterLabels({ root }: TenterStage, grid: Grid, text: NodeDescription['text']) {
  const nodes = times(grid.count, (index) => root.add({ ...placed(boxOf(grid, index)), text }));
  return rewriting(
    grid,
    nodes.flatMap((node) => node.text ?? []),
  );
}

export function pixiLabels(
  { root }: PixiStage,
  grid: Grid,
  make: () => Container & { text: string },
) {
  const labels = times(grid.count, (index) =>
    Object.assign(root.addChild(make()), { position: boxOf(grid, index) }),
  );
  return rewriting(grid, labels);
}
