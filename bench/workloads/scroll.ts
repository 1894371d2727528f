/** A clipped list of 1,000 rows, none of them recycled, that scrolls 7 pixels a frame. */
import { Container, Graphics } from 'pixi.js';
import type { NodeDescription } from 'tenter';
import type { PixiStage } from '../page/pixi-stage.ts';
import { placed } from '../page/placed.ts';
import type { TenterStage } from '../page/tenter-stage.ts';
import { fontSize, times, type Workload } from '../page/workload.ts';

const rowCount = 1000;
const spacing = 4;
const clip = { x: 440, y: 20, width: 400, height: 680 };
const row = { x: 0, y: 0, width: clip.width, height: 36 };
const icon = { x: 6, y: 4, width: 28, height: 28 };
const title = { x: 44, y: 11, width: 240, height: 16 };
const price = { x: 320, y: 11, width: 72, height: 16 };

const titleOf = (index: number) => `Item number ${index}`;
const priceOf = (index: number) => `${(index * 97) % 1000} gold`;

const pitch = row.height + spacing;
const travel = rowCount * pitch - spacing - clip.height;

/** A longer list travels as far, about its middle, so that it meets new rows equally often. */
const offsetAt = (frame: number, rows: number) =>
  ((rows - rowCount) / 2) * pitch + ((frame * 7) % travel);

const tenterRow = (index: number): NodeDescription => ({
  image: { sprite: 'panel', type: 'sliced' },
  layoutElement: { preferredHeight: row.height },
  children: [
    { ...placed(icon), image: { sprite: 'icon' } },
    { ...placed(title), text: { text: titleOf(index), fontSize } },
    { ...placed(price), text: { text: priceOf(index), fontSize } },
  ],
});

export function buildTenterList({ root }: TenterStage, rows: number) {
  const viewport = root.add({ ...placed(clip), rectMask2D: {} });
  const content = viewport.add({
    ...placed(row),
    verticalLayoutGroup: { spacing, childForceExpandHeight: false },
    contentSizeFitter: { verticalFit: 'preferredSize' },
    children: times(rows, tenterRow),
  });
  return { viewport, content };
}

/** As in Tenter, only the row takes part in layout, and what is inside it has a fixed place. */
function pixiRow(stage: PixiStage, index: number): Container {
  const container = new Container();
  container.layout = { height: row.height };
  container.addChild(
    stage.panel(row),
    stage.sprite('icon', icon),
    stage.label(titleOf(index), title),
    stage.label(priceOf(index), price),
  );
  return container;
}

export function buildPixiList(stage: PixiStage, rows: number) {
  const viewport = stage.root.addChild(new Container({ x: clip.x, y: clip.y }));
  viewport.mask = viewport.addChild(new Graphics().rect(0, 0, clip.width, clip.height).fill());
  // Moving a render group changes one uniform and no vertex.
  const content = viewport.addChild(new Container({ isRenderGroup: true }));
  content.layout = { width: clip.width, flexDirection: 'column', gap: spacing };
  for (let index = 0; index < rows; index++) content.addChild(pixiRow(stage, index));
  stage.layOut(content);
  return { viewport, content };
}

export const scroll: Workload = {
  usesLayout: true,

  tenter(stage, scale) {
    const rows = rowCount * scale;
    const { content } = buildTenterList(stage, rows);
    return { change: (frame) => content.setAnchoredPosition(0, offsetAt(frame, rows)) };
  },

  pixi(stage) {
    const { content } = buildPixiList(stage, rowCount);
    return { change: (frame) => content.position.set(0, -offsetAt(frame, rowCount)) };
  },
};
