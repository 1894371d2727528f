/** What a UI keeps in JavaScript for the animations that run in C. */
import { aLength } from '../core/checks.js';
import type { Imports } from '../core/core.js';
import { TenterError, unexpected } from '../core/errors.js';
import type { Pointer } from '../core/exports.js';
import { services } from '../core/features.js';
import { Undo } from '../scene/undo.js';
import type { World } from '../scene/world.js';
import type { ClipLibrary } from './clip-library.js';
import {
  type PlayOptions,
  playChecks,
  type TweenOptions,
  tweenChecks,
  type ValueOptions,
  valueChecks,
} from './options.js';
import { checkValue, Playback, type Tween } from './playback.js';
import {
  type Callbacks,
  checkOptions,
  type Step,
  tweenSteps,
  valueStep,
  waitStep,
} from './steps.js';

export class AnimationHost {
  /** Set by the feature that plays clips. */
  clips!: ClipLibrary;
  /** By the numbers that C knows them by. Only what C may still ask for is here. */
  readonly playing = new Map<number, Playback>();
  readonly callbacks = new Map<number, Callbacks>();

  /** Null follows the browser. */
  private reductionChoice: boolean | null = null;
  private lastId = 0;
  private isReducedInC = false;
  private preference: MediaQueryList | undefined;
  /** Failures inside C, which are reported once it is safe to run the user's code. */
  readonly failures: TenterError[] = [];

  constructor(private readonly world: World) {}

  get imports(): Imports {
    const { world, callbacks } = this;
    return {
      runEase: (id, t) =>
        world.guard(() => {
          const share = world.isDestroyed ? t : callbacks.get(id)?.ease?.(t);
          if (Number.isFinite(share)) return share;
          throw new TenterError(unexpected(`tween: ease(${t})`, share, 'a finite number'));
        }),
      runUpdate: (id, values) => world.guard(() => callbacks.get(id)?.update?.(values)),
      timelineEnded: (id, isComplete) => this.playing.get(id)?.ended(isComplete !== 0),
    };
  }

  nextId(): number {
    this.lastId = (this.lastId % 2 ** 30) + 1;
    return this.lastId;
  }

  get isReduced(): boolean {
    this.followPreference();
    return this.isReducedInC;
  }

  chooseReduction(isReduced: boolean | null): void {
    if (isReduced !== null && typeof isReduced !== 'boolean')
      throw new TenterError(unexpected('ui.reducedMotion', isReduced, 'true, false or null'));
    this.reductionChoice = isReduced;
    this.followPreference();
    this.world.changed();
  }

  /** Tells C of a change. Call it before anything starts to move. */
  readonly followPreference = (): void => {
    if (this.world.draws && !this.preference) {
      this.preference = globalThis.matchMedia?.('(prefers-reduced-motion: reduce)');
      this.preference?.addEventListener('change', this.followPreference);
    }
    const isReduced = this.reductionChoice ?? this.preference?.matches ?? false;
    if (isReduced === this.isReducedInC) return;
    this.isReducedInC = isReduced;
    this.world.exports.reduceMotion(isReduced);
    this.world.askForFrame();
  };

  /** Asking the browser is slow, so once it is listened to, frames do not. */
  beforeFrame(): void {
    if (!this.preference) this.followPreference();
  }

  reportFailures(): void {
    while (this.failures.length) this.world.report(this.failures.shift());
  }

  private start(steps: Step[], delay = 0, exiting: Pointer = 0): Tween {
    const { world } = this;
    this.followPreference();
    const playback = new Playback(world);
    try {
      for (const step of steps) step(playback, delay);
      if (exiting) world.check(world.exports.beginExit(playback.pointer, exiting), exiting, 'exit');
    } catch (error) {
      playback.cancel();
      throw error;
    }
    world.changed();
    return playback;
  }

  tween(node: Pointer, properties: unknown, options: TweenOptions, exits = false): Tween {
    const { world } = this;
    checkOptions(world, node, options, exits ? 'exit' : 'tween', tweenChecks);
    const undo = new Undo(world, node);
    let steps: Step[] = [];
    undo.guard(() => {
      steps = tweenSteps(world, node, properties, options, undo);
    });
    return this.start(steps, 0, exits ? node : 0);
  }

  play(node: Pointer, clip: unknown, options: PlayOptions, exits = false): Tween {
    const { world } = this;
    const member = exits ? 'exit' : 'play';
    checkOptions(world, node, options, member, playChecks);
    const { delay = 0, speed = 1 } = options;
    const step = services.clipStep(world, node, member, clip);
    const playback = this.start([step], delay * speed, exits ? node : 0);
    if (speed !== 1) playback.speed = speed;
    return playback;
  }

  exit(node: Pointer, what: unknown, options: TweenOptions & PlayOptions): Tween {
    return typeof what === 'string'
      ? this.play(node, what, options, true)
      : this.tween(node, what, options, true);
  }

  tweenValue(from: unknown, to: unknown, options: ValueOptions<never>): Tween {
    checkOptions(this.world, 0, options, 'ui.tween', valueChecks);
    return this.start([valueStep(this.world, 'ui.tween', from, to, options)]);
  }

  wait(seconds: number): Tween {
    checkValue('ui.wait: the time', seconds, aLength);
    return this.start([waitStep(this.world, seconds)]);
  }

  /** Runs `read` with the subtree's authored values in place of those that clips have written. */
  withAuthored<Result>(node: Pointer, read: () => Result): Result {
    this.world.exports.swapAuthored(node, true);
    try {
      return read();
    } finally {
      this.world.exports.swapAuthored(node, false);
    }
  }

  /** No more frames will run to end them. */
  abandon(): void {
    this.preference?.removeEventListener('change', this.followPreference);
    for (const playback of this.playing.values()) playback.ended(false);
  }
}
