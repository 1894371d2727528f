// Small fonts that are well formed, and would take minutes or years to draw or to check.
import { blocksOtf, boldTtf } from '../support/fonts.js';
import { times } from '../support/headless.js';

const u16 = (value) => [(value >> 8) & 255, value & 255];
const u32 = (value) => [...u16(value >> 16), ...u16(value)];

/** Appends each table, and points the font's record at it. */
function withTables(font, tables) {
  let bytes = Buffer.from(font);
  for (const [tag, table] of Object.entries(tables)) {
    bytes.set([...u32(bytes.length), ...u32(table.length)], bytes.indexOf(tag) + 8);
    bytes = Buffer.concat([bytes, Buffer.from(table)]);
  }
  return bytes;
}

const [hstem, vstem, rlineto, ret, endchar, hintmask, rmoveto, callgsubr] = [
  1, 3, 5, 11, 14, 19, 21, 29,
];
const numbers = (...values) => values.flatMap((value) => [28, ...u16(value)]);
const call = (subroutine) => [...numbers(subroutine - 107), callgsubr];
const repeat = (count, code) => times(count, () => code).flat();

function index(items) {
  const ends = times(items.length + 1, (count) => 1 + items.slice(0, count).flat().length);
  return [...u16(items.length), 4, ...ends.flatMap(u32), ...items.flat()];
}

/** A, x and H all run `charstring`. */
function cff(charstring, subroutines) {
  const head = (charstringsAt) => [
    ...[1, 0, 4, 4],
    ...index([[65]]),
    ...index([[29, ...u32(charstringsAt), 17]]),
    ...u16(0),
    ...index(subroutines.map((code) => [...code, ret])),
  ];
  const glyphs = index(times(7, () => [...charstring, endchar]));
  return withTables(blocksOtf, { 'CFF ': [...head(head(0).length), ...glyphs], cmap });
}

// Gives glyph 1 for each of the first 128 characters.
const cmap = [0, 1, 0, 3, 0, 12, 6, 0, 0, 0, 128, ...times(128, () => 1)].flatMap(u16);

const start = [...numbers(0, 0), rmoveto];
const line = (x, y) => [...numbers(x, y), rlineto];

// Nine stems need two bytes of mask, which here look like the end of the glyph.
const hinted = [
  ...[...numbers(...times(8, () => 9)), hstem, ...numbers(...times(8, () => 9)), vstem],
  ...[...numbers(9, 9), hintmask, endchar, endchar, ...start],
];

// Every glyph but the first is made of the first, which has 60,000 points in one place.
function sharedParts() {
  const count = 65_535;
  const points = [...[1, 0, 0, 0, 0, 59_999, 0].flatMap(u16), ...times(60_000, () => 0x31)];
  const composite = [-1, 0, 0, 0, 0, 2, 0, 0].flatMap(u16);
  const ends = times(count, (glyph) => points.length + glyph * composite.length);
  const font = Buffer.from(boldTtf);
  font.writeUInt16BE(1, font.readUInt32BE(font.indexOf('head') + 8) + 50); // long offsets
  return withTables(font, {
    maxp: [...u32(0x5000), ...u16(count)],
    loca: [0, ...ends].flatMap(u32),
    glyf: points.concat(repeat(count - 1, composite)),
  });
}

export const costlyFonts = {
  // An ordinary one: a triangle, through hints, nested calls and a fixed-point operand.
  'subroutines.otf': cff(
    [...hinted, 255, ...u16(-107), 0, 0, callgsubr],
    [[...call(1), ...line(0, 500)], line(500, 0)],
  ),
  'bomb.otf': cff(
    [...hinted, ...call(0)],
    [...times(9, (level) => repeat(100, call(level + 1))), []],
  ),
  'scribble.otf': cff(
    [...start, ...repeat(90, call(0))],
    [repeat(100, [...line(30_000, 30_000), ...line(-30_000, -30_000)])],
  ),
  'shared-parts.ttf': sharedParts(),
};
