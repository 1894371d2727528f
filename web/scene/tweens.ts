/** Starts tweens, which then run in C, and settles their promises. */
import { easings } from '../../properties/events.js';
import { aBoolean, aLength, type Check, checkObject, isRecord, oneOf } from '../core/checks.js';
import { unexpected, unknownKey } from '../core/errors.js';
import type { Key, Pointer } from '../core/exports.js';
import { type Field, keyedComponents, keyOf, nodeFields } from './schema.js';
import { effectsOf } from './structure.js';
import { Undo } from './undo.js';
import { writeField } from './values.js';
import type { World } from './world.js';

export type Ease = (typeof easings)[number];

export interface TweenOptions {
  /** In seconds. @default 0.25 */
  duration?: number;
  /** In seconds. The start values are read when it is over. @default 0 */
  delay?: number;
  /** @default "outQuad" */
  ease?: Ease;
  /** How many times to play in all, or true for ever. @default 1 */
  loop?: number | boolean;
  /** Plays every other time backwards. @default false */
  yoyo?: boolean;
}

/** It can be awaited directly, like `finished`. */
export interface Tween extends PromiseLike<boolean> {
  /** True at the end; false if it was cancelled or replaced, or its node destroyed. Never rejects. */
  readonly finished: Promise<boolean>;
  /** Leaves the properties as they are. */
  cancel(): void;
}

const aLoop: Check = {
  test: (value) =>
    typeof value === 'boolean' ||
    value === Infinity ||
    (Number.isInteger(value) && (value as number) > 0),
  expected: 'true, false or a whole number from 1',
};

const optionChecks = {
  duration: aLength,
  delay: aLength,
  ease: oneOf(...easings),
  loop: aLoop,
  yoyo: aBoolean,
};

const tweenable = ['integer', 'number', 'vector2', 'vector4', 'corners', 'padding', 'color'];

interface Goal {
  key: Key;
  field: Field;
  value: unknown;
}

function goalsIn(
  world: World,
  node: Pointer,
  fields: Map<string, Field>,
  values: unknown,
  prefix: string,
  label: string,
  effectIndex = 0,
): Goal[] {
  if (!isRecord(values)) throw world.errorAt(node, unexpected(label, values, 'an object'));
  return Object.entries(values).flatMap(([name, value]) => {
    const field = fields.get(prefix + name);
    if (!field && isRecord(value) && !prefix)
      return goalsIn(world, node, fields, value, `${name}.`, label);
    if (field && tweenable.includes(field.type))
      return [{ key: keyOf(field, effectIndex), field, value }];
    const known = [...fields.values()].filter(({ type }) => tweenable.includes(type));
    const subject = `tween: ${field?.label ?? `${label}.${prefix}${name}`}`;
    throw world.errorAt(
      node,
      unknownKey(
        subject,
        known.map((each) => each.name),
      ),
    );
  });
}

/** A missing component is added, as `set` would add it. */
function goalsOf(world: World, node: Pointer, properties: unknown, undo: Undo): Goal[] {
  if (!isRecord(properties))
    throw world.errorAt(node, unexpected("tween's argument", properties, 'an object'));
  return Object.entries(properties).flatMap(([key, values]) => {
    if (key === 'effects' && Array.isArray(values)) {
      const effects = effectsOf(world, node);
      return values.flatMap((item, index) => {
        const { key: name = '', fields = new Map() } = effects[index] ?? {};
        const isEmpty = isRecord(item) && !Object.keys(item).length;
        return isEmpty
          ? []
          : goalsIn(world, node, fields, item?.[name], '', `effects[${index}].${name}`, index);
      });
    }
    const component = keyedComponents.get(key);
    if (!component) return goalsIn(world, node, nodeFields, { [key]: values }, '', 'node');
    if (!world.exports.hasComponent(node, component.id)) {
      world.check(world.exports.addComponent(node, component.id), node, key);
      undo.afterAdding(component);
    }
    return goalsIn(world, node, component.fields, values, '', key);
  });
}

/** Writing the value checks and converts it just as a setter would. Then the old one goes back. */
function numbersOf(world: World, node: Pointer, { key, field, value }: Goal): readonly number[] {
  const trial = new Undo(world, node);
  trial.beforeWriting(field, key);
  writeField(world, node, key, field, value);
  world.exports.getNumbers(node, key);
  const numbers = field.isRequest ? [value].flat() : world.results(4);
  trial.takeBack();
  return numbers as number[];
}

interface Group {
  left: number;
  isComplete: boolean;
  settle(isComplete: boolean): void;
}

export class Tweens {
  /** By the tag that the properties of one call share. */
  private readonly groups = new Map<number, Group>();
  private lastTag = 0;

  constructor(private readonly world: World) {}

  start(node: Pointer, properties: unknown, options: TweenOptions): Tween {
    const { world, groups } = this;
    try {
      checkObject(options, 'tween: ', optionChecks);
    } catch (error) {
      throw world.errorAt(node, (error as Error).message);
    }
    const { duration = 0.25, delay = 0, ease = 'outQuad', loop = 1, yoyo = false } = options;
    const repeats = loop === true ? Infinity : Math.max(Number(loop) - 1, 0);
    this.lastTag = (this.lastTag + 1) % 2 ** 30;
    const tag = this.lastTag;
    const undo = new Undo(world, node);
    let left = 0;
    undo.guard(() => {
      undo.onFailure(() => world.exports.cancelTweens(node, tag));
      for (const goal of goalsOf(world, node, properties, undo)) {
        const numbers = numbersOf(world, node, goal); // first, since it may grow the memory
        world.numbers.set(numbers);
        const status = world.exports.tween(
          node,
          goal.key,
          tag,
          duration,
          delay,
          repeats,
          yoyo,
          easings.indexOf(ease),
        );
        world.check(status, node, goal.field.label);
        left++;
      }
    });
    const finished = new Promise<boolean>((settle) =>
      left ? groups.set(tag, { left, isComplete: true, settle }) : settle(true),
    );
    const handle = world.handle(node);
    world.changed();
    return {
      finished,
      // biome-ignore lint/suspicious/noThenProperty: it is meant to be awaited
      then: (fulfilled, rejected) => finished.then(fulfilled, rejected),
      cancel() {
        if (!handle.destroyed) world.exports.cancelTweens(node, tag);
        groups.get(tag)?.settle(false);
      },
    };
  }

  /** Called from C, once for each property. */
  ended(tag: number, isComplete: boolean): void {
    const group = this.groups.get(tag);
    if (!group) return;
    group.isComplete &&= isComplete;
    if (--group.left) return;
    this.groups.delete(tag);
    group.settle(group.isComplete);
  }

  /** No more frames will run to end them. */
  abandon(): void {
    for (const { settle } of this.groups.values()) settle(false);
    this.groups.clear();
  }
}
