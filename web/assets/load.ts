/** Fetches sprites and fonts: all of them, or none. */
import {
  aBoolean,
  anObject,
  aScale,
  aUrl,
  checkObject,
  fourLengths,
  oneOf,
} from '../core/checks.js';
import { reasonFor, TenterError } from '../core/errors.js';
import type { Made, Pointer } from '../core/exports.js';
import { readFile, resolveUrl, showUrl } from '../core/files.js';
import type { Assets, SpriteDescription } from '../scene/description.js';
import type { Asset } from '../scene/libraries.js';
import type { Vector4 } from '../scene/value-types.js';
import type { World } from '../scene/world.js';
import { checkFont, FontMaker } from '../text/fonts.js';
import { type Image, openImage, turnUpright } from './image-file.js';
import { aName, readSheet } from './sheet.js';

export interface LoadOptions {
  /** What each relative src is resolved against. By default the scene's own URL, or the page's. */
  baseUrl?: string | URL;
}

export const assetListChecks = {
  sprites: anObject,
  spriteSheets: anObject,
  fonts: anObject,
  templates: anObject,
};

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

/** An image file, and the sprites that are cut from it. */
interface Source {
  url: URL;
  /** Names the first of its assets in an error. */
  subject: string;
  assets: Asset[];
  content?: Image;
}

function listFiles(descriptions: Assets, list: keyof typeof checks, base: URL, place: string) {
  return Object.entries(descriptions[list] ?? {}).map(([name, written]) => {
    const subject = `${place}: ${list}.${name}`;
    checkObject(written, `${subject}.`, checks[list], ['src']);
    const description = JSON.parse(JSON.stringify(written));
    for (const [frame, settings] of Object.entries(description.frames ?? {})) {
      checkObject(settings, `${subject}.frames.${frame}.`, spriteSettings);
    }
    const url = resolveUrl(description.src, `${subject}.src`, base).href;
    return { name, description, url, base: base.href };
  });
}

const listSprites = (descriptions: Assets, base: URL, place: string): Asset[] =>
  listFiles(descriptions, 'sprites', base, place).map((file) => ({
    kind: 'sprites',
    pointer: 0,
    ...file,
  }));

const listFonts = ({ fonts = {} }: Assets, base: URL, place: string): Asset[] =>
  Object.entries(fonts).map(([name, written]) => {
    checkFont(written, `${place}: fonts.${name}`);
    const description = JSON.parse(JSON.stringify(written));
    return { kind: 'fonts', name, pointer: 0, description, url: '', base: base.href };
  });

/** The frames of every sheet, but for those whose name a sprite of the same list has taken. */
async function listFrames(descriptions: Assets, base: URL, place: string): Promise<Asset[]> {
  const sheets = listFiles(descriptions, 'spriteSheets', base, place).map((file) =>
    readSheet({ ...file, names: [] }, `${place}: spriteSheets.${file.name}`),
  );
  const frames = new Map<string, Asset>();
  for (const frame of (await Promise.all(sheets)).flat()) {
    const other = frames.get(frame.name)?.sheet;
    if (other && other !== frame.sheet) {
      const advice = `is also in spriteSheets.${other.name}; give one of them a prefix`;
      throw new TenterError(`${subjectOf(frame, place)} ${advice}`);
    }
    if (!Object.hasOwn(descriptions.sprites ?? {}, frame.name)) frames.set(frame.name, frame);
  }
  return [...frames.values()];
}

const subjectOf = ({ kind, name, sheet }: Asset, place: string): string =>
  `${place}: ${sheet ? `spriteSheets.${sheet.name}: ` : `${kind}.`}${name}`;

function groupByFile(assets: Asset[], place: string): Source[] {
  const sources = new Map<string, Source>();
  for (const asset of assets) {
    const { url } = asset;
    const subject = subjectOf(asset, place);
    const source = sources.get(url) ?? { url: new URL(url), subject, assets: [] };
    source.assets.push(asset);
    sources.set(url, source);
  }
  return [...sources.values()];
}

