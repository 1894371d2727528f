/** The browser repeats a pointer as mouse, click and touch events. They go where it went. */

import type { Place } from '../canvas/point.js';
import { windowOf } from '../core/window-of.js';
import type { EventGate } from './event-gate.js';

const mouseEvents = [
  'mousedown',
  'mousemove',
  'mouseup',
  'click',
  'dblclick',
  'auxclick',
  'contextmenu',
];
const touchEvents = ['touchstart', 'touchmove', 'touchend', 'touchcancel'];

/** A press that began on the UI, and where. */
export interface Press extends Place {
  /** Whether it is on something that it would move. A hold or a second finger may change that. */
  drags(): boolean;
}

/** A hover is the UI's for an element beneath, but is not hidden from a game on the same canvas. */
export type Claim = 'press' | 'hover' | 'none';

/** For a release that destroyed the UI, and its listeners with it. The echoes come in this task. */
export function swallowEchoesOf({ pointerType, target }: PointerEvent): void {
  let isOver = false;
  const swallow = (event: Event): void => {
    // A busy page hears the next press before the timeout, and its echoes are the page's.
    isOver ||= event.type === 'pointerdown';
    if (isOver || !event.isTrusted) return;
    if (event.cancelable) event.preventDefault(); // on a touchend, this cancels the click too
    event.stopImmediatePropagation();
  };
  const options = { capture: true, once: true, signal: AbortSignal.timeout(0) };
  const echoes = pointerType === 'touch' ? ['touchend'] : ['mouseup', 'click'];
  for (const type of ['pointerdown', ...echoes]) {
    windowOf(target as Element).addEventListener(type, swallow, options);
  }
}

export class PointerEchoes {
  /** The UI's claim on the pointer event that the next mouse events repeat. */
  claim: Claim = 'none';
  /** By touch identifier. */
  private readonly touches = new Map<number, Press>();

  constructor(
    private readonly gate: EventGate,
    private readonly presses: ReadonlyMap<number, Press>,
    private readonly onMouseDown: () => void,
  ) {
    gate.listen(mouseEvents, this.onMouse);
    gate.listen(touchEvents, this.onTouch);
    // The menu key makes a contextmenu event that repeats no pointer.
    gate.listen(['keydown'], this.dropClaim, windowOf(gate.canvas));
  }

  private readonly dropClaim = (): void => {
    this.claim = 'none';
  };

  private readonly onMouse = (event: MouseEvent): void => {
    if (this.claim === 'hover' && event.type === 'mousemove') return;
    // A click made by a key or by code has no pointer.
    const isUsed = this.claim === 'press' && (event.type !== 'click' || event.detail > 0);
    if (isUsed) event.preventDefault();
    if (isUsed && event.type === 'mousedown') this.onMouseDown();
    this.gate.finish(event, isUsed);
  };

  /** A touch and its pointer share no number, only a place. */
  private pair({ identifier, clientX, clientY }: Touch): void {
    this.touches.delete(identifier);
    for (const press of this.presses.values()) {
      const isSame = Math.hypot(press.clientX - clientX, press.clientY - clientY) < 2;
      if (isSame) this.touches.set(identifier, press);
    }
  }

  /** A pan or a pinch by any finger would cancel them all, even one that is at rest. */
  private get needsFingers(): boolean {
    const isDragging = [...this.presses.values()].some(({ drags }) => drags());
    return isDragging || this.gate.passThrough.forbidsPanning;
  }

  private readonly onTouch = (event: TouchEvent): void => {
    const { touches } = this;
    const changed = [...(event.changedTouches ?? [])];
    if (event.type === 'touchstart') for (const touch of changed) this.pair(touch);
    // This alone keeps the browser from panning, so a swipe on anything else scrolls the page.
    if (event.type === 'touchmove' && event.cancelable && this.needsFingers) event.preventDefault();
    const unused = changed.find(({ identifier }) => !touches.has(identifier));
    if (event.type === 'touchend' || event.type === 'touchcancel') {
      for (const { identifier } of changed) touches.delete(identifier);
    }
    if (changed.length) this.gate.finish(event, !unused, unused);
  };
}
