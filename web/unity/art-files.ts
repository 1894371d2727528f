/** Reads the pictures that Unity takes and browsers do not: TGA, and the flattened image of a PSD. */

export interface Picture {
  width: number;
  height: number;
  /** Gives RGBA rows from the top. It throws a RangeError if the file is cut off. */
  decode(): Uint8Array;
}

/** Reading past the end of a DataView throws, where an array would give undefined. */
const viewOf = (bytes: Uint8Array) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

const tga = { color: 2, gray: 3, packed: 8, fromRight: 16, fromTop: 32 };

function readTga(bytes: Uint8Array): Picture | undefined {
  const view = viewOf(bytes);
  const [idLength = 0, hasPalette, type = 0] = bytes;
  const [width, height] = [view.getUint16(12, true), view.getUint16(14, true)];
  const [size, layout] = [view.getUint8(16) / 8, view.getUint8(17)];
  const kind = type & ~tga.packed;
  const isKnown = kind === tga.color ? size === 3 || size === 4 : kind === tga.gray && size === 1;
  if (hasPalette || !isKnown) return undefined;
  const decode = () => {
    const pixels = new Uint8Array(width * height * 4);
    let [at, left, repeats] = [18 + idLength, type & tga.packed ? 0 : Infinity, false];
    for (let index = 0; index < width * height; index++) {
      if (!left) {
        const header = view.getUint8(at++);
        [left, repeats] = [(header & 127) + 1, header > 127];
      }
      const [x, y] = [index % width, Math.floor(index / width)];
      const row = layout & tga.fromTop ? y : height - 1 - y;
      const to = (row * width + (layout & tga.fromRight ? width - 1 - x : x)) * 4;
      for (let channel = 0; channel < 3; channel++)
        pixels[to + channel] = view.getUint8(size === 1 ? at : at + 2 - channel);
      pixels[to + 3] = size === 4 ? view.getUint8(at + 3) : 255;
      if (!--left || !repeats) at += size;
    }
    return pixels;
  };
  return { width, height, decode };
}

function unpackBits(view: DataView, start: number, length: number): Uint8Array {
  const levels = new Uint8Array(length);
  for (let [at, to] = [start, 0]; to < length; ) {
    const header = view.getInt8(at++);
    if (header >= 0) for (let left = header; left >= 0; left--) levels[to++] = view.getUint8(at++);
    else if (header > -128) {
      levels.fill(view.getUint8(at++), to, to + 1 - header);
      to += 1 - header;
    }
  }
  return levels;
}

/** Photoshop flattens what is see-through over white. */
function withoutMatte(pixels: Uint8Array): Uint8Array {
  for (let at = 0; at < pixels.length; at += 4) {
    const alpha = pixels[at + 3] as number;
    for (let channel = at; alpha && alpha < 255 && channel < at + 3; channel++) {
      const level = 255 - ((255 - (pixels[channel] as number)) * 255) / alpha;
      pixels[channel] = Math.max(Math.round(level), 0);
    }
  }
  return pixels;
}

const psd = { gray: 1, rgb: 3, raw: 0, packed: 1 };

function readPsd(bytes: Uint8Array): Picture | undefined {
  const view = viewOf(bytes);
  if (view.getUint16(4) !== 1) return undefined;
  const [channels, height, width] = [view.getUint16(12), view.getUint32(14), view.getUint32(18)];
  const colors = view.getUint16(24);
  const isKnown = (colors === psd.gray || colors === psd.rgb) && channels >= colors;
  if (view.getUint16(22) !== 8 || !isKnown) return undefined;
  const skip = (section: number) => section + 4 + view.getUint32(section);
  const layers = skip(skip(26));
  const image = skip(layers);
  // A negative count of layers says that the first extra channel is transparency.
  const isMatted = view.getUint32(layers) >= 6 && view.getInt16(layers + 8) < 0;
  const compression = view.getUint16(image);
  if (compression > psd.packed) return undefined;
  const decode = () => {
    const [area, used] = [width * height, Math.min(channels, colors + 1)];
    const planes =
      compression === psd.raw
        ? bytes.subarray(image + 2)
        : unpackBits(view, image + 2 + 2 * height * channels, area * used);
    if (planes.length < area * used) throw new RangeError('too few pixels');
    const pixels = new Uint8Array(area * 4).fill(255);
    for (let channel = 0; channel < (used > colors ? 4 : 3); channel++) {
      const plane = area * (channel === 3 ? colors : Math.min(channel, colors - 1));
      for (let at = 0; at < area; at++) pixels[at * 4 + channel] = planes[plane + at] as number;
    }
    return isMatted ? withoutMatte(pixels) : pixels;
  };
  return { width, height, decode };
}

/** Undefined for any other kind of file. It throws a RangeError if the file is cut off. */
export function readArtFile(path: string, bytes: Uint8Array): Picture | undefined {
  if (String.fromCharCode(...bytes.subarray(0, 4)) === '8BPS') return readPsd(bytes);
  return /\.tga$/i.test(path) ? readTga(bytes) : undefined;
}
