import { encodeNative, encodeTe } from '@jsonjoy.com/buffers/lib/utf8/encode.js';
import { loneSurrogate } from './checks.js';

/**
 * Writes UTF-8 in place, and gives its length. There must be room for four bytes a code unit. In
 * Chromium, calling TextEncoder costs as much as meshing a label, so only a long text goes to it.
 */
export function writeUtf8(text: string, bytes: Uint8Array, at: number): number {
  const length = (text.length > 256 ? encodeTe : encodeNative)(bytes, text, at, text.length * 4);
  if (length === text.length || !loneSurrogate.test(text)) return length;
  return writeUtf8(text.split(loneSurrogate).join('\ufffd'), bytes, at);
}
