/** The assets that one node declares: by `loadAssets`, or by the `assets` of its description. */
import { limits } from '../../properties/limits.js';
import { listAssets, recipeOf, urlOf } from '../assets/declarations.js';
import type { ImageFile } from '../assets/image-file.js';
import { assetListChecks, loadAssets, nodeListChecks } from '../assets/load-lists.js';
import type { LoadOptions } from '../assets/loads.js';
import { type Check, checkObject, isRecord } from '../core/checks.js';
import type { Pointer } from '../core/exports.js';
import type { AssetNames, Assets } from './description.js';
import { type Asset, holdsAsset } from './libraries.js';
import { same } from './same.js';
import { keyedComponents } from './schema.js';
import { childrenOf } from './structure.js';
import { templatesOf } from './templates.js';
import { assetAt } from './values.js';
import type { World } from './world.js';

/** The sprites and fonts that described nodes declare, so that a load can wait for them too. */
export function assetsWithin(nodes: unknown[], base: string, place: string): Asset[] {
  const found: Asset[][] = [];
  let left = limits.nodes; // past the limits, building the nodes gives the error
  const visit = (node: unknown, depth: number): void => {
    if (!isRecord(node) || depth > limits.depth || left-- < 0) return;
    const { assets, children } = node;
    if (isRecord(assets)) {
      checkObject(assets, `${place}assets.`, nodeListChecks);
      found.push(listAssets(assets, base, `${place}assets.`));
      for (const template of Object.values(assets.templates ?? {})) visit(template, depth + 1);
    }
    if (Array.isArray(children)) for (const child of children) visit(child, depth + 1);
  };
  for (const node of nodes) visit(node, 1);
  return found.flat();
}

export function loadOnNode(world: World, node: Pointer, lists: Assets, options: LoadOptions) {
  return world.loads.run('loadAssets', node, options, async (load) => {
    const { libraries } = world;
    const place = 'loadAssets: ';
    checkObject(lists, place, assetListChecks);
    const inner = assetsWithin(Object.values(lists.templates ?? {}), libraries.baseOf(node), place);
    const assets = await loadAssets(world, load, lists, load.base.href, place, inner);
    return (): void => {
      // The templates go first, so that a bad one leaves the node's names as they were.
      templatesOf(world).declare(node, lists.templates, assets);
      libraries.declare(node, assets);
      for (const names of load.unloaded) undeclare(world, node, names, load.order);
    };
  });
}

const someNames: Check = {
  test: (list) => isRecord(list) || (Array.isArray(list) && list.every((it) => it === `${it}`)),
  expected: 'a list of names',
};

/** Leaves what calls after `order` have declared. */
function undeclare(world: World, node: Pointer, names: AssetNames | undefined, order: number) {
  const { sprites, fonts, templates } = world.libraries;
  const has = (kind: keyof AssetNames): ((name?: string) => boolean) => {
    const list = names?.[kind] ?? [];
    const set = new Set<unknown>(Array.isArray(list) ? list : Object.keys(list));
    return (name) => !names || set.has(name);
  };
  const [isSprite, isSheet, isFont] = [has('sprites'), has('spriteSheets'), has('fonts')];
  const isTemplate = has('templates');
  sprites.removeAll(node, order, ({ name, sheet }) => isSprite(name) || isSheet(sheet?.name));
  fonts.removeAll(node, order, ({ name }) => isFont(name));
  templates?.declared.removeAll(node, order, ({ name }) => isTemplate(name));
  templates?.sweep();
}

export function unloadFromNode(world: World, node: Pointer, names: AssetNames | undefined): void {
  const checks = Object.fromEntries(Object.keys(assetListChecks).map((key) => [key, someNames]));
  if (names !== undefined) checkObject(names, 'unloadAssets: ', checks);
  for (const load of world.loads.pending) if (load.scope === node) load.unloaded.push(names);
  undeclare(world, node, names, Infinity);
  world.changed();
}

/** In the subtree, every field that holds a key of `assets` is given its value. 0 is the whole UI. */
function replaceAssets(world: World, node: Pointer, assets: Map<Pointer, Pointer>): void {
  for (const { id, fields } of keyedComponents.values()) {
    if (!node || !world.exports.hasComponent(node, id)) continue;
    for (const field of fields.values()) {
      const other = holdsAsset(field) && assets.get(assetAt(world, node, field.id));
      if (other) world.exports.setAsset(node, field.id, other);
    }
  }
  for (const child of childrenOf(world, node)) replaceAssets(world, child, assets);
}

/** Loads what `blanks` stand for, and puts that in their place. */
function fillBlanks(world: World, node: Pointer, blanks: Asset[], place: string): void {
  const { libraries } = world;
  // A blank that has been freed may have left its address to another asset.
  const isLive = (blank: Asset) => libraries.assets.get(blank.pointer) === blank;
  const loading = world.loads.run('assets', node, {}, async (load) => {
    const pairs = blanks.map((blank): [Asset, Asset] => [blank, { ...blank }]);
    const loaded = pairs.map(([, asset]) => asset);
    await loadAssets(world, load, {}, '', place, loaded);
    return (): void => {
      const pointers = new Map<Pointer, Pointer>();
      for (const [blank, asset] of pairs.filter(([blank]) => isLive(blank))) {
        pointers.set(blank.pointer, asset.pointer);
        libraries.assets.set(asset.pointer, libraries.assets.get(asset.pointer) ?? asset);
        if (libraries[asset.kind].find(node, asset.name) === blank)
          libraries.declare(node, [asset]);
      }
      replaceAssets(world, node, pointers);
      // A template's prototype, or a node that has moved, may hold one too.
      if (blanks.some(isLive)) replaceAssets(world, 0, pointers);
    };
  });
  const handle = world.handle(node);
  loading.catch((error) => handle.destroyed || world.report(error));
}

/** The file's texture, if it has been loaded. */
const textureOf = (world: World, url: URL): Pointer | undefined =>
  (world.loads.files?.peek(`image ${url}`) as ImageFile | undefined)?.texture;

/** For a node that is being built or updated. What has not been loaded yet is blank until it has. */
export function declareOnNode(world: World, node: Pointer, lists: unknown): void {
  const { libraries, loads, exports, laterWrites } = world;
  if (same(lists, libraries.described.get(node))) return;
  const place = `${world.pathOf(node)}: `;
  checkObject(lists, `${place}assets.`, nodeListChecks);
  const assets = listAssets(lists as Assets, libraries.baseOf(node), `${place}assets.`);
  const blanks: Asset[] = [];
  for (const asset of assets) {
    const isFont = asset.kind === 'fonts';
    const known = loads.made.get(recipeOf(asset, isFont ? 0 : textureOf(world, urlOf(asset))));
    asset.pointer = known ?? (isFont ? exports.createFont(0, 0) : exports.createLiveSprite());
    world.check(Math.max(-asset.pointer, 0), node, 'assets');
    libraries.declare(node, [asset]);
    if (known) continue;
    exports.release(asset.pointer);
    blanks.push(asset);
  }
  templatesOf(world).declare(node, (lists as Assets).templates);
  world.laterWrites = laterWrites;
  exports.watchNode(node);
  libraries.described.set(node, lists);
  if (blanks.length) fillBlanks(world, node, blanks, place);
}
