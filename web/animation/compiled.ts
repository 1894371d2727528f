/** Properties that are written as JSON, and that C holds in a form of its own. */
import { errors } from '../../properties/limits.js';
import type { Check } from '../core/checks.js';
import { TenterError, unexpected } from '../core/errors.js';
import type { Key, Pointer, Status } from '../core/exports.js';
import type { World } from '../scene/world.js';
import type { ClipEvent } from './formats.js';

/** What JavaScript keeps beside the object in C. Nodes with equal JSON share one. */
export class Compiled {
  pointer: Pointer = 0;
  /** Of the clips, or of every layer's states, in C's order. */
  readonly names: string[] = [];
  /** For messages: the track of each curve, or the place of each state's clip. */
  readonly places: string[] = [];
  readonly events: ClipEvent[] = [];
  readonly sprites = new Map<string, Pointer>();

  constructor(
    readonly world: World,
    readonly text: string,
    readonly json: unknown,
  ) {}

  /** Takes what a function that builds gave. */
  need(made: number): number {
    if (!made) throw new TenterError(`an animation ${errors.outOfMemory}`);
    return made;
  }

  sprite(node: Pointer, name: unknown, place: string): Pointer {
    if (name === null) return 0;
    const asset = typeof name === 'string' && this.world.libraries.find(node, 'sprites', name);
    if (!asset) refuse(place, name, "null or the name of one of the scene's sprites");
    this.sprites.set(name as string, asset.pointer);
    return asset.pointer;
  }
}

/** Checks the JSON and builds the object. It throws errors that lack only the node's path. */
export type Compiler = (compiled: Compiled, node: Pointer, label: string) => void;

export function refuse(place: string, value: unknown, expected: string): never {
  throw new TenterError(unexpected(place, value, expected));
}

export const aString: Check = { test: (v) => typeof v === 'string', expected: 'a string' };
export const aList: Check = { test: Array.isArray, expected: 'an array' };
export const aFilledList: Check = {
  test: (value) => Array.isArray(value) && value.length > 0,
  expected: 'an array that is not empty',
};
export const aNumberIn = (min: number, max: number): Check => ({
  test: (value) => typeof value === 'number' && value >= min && value <= max,
  expected: `a number from ${min} to ${max}`,
});
export const anything: Check = { test: () => true, expected: '' };

export class CompiledValues {
  private readonly byPointer = new Map<Pointer, Compiled>();
  private readonly byText = new Map<string, Compiled>();

  constructor(private readonly world: World) {
    world.forgetters.push((pointer) => {
      const gone = this.byPointer.get(pointer);
      if (!gone) return;
      this.byPointer.delete(pointer);
      if (this.byText.get(gone.text) === gone) this.byText.delete(gone.text);
    });
  }

  /** Undefined if the node lacks the component, or the property is null. */
  at(node: Pointer, key: Key): Compiled | undefined {
    const address = this.world.exports.addressOf(node, key);
    return address ? this.byPointer.get(this.world.word(address)) : undefined;
  }

  /** An empty `json` clears the property. */
  write(node: Pointer, key: Key, label: string, json: string, compile: Compiler): Status {
    const { world } = this;
    const text = label + json;
    const known = this.byText.get(text);
    const suits = ([name, sprite]: [string, Pointer]) =>
      world.libraries.find(node, 'sprites', name)?.pointer === sprite;
    if (!json || (known && [...known.sprites].every(suits)))
      return world.exports.setAsset(node, key, known?.pointer ?? 0);
    const frozen = JSON.parse(json, (_, part) => Object.freeze(part));
    const compiled = new Compiled(world, text, frozen);
    try {
      compile(compiled, node, label);
      this.byPointer.set(compiled.pointer, compiled);
      this.byText.set(text, compiled);
      world.exports.watchClips();
      return world.exports.setAsset(node, key, compiled.pointer);
    } catch (error) {
      throw error instanceof TenterError ? world.errorAt(node, error.message) : error;
    } finally {
      world.exports.release(compiled.pointer);
    }
  }
}
