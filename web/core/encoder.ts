import { Writer } from '@jsonjoy.com/buffers/lib/Writer.js';

const loneSurrogate = /\p{Surrogate}/u;

/** @internal Writes UTF-8 in place. In Chromium, calling TextEncoder costs as much as meshing a label. */
export class Encoder extends Writer {
  /** There must be room for four bytes a code unit. Gives how many it took. */
  write(text: string, bytes: Uint8Array, at: number): number {
    this.uint8 = bytes;
    this.size = bytes.length;
    this.x = at;
    const length = this.utf8(text);
    if (length === text.length || !loneSurrogate.test(text)) return length;
    return this.write(text.split(loneSurrogate).join('\ufffd'), bytes, at);
  }
}
