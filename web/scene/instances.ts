/** A node that is described by a `template`, with its own properties and `overrides` on top. */
import { isRecord } from '../core/checks.js';
import { unexpected } from '../core/errors.js';
import type { Pointer } from '../core/exports.js';
import { editNode } from './apply.js';
import { type Description, fill, writeName } from './build.js';
import { templatesOf } from './templates.js';
import type { World } from './world.js';

export const refuseOverride = (world: World, node: Pointer, path: string) =>
  world.errorAt(
    node,
    unexpected('a key of overrides', path, 'a path down to a node of the template'),
  );

function override(world: World, instance: Pointer, overrides: unknown): void {
  if (!isRecord(overrides)) {
    throw world.errorAt(instance, unexpected('overrides', overrides, 'an object'));
  }
  for (const [path, properties] of Object.entries(overrides)) {
    const length = world.encode(path);
    const part =
      !path.split('/').includes('..') && world.exports.find(instance, world.encoded, length);
    if (!part) throw refuseOverride(world, instance, path);
    editNode(world, part, properties);
    world.remembered?.note(part, properties as Description);
  }
}

export function fillInstance(
  world: World,
  node: Pointer,
  description: Description,
  isCopy: boolean,
) {
  const { template, overrides, name, children, key, keep, ...properties } = description;
  writeName(world, node, description);
  if (!isCopy) {
    fill(world, node, templatesOf(world).get(node, template).description, false);
    writeName(world, node, description);
  }
  if (overrides === undefined && !Object.keys(properties).length) return;
  // After the template's own paths, which these may replace.
  world.laterWrites?.push(() => {
    editNode(world, node, properties);
    if (overrides !== undefined) override(world, node, overrides);
  });
}
