/** Keyed rows through React, each change timed up to its drawn frame. The rows are those of scroll. */

import { BitmapText, Container, Graphics, NineSliceSprite, Sprite } from 'pixi.js';
import { extend, reconciler } from 'pixi-react';
import { createElement, type FC, memo, type ReactNode } from 'react';
import { createRoot, Node } from 'tenter/react';
import type { PixiStage } from '../page/pixi-stage.ts';
import { placed } from '../page/placed.ts';
import { panelBorder } from '../page/sheet.ts';
import type { TenterStage } from '../page/tenter-stage.ts';
import { type Animation, fontSize, times, type Workload } from '../page/workload.ts';

interface Item {
  id: number;
  title: string;
}

type Show = (items: Item[]) => void;

const spacing = 4;
const clip = { x: 440, y: 20, width: 400, height: 680 };
const row = { x: 0, y: 0, width: clip.width, height: 36 };
const icon = { x: 6, y: 4, width: 28, height: 28 };
const title = { x: 44, y: 11, width: 240, height: 16 };
const price = { x: 320, y: 11, width: 72, height: 16 };

/** Beside the list, so that there is a picture to compare once it is cleared. */
const emblem = { x: 100, y: 100, width: 200, height: 200 };

const priceOf = ({ id }: Item) => `${(id * 97) % 1000} gold`;
const makeItems = (count: number): Item[] =>
  times(count, (id) => ({ id, title: `Item number ${id}` }));
const rowsOf = (Row: FC<{ item: Item }>, items: Item[]): ReactNode =>
  items.map((item) => createElement(Row, { key: item.id, item }));

function tenterList({ root }: TenterStage): Show {
  const Row = memo(({ item }: { item: Item }) =>
    createElement(
      Node,
      {
        image: { sprite: 'panel', type: 'sliced' },
        layoutElement: { preferredHeight: row.height },
      },
      createElement(Node, { ...placed(icon), image: { sprite: 'icon' } } as object),
      createElement(Node, { ...placed(title), text: { text: item.title, fontSize } } as object),
      createElement(Node, { ...placed(price), text: { text: priceOf(item), fontSize } } as object),
    ),
  );
  root.add({ ...placed(emblem), image: { sprite: 'icon' } });
  const tree = createRoot(root.add({ ...placed(clip), rectMask2D: {} }));
  const content: object = {
    ...placed(row),
    verticalLayoutGroup: { spacing, childForceExpandHeight: false },
    contentSizeFitter: { verticalFit: 'preferredSize' },
  };
  return (items) => tree.render(createElement(Node, content, rowsOf(Row, items)));
}

/** The stage owns the renderer, so this goes under @pixi/react's Application, straight to its reconciler. */
function pixiList(stage: PixiStage): Show {
  extend({ BitmapText, Container, NineSliceSprite, Sprite });
  const { style } = stage.label('', title);
  const borders = {
    leftWidth: panelBorder,
    topHeight: panelBorder,
    rightWidth: panelBorder,
    bottomHeight: panelBorder,
  };
  const panel = { texture: stage.sprite('panel').texture, ...borders, ...row };
  const picture = { texture: stage.sprite('icon').texture, ...icon };
  const rowLayout = { height: row.height };
  const Row = memo(({ item }: { item: Item }) =>
    createElement(
      'pixiContainer',
      { layout: rowLayout },
      createElement('pixiNineSliceSprite', panel),
      createElement('pixiSprite', picture),
      createElement('pixiBitmapText', { text: item.title, style, x: title.x, y: title.y }),
      createElement('pixiBitmapText', { text: priceOf(item), style, x: price.x, y: price.y }),
    ),
  );
  stage.root.addChild(stage.sprite('icon', emblem));
  const viewport = stage.root.addChild(new Container({ x: clip.x, y: clip.y }));
  viewport.mask = viewport.addChild(new Graphics().rect(0, 0, clip.width, clip.height).fill());
  const fail = (error: unknown) => console.error(error);
  const tree = reconciler.createContainer(
    viewport,
    1,
    null,
    false,
    null,
    '',
    fail,
    fail,
    fail,
    () => {},
    null,
  );
  const content = {
    isRenderGroup: true,
    layout: { width: clip.width, flexDirection: 'column', gap: spacing },
  };
  return (items) => {
    reconciler.updateContainerSync(
      createElement('pixiContainer', content, rowsOf(Row, items)),
      tree,
    );
    reconciler.flushSyncWork();
    stage.layOut(viewport.children[1] as Container);
  };
}

const inList =
  (play: (show: Show, items: Item[]) => Animation) =>
  (count: number): Workload => ({
    usesLayout: true,
    tenter: (stage) => play(tenterList(stage), makeItems(count)),
    pixi: (stage) => play(pixiList(stage), makeItems(count)),
  });

const edited = (edit: (items: Item[], frame: number) => Item[]) =>
  inList((show, first) => {
    let items = first;
    show(items);
    return {
      change(frame) {
        items = edit(items, frame);
        show(items);
      },
    };
  });

export const reactCreate = inList((show, items) => ({
  change: () => show(items),
  undo: () => show([]),
}));

export const reactClear = inList((show, items) => ({
  change: () => show([]),
  undo: () => show(items),
}));

export const reactChange = edited((items, frame) =>
  items.map((item, at) =>
    at % 10 ? item : { ...item, title: `Item number ${item.id}, take ${frame}` },
  ),
);

export const reactSwap = edited((items) =>
  items.with(1, items.at(-2) as Item).with(-2, items[1] as Item),
);
