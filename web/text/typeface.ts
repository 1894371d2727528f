/** Fetches one typeface of a font, and has the browser vet its files before C reads them. */
import { errors } from '../../properties/limits.js';
import { messageOf, TenterError } from '../core/errors.js';
import { readFile, resolveUrl, showUrl } from '../core/files.js';
import type { FontDescription, TypefaceDescription } from '../scene/description.js';
import { isVariable } from './variable-font.js';

/** In the order of TnFontStyle. */
export const faceKeys = ['src', 'bold', 'italic', 'boldItalic'] as const;

export interface Face {
  /** A TnFontStyle. */
  style: number;
  bytes: Uint8Array<ArrayBuffer>;
  /** Names it in an error. */
  subject: string;
  /** Undefined headless. */
  vetted?: FontFace;
}

export interface Typeface {
  /** In CSS. */
  family: string;
  /** None for a family of the page or the system. */
  faces: Face[];
}

export interface Fetching {
  base: string;
  /** Whether there is a browser to vet and draw. */
  draws: boolean;
  /** What the same load has already asked for, so that fonts share a large fallback. */
  typefaces: Map<string, Promise<Typeface>>;
}

async function fetchFace(
  url: URL,
  style: number,
  place: string,
  hasBold: boolean,
  family?: string,
): Promise<Face> {
  const { bytes } = await readFile(url, place);
  const subject = `${place}: ${showUrl(url)}`;
  if (!family) return { style, bytes, subject };
  // Firefox keeps the weights that a face was made with.
  const weight = style & 1 ? '700' : !hasBold && isVariable(bytes) ? '1 1000' : '400';
  const descriptors = { weight, style: style & 2 ? 'italic' : 'normal' };
  const vetted = await new FontFace(family, bytes, descriptors).load().catch((cause) => {
    throw new TenterError(`${subject} ${errors.badFont}`, { cause });
  });
  return { style, bytes, subject, vetted };
}

async function load(
  written: FontDescription,
  place: string,
  { base, draws }: Fetching,
): Promise<Typeface> {
  if (written.family !== undefined) {
    await (draws &&
      document.fonts.load(`${written.weight ?? 400} 1em ${written.family}`).catch((cause) => {
        throw new TenterError(`${place}.family could not be loaded: ${messageOf(cause)}`, {
          cause,
        });
      }));
    return { family: written.family, faces: [] };
  }
  // It must clash with no family of the page's, or of another copy of this module.
  const family = `tenter${Math.random().toString(36).slice(2)}`;
  const hasBold = !!(written.bold ?? written.boldItalic);
  const faces = faceKeys.flatMap((key, style) => {
    const url = written[key] && resolveUrl(written[key], `${place}.${key}`, base);
    return url
      ? [
          fetchFace(
            url,
            style,
            style ? `${place}.${key}` : place,
            hasBold,
            draws ? family : undefined,
          ),
        ]
      : [];
  });
  return { family, faces: await Promise.all(faces) };
}

export function fetchTypeface(
  written: TypefaceDescription,
  place: string,
  fetching: Fetching,
): Promise<Typeface> {
  const key = [written.family, ...faceKeys.map((face) => written[face])].join('\n');
  const typeface = fetching.typefaces.get(key) ?? load(written, place, fetching);
  fetching.typefaces.set(key, typeface);
  return typeface;
}
