/** Finds the damage that would keep a browser from decoding an image whose header is sound. */

const crcTable = Uint32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

export function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (let index = 0; index < bytes.length; index++)
    crc = (crcTable[(crc ^ (bytes[index] as number)) & 255] as number) ^ (crc >>> 8);
  return ~crc >>> 0;
}

const chunkTypes = { data: 0x49444154, end: 0x49454e44 };

/** The bit of a chunk's type that says that a reader may skip it. */
const ancillary = 0x20000000;

function isWholePng(bytes: Uint8Array, view: DataView): boolean {
  let hasData = false;
  let at = 8;
  while (at + 12 <= bytes.length) {
    const [end, type] = [at + 8 + view.getUint32(at), view.getUint32(at + 4)];
    if (type === chunkTypes.end) return hasData;
    if (end + 4 > bytes.length) return false;
    if (!(type & ancillary) && crc32(bytes.subarray(at + 4, end)) !== view.getUint32(end))
      return false;
    hasData ||= type === chunkTypes.data;
    at = end + 4;
  }
  return false;
}

/** Segments come first, and a thumbnail among them has an end marker of its own. */
function isWholeJpeg(bytes: Uint8Array, view: DataView): boolean {
  const [startOfScan, endOfImage] = [0xda, 0xd9];
  let at = 2;
  while (at + 4 <= bytes.length && bytes[at + 1] !== startOfScan)
    at += bytes[at] !== 0xff || bytes[at + 1] === 0xff ? 1 : 2 + view.getUint16(at + 2);
  for (let last = bytes.length - 1; last > at; last--)
    if (bytes[last] === endOfImage && bytes[last - 1] === 0xff) return true;
  return false;
}

export function isWholeImage(bytes: Uint8Array, type: string): boolean {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (type === 'png') return isWholePng(bytes, view);
  if (type === 'jpeg') return isWholeJpeg(bytes, view);
  return type !== 'webp' || view.getUint32(4, true) + 8 <= bytes.length;
}
