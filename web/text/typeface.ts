/** Fetches one typeface of a font, and has the browser validate its files before C reads them. */
import { errors } from '../../properties/limits.js';
import type { Request } from '../assets/file-cache.js';
import { messageOf, TenterError } from '../core/errors.js';
import type { Pointer } from '../core/exports.js';
import { resolveUrl, showUrl } from '../core/files.js';
import type { FontDescription, TypefaceDescription } from '../scene/description.js';
import type { World } from '../scene/world.js';
import { faceKeys } from './font-description.js';
import { openFont } from './font-file.js';
import { isVariable } from './variable-font.js';

export interface Face {
  /** A TnFontStyle. */
  style: number;
  /** A font of this face alone. 0 where C cannot read the file. */
  font: Pointer;
  /** Undefined headless. */
  fontFace?: FontFace;
}

export interface Typeface {
  /** In CSS. */
  family: string;
  /** None for a family of the page or the system. */
  faces: Face[];
}

export interface Fetching {
  base: string;
  world: World;
  request: Request;
}

async function fetchFace(
  { world, request }: Fetching,
  url: URL,
  style: number,
  place: string,
  hasBold: boolean,
  family?: string,
): Promise<Face> {
  const file = await openFont(world, url, place, request);
  const { bytes } = file;
  const subject = `${place}: ${showUrl(url)}`;
  if (!family) return { style, font: file.open(subject) };
  // Firefox keeps the weights that a face was made with.
  const weight = style & 1 ? '700' : !hasBold && isVariable(bytes) ? '1 1000' : '400';
  const descriptors = { weight, style: style & 2 ? 'italic' : 'normal' };
  const fontFace = await new FontFace(family, bytes, descriptors).load().catch((cause) => {
    throw new TenterError(`${subject} ${errors.badFont}`, { cause });
  });
  return { style, font: file.open(subject), fontFace };
}

async function load(
  written: FontDescription,
  place: string,
  fetching: Fetching,
): Promise<Typeface> {
  const { base } = fetching;
  const { draws } = fetching.world;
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
            fetching,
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
  const { world, request, base } = fetching;
  const urls = faceKeys.map(
    (key) => written[key] && resolveUrl(written[key], `${place}.${key}`, base),
  );
  const key = [
    'typeface',
    written.family && [written.family, (written as FontDescription).weight],
    ...urls,
  ].join('\n');
  return world.loads.files.share(request, key, place, (own) =>
    load(written, '', { ...fetching, request: own }),
  );
}
