// Fonts for tests, as data URLs.
import { readFileSync } from 'node:fs';
import opentype from 'opentype.js';
import woff from 'woff2sfnt-sfnt2woff';
import { inProject } from '../../tools/paths.ts';

export const dataUrl = (bytes) => `data:;base64,${Buffer.from(bytes).toString('base64')}`;

export const arimoWoff = (style) =>
  readFileSync(inProject(`node_modules/@fontsource/arimo/files/arimo-latin-${style}.woff`));

export const boldTtf = woff.toSfnt(arimoWoff('700-normal'));

/**
 * An OTF with CFF outlines. Every line is one em high, with its baseline 0.8 down. A is a square
 * half an em wide, O a disc one em wide, and a space takes a quarter. C and 小 are curves.
 */
function makeBlocksOtf() {
  const square = new opentype.Path();
  square.moveTo(0, 0);
  for (const [x, y] of [
    [500, 0],
    [500, 500],
    [0, 500],
  ])
    square.lineTo(x, y);
  square.close();
  const disc = new opentype.Path();
  disc.moveTo(1000, 300);
  disc.curveTo(1000, 576, 776, 800, 500, 800);
  disc.curveTo(224, 800, 0, 576, 0, 300);
  disc.curveTo(0, 24, 224, -200, 500, -200);
  disc.curveTo(776, -200, 1000, 24, 1000, 300);
  disc.close();
  // A thick curve with square ends, open to the right, and three strokes.
  const arc = new opentype.Path();
  arc.moveTo(800, 700);
  arc.curveTo(-150, 900, -150, -300, 800, -100);
  arc.lineTo(800, 50);
  arc.curveTo(100, -100, 100, 700, 800, 550);
  arc.close();
  const strokes = new opentype.Path();
  for (const [x, top, lean] of [
    [150, 450, -120],
    [450, 750, 0],
    [750, 450, 120],
  ]) {
    strokes.moveTo(x, top);
    strokes.curveTo(x, 200, x + lean / 2, 100, x + lean, -100);
    strokes.lineTo(x + lean + 100, -100);
    strokes.curveTo(x + lean / 2 + 100, 100, x + 100, 200, x + 100, top);
    strokes.close();
  }
  const glyphs = [
    { name: '.notdef', advanceWidth: 500, path: new opentype.Path() },
    { name: 'space', unicode: 32, advanceWidth: 250, path: new opentype.Path() },
    { name: 'hyphen', unicode: 45, advanceWidth: 500, path: square },
    { name: 'A', unicode: 65, advanceWidth: 500, path: square },
    { name: 'O', unicode: 79, advanceWidth: 1000, path: disc },
    { name: 'C', unicode: 67, advanceWidth: 1000, path: arc },
    { name: 'uni5C0F', unicode: 0x5c0f, advanceWidth: 1000, path: strokes },
  ].map((glyph) => new opentype.Glyph(glyph));
  const metrics = { unitsPerEm: 1000, ascender: 800, descender: -200 };
  const font = new opentype.Font({
    familyName: 'Blocks',
    styleName: 'Regular',
    ...metrics,
    glyphs,
  });
  return new Uint8Array(font.toArrayBuffer());
}

export const blocksOtf = makeBlocksOtf();

export const fonts = { bold: { src: dataUrl(boldTtf) }, blocks: { src: dataUrl(blocksOtf) } };

export const packagedFont = (path) => readFileSync(inProject('node_modules', path));

/** A family of @fontsource, in the format of the extension. A TTF is unpacked from its WOFF. */
export function sourceOf(family, extension, style = '400-normal') {
  const read = (kind) =>
    packagedFont(`@fontsource/${family}/files/${family}-latin-${style}.${kind}`);
  return dataUrl(extension === 'ttf' ? woff.toSfnt(read('woff')) : read(extension));
}

/** A copy with a few of its bytes changed, the same for the same seed. */
export function damaged(bytes, seed) {
  let state = seed * 7919 + 1;
  const next = (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  const copy = Uint8Array.from(bytes);
  const reach = seed % 2 ? copy.length : Math.min(copy.length, 600);
  for (let count = 1 + next(40); count > 0; count--) copy[next(reach)] = next(256);
  return copy;
}
