/**
 * Hands what the UI did not use to whatever lies under an overlay canvas. The canvas has already
 * taken the event, so that element gets a copy.
 */
import type { Place } from '../canvas/point.js';

/** Of the element that holds the mirror and the editor, which deal with their own events. */
export const overlayTag = 'tenter-overlay';

export const pixelsPerLine = 20;

const focusable = 'a[href], button, input, select, textarea, [tabindex], [contenteditable]';

/** A copy of a wheel event has no default action. Gives whether an element has scrolled. */
export function scrollFrom(target: Element, canvas: Element, event: WheelEvent): boolean {
  const [x, y] = event.shiftKey && !event.deltaX ? [event.deltaY, 0] : [event.deltaX, event.deltaY];
  const scrolls = (overflow: string) => overflow === 'auto' || overflow === 'scroll';
  for (
    let each: Element | null = target;
    each && !each.contains(canvas);
    each = each.parentElement
  ) {
    const { scrollLeft, scrollTop, clientHeight } = each;
    const { overflowX, overflowY } = getComputedStyle(each);
    const unit = [1, pixelsPerLine, clientHeight][event.deltaMode] ?? 1;
    const [left, top] = [scrolls(overflowX) ? x * unit : 0, scrolls(overflowY) ? y * unit : 0];
    each.scrollBy({ left, top, behavior: 'instant' });
    if (each.scrollLeft !== scrollLeft || each.scrollTop !== scrollTop) return true;
  }
  return false;
}

/** From the top down, without the mirror's. */
export const elementsAt = (canvas: Element, { clientX, clientY }: Place): Element[] =>
  ((canvas.getRootNode() as Document).elementsFromPoint?.(clientX, clientY) ?? []).filter(
    (element) => !element.closest(overlayTag),
  );

export class PassThrough {
  /** A press keeps its element until it ends. By pointer or touch, whose numbers may collide. */
  private readonly held = new Map<string, Element | null>();
  /** Mouse events and clicks do not say which pointer made them. */
  private lastPressed: Element | null = null;
  private readonly copies = new WeakSet<Event>();

  constructor(private readonly canvas: HTMLCanvasElement) {}

  hasMade(event: Event): boolean {
    return this.copies.has(event);
  }

  /** The browser looks at the overlay's `touch-action`, not at that of the elements beneath. */
  get forbidsPanning(): boolean {
    return [...this.held].some(
      ([key, target]) =>
        key.startsWith('touch') && target && getComputedStyle(target).touchAction === 'none',
    );
  }

  /** Never an ancestor, which gets the original as it bubbles. */
  private beneath({ clientX, clientY }: Place): Element | null {
    const { canvas } = this;
    if (!Number.isFinite(clientX + clientY)) return null;
    const stack = elementsAt(canvas, { clientX, clientY });
    // A click-through canvas may have let go of the mouse during this very event.
    const below = stack[stack.indexOf(canvas) + 1];
    return below && !below.contains(canvas) ? below : null;
  }

  private heldTarget(key: string, type: string, place: Place): Element | null {
    const { held } = this;
    if (/(down|start)$/.test(type)) held.set(key, this.beneath(place));
    const target = held.get(key);
    if (/(up|end|cancel)$/.test(type)) held.delete(key);
    return target === undefined ? this.beneath(place) : target;
  }

  /** As in the browser, the nearest element that holds both the press and the release. */
  private clickTarget(event: MouseEvent): Element | null {
    let target = event.detail > 0 ? this.beneath(event) : null;
    while (target && !target.contains(this.lastPressed)) target = target.parentElement;
    return target?.contains(this.canvas) ? null : target;
  }

  private targetOf(event: PointerEvent): Element | null {
    const { type, buttons, pointerId } = event;
    if (type.endsWith('click')) return this.clickTarget(event);
    if (type === 'mouseup' || (type === 'mousemove' && buttons)) return this.lastPressed;
    if (!type.startsWith('pointer') || (type === 'pointermove' && !buttons)) {
      return this.beneath(event);
    }
    // Releases go unseen when the element beneath captures its pointer.
    if (type === 'pointerdown' && event.isPrimary) this.held.clear();
    const target = this.heldTarget(`pointer ${pointerId}`, type, event);
    if (type === 'pointerdown') this.lastPressed = target;
    return target;
  }

  /** The copy stops short of the canvas's ancestors, so that they hear of the input once. */
  private dispatchCopy(event: Event, target: Element): boolean {
    let top = target;
    while (top.parentElement && !top.parentElement.contains(this.canvas)) top = top.parentElement;
    const copy = new (event.constructor as typeof Event)(event.type, event);
    this.copies.add(copy);
    const stop = (): void => copy.stopPropagation();
    top.addEventListener(event.type, stop);
    const isAllowed = target.dispatchEvent(copy);
    top.removeEventListener(event.type, stop);
    return isAllowed;
  }

  forward(event: Event, touch?: Touch): void {
    const target = touch
      ? this.heldTarget(`touch ${touch.identifier}`, event.type, touch)
      : this.targetOf(event as PointerEvent);
    if (!target) return;
    const isAllowed = this.dispatchCopy(event, target);
    const focused =
      isAllowed && event.type === 'mousedown' && target.closest<HTMLElement>(focusable);
    if (focused) focused.focus({ preventScroll: true });
    const wheel = isAllowed && event.type === 'wheel' && event.cancelable && (event as WheelEvent);
    const hasScrolled = wheel && !wheel.ctrlKey && scrollFrom(target, this.canvas, wheel);
    if (event.cancelable && (!isAllowed || focused || hasScrolled)) event.preventDefault();
  }
}
