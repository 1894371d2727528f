/** Keeps a canvas's buffer matched to its element, and draws into it through context losses. */

import { Overlay } from '../accessibility/overlay.js';
import { TenterError } from '../core/errors.js';
import type { Status } from '../core/exports.js';
import type { Input } from '../input/scripted.js';
import type { Vector4 } from '../scene/value-types.js';
import type { World } from '../scene/world.js';
import { type Surface, setDisplay } from '../surface.js';
import { CanvasSize } from './canvas-size.js';
import { releaseContext } from './context.js';
import { EventGate } from './event-gate.js';
import { GamepadInput } from './gamepad-input.js';
import { PointerInput } from './pointer-input.js';
import { listenToWheel } from './wheel-input.js';

export class CanvasSurface implements Surface {
  /** Called as the element is resized, before the browser would paint a stretched picture. */
  onResize = (): void => {};

  private readonly size: CanvasSize;
  private readonly listeners = new AbortController();
  private readonly pointers: PointerInput;
  private readonly overlay: Overlay;
  private readonly gamepads: GamepadInput;
  private displaySize: [number, number] = [0, 0];
  private ratioQuery: MediaQueryList | undefined;
  private ratio = 0;
  private isStale = true;
  private isLost: boolean;
  private bufferSize: [number, number] | undefined;

  constructor(
    private readonly world: World,
    input: Input,
    private readonly canvas: HTMLCanvasElement,
    private readonly gl: WebGL2RenderingContext,
    private readonly dpi: number | undefined,
    private readonly largestSize: number,
    accessibility: boolean,
  ) {
    this.isLost = gl.isContextLost();
    this.size = new CanvasSize(canvas, () => {
      this.isStale = true;
      this.onResize();
    });
    const options = { signal: this.listeners.signal };
    canvas.addEventListener('webglcontextlost', this.onLost, options);
    canvas.addEventListener('webglcontextrestored', this.onRestored, options);
    // Turning a phone right round moves the notch and resizes nothing.
    addEventListener('resize', this.invalidate, options);
    screen.orientation?.addEventListener('change', this.invalidate, options);
    const mapping = () => ({ contentBox: this.size.contentBox, size: this.displaySize });
    const gate = new EventGate(canvas, options.signal);
    this.pointers = new PointerInput(world, gate, mapping);
    listenToWheel(world, gate, mapping);
    this.overlay = new Overlay(world, input, { ...options, canvas, mapping, accessibility });
    this.gamepads = new GamepadInput(world, input, options.signal);
    this.measure();
  }

  get isPolling(): boolean {
    return this.gamepads.isPolling;
  }

  poll(dt: number): void {
    this.gamepads.poll(dt);
  }

  private readonly invalidate = (): void => {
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
    this.invalidate();
  };

  private watchRatio(): void {
    this.ratio = devicePixelRatio;
    this.ratioQuery?.removeEventListener('change', this.invalidate);
    this.ratioQuery = matchMedia(`(resolution: ${this.ratio}dppx)`);
    this.ratioQuery.addEventListener('change', this.invalidate, { signal: this.listeners.signal });
  }

  measure(isForced = false): void {
    if (isForced && this.size.readNow()) this.invalidate();
    if (!this.isStale) return;
    if (this.ratio !== devicePixelRatio) this.watchRatio();
    this.isStale = false;
    const zoom = this.canvas.currentCSSZoom ?? 1;
    let [width, height] = this.size.pixels(this.ratio * zoom);
    // A canvas too large for the device is drawn at a lower resolution, not cropped.
    const shrink = Math.min(this.largestSize / Math.max(width, height), 1);
    [width, height] = [Math.round(width * shrink), Math.round(height * shrink)];
    const ratio = this.ratio * zoom * shrink;
    const insets = this.size.safeInsets().map((inset) => inset * ratio);
    setDisplay(this.world, width, height, {
      devicePixelRatio: ratio,
      dpi: this.dpi,
      safeAreaInsets: insets as unknown as Vector4,
    });
    this.displaySize = [width, height];
    this.bufferSize = this.displaySize;
  }

  /** Resizing the buffer blanks it, so that waits for the draw that fills it again. */
  private resizeBuffer([width, height]: [number, number]): void {
    const { canvas } = this;
    this.bufferSize = undefined;
    if (canvas.width === width && canvas.height === height) return;
    canvas.width = width;
    canvas.height = height;
    this.world.exports.redraw();
  }

  draw(): Status {
    this.pointers.followCursor();
    this.overlay.afterFrame();
    if (this.bufferSize) this.resizeBuffer(this.bufferSize);
    if (this.isLost) return 0;
    const status = this.world.exports.draw();
    // The event that reports a loss comes a little after GL starts to fail.
    return status && this.gl.isContextLost() ? 0 : status;
  }

  resize(): void {
    throw new TenterError('resize: a UI on a canvas follows the element; size that with CSS');
  }

  dispose(): void {
    const { gl } = this;
    this.listeners.abort();
    this.world.exports.releaseGl(gl.isContextLost());
    gl.useProgram(null);
    gl.clear(gl.COLOR_BUFFER_BIT);
    this.size.dispose();
    releaseContext(this.canvas);
  }
}
