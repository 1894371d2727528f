/** Plays one library's version of a workload, and takes the measurements inside the page. */
import { backdrop, display } from '../display.ts';
import { countGlCalls, emptyDraws, type GlCalls } from './gl-calls.ts';
import { type Animation, times } from './workload.ts';

/** Forty steps of the timer. */
const shortestSampleMilliseconds = 0.2;
/** After a wait for the GPU the caches are cold, which matters most to the shortest frames. */
const leadInFrames = (milliseconds: number) => (milliseconds < 1 ? 6 : 1);
/** A burst stays short enough to fit the GPU's queue, or the script would wait for room in it. */
const timedFramesInBurst = { least: 8, most: 24 };

export interface Turn {
  milliseconds: number;
  mostFrames: number;
  /** Counts the work that the browser does for the frame in its GPU process, drawing apart. */
  includesWait?: boolean;
}

export class Player {
  private readonly pixel = new Uint8Array(4);
  private frame = 0;
  private fastestFrame = Number.POSITIVE_INFINITY;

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

  private withoutRasterizing<Result>(run: () => Result): Result {
    this.gl?.enable(this.gl.RASTERIZER_DISCARD);
    const result = run();
    this.waitForGpu();
    this.gl?.disable(this.gl.RASTERIZER_DISCARD);
    return result;
  }

  /** The mean milliseconds of some frames in a row. */
  private sample(frames: number): number {
    this.undo();
    const start = performance.now();
    for (let index = 0; index < frames; index++) this.step();
    return (performance.now() - start) / frames;
  }

  private burst(): number[] {
    const needed = Math.ceil(shortestSampleMilliseconds / this.fastestFrame) || 1;
    const frames = this.animation.undo ? 1 : Math.min(needed, timedFramesInBurst.most);
    this.waitForGpu();
    times(leadInFrames(this.fastestFrame), () => this.sample(1));
    const samples = times(Math.ceil(timedFramesInBurst.least / frames), () => this.sample(frames));
    this.fastestFrame = Math.min(this.fastestFrame, ...samples);
    return samples;
  }

  /** Empty draws leave time for enough frames to heat the JIT. It then gets used to real ones. */
  warmUp(milliseconds: number): void {
    const restoreDraws = emptyDraws();
    this.scriptTimes(milliseconds / 2);
    restoreDraws();
    this.scriptTimes(milliseconds / 2);
  }

  /** Every frame's own time, with empty draws, so that the mean holds the rare slow ones. */
  async singleTimes({ milliseconds, mostFrames, includesWait }: Turn): Promise<number[]> {
    const end = performance.now() + milliseconds;
    const results: number[] = [];
    const restoreDraws = emptyDraws();
    this.gl?.enable(this.gl.RASTERIZER_DISCARD);
    do {
      this.settle();
      const start = performance.now();
      if (this.animation.load) await this.animation.load();
      this.step();
      if (includesWait) this.waitForGpu();
      results.push(performance.now() - start);
    } while (performance.now() < end && results.length < mostFrames);
    this.waitForGpu();
    this.gl?.disable(this.gl.RASTERIZER_DISCARD);
    restoreDraws();
    return results;
  }

  /** Samples of a frame's script time, from as many bursts as start within `milliseconds`. */
  scriptTimes(milliseconds: number): number[] {
    const end = performance.now() + milliseconds;
    return this.withoutRasterizing(() => {
      const samples = this.burst();
      while (performance.now() < end) samples.push(...this.burst());
      return samples;
    });
  }

  /** Samples of a frame's script time as a game pays it: once in each animation frame. */
  async pacedTimes(samples: number): Promise<number[]> {
    const results: number[] = [];
    this.gl?.enable(this.gl.RASTERIZER_DISCARD);
    while (results.length < samples) {
      this.settle();
      await new Promise(requestAnimationFrame);
      const start = performance.now();
      this.step();
      results.push(performance.now() - start);
    }
    this.gl?.disable(this.gl.RASTERIZER_DISCARD);
    return results;
  }

  /** Milliseconds from the start of a frame's changes until its pixels can be read. */
  wholeFrameTimes(samples: number): number[] {
    return times(samples, () => {
      this.settle();
      const start = performance.now();
      this.step();
      this.waitForGpu();
      return performance.now() - start;
    });
  }

  /** The calls of each of the next frames. */
  glCalls(frames: number): GlCalls[] {
    const restoreDraws = emptyDraws();
    const calls = this.withoutRasterizing(() =>
      times(frames, () => {
        this.undo();
        return countGlCalls(this.gl as WebGL2RenderingContext, () => this.step());
      }),
    );
    restoreDraws();
    return calls;
  }

  /** Plays some frames and gives the last as a PNG file in base 64, if it is on a canvas. */
  async picture(frames: number): Promise<string | undefined> {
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
    // A regular expression would keep the whole string, which would count as the scene's memory.
    return copy.toDataURL().split(',')[1];
  }
}
