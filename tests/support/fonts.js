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
 * half an em wide, O a disc one em wide, and a space takes a quarter.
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
  const glyphs = [
    { name: '.notdef', advanceWidth: 500, path: new opentype.Path() },
    { name: 'space', unicode: 32, advanceWidth: 250, path: new opentype.Path() },
    { name: 'hyphen', unicode: 45, advanceWidth: 500, path: square },
    { name: 'A', unicode: 65, advanceWidth: 500, path: square },
    { name: 'O', unicode: 79, advanceWidth: 1000, path: disc },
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
