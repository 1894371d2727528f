/** Keeps a canvas's buffer matched to its element, and draws into it. */

import { CanvasSize } from '../canvas/size.js';
import { zoomOf } from '../canvas/zoom.js';
import type { Status } from '../core/exports.js';
import { windowOf } from '../core/window-of.js';
import { releaseContext } from '../gl/context.js';
import type { UI } from '../ui.js';
import { GlSurface, type SurfaceOptions } from './gl-surface.js';

export class CanvasSurface extends GlSurface {
  /** Called as the element is resized, before the browser would paint a stretched picture. */
  onResize = (): void => {};

  private readonly canvas: HTMLCanvasElement;
  private readonly size: CanvasSize;
  private ratioQuery: MediaQueryList | undefined;
  private ratio = 0;
  private view: Window | undefined;
  private bufferSize: [number, number] | undefined;

  constructor(
    ui: UI,
    gl: WebGL2RenderingContext,
    options: SurfaceOptions,
    private largestSize: number,
  ) {
    super(ui.world, gl, options);
    this.canvas = gl.canvas as HTMLCanvasElement;
    this.size = new CanvasSize(this.canvas, true, () => {
      this.isStale = true;
      this.onResize();
    });
    this.follow(this.canvas, this.size, ui.input);
    this.measure();
  }

  private watchRatio(): void {
    const view = windowOf(this.canvas);
    if (view === this.view && view.devicePixelRatio === this.ratio) return;
    this.view = view;
    this.ratio = view.devicePixelRatio;
    this.ratioQuery?.removeEventListener('change', this.invalidate);
    this.ratioQuery = view.matchMedia(`(resolution: ${this.ratio}dppx)`);
    this.ratioQuery.addEventListener('change', this.invalidate, this.listeners);
  }

  measure(isForced = false): void {
    if (isForced && this.size.readNow()) this.invalidate();
    if (!this.isStale) return;
    this.watchRatio();
    const ratio = this.ratio * zoomOf(this.canvas);
    const [width, height] = this.size.pixels(ratio);
    // A canvas too large for the device is drawn at a lower resolution, not cropped.
    const shrink = Math.min(this.largestSize / Math.max(width, height), 1);
    this.show(Math.round(width * shrink), Math.round(height * shrink), ratio * shrink, this.size);
    this.bufferSize = this.displaySize;
  }

  /** Resizing the buffer blanks it, so that waits for the draw that fills it again. */
  private resizeBuffer([width, height]: [number, number]): void {
    const { canvas } = this;
    this.bufferSize = undefined;
    if (canvas.width === width && canvas.height === height) return;
    // Each assignment makes a new buffer, even one that changes nothing.
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    this.world.exports.redraw();
    // A browser caps the area too, and says so only by granting less. A lost context grants 0.
    const { drawingBufferWidth, drawingBufferHeight } = this.gl;
    const granted = Math.min(drawingBufferWidth / width, drawingBufferHeight / height);
    if (granted > 0 && granted < 1) {
      this.largestSize = Math.floor(Math.max(width, height) * granted);
      this.invalidate();
    }
  }

  override draw(): Status {
    if (this.bufferSize) this.resizeBuffer(this.bufferSize);
    return super.draw();
  }

  protected render(): Status {
    return this.world.exports.draw();
  }

  override dispose(): void {
    const { gl } = this;
    super.dispose();
    gl.useProgram(null);
    gl.clear(gl.COLOR_BUFFER_BIT);
    this.size.restore();
    releaseContext(this.canvas);
  }
}
