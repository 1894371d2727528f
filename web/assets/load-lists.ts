/** Starts on a load's lists of assets. Empty ones need none of the code that reads files. */
import { anObject } from '../core/checks.js';
import type { Assets } from '../scene/description.js';
import type { Asset } from '../scene/libraries.js';
import type { World } from '../scene/world.js';
import type { Load } from './loads.js';

export const nodeListChecks = { sprites: anObject, fonts: anObject, templates: anObject };
export const assetListChecks = { spriteSheets: anObject, ...nodeListChecks };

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
  const { makeAssets } =
    world.loads.readers ?? (await world.loads.fetchReaders(place.slice(0, -2)));
  return makeAssets(world, load, lists, base, place, inner);
}
