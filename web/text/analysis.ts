/** The Unicode rules that C leaves to libraries: directions, grapheme clusters and Thai words. */
import { getEmbeddingLevels, getMirroredCharacter } from 'bidi-js/src/index.js';
import {
  characterOf,
  codeBits,
  continuesBit,
  inRightToLeftBit,
  levelShift,
  startsWordBit,
} from './marks.js';

// In the order of TnBaseDirection.
const bases = ['ltr', 'rtl', 'auto'] as const;

const rightToLeft = /[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc]/;
/** Only these can continue a cluster. The character before them may be any. */
const unusual = /.?[^\0-\u02ff\u3400-\u9fff]+/gsu;
const spaceless = /[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u1950-\u19df\u1a20-\u1aaf]+/g;
/** A segmenter's time can grow with the square of the length, and bidi-js's likewise. */
const longestSegmented = 256;
const longestOrdered = 10_000;

const segmenters: Partial<Record<'grapheme' | 'word', Intl.Segmenter>> = {};

/** Calls back with the UTF-16 index at which each segment of each match starts and ends. */
function segment(
  text: string,
  pattern: RegExp,
  granularity: 'grapheme' | 'word',
  each: (start: number, end: number) => void,
): void {
  segmenters[granularity] ??= new Intl.Segmenter('und', { granularity });
  for (const { 0: stretch, index: offset } of text.matchAll(pattern)) {
    for (let done = 0; done < stretch.length; ) {
      const from = done;
      const part = stretch.slice(from, from + longestSegmented);
      const isWhole = from + part.length === stretch.length;
      for (const { index, segment } of segmenters[granularity].segment(part)) {
        // What lies near a cut is done again with the next part.
        if (!isWhole && index && index + segment.length > longestSegmented - 32) break;
        done = from + index + segment.length;
        each(offset + from + index, offset + done);
      }
    }
  }
}

function markSegments(marks: number[]): void {
  const characters = marks.map(characterOf);
  const text = characters.join('');
  const markAt = new Uint32Array(text.length);
  for (let index = 0, at = 0; at < text.length; at += characters[index++]?.length ?? 1) {
    markAt.fill(index, at, at + 2);
  }
  const set = (index: number, bit: number): void => {
    marks[index] = (marks[index] as number) | bit;
  };
  segment(text, unusual, 'grapheme', (start, end) => {
    const last = markAt[end - 1] as number;
    for (let index = (markAt[start] as number) + 1; index <= last; index++)
      set(index, continuesBit);
  });
  segment(text, spaceless, 'word', (start) => set(markAt[start] as number, startsWordBit));
}

/** bidi-js reads UTF-16 units, so each larger code point gets a stand-in of the same class. */
function unitFor(mark: number): string {
  const code = mark & codeBits;
  if (code <= 0xffff) return String.fromCharCode(code);
  if ((code >= 0x10800 && code < 0x11000) || (code >= 0x1e800 && code < 0x1f000)) return 'א';
  return (code >= 0x1f000 && code < 0x20000) || code >= 0xe0000 ? '☃' : 'a';
}

function markLevels(marks: number[], base: (typeof bases)[number]): void {
  const units = marks.map(unitFor).join('');
  if (base !== 'rtl' && !rightToLeft.test(units)) return;
  let direction = base;
  for (let from = 0; from < marks.length; from += longestOrdered) {
    const part = units.slice(from, from + longestOrdered);
    const { levels, paragraphs } = getEmbeddingLevels(part, direction);
    direction = paragraphs[0]?.level ? 'rtl' : 'ltr';
    for (let index = 0, level = 0; index < part.length; index++) {
      let mark = marks[from + index] as number;
      level = index && mark & continuesBit ? level : (levels[index] as number);
      const mirrored = level & 1 && getMirroredCharacter(part.charAt(index));
      if (mirrored) mark = (mark & ~codeBits) | mirrored.charCodeAt(0);
      marks[from + index] =
        mark | (level << levelShift) | (direction === 'rtl' ? inRightToLeftBit : 0);
    }
  }
}

/** Marks one paragraph's codes. `base` is a TnBaseDirection. */
export function analyze(marks: number[], base: number): void {
  markSegments(marks);
  markLevels(marks, bases[base] ?? 'auto');
}
