/** Makes a subtree from its description: all of it, or nothing. */
import { errors, limits } from '../../properties/limits.js';
import { isRecord } from '../core/checks.js';
import { unexpected } from '../core/errors.js';
import type { Pointer } from '../core/exports.js';
import { services } from '../core/features.js';
import { applyProperties } from './apply.js';
import type { UINode } from './node.js';
import { nodeField } from './schema.js';
import { writeField } from './values.js';
import type { World } from './world.js';

/** An index past any last child. */
export const last = -1;

const nameField = nodeField('name');

export type Description = Record<string, unknown>;

/** So that a child can be `isOpen && panel`. */
export const isSkipped = (child: unknown): child is false | null | undefined =>
  child === false || child === null || child === undefined;

export function checkChildren(world: World, node: Pointer, children: unknown): Description[] {
  if (!Array.isArray(children)) {
    throw world.errorAt(node, unexpected('children', children, 'an array'));
  }
  let keys: Set<unknown> | undefined;
  for (let index = 0; index < children.length; index++) {
    const child = children[index];
    if (isSkipped(child)) continue;
    if (!isRecord(child)) {
      const expected = 'an object, or false or null for no child';
      throw world.errorAt(node, unexpected(`children[${index}]`, child, expected));
    }
    if (child.key == null) continue;
    keys ??= new Set();
    if (keys.size === keys.add(child.key).size) {
      const expected = 'a key that no earlier sibling has';
      throw world.errorAt(node, unexpected(`children[${index}].key`, child.key, expected));
    }
  }
  return children;
}

/** Stops counting once `room` is used up. Too deep a description is refused as it is built. */
function roomLeftAfter(
  world: World,
  scope: Pointer,
  description: unknown,
  room: number,
  depth = 1,
): number {
  if (isSkipped(description)) return room;
  if (!isRecord(description) || depth > limits.depth) return room - 1;
  const { template, children } = description;
  let left = room - ((template ? world.libraries.templates?.find(scope, template)?.size : 0) || 1);
  for (let index = 0; Array.isArray(children) && index < children.length && left >= 0; index++) {
    left = roomLeftAfter(world, scope, children[index], left, depth + 1);
  }
  return left;
}

/** The node that C can copy for this description, or 0. */
function sourceOf(world: World, parent: Pointer, { template }: Description): Pointer {
  if (template === undefined || !parent) return 0;
  const named = world.libraries.templates?.find(parent, template);
  return named?.isCopyable ? named.prototype : world.pointerOf(template);
}

function create(world: World, parent: Pointer, index: number, description: unknown): Pointer {
  if (!isRecord(description)) {
    throw world.errorAt(parent, unexpected(parent ? 'a child' : 'root', description, 'an object'));
  }
  const { exports } = world;
  const source = sourceOf(world, parent, description);
  const node = source
    ? exports.cloneNode(source, parent, index)
    : exports.createNode(parent, index);
  if (node < 0) world.check(-node, parent, source ? 'template' : parent ? 'children' : 'root');
  return node;
}

export function writeName(world: World, node: Pointer, { name }: Description): void {
  if (name !== undefined) writeField(world, node, nameField.id, nameField, name);
}

/** `isCopy` says that `create` has already given the node all that its template has. */
export function fill(
  world: World,
  node: Pointer,
  written: Description,
  isCopy = false,
  gap = 0,
): void {
  if (written.assets !== undefined) {
    const { assets, ...rest } = written;
    writeName(world, node, written);
    services.declareOnNode(world, node, assets);
    fill(world, node, rest, isCopy, gap);
    return;
  }
  const description = world.widgets.resolve(node, written);
  if (description.template !== undefined) services.fillInstance(world, node, description, isCopy);
  else {
    writeName(world, node, description);
    applyProperties({ world, node, undo: null }, description);
  }
  world.remembered?.note(node, description, gap);
  const { children } = description;
  if (children === undefined) return;
  let skipped = 0;
  for (const child of checkChildren(world, node, children)) {
    if (isSkipped(child)) {
      skipped++;
      continue;
    }
    const ownGap = child.key == null ? skipped : 0;
    skipped -= ownGap;
    fill(
      world,
      create(world, node, last, child),
      child,
      sourceOf(world, node, child) !== 0,
      ownGap,
    );
  }
}

interface Steps {
  /** Runs on the top node before it is filled in. */
  prepare?: (node: Pointer) => void;
  /** Leaves out references and overrides, for a template that is whole only in its place. */
  isPartial?: boolean;
  /** Takes them, for an update that writes them once all of its nodes are there. */
  later?: (() => void)[];
  /** How many skipped children come just before it. */
  gap?: number;
}

/** A `parent` of 0 makes a root. Controls have not yet reacted to the result. */
export function buildNodes(
  world: World,
  parent: Pointer,
  index: number,
  written: unknown,
  { prepare, isPartial, later, gap }: Steps = {},
): Pointer {
  const node = create(world, parent, index, written);
  const description = written as Description;
  try {
    if (prepare) writeName(world, node, description);
    prepare?.(node);
    const room = limits.nodes + 1 - world.exports.nodeCount();
    const isCopy = sourceOf(world, parent, description) !== 0;
    const rest = isCopy ? { children: description.children } : description;
    if (roomLeftAfter(world, node, rest, room) < 0) {
      throw world.errorAt(parent, `children ${errors.tooManyNodes}`);
    }
    const writes = later ?? [];
    world.laterWrites = writes;
    fill(world, node, description, isCopy, gap);
    world.laterWrites = later ?? null;
    if (!isPartial && !later) for (const write of writes) write();
    return node;
  } catch (error) {
    world.laterWrites = null;
    world.destroyNode(node);
    throw error;
  }
}

export function buildSubtree(...request: Parameters<typeof buildNodes>): UINode {
  const [world] = request;
  const handle = world.handle(buildNodes(...request));
  world.widgets.built(handle.pointer);
  world.changed();
  return handle;
}
