// A sheet as TexturePacker lays one out, painted here pixel by pixel.
import { PNG } from 'pngjs';
import { dataUrl } from './fonts.js';

export const quarters = {
  topLeft: [255, 0, 0, 255],
  topRight: [0, 255, 0, 255],
  bottomLeft: [0, 0, 255, 255],
  bottomRight: [128, 128, 128, 128],
};

const picture = new PNG({ width: 64, height: 48 });
const put = (x, y, color) => picture.data.set(color, (y * 64 + x) * 4);
for (let at = 0; at < 64 * 48; at++) put(at % 64, Math.floor(at / 64), [255, 0, 255, 255]);
// The art is 20 by 10, and is packed once upright and once turned clockwise.
for (let y = 0; y < 10; y++) {
  for (let x = 0; x < 20; x++) {
    const color = quarters[`${y < 5 ? 'top' : 'bottom'}${x < 10 ? 'Left' : 'Right'}`];
    put(2 + x, 3 + y, color);
    put(30 + (9 - y), 5 + x, color);
  }
}
export const sheetPng = PNG.sync.write(picture);

const trimmed = {
  trimmed: true,
  spriteSourceSize: { x: 4, y: 2, w: 20, h: 10 },
  sourceSize: { w: 30, h: 20 },
};

export const frames = {
  'plain.png': { frame: { x: 2, y: 3, w: 20, h: 10 }, rotated: false },
  'trimmed.png': { frame: { x: 2, y: 3, w: 20, h: 10 }, rotated: false, ...trimmed },
  'turned.png': { frame: { x: 30, y: 5, w: 20, h: 10 }, rotated: true, ...trimmed },
};

export const jsonUrl = (json) => dataUrl(Buffer.from(JSON.stringify(json)));

export const sheetOf = (list = frames, meta = {}) => ({
  src: jsonUrl({ frames: list, meta: { image: dataUrl(sheetPng), ...meta } }),
});
