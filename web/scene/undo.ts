/** Remembers how a node was, so that an edit that fails half-way can be taken back whole. */
import type { Key, Pointer } from '../core/exports.js';
import { type Component, effects, type Field, keyOf } from './schema.js';
import { effectsOf } from './structure.js';
import { assetAt, codecs, writeField } from './values.js';
import type { World } from './world.js';

export class Undo {
  private readonly steps: (() => void)[] = [];
  private readonly heldAssets: Pointer[] = [];

  constructor(
    private readonly world: World,
    /** The node that is being edited now. */
    public node: Pointer,
  ) {}

  beforeWriting(field: Field, key: Key): void {
    const { world, node } = this;
    if (!world.exports.isHeld(node, key)) {
      this.remember(field, key);
      return;
    }
    // Under a clip there are two values to put back: first the authored one, then the one on show.
    this.steps.push(() => world.exports.withdrawAssignment(node, key));
    this.remember(field, key);
    this.steps.push(() => world.exports.isHeld(node, key));
    world.animation.withAuthored(node, () => this.remember(field, key));
  }

  private remember(field: Field, key: Key): void {
    const { world, node } = this;
    if (field.isRequest) {
      this.steps.push(() => world.exports.withdrawRequest(node, key));
    } else if (field.type === 'sprite' || field.type === 'texture' || field.type === 'font') {
      const asset = assetAt(world, node, key);
      world.exports.retain(asset);
      this.heldAssets.push(asset);
      this.steps.push(() => world.exports.setAsset(node, key, asset));
    } else {
      const value = codecs[field.type].read(world, node, key, field);
      this.steps.push(() => writeField(world, node, key, field, value));
    }
  }

  onFailure(step: () => void): void {
    this.steps.push(step);
  }

  takeBack(): void {
    for (const step of this.steps.reverse()) step();
  }

  afterAdding({ id }: Component): void {
    const { world, node } = this;
    this.steps.push(() => world.exports.removeComponent(node, id));
  }

  beforeRemoving({ id, fields }: Component, effectIndex = 0): void {
    for (const field of fields.values()) this.beforeWriting(field, keyOf(field, effectIndex));
    const { world, node } = this;
    this.steps.push(() => world.exports.addComponent(node, id));
  }

  beforeReplacingEffects(): void {
    const old = [...effectsOf(this.world, this.node).entries()];
    for (const [index, effect] of old.reverse()) this.beforeRemoving(effect, index);
    for (const effect of effects.values()) this.afterAdding(effect);
  }

  /** Runs the edit, and takes it back if it throws. */
  guard(edit: () => void): void {
    try {
      edit();
    } catch (error) {
      this.takeBack();
      throw error;
    } finally {
      for (const asset of this.heldAssets) this.world.exports.release(asset);
    }
  }
}
