/** Measures a canvas element in device pixels. */

import { windowOf } from '../core/window-of.js';
import type { Vector4 } from '../scene/value-types.js';

const sides = ['left', 'bottom', 'right', 'top'] as const;

export class CanvasSize {
  /** In CSS pixels, from the top-left of the padding box. */
  contentBox = { x: 0, y: 0, width: 0, height: 0 };
  /** What the browser last said that the element covers, exactly. */
  private deviceSize: [number, number] | undefined;
  /** Puts the canvas's styles back as they were. */
  readonly restore: () => void;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    ownsBuffer: boolean,
    private readonly onResize: () => void,
  ) {
    this.restore = this.applyStyles(ownsBuffer);
  }

  /** An observer reports with its own window's frames, so each document needs new ones. */
  observe(signal: AbortSignal): void {
    const { canvas } = this;
    this.readNow();
    // Either box can change without the other. Safari lacks the second.
    const boxes: ResizeObserverBoxOptions[] = ['content-box'];
    if ('devicePixelContentBoxSize' in ResizeObserverEntry.prototype) {
      boxes.push('device-pixel-content-box');
    }
    for (const box of boxes) {
      const observer = new (windowOf(canvas).ResizeObserver)(([entry]) => {
        if (entry) this.read(entry);
        this.onResize();
      });
      observer.observe(canvas, { box });
      signal.addEventListener('abort', () => observer.disconnect());
    }
  }

  /**
   * A canvas with no CSS size takes its size from its buffer, and would grow each time that the
   * buffer was matched to it. Containment holds its natural size at what it was at the start.
   */
  private applyStyles(ownsBuffer: boolean): () => void {
    const { canvas } = this;
    const { width, height } = canvas;
    const hasOwnRatio = /^\d/.test(getComputedStyle(canvas).aspectRatio);
    const containment = {
      contain: 'size',
      'contain-intrinsic-size': `${width}px ${height}px`,
      ...(!hasOwnRatio && { 'aspect-ratio': `${width} / ${height}` }),
    };
    const settings = {
      ...(ownsBuffer && containment),
      // A canvas does not scroll, so this has no effect. It is where env() can be read back.
      ...Object.fromEntries(
        sides.map((side) => [`scroll-padding-${side}`, `env(safe-area-inset-${side}, 0px)`]),
      ),
    };
    const before = Object.keys(settings).map((key) => [key, canvas.style.getPropertyValue(key)]);
    for (const [key, value] of Object.entries(settings)) canvas.style.setProperty(key, value);
    return () => {
      for (const [key = '', value = ''] of before) canvas.style.setProperty(key, value);
      if (ownsBuffer) Object.assign(canvas, { width, height });
    };
  }

  private edges(style: CSSStyleDeclaration, property: string): number[] {
    if (style.getPropertyValue(property) === '0px') return [0, 0, 0, 0];
    return sides.map(
      (side) => Number.parseFloat(style.getPropertyValue(`${property}-${side}`)) || 0,
    );
  }

  /** Forces the page's layout. True if the size has changed ahead of the observers' report. */
  readNow(): boolean {
    const { canvas, contentBox } = this;
    const [left = 0, bottom = 0, right = 0, top = 0] = this.edges(
      getComputedStyle(canvas),
      'padding',
    );
    const [width, height] = [canvas.clientWidth - left - right, canvas.clientHeight - bottom - top];
    // These two are rounded, and must not replace the observers' exact figures.
    if (Math.abs(width - contentBox.width) < 1 && Math.abs(height - contentBox.height) < 1)
      return false;
    this.contentBox = { x: left, y: top, width, height };
    return true;
  }

  private read({ contentRect, devicePixelContentBoxSize }: ResizeObserverEntry): void {
    // Under CSS zoom, Safari's contentRect has its corner in other units than its size.
    const [x = 0, , , y = 0] = this.edges(getComputedStyle(this.canvas), 'padding');
    this.contentBox = { x, y, width: contentRect.width, height: contentRect.height };
    const box = devicePixelContentBoxSize?.[0];
    this.deviceSize = box && [box.inlineSize, box.blockSize];
  }

  /** Width and height. Under an emulated ratio the exact box is wrong, so it has to agree. */
  pixels(ratio: number): [number, number] {
    const { canvas } = this;
    // A hidden or detached canvas has no box. It keeps its buffer, and the scene its layout.
    if (this.contentBox.width <= 0 && !canvas.getClientRects().length)
      return [canvas.width, canvas.height];
    const width = Math.max(this.contentBox.width, 0) * ratio;
    const height = Math.max(this.contentBox.height, 0) * ratio;
    const exact = this.deviceSize;
    const agrees = exact && Math.abs(exact[0] - width) < 1.01 && Math.abs(exact[1] - height) < 1.01;
    return agrees ? exact : [Math.round(width), Math.round(height)];
  }

  /** How far notches and system bars reach into this element, in CSS pixels. */
  safeInsets(): Vector4 {
    const insets = this.edges(getComputedStyle(this.canvas), 'scroll-padding');
    if (insets.every((inset) => inset === 0)) return [0, 0, 0, 0];
    const { left, bottom, right, top } = this.canvas.getBoundingClientRect();
    const { innerWidth, innerHeight } = windowOf(this.canvas);
    const gaps = [left, innerHeight - bottom, innerWidth - right, top];
    const inside = insets.map((inset, side) => Math.max(inset - Math.max(gaps[side] ?? 0, 0), 0));
    return inside as unknown as Vector4;
  }
}
