/** Walks and describes the nodes of a UI. */
import type { UI, UINode } from '../index.js';
import { keyedComponents } from '../scene/schema.js';
import { showsPassword } from './passwords.js';

export interface TreeEntry {
  /** The live node. */
  node: UINode;
  /** The node's name. */
  name: string;
  /** The node's own `active`, whatever its ancestors' is. */
  active: boolean;
  /** The keys of its components. */
  components: string[];
  /** In drawing order. */
  children: TreeEntry[];
}

/** A component of a node, read by its key. */
export type View = Record<string, unknown>;

export const viewOf = (node: UINode, key: string): View | undefined =>
  (node as unknown as Record<string, View | undefined>)[key];

export const componentsOf = (node: UINode): string[] =>
  [...keyedComponents.keys()].filter((key) => viewOf(node, key));

/** The key of the node's graphic, layout group or control. */
export function memberOf(node: UINode, family: 'graphic' | 'group' | 'selectable') {
  for (const component of keyedComponents.values()) {
    if (component.family === family && viewOf(node, component.key)) return component.key;
  }
  return undefined;
}

export const graphicOf = (node: UINode) =>
  viewOf(node, memberOf(node, 'graphic') ?? '') as UINode['image'] | undefined;

/** The node, then its ancestors. */
export function lineageOf(node: UINode): UINode[] {
  const lineage = [];
  for (let each: UINode | null = node; each; each = each.parent) lineage.push(each);
  return lineage;
}

/** In the order of the hierarchy. It passes over a subtree whose top `enters` refuses. */
export function* walk(
  tops: readonly UINode[],
  enters: (node: UINode) => boolean = () => true,
): Generator<UINode> {
  const waiting = tops.toReversed();
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    if (!enters(node)) continue;
    yield node;
    for (const child of node.children.toReversed()) waiting.push(child);
  }
}

export const describeTree = (node: UINode): TreeEntry => ({
  node,
  name: node.name,
  active: node.active,
  components: componentsOf(node),
  children: node.children.map(describeTree),
});

export function search(ui: UI, query: string): UINode[] {
  const wanted = query.trim().toLowerCase();
  const holds = (text: string) => text.toLowerCase().includes(wanted);
  const key = [...keyedComponents.keys()].find((each) => each.toLowerCase() === wanted);
  return [...walk(ui.roots)].filter(
    (node) =>
      holds(node.name) ||
      (key && viewOf(node, key)) ||
      (node.text && holds(node.text.text) && !showsPassword(node)),
  );
}
