/** Hears a canvas's DOM events ahead of a game's listeners, and stops them or lets them go on. */

import type { Place } from '../canvas/point.js';
import { windowOf } from '../core/window-of.js';
import { elementsAt, overlayTag, PassThrough } from './pass-through.js';

const isFromOverlay = (event: Event): boolean =>
  event.composedPath().some((target) => (target as Element).localName === overlayTag);

export class EventGate {
  /** With `pointer-events: none`, the page gets its events natively, and we listen on the window. */
  readonly isClickThrough: boolean;
  readonly passThrough: PassThrough;
  /** Copies of what a real pointer did on the mirror. */
  readonly relayed = new WeakSet<Event>();

  constructor(
    readonly canvas: HTMLCanvasElement,
    readonly signal: AbortSignal,
  ) {
    this.isClickThrough = getComputedStyle(canvas).pointerEvents === 'none';
    this.passThrough = new PassThrough(canvas);
  }

  listen<Kind extends Event>(
    types: string[],
    listener: (event: Kind) => void,
    target: EventTarget = this.isClickThrough ? windowOf(this.canvas) : this.canvas,
  ): void {
    const options = { signal: this.signal, capture: true, passive: false };
    const unlessCopy = (event: Event): void => {
      const isOthers = event.target !== this.canvas && isFromOverlay(event);
      if (!isOthers && !this.passThrough.hasMade(event)) listener(event as Kind);
    };
    for (const type of types) target.addEventListener(type, unlessCopy, options);
  }

  /** False where another element covers the canvas, and while a game has locked the mouse. */
  reachesCanvas(place: Place): boolean {
    const { canvas } = this;
    if (canvas.ownerDocument.pointerLockElement) return false;
    if ((place as Partial<Event>).composedPath?.().includes(canvas)) return true;
    const before = canvas.style.pointerEvents;
    canvas.style.pointerEvents = 'auto';
    const [top] = elementsAt(canvas, place);
    canvas.style.pointerEvents = before;
    return top === canvas;
  }

  /** `place` is which of a touch event's fingers the page should get it for. */
  finish(event: Event, isUsed: boolean, place?: Touch): void {
    if (isUsed) event.stopImmediatePropagation();
    else if (event.composedPath().includes(this.canvas)) this.passThrough.forward(event, place);
  }
}
