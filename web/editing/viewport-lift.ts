/** Raises the canvas while a phone's keyboard would cover the caret. */
import { windowOf } from '../core/window-of.js';

export class ViewportLift {
  /** In the page's pixels. */
  private distance = 0;
  /** Of the window since editing began, since some keyboards shrink the window itself. */
  private greatestHeight = 0;
  private animation: Animation | undefined;

  constructor(private readonly canvas: HTMLCanvasElement) {}

  /** Takes the lowest point to keep in view, or undefined once editing is over. True if it moved. */
  reveal(bottom: number | undefined): boolean {
    const { visualViewport: viewport, innerHeight } = windowOf(this.canvas);
    this.greatestHeight = bottom === undefined ? 0 : Math.max(this.greatestHeight, innerHeight);
    if (bottom === undefined || !viewport) return this.raise(0);
    const hidden = bottom + this.distance - viewport.offsetTop - viewport.height;
    // What the user has scrolled or zoomed out of view stays there.
    const covered = this.greatestHeight - viewport.height * viewport.scale;
    return this.raise(Math.max(Math.round(Math.min(hidden, covered)), 0));
  }

  release(): void {
    this.raise(0);
  }

  /** An animation adds to the canvas's own styles without touching them. */
  private raise(distance: number): boolean {
    if (distance === this.distance) return false;
    this.distance = distance;
    this.animation?.cancel();
    const options = { fill: 'forwards', composite: 'add' } as const;
    if (distance) this.animation = this.canvas.animate({ translate: `0 ${-distance}px` }, options);
    return true;
  }
}
