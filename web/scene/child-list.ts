/** Keeps the frozen array of a long list of children, so that a loop may read it at each turn. */
import type { Pointer } from '../core/exports.js';
import { childEditNames } from '../generated/enums.js';
import type { UINode } from './node.js';
import { childrenOf, describedChildrenOf } from './structure.js';
import type { World } from './world.js';

export type ChildList = readonly UINode[];

/** A shorter list is quick to read again, and its node needs no room in C to note edits. */
export const isWorthKeeping = (list: ChildList): boolean => list.length > 8;

function read(world: World, parent: Pointer, pointers: Pointer[]): ChildList {
  const list = Object.freeze(pointers.map((pointer) => world.handle(pointer)));
  if (isWorthKeeping(list)) world.exports.takeChildEdit(parent);
  return list;
}

/** `latest` is what it last gave for this parent, if that was worth keeping. */
export function childList(world: World, parent: Pointer, latest?: ChildList): ChildList {
  const { exports } = world;
  const taken = latest ? exports.takeChildEdit(parent) : 0;
  const edit = childEditNames[taken & 3];
  if (!latest || edit === 'unknown') return read(world, parent, childrenOf(world, parent));
  if (edit === 'none') return latest;
  const index = taken >> 2;
  const list = [...latest];
  if (edit === 'removed') list.splice(index, 1);
  else {
    const before = list[index - 1];
    const added = before ? exports.nextSibling(before.pointer) : exports.firstChild(parent);
    list.splice(index, 0, world.handle(added));
  }
  return Object.freeze(list);
}

/** The same for the roots, without those that hold templates. */
export function rootList(world: World, latest?: ChildList): ChildList {
  const isSame = latest && childEditNames[world.exports.takeChildEdit(0) & 3] === 'none';
  return isSame ? latest : read(world, 0, describedChildrenOf(world, 0));
}
