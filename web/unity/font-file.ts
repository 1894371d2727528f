/** What the importer needs to know of a TTF or OTF file. */
import { TenterError } from '../core/errors.js';

/** The distance between lines, in ems. A file that a scene could not load is refused. */
export function lineHeightOf(path: string, bytes: Uint8Array): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const tagAt = (at: number) => String.fromCharCode(...bytes.subarray(at, at + 4));
  try {
    const start = tagAt(0) === 'ttcf' ? view.getUint32(12) : 0;
    const tables = new Map<string, number>();
    for (let index = 0; index < view.getUint16(start + 4); index++) {
      const record = start + 12 + 16 * index;
      const offset = view.getUint32(record + 8);
      view.getUint8(offset + view.getUint32(record + 12) - 1); // throws if the file is cut off
      tables.set(tagAt(record), offset);
    }
    const [head = -Infinity, hhea = -Infinity] = [tables.get('head'), tables.get('hhea')];
    const [ascent, descent, gap] = [4, 6, 8].map((at) => view.getInt16(hhea + at)) as [
      number,
      number,
      number,
    ];
    return (ascent - descent + gap) / view.getUint16(head + 18);
  } catch {
    throw new TenterError(`${path} is not a whole TTF or OTF font`);
  }
}
