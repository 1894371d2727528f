/** Nodes that a control makes as it runs, which no scene holds. */
import type { UINode } from '../index.js';
import { lineageOf } from './tree.js';

export const isInternal = (node: UINode): boolean =>
  node.world.exports.isInternal(node.pointer) !== 0;

/** The outermost such node at or above this one. */
export const internalTopOf = (node: UINode): UINode | undefined =>
  lineageOf(node).findLast(isInternal);

/** For a part of a list's row or a dropdown's list, the part of the template that it copies. */
export function originalOf(node: UINode): UINode | undefined {
  const lineage = lineageOf(node);
  const level = lineage.findIndex(isInternal);
  if (level < 0) return undefined;
  const owner = lineage.slice(level + 1).find((each) => each.recycledList ?? each.dropdown);
  let original = (owner?.recycledList ?? owner?.dropdown)?.template ?? undefined;
  for (const step of lineage.slice(0, level).reverse()) {
    original = original?.children[step.siblingIndex];
    if (original?.name !== step.name) return undefined;
  }
  return original && (internalTopOf(original) ? originalOf(original) : original);
}

/** The node, and the template's part that has to take an edit of `path` for it to be exported. */
export function targetsOf(node: UINode, path: string): UINode[] {
  // A template stays inactive, or it would show beside its copies.
  const original = path === 'active' && isInternal(node) ? undefined : originalOf(node);
  return original ? [node, original] : [node];
}
