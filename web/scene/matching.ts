/** Decides which node each child of a description stands for, and which of those must move. */
import type { Pointer } from '../core/exports.js';
import { type Description, isSkipped } from './build.js';
import { nodeField } from './schema.js';
import type { World } from './world.js';

const nameField = nodeField('name');

/** Unkeyed nodes or children of one name: each one's index, by its slot among the unkeyed and skipped. */
type Namesakes = Map<number, number>;

function enter(groups: Map<unknown, Namesakes>, name: unknown, slot: number, index: number): void {
  groups.set(name, (groups.get(name) ?? new Map()).set(slot, index));
}

const nameOf = (world: World, node: Pointer): string =>
  world.stringAt(world.exports.addressOf(node, nameField.id));

/** Most lists of children are as they were, which takes no maps to see. */
const areInPlace = (world: World, nodes: Pointer[], children: Description[]): boolean =>
  nodes.length === children.length &&
  nodes.every((node, index) => {
    const child = children[index];
    const key = world.updates.memories.get(node)?.key;
    if (isSkipped(child) || (child.key ?? undefined) !== key) return false;
    return key !== undefined || nameOf(world, node) === (child.name ?? '');
  });

/**
 * Gives, for each child, the index of its node in `nodes`, or -1. Children with no key are matched
 * in order with the nodes of their name. Where those differ in number, the slots decide first.
 */
export function matchChildren(world: World, nodes: Pointer[], children: Description[]): number[] {
  if (areInPlace(world, nodes, children)) return nodes.map((_, index) => index);
  const keyed = new Map<unknown, number>();
  const [spare, wanting] = [new Map<unknown, Namesakes>(), new Map<unknown, Namesakes>()];
  let slot = 0;
  for (let index = 0; index < nodes.length; index++) {
    const node = nodes[index] as Pointer;
    const { key, gap = 0 } = world.updates.memories.get(node) ?? {};
    slot += gap;
    if (key !== undefined) keyed.set(key, index);
    else enter(spare, nameOf(world, node), slot++, index);
  }
  slot = 0;
  const matches = children.map((child, at) => {
    if (isSkipped(child)) slot++;
    else if (child.key != null) return keyed.get(child.key) ?? -1;
    else enter(wanting, child.name ?? '', slot++, at);
    return -1;
  });
  for (const [name, wanted] of wanting) {
    const found = spare.get(name) ?? new Map();
    for (const [place, at] of found.size === wanted.size ? [] : wanted) {
      matches[at] = found.get(place) ?? -1;
      if (found.delete(place)) wanted.delete(place);
    }
    const rest = found.values();
    for (const at of wanted.values()) matches[at] = rest.next().value ?? -1;
  }
  return matches;
}

/** Marks a longest increasing subsequence: the most nodes that can stay where they are. */
export function thoseInOrder(matches: number[]): boolean[] {
  const tails: number[] = [];
  const before = matches.map((match, at) => {
    if (match < 0) return -1;
    let [low, high] = [0, tails.length];
    // Most are still in order.
    if ((matches[tails[high - 1] as number] as number) < match) low = high;
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((matches[tails[middle] as number] as number) < match) low = middle + 1;
      else high = middle;
    }
    tails[low] = at;
    return tails[low - 1] ?? -1;
  });
  const stays = matches.map(() => false);
  for (let at = tails.at(-1) ?? -1; at >= 0; at = before[at] as number) stays[at] = true;
  return stays;
}
