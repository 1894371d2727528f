/** Reads and writes the TnMarkedCode of src/base/text_host.h. */
import type { Core } from '../core/core.js';

export const codeBits = 0x1fffff;
export const levelShift = 21;
export const continuesBit = 1 << 28;
export const startsWordBit = 1 << 29;
export const inRightToLeftBit = 1 << 30;

/** `stride` is in bytes. */
export function readMarks(core: Core, address: number, stride: number, count: number): number[] {
  const marks = new Array<number>(count);
  for (let index = 0; index < count; index++) marks[index] = core.word(address + index * stride);
  return marks;
}

export const characterOf = (mark: number): string =>
  String.fromCodePoint(Math.min(mark & codeBits, 0x10ffff));
