/** Loads a scene: all of it, or nothing. */
import { anObject, aUrl, type Check, checkObject, isRecord } from '../core/checks.js';
import { messageOf, TenterError, unexpected } from '../core/errors.js';
import { readFile, resolveUrl, showUrl } from '../core/files.js';
import { buildSubtree, last } from '../scene/build.js';
import type { Scene } from '../scene/description.js';
import type { UINode } from '../scene/node.js';
import type { World } from '../scene/world.js';
import { type LoadOptions, loadAssets } from './load.js';

const aKnownVersion: Check = {
  test: (version) => version === 1,
  expected: '1, the scene format that this release of Tenter reads',
};

const sceneChecks = {
  $schema: aUrl,
  version: aKnownVersion,
  sprites: anObject,
  fonts: anObject,
  root: anObject,
};

function parse(bytes: Uint8Array, place: string): unknown {
  let text: string;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new TenterError(`${place} is not UTF-8 text; save it as UTF-8`, { cause });
  }
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new TenterError(`${place} is not valid JSON: ${messageOf(cause)}`, { cause });
  }
}

function build(world: World, scene: unknown, options: LoadOptions, place: string): Promise<UINode> {
  if (!isRecord(scene)) {
    throw new TenterError(unexpected(place, scene, 'an object with a version and a root'));
  }
  // A later format's keys would be unknown, so its version is the better thing to report.
  checkObject({ version: scene.version }, `${place}: `, sceneChecks, ['version']);
  checkObject(scene, `${place}: `, sceneChecks, ['root']);
  const { sprites, fonts, root } = scene as unknown as Scene;
  return loadAssets(
    world,
    { sprites, fonts },
    options,
    (assets) => buildSubtree(world, 0, last, root, (node) => world.libraries.declare(node, assets)),
    place,
  );
}

export async function loadScene(
  world: World,
  scene: unknown,
  options: LoadOptions,
): Promise<UINode> {
  checkObject(options, 'load: ', { baseUrl: aUrl });
  if (!aUrl.test(scene)) return build(world, scene, options, 'scene');
  const base = resolveUrl(options.baseUrl ?? '', 'baseUrl');
  const { bytes, url } = await readFile(resolveUrl(scene as string | URL, 'load', base), 'load');
  // Nothing can be relative to a data: or blob: URL.
  const baseUrl = options.baseUrl ?? (URL.canParse('.', url) ? url : base);
  return build(world, parse(bytes, showUrl(url)), { baseUrl }, showUrl(url));
}
