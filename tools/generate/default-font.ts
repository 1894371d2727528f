/** The default font: Arimo Latin, less what src/assets never reads. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

interface Font {
  numGlyphs: number;
  charToGlyphIndex(character: string): number;
  position: {
    getKerningTables(script: string): unknown;
    getKerningValue(tables: unknown, left: number, right: number): number;
  };
}

const require = createRequire(import.meta.url);
const woff: { toSfnt(bytes: Uint8Array): Uint8Array } = require('woff2sfnt-sfnt2woff');
const opentype: { parse(bytes: ArrayBuffer): Font } = require('opentype.js');

const [headerSize, recordSize] = [12, 16];

const words = (values: number[]): Buffer => Buffer.from(Uint16Array.from(values).buffer).swap16();

function tableOf(file: Buffer, tag: string): Buffer {
  const record = file.indexOf(tag, headerSize);
  const start = file.readUint32BE(record + 8);
  return file.subarray(start, start + file.readUint32BE(record + 12));
}

/** Checksums and the hints for a binary search are left at 0. */
function fileOf(tables: Record<string, Buffer>): Buffer {
  const count = Object.keys(tables).length;
  const directory = Buffer.alloc(headerSize + count * recordSize);
  directory.set(words([1, 0, count]));
  let [record, start] = [headerSize, directory.length];
  for (const [tag, { length }] of Object.entries(tables)) {
    directory.write(tag, record);
    directory.writeUint32BE(start, record + 8);
    directory.writeUint32BE(length, record + 12);
    record += recordSize;
    start += length;
  }
  return Buffer.concat([directory, ...Object.values(tables)]);
}

/** The pairs of GPOS as a plain list. The rest of that table places marks. */
function kernTable({ numGlyphs, position }: Font): Buffer {
  const lookups = position.getKerningTables('latn');
  const glyphs = [...Array(numGlyphs).keys()];
  const pairs = glyphs
    .flatMap((left) =>
      glyphs.map((right) => [left, right, position.getKerningValue(lookups, left, right)]),
    )
    .filter(([, , change]) => change);
  const isHorizontal = 1;
  const header = [0, 1, 0, 14 + pairs.length * 6, isHorizontal, pairs.length, 0, 0, 0];
  return words([...header, ...pairs.flat()]);
}

/** Outlines carry their own places, so only the boxes that give the heights of x and H are read. */
function clearBoxes(file: Buffer, font: Font): void {
  const measured = [...'xH'].map((letter) => font.charToGlyphIndex(letter));
  const startOf = (glyph: number) => tableOf(file, 'loca').readUint16BE(glyph * 2) * 2;
  for (let glyph = 0; glyph < font.numGlyphs; glyph++) {
    const outline = tableOf(file, 'glyf').subarray(startOf(glyph), startOf(glyph + 1));
    const leftBearing = tableOf(file, 'hmtx').subarray(glyph * 4 + 2, glyph * 4 + 4);
    leftBearing.fill(0);
    if (!measured.includes(glyph)) outline.subarray(2, 10).fill(0);
  }
}

function trimmedFont(): Buffer {
  const path = require.resolve('@fontsource/arimo/files/arimo-latin-400-normal.woff');
  const file = Buffer.from(woff.toSfnt(readFileSync(path)));
  const font = opentype.parse(Uint8Array.from(file).buffer);
  clearBoxes(file, font);
  // The name table holds the copyright notice, which the licence asks for in every copy.
  const kept = ['cmap', 'glyf', 'head', 'hhea', 'hmtx', 'loca', 'maxp', 'name'];
  const tables = Object.fromEntries(kept.map((tag) => [tag, tableOf(file, tag)]));
  return fileOf({ ...tables, kern: kernTable(font) });
}

export function defaultFontSource(): string {
  const bytes = trimmedFont();
  return `#include <stdint.h>

const uint8_t tn_default_font_bytes[] = {${bytes.join(',')}};
const uint32_t tn_default_font_size = ${bytes.length};
`;
}
