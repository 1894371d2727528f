/** Loads a scene: all of it, or nothing. */
import { assetListChecks, loadAssets } from '../assets/load-lists.js';
import type { Load, LoadOptions } from '../assets/loads.js';
import { anObject, aUrl, type Check, checkObject, isRecord } from '../core/checks.js';
import { TenterError, unexpected } from '../core/errors.js';
import type { Pointer } from '../core/exports.js';
import { services } from '../core/features.js';
import { resolveUrl, showUrl } from '../core/files.js';
import { buildNodes } from './build.js';
import type { Scene } from './description.js';
import type { UINode } from './node.js';
import { childrenOf } from './structure.js';
import type { World } from './world.js';

const aKnownVersion: Check = {
  test: (version) => version === 1,
  expected: '1, the scene format that this release of Tenter reads',
};

const sceneChecks = {
  $schema: aUrl,
  version: aKnownVersion,
  ...assetListChecks,
  root: anObject,
};

async function prepare(world: World, load: Load, scene: unknown, base: string, place: string) {
  if (!isRecord(scene)) {
    throw new TenterError(unexpected(place, scene, 'an object with a version and a root'));
  }
  // A later format's keys would be unknown, so its version is the better thing to report.
  checkObject({ version: scene.version }, `${place}: `, sceneChecks, ['version']);
  checkObject(scene, `${place}: `, sceneChecks, ['root']);
  const { root, ...lists } = scene as unknown as Scene;
  const templates = Object.values(lists.templates ?? {});
  const inner = services.assetsWithin([root, ...templates], base, `${place}: `);
  const assets = await loadAssets(world, load, lists, base, `${place}: `, inner);
  const { libraries } = world;
  const { order } = load;
  const declare = (node: Pointer): void => {
    world.exports.watchNode(node);
    libraries.scenes.set(node, { base, order });
    libraries.declare(node, assets);
    if (templates.length) services.declareTemplates(world, node, lists.templates);
  };
  return (): UINode => {
    // It goes under the scenes that were asked for later and arrived sooner.
    const isLater = (other: Pointer) => (libraries.scenes.get(other)?.order ?? 0) > order;
    const index = childrenOf(world, 0).findIndex(isLater);
    const node = buildNodes(world, 0, index, root, { prepare: declare });
    try {
      world.loads.checkTurn();
    } catch (error) {
      world.destroyNode(node);
      throw error;
    }
    return world.handle(node);
  };
}

export const loadScene = (world: World, scene: unknown, options: LoadOptions): Promise<UINode> =>
  world.loads.run('load', 0, options, async (load) => {
    if (!aUrl.test(scene)) return prepare(world, load, scene, load.base.href, 'scene');
    const url = resolveUrl(scene as string | URL, 'load', load.base);
    const { readJson } = world.loads.readers ?? (await world.loads.fetchReaders('load'));
    const file = await readJson(world.loads.files, load, url, 'load', load.base);
    const { href } = options.baseUrl === undefined ? file.base : load.base;
    return prepare(world, load, file.json, href, showUrl(file.url));
  });
