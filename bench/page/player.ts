/** Plays one library's version of a workload, and takes the measurements inside the page. */
import { backdrop, display } from '../display.ts';
import { type Clock, startTiming, stopTiming } from './clock.ts';
import { countGlCalls, emptyDraws, type GlCalls } from './gl-calls.ts';
import { type Animation, times } from './workload.ts';

/** So many frames fit the GPU's queue. */
const framesBetweenWaits = 16;
/** A sample of a loop lasts at least so many milliseconds, and so many steps of the timer. */
const loopSample = { milliseconds: 5, steps: 20 };

/** A turn ends when it has had its frames or its time. */
export interface Turn {
  frames: number;
  milliseconds: number;
  clock: Clock;
  /** Counts the work that the browser does for the frame in its GPU process, drawing apart. */
  includesWait?: boolean;
}

export class Player {
  private readonly pixel = new Uint8Array(4);
  private frame = 0;

  constructor(
    /** The DOM has none. */
    private readonly gl: WebGL2RenderingContext | undefined,
    private readonly animation: Animation,
    private readonly draw: () => void,
  ) {
    draw();
  }

  private step(): void {
    this.animation.change(++this.frame);
    if (this.animation.isDrawn !== false) this.draw();
  }

  /** Unlike gl.finish, reading a pixel really waits for everything that was submitted. */
  private waitForGpu(): void {
    this.gl?.readPixels(0, 0, 1, 1, this.gl.RGBA, this.gl.UNSIGNED_BYTE, this.pixel);
  }

  private undo(): void {
    if (!this.animation.undo) return;
    this.animation.undo();
    this.draw();
  }

  /** Leaves nothing of earlier frames for the next one to pay for. */
  private settle(): void {
    this.undo();
    this.waitForGpu();
  }

  private async withoutRasterizing<Result>(run: () => Promise<Result>): Promise<Result> {
    this.gl?.enable(this.gl.RASTERIZER_DISCARD);
    const result = await run();
    this.waitForGpu();
    this.gl?.disable(this.gl.RASTERIZER_DISCARD);
    return result;
  }

  private async runFrames(frames: number, milliseconds: number): Promise<void> {
    const end = performance.now() + milliseconds;
    for (let frame = 1; frame <= frames && performance.now() < end; frame++) {
      this.undo();
      if (this.animation.load) await this.animation.load();
      this.step();
      if (frame % framesBetweenWaits === 0) this.waitForGpu();
    }
  }

  /** Empty draws leave time for enough frames to heat the JIT. It then gets used to real ones. */
  warmUp({ frames, milliseconds }: Pick<Turn, 'frames' | 'milliseconds'>): Promise<void> {
    return this.withoutRasterizing(async () => {
      const restoreDraws = emptyDraws();
      await this.runFrames(frames / 2, milliseconds * 0.7);
      restoreDraws();
      await this.runFrames(frames / 2, milliseconds * 0.3);
    });
  }

  /** Samples of a frame's script time as a game pays it: once in each animation frame. */
  pacedTimes({ frames, milliseconds, clock, includesWait }: Turn): Promise<number[]> {
    return this.withoutRasterizing(async () => {
      const end = performance.now() + milliseconds;
      const results: number[] = [];
      do {
        this.settle();
        await new Promise(requestAnimationFrame);
        const start = startTiming(clock);
        if (this.animation.load) await this.animation.load();
        this.step();
        if (includesWait) this.waitForGpu();
        results.push(stopTiming(clock, start));
      } while (results.length < frames && performance.now() < end);
      return results;
    });
  }

  /** Samples of the time of a step that draws nothing, each the mean of a loop. */
  loopTimes({ frames, clock }: Turn): number[] {
    const shortest = Math.max(loopSample.milliseconds, loopSample.steps * clock.step);
    return times(frames, () => {
      const start = performance.now();
      let [steps, elapsed] = [0, 0];
      for (; elapsed < shortest; elapsed = performance.now() - start, steps++) this.step();
      return elapsed / steps;
    });
  }

  /** Milliseconds from the start of a frame's changes until its pixels can be read. */
  wholeFrameTimes({ frames, clock }: Turn): number[] {
    return times(frames, () => {
      this.settle();
      const start = startTiming(clock);
      this.step();
      this.waitForGpu();
      return stopTiming(clock, start);
    });
  }

  /** The calls of each of the next frames. */
  glCalls(frames: number): GlCalls[] {
    const gl = this.gl as WebGL2RenderingContext;
    const restoreDraws = emptyDraws();
    gl.enable(gl.RASTERIZER_DISCARD);
    const calls = times(frames, () => {
      this.undo();
      return countGlCalls(gl, () => this.step());
    });
    this.waitForGpu();
    gl.disable(gl.RASTERIZER_DISCARD);
    restoreDraws();
    return calls;
  }

  /** Plays some frames and gives the last over the backdrop, if it is on a canvas. */
  async picture(frames: number): Promise<CanvasRenderingContext2D | undefined> {
    for (let index = 0; index < frames; index++) {
      this.settle();
      if (this.animation.load) await this.animation.load();
      this.step();
    }
    if (!this.gl) return;
    const copy = Object.assign(document.createElement('canvas'), display);
    const context = copy.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
    context.fillStyle = `rgb(${backdrop} ${backdrop} ${backdrop})`;
    context.fillRect(0, 0, copy.width, copy.height);
    context.drawImage(this.gl.canvas, 0, 0);
    return context;
  }
}
