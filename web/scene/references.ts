/** Writes a reference to another node as a relative path. */
import type { Pointer } from '../core/exports.js';
import { nodeField } from './schema.js';
import { childrenOf } from './structure.js';
import type { World } from './world.js';

function lineageOf({ exports }: World, node: Pointer): Pointer[] {
  const lineage = [];
  for (let each = node; each; each = exports.parentOf(each)) lineage.unshift(each);
  return lineage;
}

export class PathWriter {
  /** By parent, so that many references among many siblings cost no more than their number. */
  private readonly steps = new Map<Pointer, Map<Pointer, string>>();

  constructor(private readonly world: World) {}

  /** A name where that leads to the child, and otherwise its index. */
  private stepsFrom(parent: Pointer): Map<Pointer, string> {
    const { world } = this;
    const steps = this.steps.get(parent) ?? new Map<Pointer, string>();
    if (this.steps.has(parent)) return steps;
    const taken = new Set(['', '.', '..']);
    const saved = childrenOf(world, parent).filter((child) => !world.exports.isInternal(child));
    for (const [index, child] of saved.entries()) {
      const name = world.stringAt(world.exports.addressOf(child, nodeField('name').id));
      steps.set(child, taken.has(name) || name.includes('/') ? `[${index}]` : name);
      taken.add(name);
    }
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
