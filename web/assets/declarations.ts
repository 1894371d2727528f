/** Checks lists of sprites and fonts, and turns them into assets that have yet to be made. */
import {
  aBoolean,
  anObject,
  aScale,
  aUrl,
  type Check,
  checkObject,
  fourLengths,
  oneOf,
} from '../core/checks.js';
import type { Pointer } from '../core/exports.js';
import { resolveUrl } from '../core/files.js';
import type { Assets, SpriteDescription } from '../scene/description.js';
import type { Asset, Sheet } from '../scene/libraries.js';
import { checkFont, faceKeys, urlHolders } from '../text/font-description.js';

export const aName: Check = { test: (value) => typeof value === 'string', expected: 'a string' };

const spriteSettings = {
  border: fourLengths,
  pixelsPerUnit: aScale,
  filterMode: oneOf('bilinear', 'point'),
  wrapMode: oneOf('clamp', 'repeat'),
  mipmaps: aBoolean,
};

const checks = {
  sprites: {
    src: aUrl,
    rect: fourLengths,
    trim: fourLengths,
    rotated: aBoolean,
    ...spriteSettings,
  },
  spriteSheets: { src: aUrl, image: aUrl, prefix: aName, frames: anObject, ...spriteSettings },
};

export const copyOf = (written: unknown) => JSON.parse(JSON.stringify(written));

function listFiles(lists: Assets, list: keyof typeof checks, base: string, place: string) {
  return Object.entries(lists[list] ?? {}).map(([name, written]) => {
    const subject = `${place}${list}.${name}`;
    checkObject(written, `${subject}.`, checks[list], ['src']);
    const description = copyOf(written);
    for (const [frame, settings] of Object.entries(description.frames ?? {})) {
      checkObject(settings, `${subject}.frames.${frame}.`, spriteSettings);
    }
    const url = resolveUrl(description.src, `${subject}.src`, base).href;
    return { name, description, url, base };
  });
}

export const listSheets = (lists: Assets, base: string, place: string): Sheet[] =>
  listFiles(lists, 'spriteSheets', base, place).map((file) => ({ ...file, names: [] }));

/** The sprites and fonts. `place` goes before the name of a list in an error. */
export function listAssets(lists: Assets, base: string, place: string): Asset[] {
  const fonts = Object.entries(lists.fonts ?? {}).map(([name, written]): Asset => {
    checkFont(written, `${place}fonts.${name}`);
    return { kind: 'fonts', name, pointer: 0, description: copyOf(written), base };
  });
  return listFiles(lists, 'sprites', base, place)
    .map(({ url, ...file }): Asset => ({ kind: 'sprites', pointer: 0, ...file }))
    .concat(fonts);
}

/** A copy of the description with every URL in full. Each of them is also put in `urls`. */
export function resolved(file: Asset | Sheet, subject = file.name, urls: string[] = []): object {
  const description = copyOf(file.description);
  for (const holder of urlHolders(description)) {
    for (const key of [...faceKeys, 'image']) {
      const url =
        holder[key] && resolveUrl(holder[key], `${subject}.${key}`, file.base || undefined);
      if (!url) continue;
      holder[key] = url.href;
      urls.push(url.href);
    }
  }
  return description;
}

/** Two assets with one recipe can be the same one. A sprite's file counts by its texture. */
export const recipeOf = (asset: Asset, texture?: Pointer): string =>
  JSON.stringify([
    asset.name,
    asset.kind === 'fonts' ? resolved(asset) : [texture, { ...asset.description, src: 0 }],
  ]);

export const urlOf = ({ description, base }: Asset): URL =>
  new URL((description as SpriteDescription).src, base || undefined);
