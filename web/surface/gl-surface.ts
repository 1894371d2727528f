/** What drawing in a context of our own and in a host's have in common: input, and context loss. */

import { CanvasHome } from '../canvas/document-watch.js';
import type { CanvasSize } from '../canvas/size.js';
import { TenterError } from '../core/errors.js';
import type { Status } from '../core/exports.js';
import { windowOf } from '../core/window-of.js';
import type { Input } from '../input/scripted.js';
import type { Vector4 } from '../scene/value-types.js';
import type { World } from '../scene/world.js';
import { CanvasInput } from './canvas-input.js';
import { type Surface, setDisplay } from './surface.js';

export interface SurfaceOptions {
  dpi?: number;
  accessibility?: boolean;
}

export abstract class GlSurface implements Surface {
  /** Called once the canvas is in another document. */
  onMove = (): void => {};

  protected readonly listeners = new AbortController();
  displaySize: [number, number] = [0, 0];
  isStale = true;
  private home: CanvasHome | undefined;
  private input: CanvasInput | undefined;
  private isLost: boolean;

  constructor(
    readonly world: World,
    readonly gl: WebGL2RenderingContext,
    private readonly options: SurfaceOptions,
    private readonly isShared = false,
  ) {
    this.isLost = gl.isContextLost();
    if (!this.isLost) this.open();
    gl.canvas.addEventListener('webglcontextlost', this.onLost, this.listeners);
    gl.canvas.addEventListener('webglcontextrestored', this.onRestored, this.listeners);
  }

  protected open(): void {
    const { gl } = this;
    const isPreserved = !this.isShared && !!gl.getContextAttributes()?.preserveDrawingBuffer;
    const linksInParallel = !!gl.getExtension('KHR_parallel_shader_compile');
    this.world.exports.openGl(this.isShared, isPreserved, linksInParallel);
  }

  abstract measure(isForced?: boolean): void;
  protected abstract render(): Status;

  /** Listens to the canvas and its window, wherever it is moved. Without `input`, only for sizes. */
  protected follow(canvas: HTMLCanvasElement, size: CanvasSize, input?: Input): void {
    const mapping = () => ({ contentBox: size.contentBox, size: this.displaySize });
    const { accessibility = true } = this.options;
    this.home = new CanvasHome(canvas, this.listeners.signal, (signal) => {
      const view = windowOf(canvas);
      size.observe(signal);
      // Turning a phone right round moves the notch and resizes nothing.
      view.addEventListener('resize', this.invalidate, { signal });
      view.screen.orientation?.addEventListener('change', this.invalidate, { signal });
      this.input =
        input &&
        new CanvasInput({ world: this.world, input, canvas, mapping, signal, accessibility });
      this.onMove();
      this.invalidate();
    });
  }

  get isPolling(): boolean {
    return this.input?.isPolling ?? false;
  }

  poll(dt: number): void {
    this.home?.check();
    this.input?.poll(dt);
  }

  protected readonly invalidate = (): void => {
    this.isStale = true;
    this.world.askForFrame();
  };

  private readonly onLost = (event: Event): void => {
    event.preventDefault(); // or the browser would never restore it
    this.isLost = true;
    this.world.exports.releaseGl(true);
  };

  private readonly onRestored = (): void => {
    this.isLost = false;
    this.open();
    this.invalidate();
  };

  show(width: number, height: number, ratio: number, size?: CanvasSize): void {
    const insets = size?.safeInsets().map((inset) => inset * ratio);
    setDisplay(this.world, width, height, {
      devicePixelRatio: ratio,
      dpi: this.options.dpi,
      safeAreaInsets: insets as Vector4 | undefined,
    });
    this.displaySize = [width, height];
    this.isStale = false;
  }

  draw(): Status {
    this.input?.afterFrame();
    if (this.isLost || this.world.isDestroyed) return 0;
    const status = this.render();
    // The event that reports a loss comes a little after GL starts to fail.
    return status && this.gl.isContextLost() ? 0 : status;
  }

  resize(): void {
    throw new TenterError('resize: a UI on a canvas follows the element; size that with CSS');
  }

  dispose(): void {
    this.listeners.abort();
    this.world.exports.releaseGl(this.gl.isContextLost());
  }
}
