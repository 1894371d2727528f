/** The little that `update` must remember about the descriptions that nodes were made from. */
import { isRecord } from '../core/checks.js';
import { unexpected } from '../core/errors.js';
import type { Pointer } from '../core/exports.js';
import { type Description, fill } from './build.js';
import { NodeMap } from './node-map.js';
import { Patch } from './patch.js';
import { controlValues, isAlwaysKept } from './patch-fields.js';
import { type Field, fieldsByLabel, valueIn } from './schema.js';
import type { World } from './world.js';

/** A key that stands for a child which its owner, such as React, fills in and changes by itself. */
export interface Owner {
  /** The node that has this key, or 0. */
  pointer: Pointer;
  /** The node was just made, and is still empty. */
  made(): void;
}

/** Only a node with a key, a gap or a kept field has one. */
export interface Memory {
  key: unknown;
  /** How many skipped children came just before it. */
  gap: number;
  /** What the description said of each kept field and each control's value, by its label. */
  stated: Record<string, unknown> | undefined;
}

const remembered = [...fieldsByLabel.values()].filter(
  (field) => isAlwaysKept(field) || controlValues.includes(field.label),
);
const holders = new Set(remembered.map(({ path }) => path[0] as string));

export class Updates {
  readonly memories: NodeMap<Memory>;
  /** The nodes that were described with a recycledList. */
  readonly lists = new Set<Pointer>();
  /** Controls whose values a description has just set. Its own listeners are not told of that. */
  readonly quiet = new Set<Pointer>();
  /** For a node that animates out: what destroys it when a description no longer has it. */
  readonly exits = new Map<Pointer, () => void>();
  /** Nodes that have been removed, and whose exits wait for the whole edit to end. */
  private readonly leaving = new Set<Pointer>();

  constructor(private readonly world: World) {
    this.memories = new NodeMap(world);
    world.forgetters.push((node) => {
      const memory = this.memories.get(node);
      const owner = memory?.key as Owner | undefined;
      if (owner?.pointer === node) owner.pointer = 0;
      if (memory) this.memories.set(node, undefined);
      this.lists.delete(node);
      this.exits.delete(node);
      this.leaving.delete(node);
    });
  }

  private statedIn(node: Pointer, description: Description): Memory['stated'] {
    const { keep } = description;
    let kept: Field[] | undefined;
    for (const key in description) if (holders.has(key)) kept = remembered;
    if (keep !== undefined) {
      if (
        !Array.isArray(keep) ||
        !keep.every((label) => fieldsByLabel.has(label) || label === 'children')
      ) {
        const expected = 'an array of fields, such as "text.text", or "children"';
        throw this.world.errorAt(node, unexpected('keep', keep, expected));
      }
      kept = [...remembered, ...keep.flatMap((label) => fieldsByLabel.get(label) ?? [])];
    }
    let stated: Memory['stated'];
    for (const field of kept ?? []) {
      const value = valueIn(description, field);
      if (value === undefined) continue;
      stated ??= {};
      stated[field.label] = Array.isArray(value) ? [...value] : value;
    }
    return stated;
  }

  /** Undefined where there is nothing to remember. */
  memoryOf(node: Pointer, description: Description, key: unknown, gap: number): Memory | undefined {
    const isOwner = isRecord(key) && 'made' in key;
    if (key != null && typeof key !== 'string' && typeof key !== 'number' && !isOwner)
      throw this.world.errorAt(node, unexpected('key', key, 'a string or a number'));
    if (description.recycledList) {
      this.world.exports.watchNode(node);
      this.lists.add(node);
    }
    const stated = this.statedIn(node, description);
    if (key != null || gap || stated) return { key: key ?? undefined, gap, stated };
  }

  remember(node: Pointer, memory: Memory | undefined): void {
    this.memories.set(node, memory);
    if (!memory) return;
    this.world.exports.watchNode(node);
    const owner = memory.key as Owner;
    if (typeof owner !== 'object' || owner.pointer === node) return;
    owner.pointer = node;
    owner.made();
  }

  /** For a new node. An instance is noted twice: with what its template says, and then with its own. */
  note(node: Pointer, description: Description, gap = 0): void {
    const memory = this.memoryOf(node, description, description.key, gap);
    if (!memory) return;
    const old = this.memories.get(node);
    memory.key ??= old?.key;
    memory.gap ||= old?.gap ?? 0;
    if (old?.stated) memory.stated = { ...old.stated, ...memory.stated };
    this.remember(node, memory);
  }

  /**
   * Makes a subtree match a description: all of it, or nothing. With `previous`, it touches only what
   * differs between the two. Call `settle` after the last.
   */
  patch(node: Pointer, description: Description, previous?: Description): void {
    new Patch(this.world, node).run(description, previous);
  }

  /** The same for an owner's empty node, and quicker, but what it has written stays if it throws. */
  fill(node: Pointer, description: Description): void {
    const writes: (() => void)[] = [];
    this.world.laterWrites = writes;
    try {
      fill(this.world, node, description);
    } finally {
      this.world.laterWrites = null;
    }
    for (const write of writes) write();
  }

  remove(node: Pointer): void {
    const { world } = this;
    if (!this.exits.has(node)) return void world.destroyNode(node);
    world.exports.makeInternal(node);
    this.leaving.add(node);
  }

  /** Starts the exits, and lets controls react. */
  settle(): void {
    for (const node of this.leaving) {
      this.leaving.delete(node);
      this.world.guard(() => this.exits.get(node)?.());
    }
    this.world.changed();
    this.quiet.clear();
  }
}
