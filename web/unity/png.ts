/** Writes a PNG with what both Node and browsers have. */
import { crc32 } from './image-damage.js';

async function deflate(bytes: Uint8Array<ArrayBuffer>): Promise<Uint8Array> {
  const stream = new Blob([bytes]).stream().pipeThrough(new CompressionStream('deflate'));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

const bigEndian = (value: number): number[] =>
  [24, 16, 8, 0].map((shift) => (value >>> shift) & 255);

function chunk(type: string, data: ArrayLike<number>): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(data.length + 12);
  bytes.set([...bigEndian(data.length), ...new TextEncoder().encode(type)]);
  bytes.set(data, 8);
  bytes.set(bigEndian(crc32(bytes.subarray(4, -4))), bytes.length - 4);
  return bytes;
}

/** `pixels` are RGBA rows from the top. */
export async function encodePng(
  width: number,
  height: number,
  pixels: Uint8Array,
): Promise<Uint8Array> {
  // Each row starts with its filter, which is none.
  const rows = new Uint8Array(pixels.length + height);
  for (let y = 0; y < height; y++)
    rows.set(pixels.subarray(y * width * 4, (y + 1) * width * 4), y * (width * 4 + 1) + 1);
  const [bitDepth, colorWithAlpha] = [8, 6];
  const file = new Blob([
    Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a),
    chunk('IHDR', [...bigEndian(width), ...bigEndian(height), bitDepth, colorWithAlpha, 0, 0, 0]),
    chunk('IDAT', await deflate(rows)),
    chunk('IEND', []),
  ]);
  return new Uint8Array(await file.arrayBuffer());
}

/** `shade` gives grey and alpha from 0 to 1 for a pixel's centre, with y down. */
export function drawPng(
  size: number,
  shade: (x: number, y: number) => number[],
): Promise<Uint8Array> {
  const centres = Array.from({ length: size }, (_, index) => index + 0.5);
  const levels = centres.flatMap((y) =>
    centres.flatMap((x) => {
      const [grey = 0, alpha = 0] = shade(x, y);
      return [grey, grey, grey, alpha];
    }),
  );
  return encodePng(
    size,
    size,
    Uint8Array.from(levels, (level) => Math.round(level * 255)),
  );
}
