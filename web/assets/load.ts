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
import type { World } from '../scene/world.js';
import { type Image, openImage } from './image-file.js';
import type { Asset, AssetKind } from './libraries.js';

export interface LoadOptions {
  /** What each relative src is resolved against. By default the scene's own URL, or the page's. */
  baseUrl?: string | URL;
}

const checks = {
  fonts: { src: aUrl },
  sprites: {
    src: aUrl,
    rect: fourLengths,
    border: fourLengths,
    trim: fourLengths,
    pixelsPerUnit: aScale,
    filterMode: oneOf('bilinear', 'point'),
    wrapMode: oneOf('clamp', 'repeat'),
    mipmaps: aBoolean,
  },
};

/** A file, and the assets that are cut from it. */
interface Source {
  kind: AssetKind;
  url: URL;
  /** Names the first of its assets in an error. */
  subject: string;
  assets: Asset[];
  content?: Image | Uint8Array;
}

function listAssets(descriptions: Assets, base: URL, place: string): Asset[] {
  return (['sprites', 'fonts'] as const).flatMap((kind) =>
    Object.entries(descriptions[kind] ?? {}).map(([name, written]) => {
      const subject = `${place}: ${kind}.${name}`;
      checkObject(written, `${subject}.`, checks[kind], ['src']);
      const description = JSON.parse(JSON.stringify(written));
      const url = resolveUrl(description.src, `${subject}.src`, base).href;
      return { kind, name, pointer: 0, description, url, base: base.href };
    }),
  );
}

function groupByFile(assets: Asset[], place: string): Source[] {
  const sources = new Map<string, Source>();
  for (const asset of assets) {
    const { kind, name, url } = asset;
    // Two fonts from one file stay two, so that each keeps its name.
    const key = kind === 'fonts' ? ` ${name}` : url;
    const subject = `${place}: ${kind}.${name}`;
    const source = sources.get(key) ?? { kind, url: new URL(url), subject, assets: [] };
    source.assets.push(asset);
    sources.set(key, source);
  }
  return [...sources.values()];
}

async function fetchSource(world: World, source: Source): Promise<void> {
  const file = await readFile(source.url, source.subject);
  source.content =
    source.kind === 'fonts' ? file.bytes : await openImage(file, source.subject, world.draws);
}

function createSprite(world: World, texture: Pointer, sprite: SpriteDescription): Made {
  const none = [0, 0, 0, 0];
  const { rect = none, border = none, trim = none, pixelsPerUnit = 0 } = sprite;
  world.numbers.set([...rect, ...border, ...trim, pixelsPerUnit]);
  const [isPoint, repeats] = [sprite.filterMode === 'point', sprite.wrapMode === 'repeat'];
  return world.exports.createSprite(texture, isPoint, repeats, sprite.mipmaps ?? false);
}

/** Adds each reference that it takes to `held`. */
function createAssets(world: World, source: Source, place: string, held: Pointer[]): void {
  const { content, assets, subject, url } = source;
  const hold = (made: Made, what: string): Pointer => {
    if (made < 0) throw new TenterError(`${what} ${reasonFor(-made)}`);
    held.push(made);
    return made;
  };
  if (content instanceof Uint8Array) {
    const bytes = world.allocate(content.length + 1, subject);
    world.bytes.set(content, bytes);
    const font = world.exports.createFont(bytes, content.length);
    for (const asset of assets) asset.pointer = hold(font, `${subject}: ${showUrl(url)}`);
  } else if (content) {
    const { width, height, bitmap } = content;
    const texture = hold(world.exports.createTexture(width, height), `${subject}: ${showUrl(url)}`);
    if (bitmap) world.textures.adopt(texture, bitmap);
    for (const asset of assets) {
      const sprite = createSprite(world, texture, asset.description as SpriteDescription);
      asset.pointer = hold(
        sprite,
        `${place}: sprites.${asset.name} (in ${width}×${height} pixels)`,
      );
    }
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
  checkObject(descriptions, `${place}: `, { sprites: anObject, fonts: anObject });
  checkObject(options, `${place}: `, { baseUrl: aUrl });
  const assets = listAssets(descriptions, resolveUrl(options.baseUrl ?? '', 'baseUrl'), place);
  const sources = groupByFile(assets, place);
  const held: Pointer[] = [];
  try {
    await Promise.all(sources.map((source) => fetchSource(world, source)));
    if (world.isDestroyed) throw new TenterError(`${place}: the UI was destroyed while it loaded`);
    for (const source of sources) createAssets(world, source, place, held);
    return use(assets);
  } finally {
    for (const asset of held) world.exports.release(asset);
  }
}
