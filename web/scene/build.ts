/** Makes a subtree from its description: all of it, or nothing. */
import { errors, limits } from '../../properties/limits.js';
import { isRecord } from '../core/checks.js';
import { unexpected } from '../core/errors.js';
import type { Pointer } from '../core/exports.js';
import { applyProperties } from './apply.js';
import type { UINode } from './node.js';
import { nodeField } from './schema.js';
import { writeField } from './values.js';
import type { World } from './world.js';

/** An index past any last child. */
export const last = -1;

const name = nodeField('name');

/** Stops counting once `room` is used up. Too deep a description is refused as it is built. */
function roomLeftAfter(description: unknown, room: number, depth: number): number {
  const children = isRecord(description) && depth <= limits.depth && description.children;
  let left = room - 1;
  for (let index = 0; Array.isArray(children) && index < children.length && left >= 0; index++) {
    left = roomLeftAfter(children[index], left, depth + 1);
  }
  return left;
}

function create(world: World, parent: Pointer, index: number, description: unknown): Pointer {
  const subject = parent ? 'children' : 'root';
  if (!isRecord(description)) {
    throw world.errorAt(parent, unexpected(parent ? 'a child' : 'root', description, 'an object'));
  }
  const node = world.exports.createNode(parent, index);
  if (node < 0) world.check(-node, parent, subject);
  return node;
}

function fill(world: World, node: Pointer, description: Record<string, unknown>): void {
  if (description.name !== undefined) writeField(world, node, name.id, name, description.name);
  applyProperties({ world, node, undo: null }, description);
  const { children } = description;
  if (children === undefined) return;
  if (!Array.isArray(children)) {
    throw world.errorAt(node, unexpected('children', children, 'an array'));
  }
  for (const child of children) fill(world, create(world, node, last, child), child);
}

/** A `parent` of 0 makes a root. `prepare` runs on the top node before it is filled in. */
export function buildSubtree(
  world: World,
  parent: Pointer,
  index: number,
  description: unknown,
  prepare?: (node: Pointer) => void,
): UINode {
  if (roomLeftAfter(description, limits.nodes - world.exports.nodeCount(), 1) < 0) {
    throw world.errorAt(parent, `children ${errors.tooManyNodes}`);
  }
  const node = create(world, parent, index, description);
  try {
    prepare?.(node);
    const writes: (() => void)[] = [];
    world.laterWrites = writes;
    fill(world, node, description as Record<string, unknown>);
    world.laterWrites = null;
    for (const write of writes) write();
  } catch (error) {
    world.laterWrites = null;
    world.exports.destroyNode(node);
    throw error;
  }
  const handle = world.handle(node);
  world.changed();
  return handle;
}
