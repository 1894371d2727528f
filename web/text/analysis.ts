/** The Unicode rules that C leaves to libraries: directions, grapheme clusters and Thai words. */
import { services } from '../core/features.js';
import { characterOf, continuesBit, startsWordBit } from './marks.js';

export const rightToLeft = /[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc]/;
/** Only these can continue a cluster. The character before them may be any. */
const unusual = /.?[^\0-\u02ff\u3400-\u9fff]+/gsu;
const spaceless = /[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u1950-\u19df\u1a20-\u1aaf]+/g;
/** A segmenter's time can grow with the square of the length. */
const longestSegmented = 256;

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

/** Marks one paragraph's codes. `base` is a TnBaseDirection. */
export function analyze(marks: number[], base: number): void {
  markSegments(marks);
  services.markLevels(marks, base);
}
