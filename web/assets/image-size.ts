/** Reads from a file's header the size at which a browser shows it. */
import { imageDimensionsFromData } from 'image-dimensions';

export interface Size {
  width: number;
  height: number;
}

const viewOf = (bytes: Uint8Array) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** Where the data of a PNG's chunk starts, or 0 if there is none before the pixels. */
function findChunk(bytes: Uint8Array, type: string): number {
  for (let at = 8; bytes[0] === 0x89 && at + 8 < bytes.length; ) {
    const name = String.fromCharCode(...bytes.subarray(at + 4, at + 8));
    if (name === type) return at + 8;
    if (name === 'IDAT') break;
    at += 12 + viewOf(bytes).getUint32(at);
  }
  return 0;
}

/** Many tools write a gamma into every PNG, and game engines ignore it. A profile is meant. */
export const mayHaveProfile = (bytes: Uint8Array): boolean =>
  bytes[0] !== 0x89 || findChunk(bytes, 'iCCP') > 0;

/** Whether a JPEG's or PNG's EXIF orientation is a quarter turn, as in a phone's upright photo. */
function isSideways(bytes: Uint8Array): boolean {
  const view = viewOf(bytes);
  try {
    let exif = findChunk(bytes, 'eXIf');
    // A JPEG's segments, as far as the pixels.
    for (let at = 2; !exif && bytes[at] === 0xff && bytes[at + 1] !== 0xda; ) {
      if (view.getUint32(at + 4) === 0x45786966) exif = at + 10;
      at += 2 + view.getUint16(at + 2);
    }
    const word = (at: number) => view.getUint16(at, bytes[exif] === 0x49);
    const first = exif + view.getUint32(exif + 4, bytes[exif] === 0x49) + 2;
    for (let at = first; exif && at < first + word(first - 2) * 12; at += 12) {
      if (word(at) === 0x112) return word(at + 8) > 4 && word(at + 8) < 9;
    }
  } catch {
    // Browsers too ignore EXIF data that is cut short.
  }
  return false;
}

export function bitmapSize(bytes: Uint8Array): Size | undefined {
  const size = imageDimensionsFromData(bytes);
  return size && isSideways(bytes) ? { width: size.height, height: size.width } : size;
}

const pixelsPer: Record<string, number> = {
  '': 1,
  px: 1,
  pt: 96 / 72,
  pc: 16,
  em: 16,
  in: 96,
  cm: 96 / 2.54,
  mm: 96 / 25.4,
};

/** What width and height leave open comes from the viewBox. Undefined if it is not an SVG file. */
export function svgSize(bytes: Uint8Array): Size | undefined {
  const text = new TextDecoder().decode(bytes.subarray(0, 65536)).replace(/<!--.*?(-->|$)/gs, '');
  const tag = /^\s*(?:<[?!][^<]*)*<svg\s[^>]*/.exec(text)?.[0].split('<svg').pop();
  if (!tag) return undefined;
  const read = (name: string) => new RegExp(`\\s${name}\\s*=\\s*["']\\s*([^"']*)`).exec(tag)?.[1];
  const length = (name: string) => {
    const value = read(name) ?? '';
    return Number.parseFloat(value) * (pixelsPer[value.replace(/[\d.\s]/g, '')] ?? 0);
  };
  const [, , across = 300, up = 150] = (read('viewBox')?.split(/[\s,]+/) ?? []).map(Number);
  const width = length('width') || (length('height') * across) / up || across;
  const height = length('height') || (width * up) / across;
  return { width: Math.round(width) || 1, height: Math.round(height) || 1 };
}
