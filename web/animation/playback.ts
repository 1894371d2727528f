/** The handle of something that is playing in C. */

import { errors } from '../../properties/limits.js';
import { aLength, type Check } from '../core/checks.js';
import { TenterError, unexpected } from '../core/errors.js';
import type { Pointer } from '../core/exports.js';
import { TN_PLAY_CANCELLED, TN_PLAY_RUNNING } from '../generated/enums.js';
import type { World } from '../scene/world.js';
import type { Callbacks } from './steps.js';

/** It can be awaited directly, like `finished`. */
export interface Tween extends PromiseLike<boolean> {
  /** True at the end; false if it was cancelled or replaced, or its node destroyed. Never rejects. */
  readonly finished: Promise<boolean>;
  /** While true, its time stands still. */
  readonly paused: boolean;
  /** The playback speed. 2 is twice as fast. */
  speed: number;
  /** Stops it, and leaves the properties at their current values. */
  cancel(): void;
  /** Skips to the end at once. A timeline runs its remaining calls. */
  finish(): void;
  /** Pauses it until `resume`. */
  pause(): void;
  /** Continues after `pause`. */
  resume(): void;
}

export function checkValue(place: string, value: unknown, { test, expected }: Check): void {
  if (!test(value)) throw new TenterError(unexpected(place, value, expected));
}

export class Playback implements Tween {
  /** 0 once C has freed it. */
  pointer: Pointer;
  paused = false;
  /** -1 while it runs backwards. */
  protected direction = 1;
  /** Undefined until it has ended. */
  protected result: boolean | undefined;

  private readonly id: number;
  private callbacks: Map<number, Callbacks> | undefined;
  private rate = 1;
  private promise: Promise<boolean> | undefined;
  private resolve: ((isComplete: boolean) => void) | undefined;

  /** C frees a single one as it ends. Any other can be played again. */
  constructor(
    protected readonly world: World,
    private readonly isSingle = true,
  ) {
    this.id = world.animation.nextId();
    this.pointer = world.exports.createTimeline(isSingle, this.id);
    if (!this.pointer) throw new TenterError(`an animation ${errors.outOfMemory}`);
    this.wake();
  }

  get finished(): Promise<boolean> {
    this.promise ??= new Promise((resolve) => {
      if (this.result === undefined) this.resolve = resolve;
      else resolve(this.result);
    });
    return this.promise;
  }

  // biome-ignore lint/suspicious/noThenProperty: it is meant to be awaited
  readonly then: Tween['then'] = (fulfilled, rejected) => this.finished.then(fulfilled, rejected);

  readonly cancel = (): void => this.end(false);

  readonly finish = (): void => this.end(true);

  get speed(): number {
    return this.rate;
  }

  set speed(speed: number) {
    checkValue('speed', speed, aLength);
    this.rate = speed;
    this.pace();
  }

  pause(): void {
    this.paused = true;
    this.pace();
  }

  resume(): void {
    this.paused = false;
    this.pace();
  }

  /** Gives the number by which C asks for them. */
  keep(callbacks: Callbacks): number {
    const id = this.world.animation.nextId();
    this.callbacks ??= new Map();
    this.callbacks.set(id, callbacks);
    this.world.animation.callbacks.set(id, callbacks);
    return id;
  }

  /** C has let go of it, or the UI has been destroyed. */
  ended(isComplete: boolean): void {
    const { animation } = this.world;
    animation.playing.delete(this.id);
    for (const id of this.callbacks?.keys() ?? []) animation.callbacks.delete(id);
    if (this.isSingle) this.pointer = 0;
    this.settle(isComplete);
  }

  /** Call it before C starts it again. */
  protected wake(): void {
    const { animation } = this.world;
    if (this.result !== undefined) {
      this.result = undefined;
      this.promise = undefined;
    }
    if (!animation.playing.has(this.id)) {
      animation.playing.set(this.id, this);
      for (const [id, callbacks] of this.callbacks ?? []) animation.callbacks.set(id, callbacks);
    }
    this.world.askForFrame();
  }

  private get state(): number {
    return this.world.exports.timelineState(this.pointer);
  }

  /** A single one may have lost its node or been replaced since the latest frame. */
  private get isOver(): boolean {
    return this.result !== undefined || (this.isSingle && this.state !== TN_PLAY_RUNNING);
  }

  protected pace(): void {
    if (this.isOver) return;
    this.world.exports.paceTimeline(this.pointer, this.paused ? 0 : this.rate * this.direction);
    this.world.askForFrame();
  }

  private end(skips: boolean): void {
    if (this.result !== undefined) return;
    const { world } = this;
    if (skips && this.paused) this.resume();
    if (skips && !this.isOver) world.exports.finishTimeline(this.pointer);
    else world.exports.cancelTimeline(this.pointer);
    this.settle(this.state !== TN_PLAY_CANCELLED);
    world.changed();
  }

  private settle(isComplete: boolean): void {
    this.result ??= isComplete;
    this.resolve?.(this.result);
    this.resolve = undefined;
  }
}
