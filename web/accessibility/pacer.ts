/** Decides when the mirror is updated: soon after a change, but seldom while changes keep coming. */

/** In milliseconds. */
const [shortestGap, longestGap, restTime] = [200, 2000, 100];

/** While changes keep coming, an update is followed by a gap this many times as long as it took. */
const thrift = 200;

export class Pacer {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private requests = 0;
  private lastUpdate = Number.NEGATIVE_INFINITY;
  private cost = 0;

  constructor(private readonly update: (isBusy: boolean) => void) {}

  /** Frames call this, so it reads no clock while a timer is waiting. */
  request(): void {
    this.requests++;
    this.timer ??= this.wait(this.lastUpdate + shortestGap - performance.now());
  }

  /** The same, for something that the user is waiting to see. */
  hurry(): void {
    this.cost = 0;
    this.request();
  }

  private wait(milliseconds: number): ReturnType<typeof setTimeout> {
    this.requests = 0;
    return setTimeout(this.onTimer, Math.max(milliseconds, 0));
  }

  private readonly onTimer = (): void => {
    const start = performance.now();
    const isEarly = start - this.lastUpdate < Math.min(this.cost * thrift, longestGap);
    this.timer = this.requests && isEarly ? this.wait(restTime) : undefined;
    if (this.timer) return;
    this.update(this.requests > 0);
    this.lastUpdate = performance.now();
    this.cost = this.lastUpdate - start;
  };

  stop(): void {
    clearTimeout(this.timer);
  }
}
