/** Writes a PNG of grey and alpha with what both Node and browsers have. */
import { crc32 } from './image-damage.js';

async function compress(
  bytes: Uint8Array<ArrayBuffer>,
  format: CompressionFormat,
): Promise<Uint8Array> {
  const stream = new Blob([bytes]).stream().pipeThrough(new CompressionStream(format));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

const bigEndian = (value: number): number[] =>
  [24, 16, 8, 0].map((shift) => (value >>> shift) & 255);

function chunk(type: string, data: Iterable<number>): number[] {
  const body = Uint8Array.from([...new TextEncoder().encode(type), ...data]);
  return [...bigEndian(body.length - type.length), ...body, ...bigEndian(crc32(body))];
}

/** `shade` gives grey and alpha from 0 to 1 for a pixel's centre, with y down. */
export async function drawPng(
  size: number,
  shade: (x: number, y: number) => number[],
): Promise<Uint8Array> {
  const centres = Array.from({ length: size }, (_, index) => index + 0.5);
  const unfiltered = 0;
  const rows = centres.flatMap((y) => [unfiltered, ...centres.flatMap((x) => shade(x, y))]);
  const pixels = await compress(
    Uint8Array.from(rows, (level) => Math.round(level * 255)),
    'deflate',
  );
  const [bitDepth, greyWithAlpha] = [8, 4];
  return Uint8Array.from([
    ...[0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a],
    ...chunk('IHDR', [...bigEndian(size), ...bigEndian(size), bitDepth, greyWithAlpha, 0, 0, 0]),
    ...chunk('IDAT', pixels),
    ...chunk('IEND', []),
  ]);
}
