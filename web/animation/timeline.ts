/** Sequences, overlaps and staggers. */

import { aBoolean, aLength, type Check, checkObject } from '../core/checks.js';
import { TenterError, unexpected } from '../core/errors.js';
import type { Pointer } from '../core/exports.js';
import { services } from '../core/features.js';
import type { TweenProperties } from '../generated/components.js';
import type { UINode } from '../scene/node.js';
import { Undo } from '../scene/undo.js';
import type { World } from '../scene/world.js';
import {
  aFunction,
  type TweenOptions,
  tweenChecks,
  type ValueOptions,
  valueChecks,
} from './options.js';
import { checkValue, Playback, type Tween } from './playback.js';
import { callStep, type Step, tweenSteps, valueStep, waitStep } from './steps.js';

export interface StepOptions {
  /**
   * Where the step starts: seconds from the timeline's start; "+=0.1" or "-=0.1" from its end so
   * far; "<" or "<0.1" from the start of the step before. Without it, at the end so far.
   */
  at?: number | string | undefined;
}

export interface StaggerOptions extends TweenOptions, StepOptions {
  /** Seconds from one node's start to the next one's. @default 0 */
  stagger?: number | undefined;
}

export interface TimelineOptions {
  /** Waits for `play`. @default false */
  paused?: boolean | undefined;
  /** The playback speed. 2 is twice as fast. @default 1 */
  speed?: number | undefined;
}

/** It plays from the next frame on. Once it has ended, it can be played again. */
export interface Timeline extends Tween {
  /** The seconds from its start to its playhead. */
  readonly time: number;
  /** The seconds from its start to the end of its last step. */
  readonly duration: number;
  /** Adds a tween of a node, or of each of several. */
  to(
    nodes: UINode | readonly UINode[],
    properties: TweenProperties,
    options?: StaggerOptions,
  ): this;
  /** Adds a tween of a plain number. */
  value(from: number, to: number, options?: ValueOptions<number> & StepOptions): this;
  /** Adds a tween of up to four plain numbers. */
  value(
    from: readonly number[],
    to: readonly number[],
    options?: ValueOptions<number[]> & StepOptions,
  ): this;
  /** Adds one play of one of the node's clips. */
  clip(node: UINode, name: string, options?: StepOptions): this;
  /** Adds a call, which is made each time the playhead runs forwards over it. */
  call(callback: () => void, options?: StepOptions): this;
  /** Adds a gap of so many seconds. */
  wait(seconds: number): this;
  /** Moves the playhead at once, and makes no call. It plays on from there unless it is paused. */
  seek(seconds: number): this;
  /** Plays forwards from where it is. */
  play(): this;
  /** Plays backwards from where it is, and ends at its start. */
  reverse(): this;
  /** Plays forwards from its start. */
  restart(): this;
}

const relative = /^(?:<([+-]?\d*\.?\d+)?|([+-])=(\d*\.?\d+))$/;

const at: Check = {
  test: (value) => aLength.test(value) || (typeof value === 'string' && relative.test(value)),
  expected: 'seconds from the start, or a string such as "+=0.1", "-=0.1", "<" or "<0.1"',
};

const loop: Check = {
  test: (value) => value !== true && value !== Infinity && valueChecks.loop.test(value),
  expected: 'a whole number from 1; start what never ends from a call',
};

export class Sequence extends Playback implements Timeline {
  private latestStart = 0;

  constructor(world: World, options: TimelineOptions) {
    checkObject(options, 'ui.timeline: ', { paused: aBoolean, speed: aLength });
    super(world, false);
    this.paused = options.paused ?? false;
    this.speed = options.speed ?? 1;
  }

  get time(): number {
    return this.world.exports.timelineTime(this.pointer);
  }

  get duration(): number {
    return this.world.exports.timelineDuration(this.pointer);
  }

  to(nodes: unknown, properties: TweenProperties, options: StaggerOptions = {}): this {
    const { world } = this;
    checkObject(options, 'timeline.to: ', { ...tweenChecks, loop, at, stagger: aLength });
    const pointers = [nodes].flat().map((node) => this.pointerOf(node, 'to'));
    const all = new Undo(world, 0);
    const groups: Step[][] = [];
    all.guard(() => {
      for (const node of pointers) {
        const undo = new Undo(world, node);
        all.onFailure(() => undo.takeBack());
        groups.push(tweenSteps(world, node, properties, options, undo));
      }
    });
    return this.add(groups, options);
  }

  value(from: unknown, to: unknown, options: ValueOptions<never> & StepOptions = {}): this {
    checkObject(options, 'timeline.value: ', { ...valueChecks, loop, at });
    return this.add([[valueStep(this.world, 'timeline.value', from, to, options)]], options);
  }

  clip(node: UINode, name: string, options: StepOptions = {}): this {
    checkObject(options, 'timeline.clip: ', { at });
    const step = services.clipStep(this.world, this.pointerOf(node, 'clip'), 'timeline.clip', name);
    return this.add([[step]], options);
  }

  call(callback: () => void, options: StepOptions = {}): this {
    checkValue('timeline.call: the callback', callback, aFunction);
    checkObject(options, 'timeline.call: ', { at });
    return this.add([[callStep(this.world, callback)]], options);
  }

  wait(seconds: number): this {
    checkValue('timeline.wait: the time', seconds, aLength);
    return this.add([[waitStep(this.world, seconds)]], {});
  }

  seek(seconds: number): this {
    checkValue('timeline.seek: the time', seconds, aLength);
    this.begin();
    this.world.exports.seekTimeline(this.pointer, seconds);
    this.world.changed();
    return this;
  }

  play(): this {
    return this.run(1);
  }

  reverse(): this {
    return this.run(-1);
  }

  restart(): this {
    return this.seek(0).play();
  }

  private begin(): void {
    this.world.alive('timeline').animation.followPreference();
    this.wake();
    this.pace();
  }

  private run(direction: number): this {
    this.direction = direction;
    this.paused = false;
    this.begin();
    return this;
  }

  private pointerOf(node: unknown, member: string): Pointer {
    const pointer = this.world.pointerOf(node);
    if (pointer) return pointer;
    throw new TenterError(
      unexpected(`timeline.${member}: the node`, node, 'a live node of this UI'),
    );
  }

  private startOf(place: StepOptions['at'] = '+=0'): number {
    if (typeof place === 'number') return place;
    const [, afterStart = 0, sign, gap] = relative.exec(place) as string[];
    return sign ? this.duration + Number(sign + gap) : this.latestStart + Number(afterStart);
  }

  private add(groups: Step[][], { at, stagger = 0 }: Pick<StaggerOptions, 'at' | 'stagger'>): this {
    this.begin();
    const start = Math.max(this.startOf(at), 0);
    for (const [index, steps] of groups.entries())
      for (const step of steps) step(this, start + index * stagger);
    this.latestStart = start;
    this.world.changed();
    return this;
  }
}
