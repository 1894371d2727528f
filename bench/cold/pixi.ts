/** With no layout package, and no extension but events. Its font is the device's. */
import 'pixi-events';
import {
  BitmapFont,
  BitmapText,
  Container,
  Graphics,
  Sprite,
  Texture,
  WebGLRenderer,
} from 'pixi.js';
import { display } from '../display.ts';
import type { Box } from '../page/workload.ts';
import {
  button,
  canvas,
  colors,
  fontSize,
  list,
  noteFirstFrame,
  rowHeight,
  rows,
  spacing,
} from './first-frame.ts';

const style = { fontFamily: 'Arial', fontSize, fill: 0xffffff };

function captioned(text: string, tint: string, { x, y, width, height }: Box): Container {
  const children = [
    new Sprite({ texture: Texture.WHITE, tint, width, height }),
    new BitmapText({ text, style, x: 12, y: 11 }),
  ];
  return new Container({ x, y, children });
}

const renderer = new WebGLRenderer();
await renderer.init({ canvas, ...display, backgroundAlpha: 0, skipExtensionImports: true });
BitmapFont.install({ name: 'Arial', style, chars: ' ', skipKerning: true });
const root = new Container();
const view = root.addChild(new Container({ x: list.x, y: list.y }));
view.mask = view.addChild(new Graphics().rect(0, 0, list.width, list.height).fill());
rows.forEach((text, index) => {
  const box = { x: 0, y: index * (rowHeight + spacing), width: list.width, height: rowHeight };
  view.addChild(captioned(text, colors.row, box));
});
root.addChild(captioned('Play', colors.button, button)).eventMode = 'static';
renderer.render(root);
noteFirstFrame();
