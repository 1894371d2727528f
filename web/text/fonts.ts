/** Makes a scene's fonts. C reads the files that it can, and the browser draws the rest. */
import { errors, limits } from '../../properties/limits.js';
import { aUrl, type Check, checkObject, oneOf } from '../core/checks.js';
import { reasonFor, TenterError } from '../core/errors.js';
import type { Pointer } from '../core/exports.js';
import type { FontDescription } from '../scene/description.js';
import type { World } from '../scene/world.js';
import { type Face, type Fetching, faceKeys, fetchTypeface, type Typeface } from './typeface.js';

const typefaceChecks: Record<string, Check> = {
  ...Object.fromEntries(faceKeys.map((key) => [key, aUrl])),
  family: {
    test: (value) => typeof value === 'string' && value.trim() !== '',
    expected: 'a CSS font-family',
  },
};

const fontChecks: Record<string, Check> = {
  ...typefaceChecks,
  weight: {
    test: (value) => typeof value === 'number' && value >= 1 && value <= 1000,
    expected: 'a number from 1 to 1,000',
  },
  display: oneOf('block', 'swap'),
  fallbacks: {
    test: (value) => Array.isArray(value) && value.length < limits.typefaces,
    expected: `a list of at most ${limits.typefaces - 1} typefaces`,
  },
};

function checkTypeface(
  written: FontDescription,
  place: string,
  checks: Record<string, Check>,
): void {
  checkObject(written, `${place}.`, checks, written?.family === undefined ? ['src'] : []);
  const file = faceKeys.find((key) => written[key] !== undefined);
  if (written.family !== undefined && file) {
    throw new TenterError(`${place} has both family and ${file}; put one of them in fallbacks`);
  }
}

const typefacesOf = (font: FontDescription, place: string): [FontDescription, string][] => [
  [font, place],
  ...Array.from(font.fallbacks ?? [], (each, index): [FontDescription, string] => [
    each,
    `${place}.fallbacks[${index}]`,
  ]),
];

export function checkFont(font: FontDescription, place: string): void {
  checkTypeface(font, place, fontChecks);
  for (const [fallback, at] of typefacesOf(font, place).slice(1))
    checkTypeface(fallback, at, typefaceChecks);
}

/** Each object of a description that may hold URLs. */
export const urlHolders = (description: object): Record<string, string>[] =>
  [description, ...((description as FontDescription).fallbacks ?? [])] as Record<string, string>[];

/** Makes the fonts of one load. Each reference that it takes goes into `held`. */
export class FontMaker {
  private readonly fetching: Fetching;
  /** 0 where C cannot read the file. */
  private readonly opened = new Map<Face, Pointer>();

  constructor(
    private readonly world: World,
    base: string,
    private readonly held: Pointer[] = [],
  ) {
    this.fetching = { base, draws: world.draws, typefaces: new Map() };
  }

  /** Gives the function that makes the font, once all of the load's files are there. */
  async prepare(font: FontDescription, place: string): Promise<() => Pointer> {
    const typefaces = font.display === 'swap' ? undefined : await this.fetch(font, place);
    return () => {
      const pointer = this.world.exports.createFont(0, 0);
      if (pointer < 0) throw new TenterError(`${place} ${reasonFor(-pointer)}`);
      this.held.push(pointer);
      if (typefaces) this.fill(pointer, font, typefaces);
      else new FontMaker(this.world, this.fetching.base).fillLater(pointer, font, place);
      return pointer;
    };
  }

  private fetch(font: FontDescription, place: string): Promise<Typeface[]> {
    return Promise.all(
      typefacesOf(font, place).map(([each, at]) => fetchTypeface(each, at, this.fetching)),
    );
  }

  private async fillLater(pointer: Pointer, font: FontDescription, place: string): Promise<void> {
    const { world, held } = this;
    world.exports.retain(pointer);
    held.push(pointer);
    try {
      const typefaces = await this.fetch(font, place);
      if (world.isDestroyed) return;
      this.fill(pointer, font, typefaces);
      world.text.refresh();
    } catch (error) {
      if (!world.isDestroyed) world.report(error);
    } finally {
      for (const asset of held) world.exports.release(asset);
    }
  }

  private open(face: Face): Pointer {
    const { world } = this;
    const known = this.opened.get(face);
    if (known !== undefined) return known;
    const bytes = world.allocate(face.bytes.length + 1, face.subject);
    world.bytes.set(face.bytes, bytes);
    const made = world.exports.createFont(bytes, face.bytes.length);
    if (made < 0 && !face.vetted && reasonFor(-made) !== errors.webFont) {
      throw new TenterError(`${face.subject} ${reasonFor(-made)}`);
    }
    if (made > 0) this.held.push(made);
    const pointer = made < 0 || (face.vetted && world.exports.needsBrowser(made)) ? 0 : made;
    this.opened.set(face, pointer);
    return pointer;
  }

  /** C's chain ends at the first typeface that it cannot read. Headless, it skips those. */
  private fill(pointer: Pointer, font: FontDescription, typefaces: Typeface[]): void {
    const { world } = this;
    const isRead = ({ faces }: Typeface) =>
      faces.length > 0 && faces.every((face) => this.open(face));
    const unread = typefaces.filter((typeface) => !isRead(typeface));
    const chain =
      world.draws && unread[0]
        ? typefaces.slice(0, typefaces.indexOf(unread[0]))
        : typefaces.filter(isRead);
    for (const [position, { faces }] of chain.entries()) {
      for (const face of faces)
        world.exports.linkFont(pointer, position, face.style, this.open(face));
    }
    if (world.draws) world.text.pageFonts.add(pointer, typefaces, unread, font.weight ?? 400);
  }
}
