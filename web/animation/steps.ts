/** The steps of a timeline. Each is checked whole before any is added. */
import { easings } from '../../properties/events.js';
import { type Check, checkObject, isNumbers } from '../core/checks.js';
import { TenterError, unexpected } from '../core/errors.js';
import type { Pointer } from '../core/exports.js';
import type { Undo } from '../scene/undo.js';
import type { World } from '../scene/world.js';
import { type Goal, goalsOf } from './goals.js';
import type { Spring, Timing, TweenOptions, ValueOptions } from './options.js';
import type { Playback } from './playback.js';

/** Adds itself so many seconds along, and gives the time at which it ends. */
export type Step = (playback: Playback, start: number) => number;

/** The user's functions that one step calls. */
export interface Callbacks {
  ease: ((t: number) => number) | undefined;
  update: ((values: Float64Array) => void) | undefined;
}

// The bits of src/bridge/animation.c.
const [yoyoBit, fromBit, essentialBit, easeBit, updateBit, callBit] = [1, 2, 4, 8, 16, 32];

const progress: Goal = { key: -1, label: 'the duration', from: [0], to: [1] };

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
  { key, label, to, from }: Goal,
  timing: Timing & { essential?: boolean | undefined },
  update?: Callbacks['update'],
  kind = 0,
): Step {
  const { duration = 0.25, delay = 0, ease = 'outQuad', loop = 1, repeatDelay = 0 } = timing;
  const repeats = loop === true ? Infinity : Math.max(Number(loop) - 1, 0);
  const easeFunction = typeof ease === 'function' ? ease : undefined;
  const flags =
    kind |
    (timing.yoyo ? yoyoBit : 0) |
    (from ? fromBit : 0) |
    (timing.essential ? essentialBit : 0) |
    (easeFunction ? easeBit : 0) |
    (update ? updateBit : 0);
  const send = (timeline: Pointer, start: number, id: number): number => {
    const numbers = world.numbers.fill(0);
    numbers.set(to);
    numbers.set(from ?? [], 4);
    if (Array.isArray(ease)) numbers.set(ease, 8);
    else if (typeof ease === 'object') {
      const { stiffness = 170, damping = 26, mass = 1 } = ease as Spring;
      numbers.set([stiffness, damping, mass], 12);
    }
    numbers.set([duration, start + delay, repeats, repeatDelay], 15);
    const named = Math.max(easings.indexOf(ease as 'linear'), 0);
    const status = world.exports.addStep(timeline, node, key, named, flags, id);
    world.check(status, node, `tween: ${label}`);
    return world.numbers[0] as number;
  };
  send(0, 0, 0);
  return (playback, start) => {
    const id = easeFunction || update ? playback.keep({ ease: easeFunction, update }) : 0;
    return send(playback.pointer, start, id);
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
  const update = onUpdate && ((values: Float64Array) => onUpdate(values[0] as number));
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
    ((values: Float64Array) => onUpdate(count ? [...values.subarray(0, count)] : values[0]));
  return stepOf(world, 0, { ...progress, from: first, to: last }, options, update);
}

export const waitStep = (world: World, duration: number): Step =>
  stepOf(world, 0, progress, { duration });

export const callStep = (world: World, callback: () => void): Step =>
  stepOf(world, 0, progress, { duration: 0 }, () => callback(), callBit);
