/**
 * Shows the UI as a device's screen that can be panned and zoomed. A point of the stage is in CSS
 * pixels from its top-left; a point of the display is in device pixels from the bottom-left.
 */
import type { Rect, UI, UINode, Vector2, Vector4 } from '../../index.js';
import { make } from '../../inspector/panel/dom.js';
import { perAxis, sizeOf } from '../model/frame.js';
import { type Device, devices } from './devices.js';

const [leastZoom, mostZoom] = [0.05, 16];

/** In device pixels. Zooming in makes the picture no larger than this. */
const largestSide = 3072;

/** In milliseconds. The picture is made sharp again once zooming has paused for this long. */
const pauseBeforeSharpening = 150;

interface Surface {
  show(width: number, height: number, ratio: number, size: { safeInsets(): Vector4 }): void;
  invalidate(): void;
}

const commonDivisor = (a: number, b: number): number => (b ? commonDivisor(b, a % b) : a);

export class Viewport {
  readonly element = make('div.screen');
  private readonly safeArea = make('div.safe');
  device: Device = devices[0];
  /** Stage pixels for each of the device's CSS pixels. */
  zoom = 1;
  onChange = (): void => {};

  private corner: Vector2 = [0, 0];
  /** Until the user pans or zooms, the screen follows the stage's size. */
  private isFitted = true;
  private ratio = 1;
  private root: UINode | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly surface: Surface;

  constructor(
    private readonly ui: UI,
    canvas: HTMLCanvasElement,
    private readonly stage: HTMLElement,
    signal: AbortSignal,
  ) {
    this.element.append(canvas, this.safeArea);
    this.surface = ui.surface as unknown as Surface;
    const show = this.surface.show.bind(this.surface);
    this.surface.show = () =>
      show(...this.displaySize, this.ratio, { safeInsets: () => this.device.insets });
    const observer = new ResizeObserver(() => (this.isFitted ? this.fit() : this.onChange()));
    observer.observe(stage);
    signal.addEventListener('abort', () => {
      observer.disconnect();
      clearTimeout(this.timer);
    });
  }

  private get displaySize(): Vector2 {
    return perAxis((axis) => Math.round(this.device.size[axis] * this.ratio));
  }

  toStage([x, y]: Vector2): Vector2 {
    const { corner, device, ratio, zoom } = this;
    return [corner[0] + (x / ratio) * zoom, corner[1] + (device.size[1] - y / ratio) * zoom];
  }

  toDisplay([x, y]: Vector2): Vector2 {
    const { corner, device, ratio, zoom } = this;
    return [((x - corner[0]) / zoom) * ratio, (device.size[1] - (y - corner[1]) / zoom) * ratio];
  }

  cornersOf(node: UINode): Vector2[] {
    return node.screenCorners.map((corner) => this.toStage(corner));
  }

  boundsOf(nodes: readonly UINode[]): Rect {
    const corners = nodes.flatMap((node) => this.cornersOf(node));
    const least = perAxis((axis) => Math.min(...corners.map((corner) => corner[axis])));
    const most = perAxis((axis) => Math.max(...corners.map((corner) => corner[axis])));
    return { x: least[0], y: least[1], width: most[0] - least[0], height: most[1] - least[1] };
  }

  show(root: UINode): void {
    this.root = root;
    this.sharpen();
  }

  setDevice(device: Device): void {
    this.device = device;
    this.fit();
  }

  private frame({ x, y, width, height }: Rect, margin: number): void {
    const { clientWidth, clientHeight } = this.stage;
    const factor = Math.min((clientWidth - margin) / width, (clientHeight - margin) / height);
    const center: Vector2 = [x + width / 2, y + height / 2];
    const exact = factor > 0 ? Math.min(factor * this.zoom, 4) : this.zoom;
    // The picture is sharpest where each of its pixels is one of the window's.
    const steps = commonDivisor(...this.device.size) * devicePixelRatio;
    const whole = Math.floor(exact * steps) / steps;
    this.zoomBy((whole > exact * 0.9 ? whole : exact) / this.zoom, center);
    this.panBy([clientWidth / 2 - center[0], clientHeight / 2 - center[1]]);
    this.panBy(perAxis((axis) => Math.round(this.corner[axis]) - this.corner[axis]));
    this.sharpen();
  }

