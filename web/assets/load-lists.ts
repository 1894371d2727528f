/** Starts on a load's lists of assets. Empty ones need none of the code that reads files. */
import type { Assets } from '../scene/description.js';
import type { Asset } from '../scene/libraries.js';
import type { World } from '../scene/world.js';
import { listAssets, listSheets } from './declarations.js';
import type { Load } from './loads.js';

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
  const listed = listAssets(lists, base, place);
  const sheets = listSheets(lists, base, place);
  for (const { name } of [...listed, ...inner]) load.names.add(name);
  for (const name of Object.keys(lists.templates ?? {})) load.names.add(name);
  if (!(listed.length || sheets.length || inner.length)) {
    load.isListed = true;
    await undefined; // no listener runs inside the call that starts the load
    if (!load.lease.isOver) load.report(0);
    return [];
  }
  const { makeAssets } =
    world.loads.readers ?? (await world.loads.fetchReaders(place.slice(0, -2)));
  return listed.concat(await makeAssets(world, load, lists, place, { listed, sheets, inner }));
}
