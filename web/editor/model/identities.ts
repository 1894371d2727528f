/** Tells which node is which across builds. */
import type { UINode } from '../../index.js';
import { lineageOf } from '../../inspector/tree.js';
import type { Address } from '../file/history.js';
import { savedChildrenOf } from './source-map.js';

export const addressOf = (node: UINode): Address =>
  lineageOf(node)
    .flatMap((each) => (each.parent ? savedChildrenOf(each.parent).indexOf(each) : []))
    .reverse();

export const nodeAt = (root: UINode, address: Address): UINode | undefined =>
  address.reduce<UINode | undefined>((node, at) => node && savedChildrenOf(node)[at], root);

export class Identities {
  private readonly ids = new WeakMap<UINode, number>();
  private lastId = 0;

  of(node: UINode): number {
    if (!this.ids.has(node)) this.ids.set(node, ++this.lastId);
    return this.ids.get(node) as number;
  }

  /** Gives the new nodes the ids of the old, and the function that finds an old node's successor. */
  carryOver(
    old: UINode | undefined,
    nodes: readonly UINode[],
  ): (node: UINode) => UINode | undefined {
    if (old) this.pair(old, nodes[0] as UINode);
    const fresh = nodes.filter((node) => !this.ids.has(node));
    const byId = new Map(nodes.map((node) => [this.of(node), node]));
    // One that has gone to another parent is known by its name alone.
    return (node) => byId.get(this.of(node)) ?? fresh.find(({ name }) => name === node.name);
  }

  /** Children are paired by name, in order. If none was added or removed, the rest go by place. */
  private pair(old: UINode, fresh: UINode): void {
    this.ids.set(fresh, this.of(old));
    const [before, after] = [savedChildrenOf(old), savedChildrenOf(fresh)];
    const byName = new Map<string, UINode[]>();
    for (const child of before.toReversed()) {
      const { name } = child;
      if (!byName.get(name)?.push(child)) byName.set(name, [child]);
    }
    const matches = after.map(({ name }) => byName.get(name)?.pop());
    const taken = new Set(matches);
    for (const [at, child] of after.entries()) {
      const byPlace = before.length === after.length && !taken.has(before[at]) && before[at];
      const match = matches[at] ?? byPlace;
      if (match) this.pair(match, child);
    }
  }
}
