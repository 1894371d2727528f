/** Reads and writes the TnMarkedCode of src/base/text_host.h. */

import type { Core } from '../core/core.js';
import * as c from '../generated/structs.js';

export const codeBits = c.markedCodeCodeMask;
export const levelShift = c.markedCodeLevelShift;
export const continuesBit = c.markedCodeContinuesMask;
export const startsWordBit = c.markedCodeStartsWordMask;
export const inRightToLeftBit = c.markedCodeInRightToLeftMask;

/** `stride` is in bytes. */
export function readMarks(core: Core, address: number, stride: number, count: number): number[] {
  const marks = new Array<number>(count);
  for (let index = 0; index < count; index++) marks[index] = core.word(address + index * stride);
  return marks;
}

export const characterOf = (mark: number): string =>
  String.fromCodePoint(Math.min(mark & codeBits, 0x10ffff));
