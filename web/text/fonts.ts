/** Makes a scene's fonts. C reads the files that it can, and the browser draws the rest. */
import { limits } from '../../properties/limits.js';
import { aUrl, type Check, checkObject, oneOf } from '../core/checks.js';
import { TenterError } from '../core/errors.js';
import type { Made, Pointer } from '../core/exports.js';
import type { FontDescription } from '../scene/description.js';
import type { World } from '../scene/world.js';
import { type Fetching, faceKeys, fetchTypeface, type Typeface } from './typeface.js';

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

/** C's chain ends at the first typeface that it cannot read. Headless, it skips those. */
function fill(world: World, pointer: Pointer, font: FontDescription, typefaces: Typeface[]): void {
  const isRead = ({ faces }: Typeface) => faces.length > 0 && faces.every((face) => face.font);
  const unread = typefaces.filter((typeface) => !isRead(typeface));
  const chain =
    world.draws && unread[0]
      ? typefaces.slice(0, typefaces.indexOf(unread[0]))
      : typefaces.filter(isRead);
  for (const [position, { faces }] of chain.entries()) {
    for (const face of faces) world.exports.linkFont(pointer, position, face.style, face.font);
  }
  if (world.draws) world.text.pageFonts.add(pointer, typefaces, unread, font.weight ?? 400);
}

/** Gives the function that makes the font. The font must keep the request's lease while it lives. */
export async function prepareFont(
  font: FontDescription,
  place: string,
  fetching: Fetching,
): Promise<() => Made> {
  const { world, request } = fetching;
  const fetch = () =>
    Promise.all(typefacesOf(font, place).map(([each, at]) => fetchTypeface(each, at, fetching)));
  const typefaces = font.display === 'swap' ? undefined : await fetch();
  const fillLater = async (pointer: Pointer): Promise<void> => {
    const arrived = await fetch();
    if (request.lease.isOver) return;
    fill(world, pointer, font, arrived);
    world.text.refresh();
  };
  return () => {
    const made = world.exports.createFont(0, 0);
    if (made < 0) return made;
    if (typefaces) fill(world, made, font, typefaces);
    else fillLater(made).catch((error) => request.lease.isOver || world.report(error));
    return made;
  };
}
