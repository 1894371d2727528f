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
    private view: Window,
    private readonly frame: (dt: number) => boolean,
  ) {
    this.wake();
  }

  private readonly wake = (): void => {
    this.core.wake = null;
    this.request = this.view.requestAnimationFrame(this.tick);
  };

  private readonly tick = (time: number): void => {
    const elapsed = (time - (this.lastTime ?? time - 1000 / 60)) / 1000;
    const dt = Math.min(Math.max(elapsed, 0), longestStep); // each window has a clock of its own
    // Armed first, since a listener may make a change too late for the frame that runs it.
    this.core.wake = this.wake;
    if (this.frame(dt)) this.core.askForFrame();
    this.lastTime = this.core.wake === null ? time : undefined;
  };

  /** The window that it leaves may be hidden or closed, and then runs no frames. */
  moveTo(view: Window): void {
    const { isStopped } = this;
    this.stop();
    this.view = view;
    if (!isStopped) this.start();
  }

  start(): void {
    this.isStopped = false;
    this.lastTime = undefined;
    this.wake();
  }

  stop(): void {
    this.isStopped = true;
    this.view.cancelAnimationFrame(this.request);
    this.core.wake = null;
  }
}
