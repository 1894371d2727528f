/** Starts on a load's lists of assets. Empty ones need none of the code that reads files. */
import { anObject, isRecord } from '../core/checks.js';
import type { Assets } from '../scene/description.js';
import type { Asset } from '../scene/libraries.js';
import type { World } from '../scene/world.js';
import type { Load } from './loads.js';

export const nodeListChecks = { sprites: anObject, fonts: anObject, templates: anObject };
export const assetListChecks = { spriteSheets: anObject, ...nodeListChecks };

/** A copy, as deep as a list of assets goes. Unlike one through JSON, it leaves a bad value to be named. */
function snapshot(value: unknown, depth = 6): unknown {
  const copy = (inner: unknown) => snapshot(inner, depth - 1);
  if (!depth || value instanceof URL) return value;
  if (Array.isArray(value)) return value.map(copy);
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, copy(inner)]));
}

/**
 * Gives the assets of `lists`. Those of `inner`, which nodes declare for themselves, are made too, and
 * wait in `loads.made`. `place` goes before the name of a list in an error.
 */
export async function loadAssets(
  world: World,
  load: Load,
  lists: Assets,
  base: string,
  place: string,
  inner: Asset[] = [],
): Promise<Asset[]> {
  const { sprites, fonts, spriteSheets, templates } = lists;
  for (const name of Object.keys({ ...sprites, ...fonts, ...templates })) load.names.add(name);
  for (const { name } of inner) load.names.add(name);
  if (!inner.length && !Object.keys({ ...sprites, ...fonts, ...spriteSheets }).length) {
    load.isListed = true;
    await undefined; // no listener runs inside the call that starts the load
    if (!load.lease.isOver) load.report(0);
    return [];
  }
  // The caller may change its lists while the readers are fetched.
  const listed = snapshot({ sprites, fonts, spriteSheets }) as Assets;
  const { makeAssets } =
    world.loads.readers ?? (await world.loads.fetchReaders(place.slice(0, -2)));
  return makeAssets(world, load, listed, base, place, inner);
}
