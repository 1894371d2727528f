/** Runs frames on demand: a UI in which nothing changes asks the browser for none. */
import type { Core } from '../core/core.js';

/** After a pause, such as a hidden tab, time moves on by no more than this many seconds. */
const longestStep = 0.1;

export class FrameLoop {
  isStopped = false;
  private request = 0;
  /** Undefined while the loop rests. */
  private lastTime: number | undefined;

  /** `frame` gives true if it wants another whether or not anything changes. */
  constructor(
    private readonly core: Core,
    private readonly frame: (dt: number) => boolean,
  ) {
    this.wake();
  }

  private readonly wake = (): void => {
    this.core.wake = null;
    this.request = requestAnimationFrame(this.tick);
  };

  private readonly tick = (time: number): void => {
    const dt = Math.min((time - (this.lastTime ?? time - 1000 / 60)) / 1000, longestStep);
    // Armed first, since a listener may make a change too late for the frame that runs it.
    this.core.wake = this.wake;
    if (this.frame(dt)) this.core.askForFrame();
    this.lastTime = this.core.wake === null ? time : undefined;
  };

  start(): void {
    this.isStopped = false;
    this.lastTime = undefined;
    this.wake();
  }

  stop(): void {
    this.isStopped = true;
    cancelAnimationFrame(this.request);
    this.core.wake = null;
  }
}