  fit(): void {
    const [[x, y], [width, height]] = [this.corner, this.device.size];
    this.frame({ x, y, width: width * this.zoom, height: height * this.zoom }, 56);
    this.isFitted = true;
  }

  focusOn(nodes: readonly UINode[]): void {
    this.frame(this.boundsOf(nodes), 160);
  }

  panBy(delta: Vector2): void {
    this.corner = perAxis((axis) => this.corner[axis] + delta[axis]);
    this.place();
  }

  /** The point stays where it is. By default it is the middle of the stage. */
  zoomBy(factor: number, point?: Vector2): void {
    const fixed = point ?? [this.stage.clientWidth / 2, this.stage.clientHeight / 2];
    const zoom = Math.min(Math.max(this.zoom * factor, leastZoom), mostZoom);
    const ratio = zoom / this.zoom;
    this.corner = perAxis((axis) => fixed[axis] + (this.corner[axis] - fixed[axis]) * ratio);
    this.zoom = zoom;
    this.place();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.sharpen(), pauseBeforeSharpening);
  }

  private place(): void {
    const { corner, device, zoom } = this;
    const [left, bottom, right, top] = device.insets.map((inset) => `${inset * zoom}px`);
    this.isFitted = false;
    Object.assign(this.element.style, {
      left: `${corner[0]}px`,
      top: `${corner[1]}px`,
      width: `${device.size[0] * zoom}px`,
      height: `${device.size[1] * zoom}px`,
    });
    this.safeArea.style.borderWidth = `${top} ${right} ${bottom} ${left}`;
    this.onChange();
  }

  /**
   * Draws as many pixels as are shown, in the device's exact proportions. Only a scene that is
   * measured in device pixels needs the device's own.
   */
  private sharpen(): void {
    const { device, root, ui } = this;
    if (!root || root.destroyed) return;
    const scaler = root.canvasScaler;
    const steps = commonDivisor(...device.size);
    const wanted = Math.min(this.zoom * devicePixelRatio, largestSide / Math.max(...device.size));
    const countsPixels = scaler?.enabled && scaler.uiScaleMode === 'constantPixelSize';
    this.ratio = countsPixels ? device.ratio : Math.ceil(wanted * steps - 1e-6) / steps;
    this.surface.invalidate();
    ui.forceUpdate();
    this.aimCamera(root);
    this.onChange();
  }

  /** There is no app to give a world-space canvas a camera, so one looks straight at it. */
  private aimCamera(root: UINode): void {
    this.ui.setCamera(null);
    if (root.canvas.renderMode !== 'worldSpace') return;
    const { size } = this.device;
    const extent = perAxis((axis) => sizeOf(root)[axis] * root.localScale[axis]);
    const [x, y] = perAxis(
      (axis) => root.anchoredPosition[axis] + extent[axis] * (0.5 - root.pivot[axis]),
    );
    const unit = Math.max(Math.abs(extent[0]) / size[0], Math.abs(extent[1]) / size[1]) || 1;
    const depth = unit * size[0] * 4;
    const z = (root.transform3D?.z ?? 0) + depth / 2;
    const matrix = (matrix: DOMMatrix) => matrix.toFloat64Array();
    this.ui.setCamera({
      view: matrix(new DOMMatrix().translate(-x, -y, -z)),
      projection: matrix(
        new DOMMatrix()
          .translate(0, 0, -1)
          .scale(2 / unit / size[0], 2 / unit / size[1], -2 / depth),
      ),
    });
  }
}
