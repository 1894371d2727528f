/** The options of tweens, clips and timelines. */
import { easings } from '../../properties/events.js';
import {
  aBoolean,
  aLength,
  anObject,
  aScale,
  type Check,
  isNumbers,
  isRecord,
} from '../core/checks.js';
import type { Ease, TweenProperties } from '../generated/components.js';

/** It takes as long as it needs to come to rest, whatever `duration` says. */
export interface Spring {
  /** How hard it pulls. @default 170 */
  stiffness?: number | undefined;
  /** How soon it stops swinging. @default 26 */
  damping?: number | undefined;
  /** A heavier one is slower. @default 1 */
  mass?: number | undefined;
}

/** A name, [x1, y1, x2, y2] as in CSS, a function from time to progress, or a spring. */
export type Easing =
  Ease | readonly [number, number, number, number] | ((t: number) => number) | Spring;

export interface Timing {
  /** In seconds. @default 0.25 */
  duration?: number | undefined;
  /** In seconds. The start values are read when it is over. @default 0 */
  delay?: number | undefined;
  /** @default "outQuad" */
  ease?: Easing | undefined;
  /** How many times to play in all, or true for ever. @default 1 */
  loop?: number | boolean | undefined;
  /** Plays every other time backwards. @default false */
  yoyo?: boolean | undefined;
  /** Seconds between two plays. @default 0 */
  repeatDelay?: number | undefined;
}

export interface TweenOptions extends Timing {
  /** Start values. They show at once, even during a delay. */
  from?: TweenProperties | undefined;
  /** Runs after each step, with the eased progress. */
  onUpdate?: ((progress: number) => void) | undefined;
  /** Moves even while `ui.reducedMotion` is true. @default false */
  essential?: boolean | undefined;
}

export interface ValueOptions<Value> extends Timing {
  /** Runs at each step, with the value. */
  onUpdate?: ((value: Value) => void) | undefined;
}

export interface PlayOptions {
  /** In seconds. @default 0 */
  delay?: number | undefined;
  /** The playback speed. 2 is twice as fast. @default 1 */
  speed?: number | undefined;
}

export const aFunction: Check = { test: (v) => typeof v === 'function', expected: 'a function' };

const aLoop: Check = {
  test: (value) =>
    typeof value === 'boolean' ||
    value === Infinity ||
    (Number.isInteger(value) && (value as number) > 0),
  expected: 'true, false or a whole number from 1',
};

const isSpringSetting = ([key, value]: [string, unknown]): boolean =>
  ['stiffness', 'damping', 'mass'].includes(key) && (value === undefined || aScale.test(value));

const anEasing: Check = {
  test: (ease) =>
    easings.includes(ease as Ease) ||
    typeof ease === 'function' ||
    (isNumbers(ease, 4) &&
      ease.every((each, at) => (at % 2 ? Math.abs(each) <= 1e6 : each >= 0 && each <= 1))) ||
    (isRecord(ease) && Object.entries(ease).every(isSpringSetting)),
  expected: `a function, [x1, y1, x2, y2] with each x from 0 to 1, { stiffness, damping, mass } above 0, or one of ${easings.join(', ')}`,
};

export const valueChecks = {
  duration: aLength,
  delay: aLength,
  ease: anEasing,
  loop: aLoop,
  yoyo: aBoolean,
  repeatDelay: aLength,
  onUpdate: aFunction,
};

export const tweenChecks = { ...valueChecks, from: anObject, essential: aBoolean };

export const playChecks = { delay: aLength, speed: aLength };