async function fetchSource(world: World, source: Source): Promise<void> {
  const file = await readFile(source.url, source.subject);
  source.content = await openImage(file, source.subject, world.draws);
}

const flipped = ([x, y, width, height]: Vector4, total: number): Vector4 => [
  x,
  total - y - height,
  width,
  height,
];

/** `height` is that of the file. A rotated sprite is cut from a copy of it that has been turned. */
function createSprite(world: World, texture: Pointer, asset: Asset, height: number): Made {
  const sprite = asset.description as SpriteDescription;
  const none: Vector4 = [0, 0, 0, 0];
  // A sheet measures from the top, and only now is it known how far up that is.
  if (asset.sheet) sprite.rect = flipped(sprite.rect ?? none, height);
  const { border = none, trim = none, pixelsPerUnit = 0 } = sprite;
  const [x, fromTop, across, up] = flipped(sprite.rect ?? none, height);
  const rect = sprite.rect && sprite.rotated ? [fromTop, x, up, across] : (sprite.rect ?? none);
  world.numbers.set([...rect, ...border, ...trim, pixelsPerUnit]);
  const [isPoint, repeats] = [sprite.filterMode === 'point', sprite.wrapMode === 'repeat'];
  return world.exports.createSprite(texture, isPoint, repeats, sprite.mipmaps ?? false);
}

/** Adds each reference that it takes to `held`. */
function createSprites(world: World, source: Source, place: string, held: Pointer[]): void {
  const { content, assets, subject, url } = source;
  const hold = (made: Made, what: string): Pointer => {
    if (made < 0) throw new TenterError(`${what} ${reasonFor(-made)}`);
    held.push(made);
    return made;
  };
  if (!content) return;
  const { width, height } = content;
  const createTexture = (image: Image): Pointer => {
    const made = world.exports.createTexture(image.width, image.height);
    const texture = hold(made, `${subject}: ${showUrl(url)}`);
    if (image.bitmap) world.textures.adopt(texture, image.bitmap);
    return texture;
  };
  const upright = createTexture(content);
  let turned = 0;
  for (const asset of assets) {
    const { rotated } = asset.description as SpriteDescription;
    if (rotated) turned ||= createTexture(turnUpright(content));
    const sprite = createSprite(world, rotated ? turned : upright, asset, height);
    asset.pointer = hold(sprite, `${subjectOf(asset, place)} (in ${width}×${height} pixels)`);
  }
}

/** `use` must declare the assets; whatever it does not is freed. */
export async function loadAssets<Result>(
  world: World,
  descriptions: Assets,
  options: LoadOptions,
  use: (assets: Asset[]) => Result,
  place = 'loadAssets',
): Promise<Result> {
  checkObject(descriptions, `${place}: `, assetListChecks);
  checkObject(options, `${place}: `, { baseUrl: aUrl });
  const base = resolveUrl(options.baseUrl ?? '', 'baseUrl');
  const fonts = listFonts(descriptions, base, place);
  const sprites = listSprites(descriptions, base, place).concat(
    await listFrames(descriptions, base, place),
  );
  const sources = groupByFile(sprites, place);
  const held: Pointer[] = [];
  const maker = new FontMaker(world, base.href, held);
  try {
    const [makeFonts] = await Promise.all([
      Promise.all(fonts.map((font) => maker.prepare(font.description, subjectOf(font, place)))),
      ...sources.map((source) => fetchSource(world, source)),
    ]);
    if (world.isDestroyed) throw new TenterError(`${place}: the UI was destroyed while it loaded`);
    for (const source of sources) createSprites(world, source, place, held);
    for (const [index, font] of fonts.entries()) font.pointer = makeFonts[index]?.() ?? 0;
    return use([...sprites, ...fonts]);
  } finally {
    for (const asset of held) world.exports.release(asset);
  }
}
