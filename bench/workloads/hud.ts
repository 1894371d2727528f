/** 1,000 cells of five graphics, in which 50 fills and 20 labels change. */
import { Container } from 'pixi.js';
import type { NodeDescription } from 'tenter';
import type { PixiStage } from '../page/pixi-stage.ts';
import { placed } from '../page/placed.ts';
import { spriteSize } from '../page/sheet.ts';
import type { TenterStage } from '../page/tenter-stage.ts';
import { type Box, fontSize, times, type Workload } from '../page/workload.ts';

export const nodesInCell = 5;

const cellCount = 1000;
const columns = 40;
const panel = { x: 0, y: 0, width: 31, height: 27 };
const icon = { x: 1, y: 4, width: 8, height: 8 };
const label = { x: 9, y: 1, width: 22, height: 15 };
const health = { x: 3, y: 16, width: 25, height: 4 };
const mana = { x: 3, y: 21, width: 25, height: 3 };
const healthColor = '#50e060';
const manaColor = '#50a0ff';

const cellAt = (index: number) => ({
  x: (index % columns) * 32,
  y: Math.floor(index / columns) * 28,
});
const amount = (index: number, frame: number) => (((index * 37 + frame * 7) % 100) + 1) / 100;
const digits = (index: number, frame: number) => `${100 + ((index * 53 + frame * 17) % 900)}`;
const fillChanges = (_: unknown, index: number) => index % 20 === 7;
const labelChanges = (_: unknown, index: number) => index % 50 === 13;

const tenterBar = (name: string, box: Box, color: string, fillAmount: number): NodeDescription => ({
  name,
  ...placed(box),
  image: { sprite: 'bar', color, type: 'filled', fillMethod: 'horizontal', fillAmount },
});

export const buildTenterCells = ({ root }: TenterStage, count = cellCount) =>
  times(count, (index) =>
    root.add({
      ...placed({ ...panel, ...cellAt(index) }),
      image: { sprite: 'panel', type: 'sliced' },
      children: [
        { name: 'Icon', ...placed(icon), image: { sprite: 'icon' } },
        tenterBar('Health', health, healthColor, amount(index, 0)),
        tenterBar('Mana', mana, manaColor, amount(index, 5)),
        { name: 'Label', ...placed(label), text: { text: digits(index, 0), fontSize } },
      ],
    }),
  );

function pixiBar(stage: PixiStage, box: Box, color: string, fillAmount: number) {
  const bar = stage.sprite('bar', { ...box, width: box.width * fillAmount });
  bar.tint = color;
  return bar;
}

export const buildPixiCells = (stage: PixiStage, count = cellCount) =>
  times(count, (index) => {
    const fill = pixiBar(stage, health, healthColor, amount(index, 0));
    const text = stage.label(digits(index, 0), label);
    const cell = stage.root.addChild(new Container(cellAt(index)));
    cell.addChild(stage.panel(panel), stage.sprite('icon', icon), fill);
    cell.addChild(pixiBar(stage, mana, manaColor, amount(index, 5)), text);
    return { fill, text };
  });

/** A change then rebuilds and uploads these leaves alone, not all 5,000 graphics. */
export function liftIntoRenderGroup(root: Container, leaves: Container[]): void {
  const group = root.addChild(new Container({ isRenderGroup: true }));
  for (const leaf of leaves) {
    leaf.position.copyFrom(leaf.getGlobalPosition());
    group.addChild(leaf);
  }
}

export const hud: Workload = {
  tenter(stage) {
    const cells = buildTenterCells(stage);
    const fills = cells.filter(fillChanges).flatMap((cell) => cell.find('Health')?.image ?? []);
    const labels = cells.filter(labelChanges).flatMap((cell) => cell.find('Label')?.text ?? []);
    return {
      change(frame) {
        fills.forEach((fill, index) => {
          fill.fillAmount = amount(index, frame);
        });
        labels.forEach((label, index) => {
          label.text = digits(index, frame);
        });
      },
    };
  },

  pixi(stage) {
    const cells = buildPixiCells(stage);
    const fills = cells.filter(fillChanges).map((cell) => cell.fill);
    const labels = cells.filter(labelChanges).map((cell) => cell.text);
    // Apart, because new text rebuilds its group's batches and a new scale does not.
    liftIntoRenderGroup(stage.root, fills);
    liftIntoRenderGroup(stage.root, labels);
    const fullScale = health.width / spriteSize;
    return {
      change(frame) {
        fills.forEach((fill, index) => {
          fill.scale.x = fullScale * amount(index, frame);
        });
        labels.forEach((label, index) => {
          label.text = digits(index, frame);
        });
      },
    };
  },
};
