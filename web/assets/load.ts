/** Starts a load. Most of the work is in a part, which a scene with no files never fetches. */
import { anObject, aUrl, checkObject } from '../core/checks.js';
import { TenterError } from '../core/errors.js';
import { resolveUrl } from '../core/files.js';
import { awaitPart } from '../core/parts.js';
import type { Assets } from '../scene/description.js';
import type { Asset } from '../scene/libraries.js';
import type { World } from '../scene/world.js';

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

const hasFiles = ({ sprites, spriteSheets, fonts }: Assets): boolean =>
  [sprites, spriteSheets, fonts].some((list = {}) => Object.keys(list).length);

/** Its depth reaches the border of a sheet's frame. Unlike JSON, it keeps what the checks refuse. */
function copyOf<Value>(value: Value, depth = 6): Value {
  if (!depth || !value) return value;
  const copy = (each: unknown) => copyOf(each, depth - 1);
  if (Array.isArray(value)) return value.map(copy) as Value;
  if (Object.getPrototypeOf(value) !== Object.prototype) return value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, copy(each)])) as Value;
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
  const checkAlive = (): void => {
    if (world.isDestroyed) throw new TenterError(`${place}: the UI was destroyed while it loaded`);
  };
  // The caller may reuse its objects while the part is on its way.
  const files = copyOf({ ...descriptions, templates: undefined });
  const part = await (hasFiles(files) && awaitPart(import('./asset-files.js'), place));
  checkAlive();
  return part ? part.loadFiles(world, files, { base, place, checkAlive }, use) : use([]);
}
