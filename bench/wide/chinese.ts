/** Chinese from the device's fonts. Pixi plays with BitmapText and with Text. */
import { BitmapFont, BitmapText, Text, TextStyle } from 'pixi.js';
import { pick, times, type Workload } from '../page/workload.ts';
import { type Grid, pixiLabels, tenterLabels } from './labels.ts';

const firstIdeograph = 0x4e00;
const fontSize = 16;
// Linux searches all of its fonts for each ideograph that no named family has.
const fontFamily = ['Arimo', 'Noto Sans CJK SC', 'sans-serif'];
const style = { fontFamily, fontSize, fill: 0xffffff };
/** The first ideographs are those that `chinese` repeats, and the rest are for `newChinese`. */
const repeated = 500;

const ideographsAt = (offsets: number[]) =>
  String.fromCharCode(...offsets.map((offset) => firstIdeograph + offset));

function inChinese(name: string, grid: Grid): Workload {
  return {
    usesManyTextures: true,
    tenter: (stage) => tenterLabels(stage, grid, { fontSize }),
    pixi(stage) {
      // Left to itself, Pixi would draw glyphs at 100 pixels, and kern every pair.
      BitmapFont.install({ name, style, chars: ' ', padding: 1, skipKerning: true });
      const shared = new TextStyle({ ...style, fontFamily: name });
      return pixiLabels(stage, grid, () => new BitmapText({ style: shared }));
    },
    pixiText(stage) {
      const shared = new TextStyle(style);
      return pixiLabels(stage, grid, () => new Text({ style: shared }));
    },
  };
}

export function chinese(count: number): Workload {
  // No text stays from one frame to the next, in any label.
  const texts = times(4999, (index) =>
    ideographsAt(
      times(6, (place) => pick(index * 7 + place * Math.ceil(index / repeated), repeated)),
    ),
  );
  const textAt = (index: number, frame: number) =>
    texts[(index + frame * count) % texts.length] as string;
  return inChinese(`chinese${count}`, { count, width: 98, height: 18, textAt });
}

const lineLength = 50;
const mostFrames = 30;

/** No character is shown twice in a page, so that the browser has not drawn it either. */
export function newChinese(characters: number): Workload {
  // The large size begins where the small one, a tenth of it, has ended.
  const first = repeated + (characters * mostFrames) / 10;
  const textAt = (line: number, frame: number) => {
    if (frame > mostFrames) throw new Error('There are no new characters left.');
    const start = first + (frame - 1) * characters + line * lineLength;
    return ideographsAt(times(lineLength, (place) => start + place));
  };
  const grid = { count: characters / lineLength, width: 1000, height: 40, textAt };
  return inChinese(`newChinese${characters}`, grid);
}
