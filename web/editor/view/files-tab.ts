/** The scene's sprites and fonts, and the borders of the chosen sprite. */
import { button, make, refiller } from '../../inspector/panel/dom.js';
import type { Panel, Tab } from '../../inspector/panel/tab.js';
import type { List } from '../file/kinds.js';
import type { Session } from '../model/session.js';
import { drawSprite, type Sprite, spritesOf } from './picture.js';
import { SliceView } from './slice-view.js';

/** What a tile puts in a drag. */
export const tileType = 'application/x-tenter-asset';

export interface FileActions {
  addFiles(files: File[]): void;
  addNode(list: List, name: string): void;
}

export function filesTab(session: Session, panel: Panel, actions: FileActions): Tab {
  const slices = new SliceView(session, panel);
  const tiles = make('div.tiles.scrolls');
  const refill = refiller(tiles);
  const chooser = make('input', {
    type: 'file',
    multiple: true,
    hidden: true,
    accept: 'image/*,.ttf,.otf,.woff,.woff2',
  });
  chooser.onchange = () => {
    actions.addFiles([...(chooser.files ?? [])]);
    chooser.value = '';
  };
  let chosen: string | undefined;
  let followed: unknown;
  const undrawn = new WeakMap<Element, Sprite>();
  const observer = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      const sprite = isIntersecting && undrawn.get(target);
      if (!sprite) continue;
      observer.unobserve(target);
      drawSprite(target as HTMLCanvasElement, sprite, 112).catch(() => {});
    }
  });
  const tile = (list: List, name: string, picture: HTMLElement) =>
    make(
      'button.tile',
      {
        type: 'button',
        title: `${name}. Drag it to the stage, or double-click it`,
        ariaLabel: name,
        draggable: true,
        ondragstart: ({ dataTransfer }) =>
          dataTransfer?.setData(tileType, JSON.stringify([list, name])),
        ondblclick: () => actions.addNode(list, name),
        onclick: () =>
          panel.attempt(() => {
            if (list === 'sprites') chosen = name;
          }),
      },
      picture,
      make('span.name', {}, name),
    );
  const spriteTile = (sprite: Sprite) => {
    const canvas = make('canvas');
    undrawn.set(canvas, sprite);
    observer.observe(canvas);
    return tile('sprites', sprite.name, canvas);
  };
  const bar = make(
    'div.bar.spread',
    {},
    make('span.detail', {}, 'Drop pictures and fonts anywhere'),
    button('Add files…', () => chooser.click()),
  );
  return {
    element: make('div', {}, bar, chooser, tiles, slices.element),
    refresh() {
      const sprites = spritesOf(session);
      const fonts = Object.keys(session.shown?.scene.fonts ?? {});
      const shown = session.selection.at(-1)?.image?.sprite;
      if (shown && shown !== followed) chosen = shown;
      followed = shown;
      refill(
        [
          sprites.map(({ name, url, description }) => [
            name,
            url.length,
            url.slice(-200),
            description.rect,
          ]),
          fonts,
        ],
        () => {
          observer.disconnect();
          return [
            ...sprites.map(spriteTile),
            ...fonts.map((name) => tile('fonts', name, make('span.sample', {}, 'Aa'))),
          ];
        },
      );
      for (const each of tiles.children) each.ariaPressed = `${each.ariaLabel === chosen}`;
      slices.show(sprites.find(({ name }) => name === chosen));
    },
  };
}
