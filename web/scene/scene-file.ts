/** Loads a scene: all of it, or nothing. */

import { readJson } from '../assets/json-file.js';
import { assetListChecks, type LoadOptions, loadAssets } from '../assets/load.js';
import { anObject, aUrl, type Check, checkObject, isRecord } from '../core/checks.js';
import { TenterError, unexpected } from '../core/errors.js';
import { resolveUrl, showUrl } from '../core/files.js';
import { buildSubtree, last } from './build.js';
import type { Scene } from './description.js';
import type { Asset } from './libraries.js';
import type { UINode } from './node.js';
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

function build(world: World, scene: unknown, options: LoadOptions, place: string): Promise<UINode> {
  if (!isRecord(scene)) {
    throw new TenterError(unexpected(place, scene, 'an object with a version and a root'));
  }
  // A later format's keys would be unknown, so its version is the better thing to report.
  checkObject({ version: scene.version }, `${place}: `, sceneChecks, ['version']);
  checkObject(scene, `${place}: `, sceneChecks, ['root']);
  const { $schema, version, root, ...lists } = scene as unknown as Scene;
  const use = (assets: Asset[]): UINode =>
    buildSubtree(world, 0, last, root, {
      prepare(node) {
        world.libraries.declare(node, assets);
        world.libraries.templates.declare(node, lists.templates);
      },
    });
  return loadAssets(world, lists, options, use, place);
}

export async function loadScene(
  world: World,
  scene: unknown,
  options: LoadOptions,
): Promise<UINode> {
  checkObject(options, 'load: ', { baseUrl: aUrl });
  if (!aUrl.test(scene)) return build(world, scene, options, 'scene');
  const base = resolveUrl(options.baseUrl ?? '', 'baseUrl');
  const file = await readJson(resolveUrl(scene as string | URL, 'load', base), 'load', base);
  return build(world, file.json, { baseUrl: options.baseUrl ?? file.base }, showUrl(file.url));
}
