/** Checks what a scene says of a font. */

import { limits } from '../../properties/limits.js';
import { aUrl, type Check, checkObject, oneOf } from '../core/checks.js';
import { TenterError } from '../core/errors.js';
import { fontStyleNames } from '../generated/enums.js';
import type { FontDescription } from '../scene/description.js';

/** By TnFontStyle. */
export const faceKeys = fontStyleNames.map(
  (style) =>
    (({ normal: 'src', bold: 'bold', italic: 'italic', boldAndItalic: 'boldItalic' }) as const)[
      style
    ],
);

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

export const typefacesOf = (font: FontDescription, place: string): [FontDescription, string][] => [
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
