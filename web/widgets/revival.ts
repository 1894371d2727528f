/** Finds a widget's own parts among nodes that have been saved or edited. */
import type { NodeDescription } from '../index.js';
import { merge } from './merge.js';
import { sharedTypes } from './registry.js';

export const childrenIn = ({ children = [] }: NodeDescription): NodeDescription[] =>
  children.filter(Boolean) as NodeDescription[];

/** For each part: the next of `nodes` with its name or, if it has none, the one in its place. */
export function counterparts<Node extends { name?: string | undefined }>(
  parts: readonly NodeDescription[],
  nodes: readonly Node[],
): (Node | undefined)[] {
  const from = new Map<string, number>();
  return parts.map(({ name }, index) => {
    if (!name) return nodes[index];
    let at = from.get(name) ?? 0;
    while (at < nodes.length && nodes[at]?.name !== name) at++;
    from.set(name, at + 1);
    return nodes[at];
  });
}

/** Gives `saved` and its parts the listeners that they have in `look`, after any of their own. */
export function withListeners(saved: NodeDescription, look: NodeDescription): NodeDescription {
  const result = merge(saved, { on: look.on });
  const parts = childrenIn(look);
  if (!parts.length || !Array.isArray(saved.children)) return result;
  const children = childrenIn(saved);
  const looks = new Map(counterparts(parts, children).map((child, at) => [child, parts[at]]));
  result.children = children.map((child) => {
    const part = looks.get(child);
    return part ? withListeners(child, part) : child;
  });
  return result;
}

/** With its parts, if it is a widget in the short form of scene files. */
export const expanded = (node: NodeDescription): NodeDescription =>
  sharedTypes()
    .get(node.widget?.type ?? '')
    ?.revive(node) ?? node;
