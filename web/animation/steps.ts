/** The steps of a timeline. Each is checked whole before any is added. */

import { easings } from '../../properties/events.js';
import { type Check, checkObject, isNumbers } from '../core/checks.js';
import { TenterError, unexpected } from '../core/errors.js';
import type { Pointer } from '../core/exports.js';
import * as c from '../generated/structs.js';
import { fieldsById } from '../scene/schema.js';
import type { Undo } from '../scene/undo.js';
import type { World } from '../scene/world.js';
import { type Goal, goalsOf } from './goals.js';
import type { Spring, Timing, TweenOptions, ValueOptions } from './options.js';
import type { Playback } from './playback.js';

/** Adds itself so many seconds along. */
export type Step = (playback: Playback, start: number) => void;

/** The user's functions that one step calls. */
export interface Callbacks {
  ease: ((t: number) => number) | undefined;
  /** It is given the address of four numbers. */
  update: ((values: Pointer) => void) | undefined;
}

/** Its key, one past the last property, is TN_PLAIN_VALUES. */
const progress: Goal = { key: fieldsById.length, label: 'the duration', from: [0], to: [1] };

/** With no node, the error has no path. */
export function checkOptions(
  world: World,
  node: Pointer,
  options: unknown,
  member: string,
  checks: Record<string, Check>,
): void {
  try {
    checkObject(options, `${member}: `, checks);
  } catch (error) {
    throw node ? world.errorAt(node, (error as Error).message) : error;
  }
}

function stepOf(
  world: World,
  node: Pointer,
  { key, label, to, from, isReturn }: Goal,
  timing: Timing & { essential?: boolean | undefined },
  update?: Callbacks['update'],
): Step {
  const { duration = 0.25, delay = 0, ease = 'outQuad', loop = 1, repeatDelay = 0 } = timing;
  const repeats = loop === true ? Infinity : Math.max(Number(loop) - 1, 0);
  const easeFunction = typeof ease === 'function' ? ease : undefined;
  const send = (timeline: Pointer, start: number, id: number): void => {
    const { numbers, bytes, words, scratch } = world;
    numbers.fill(0);
    numbers.set(to, c.tweenDescToAt / 8);
    if (from) numbers.set(from, c.tweenDescFromAt / 8);
    if (Array.isArray(ease)) numbers.set(ease, c.tweenDescBezierAt / 8);
    else if (typeof ease === 'object') {
      const { stiffness = 170, damping = 26, mass = 1 } = ease as Spring;
      numbers[(c.tweenDescSpringAt + c.springStiffnessAt) / 8] = stiffness;
      numbers[(c.tweenDescSpringAt + c.springDampingAt) / 8] = damping;
      numbers[(c.tweenDescSpringAt + c.springMassAt) / 8] = mass;
    }
    numbers[c.tweenDescDurationAt / 8] = duration;
    numbers[c.tweenDescDelayAt / 8] = start + delay;
    numbers[c.tweenDescRepeatsAt / 8] = repeats;
    numbers[c.tweenDescRepeatDelayAt / 8] = repeatDelay;
    words[(scratch + c.tweenDescPropertyAt) / 4] = key;
    words[(scratch + c.tweenDescEaseAt) / 4] = Math.max(easings.indexOf(ease as 'linear'), 0);
    bytes[scratch + c.tweenDescYoyoAt] = timing.yoyo ? 1 : 0;
    bytes[scratch + c.tweenDescHasFromAt] = from ? 1 : 0;
    bytes[scratch + c.tweenDescIsEssentialAt] = timing.essential ? 1 : 0;
    bytes[scratch + c.tweenDescIsReturnAt] = isReturn ? 1 : 0;
    const status = world.exports.addStep(timeline, node, scratch, !!easeFunction, !!update, id);
    world.check(status, node, `tween: ${label}`);
  };
  send(0, 0, 0);
  return (playback, start) => {
    const id = easeFunction || update ? playback.keep({ ease: easeFunction, update }) : 0;
    send(playback.pointer, start, id);
  };
}

export function tweenSteps(
  world: World,
  node: Pointer,
  properties: unknown,
  options: TweenOptions,
  undo: Undo,
): Step[] {
  const goals = goalsOf(world, node, properties, options.from, undo);
  const steps = goals.map((goal) => stepOf(world, node, goal, options));
  const { onUpdate } = options;
  const update = onUpdate && ((values: Pointer) => onUpdate(world.double(values)));
  if (update || !steps.length) steps.push(stepOf(world, node, progress, options, update));
  return steps;
}

export function valueStep(
  world: World,
  member: string,
  from: unknown,
  to: unknown,
  options: ValueOptions<never>,
): Step {
  const count = Array.isArray(from) ? from.length : 0;
  const [first, last] = Object.entries({ from, to }).map(([name, value]) => {
    const numbers = count ? value : [value];
    if (count <= 4 && isNumbers(numbers, count || 1) && numbers.every(Number.isFinite))
      return numbers;
    const expected = 'a finite number, or up to four of them, alike at both ends';
    throw new TenterError(unexpected(`${member}: ${name}`, value, expected));
  }) as [number[], number[]];
  const onUpdate = options.onUpdate as ((value: unknown) => void) | undefined;
  const update =
    onUpdate &&
    ((at: Pointer) =>
      onUpdate(count ? first.map((_, index) => world.double(at + index * 8)) : world.double(at)));
  return stepOf(world, 0, { ...progress, from: first, to: last }, options, update);
}

export const waitStep = (world: World, duration: number): Step =>
  stepOf(world, 0, progress, { duration });

export const callStep =
  (world: World, callback: () => void): Step =>
  (playback, start) => {
    const id = playback.keep({ ease: undefined, update: () => callback() });
    world.check(world.exports.addCall(playback.pointer, start, id), 0, 'timeline.call');
  };
