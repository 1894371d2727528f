/** Reads the shape of the tree and of a node out of C. */
import type { Pointer } from '../core/exports.js';
import { type Component, components } from './schema.js';
import type { World } from './world.js';

/** The children of 0 are the roots. */
export function childrenOf({ exports }: World, node: Pointer): Pointer[] {
  const children: Pointer[] = [];
  const first = node ? exports.firstChild(node) : exports.firstRoot();
  for (let child = first; child; child = exports.nextSibling(child)) {
    children.push(child);
  }
  return children;
}

/** Without those that a control made. */
export const describedChildrenOf = (world: World, node: Pointer): Pointer[] =>
  childrenOf(world, node).filter((child) => !world.exports.isInternal(child));

/** Without its effects, and in the table's order. */
export function componentsOf({ exports }: World, node: Pointer): Component[] {
  const list: Component[] = [];
  for (
    let index = 0, type = exports.componentType(node, 0);
    type;
    type = exports.componentType(node, ++index)
  ) {
    const component = components[type] as Component;
    if (component.family !== 'effect') list.push(component);
  }
  return list.length > 1 ? list.sort((first, second) => first.id - second.id) : list;
}

export function effectsOf({ exports }: World, node: Pointer): Component[] {
  const list: Component[] = [];
  for (let type = exports.effectType(node, 0); type; type = exports.effectType(node, list.length)) {
    list.push(components[type] as Component);
  }
  return list;
}
