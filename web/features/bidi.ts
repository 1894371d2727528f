/** The order of right-to-left text, by the Unicode bidirectional algorithm. */

import { getEmbeddingLevels, getMirroredCharacter } from 'bidi-js/src/index.js';
import { addFeature } from '../add-feature.js';
import { baseDirectionNames } from '../generated/enums.js';
import { rightToLeft } from '../text/analysis.js';
import { codeBits, continuesBit, inRightToLeftBit, levelShift } from '../text/marks.js';

/** bidi-js's time can grow with the square of the length. */
const longestOrdered = 10_000;

/** bidi-js reads UTF-16 units, so each larger code point gets a stand-in of the same class. */
function unitFor(mark: number): string {
  const code = mark & codeBits;
  if (code <= 0xffff) return String.fromCharCode(code);
  if ((code >= 0x10800 && code < 0x11000) || (code >= 0x1e800 && code < 0x1f000)) return 'א';
  return (code >= 0x1f000 && code < 0x20000) || code >= 0xe0000 ? '☃' : 'a';
}

function markLevels(marks: number[], baseIndex: number): void {
  const base = baseDirectionNames[baseIndex] ?? 'auto';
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

// The empty hooks replace those with which tenter/core refuses such text.
addFeature({ services: { markLevels }, components: { text: {} } });
