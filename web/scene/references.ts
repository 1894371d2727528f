/** Writes a reference to another node as a relative path. */
import type { Pointer } from '../core/exports.js';
import { stepsTo } from './path-steps.js';
import { nodeField } from './schema.js';
import { describedChildrenOf } from './structure.js';
import type { World } from './world.js';

function lineageOf({ exports }: World, node: Pointer): Pointer[] {
  const lineage = [];
  for (let each = node; each; each = exports.parentOf(each)) lineage.unshift(each);
  return lineage;
}

export class PathWriter {
  /** By parent, so that many references among many siblings cost no more than their number. */
  private readonly steps = new Map<Pointer, Map<Pointer, string | undefined>>();

  constructor(private readonly world: World) {}

  private stepsFrom(parent: Pointer): Map<Pointer, string | undefined> {
    const { world } = this;
    const known = this.steps.get(parent);
    if (known) return known;
    const saved = describedChildrenOf(world, parent);
    const { id } = nodeField('name');
    const written = stepsTo(
      saved.map((child) => world.stringAt(world.exports.addressOf(child, id))),
    );
    const steps = new Map(saved.map((child, index) => [child, written[index]]));
    this.steps.set(parent, steps);
    return steps;
  }

  /** Undefined if the other node is under another root, or is not saved. */
  between(from: Pointer, to: Pointer): string | undefined {
    const [up, down] = [lineageOf(this.world, from), lineageOf(this.world, to)];
    let shared = 0;
    while (shared < up.length && up[shared] === down[shared]) shared++;
    if (!shared) return undefined;
    const descent = down
      .slice(shared)
      .map((node, at) => this.stepsFrom(down[shared + at - 1] ?? 0).get(node));
    if (descent.includes(undefined)) return undefined;
    return [...up.slice(shared).map(() => '..'), ...descent].join('/') || '.';
  }
}
