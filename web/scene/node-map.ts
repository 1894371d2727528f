import type { Pointer } from '../core/exports.js';
import type { World } from './world.js';

/** A map for many nodes, by their indices. A Map would rehash again and again as a subtree is freed. */
export class NodeMap<Value> {
  private readonly nodes: Pointer[] = [];
  private readonly values: (Value | undefined)[] = [];

  constructor(private readonly world: World) {}

  /** It may be given an asset, which is in no such map. */
  get(node: Pointer): Value | undefined {
    const index = this.world.indexOf(node);
    return this.nodes[index] === node ? this.values[index] : undefined;
  }

  set(node: Pointer, value: Value | undefined): void {
    const index = this.world.indexOf(node);
    // A long gap would turn the arrays into dictionaries.
    while (this.nodes.length <= index) this.values[this.nodes.push(0) - 1] = undefined;
    this.nodes[index] = node;
    this.values[index] = value;
  }
}
