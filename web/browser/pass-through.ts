/**
 * Hands what the UI did not use to whatever lies under an overlay canvas. The canvas has already
 * taken the event, so that element gets a copy.
 */

const focusable = 'a[href], button, input, select, textarea, [tabindex], [contenteditable]';

export class PassThrough {
  /** A press keeps its element until it ends, as a touch does. */
  private held: Element | null | undefined;

  constructor(private readonly canvas: HTMLCanvasElement) {}

  /** Ancestors get the original as it bubbles. */
  private beneath({ clientX, clientY }: MouseEvent | Touch): Element | null {
    const { canvas } = this;
    const stack = (canvas.getRootNode() as Document).elementsFromPoint?.(clientX, clientY) ?? [];
    const below = stack[stack.indexOf(canvas) + 1];
    return below && stack.includes(canvas) && !below.contains(canvas) ? below : null;
  }

  forward(event: Event): void {
    const place =
      'changedTouches' in event ? (event as TouchEvent).changedTouches[0] : (event as MouseEvent);
    if (!place) return;
    const isHover =
      event.type === 'wheel' ||
      (event.type.endsWith('move') && (event as MouseEvent).buttons === 0);
    if (event.type === 'pointerdown') this.held = this.beneath(place);
    const target = isHover || this.held === undefined ? this.beneath(place) : this.held;
    if (!target) return;

    let top = target;
    while (top.parentElement && !top.parentElement.contains(this.canvas)) top = top.parentElement;
    const copy = new (event.constructor as typeof Event)(event.type, event);
    const stop = (): void => copy.stopPropagation();
    top.addEventListener(event.type, stop);
    const isAllowed = target.dispatchEvent(copy);
    top.removeEventListener(event.type, stop);

    const forbidsPanning =
      event.type === 'touchmove' && getComputedStyle(target).touchAction === 'none';
    const focused =
      isAllowed && event.type === 'mousedown' && target.closest<HTMLElement>(focusable);
    if (focused) focused.focus({ preventScroll: true });
    if (event.cancelable && (!isAllowed || forbidsPanning || focused)) event.preventDefault();
  }
}
