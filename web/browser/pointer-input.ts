/** Feeds DOM pointers and the wheel to the UI, and keeps what it uses from the page and the game. */
import { mouseId } from '../input/scripted.js';
import { keyedComponents } from '../scene/schema.js';
import type { World } from '../scene/world.js';
import { type Mapping, pointOf } from './canvas-point.js';
import { PassThrough } from './pass-through.js';

// As in TnPointerAction.
const [move, down, up, cancel, leave] = [0, 1, 2, 3, 4];

/** By `button`, its bit in `buttons`. */
const buttonBits = [1, 4, 2];

/** The browser makes these out of pointer events. They go wherever their pointer went. */
const echoes = [
  'mousedown',
  'mousemove',
  'mouseup',
  'click',
  'dblclick',
  'auxclick',
  'contextmenu',
];
const touchEvents = ['touchstart', 'touchmove', 'touchend', 'touchcancel'];

const pixelsPerNotch = 100;
const pixelsPerLine = 20;

const cursorNames = keyedComponents.get('cursor')?.fields.get('style')?.detail as readonly string[];

type Owner = 'ui' | 'page';

export class PointerInput {
  /** Whoever a press began on keeps that pointer until it ends. */
  private readonly owners = new Map<number, Owner>();
  /** By touch identifier. A touchstart follows its own pointerdown directly. */
  private readonly touches = new Map<number, { owner: Owner; drags: boolean }>();
  private latest: { owner: Owner; drags: boolean } = { owner: 'page', drags: false };
  private readonly passThrough: PassThrough;
  /** With `pointer-events: none`, the page gets its events natively, and we listen on the window. */
  private readonly isClickThrough: boolean;
  private readonly ownStyle: { cursor: string; pointerEvents: string };
  /** The type of the copy that is on its way to the element beneath, and is not for us. */
  private forwarding = '';
  private cursor = -1;
  private hasMouse = false;

  constructor(
    private readonly world: World,
    private readonly canvas: HTMLCanvasElement,
    private readonly mapping: () => Mapping,
    signal: AbortSignal,
  ) {
    this.passThrough = new PassThrough(canvas);
    this.isClickThrough = getComputedStyle(canvas).pointerEvents === 'none';
    this.ownStyle = { cursor: canvas.style.cursor, pointerEvents: canvas.style.pointerEvents };
    const source: EventTarget = this.isClickThrough ? window : canvas;
    const on = <Kind extends Event>(
      types: string[],
      listener: (event: Kind) => void,
      target = source,
    ) => {
      const guarded = (event: Event) => event.type !== this.forwarding && listener(event as Kind);
      for (const type of types)
        target.addEventListener(type, guarded, { signal, capture: true, passive: false });
    };
    on(['pointerdown', 'pointermove', 'pointerup', 'pointercancel'], this.onPointer);
    on(['pointerleave', 'lostpointercapture'], this.onLoss, canvas);
    on(['wheel'], this.onWheel);
    on(echoes, this.onEcho);
    on(touchEvents, this.onTouch);
    signal.addEventListener('abort', () => this.showCursor(-1));
  }

  private pass(event: Event, isUsed: boolean): void {
    if (isUsed) event.stopImmediatePropagation();
    else if (event.target === this.canvas) {
      this.forwarding = event.type;
      this.passThrough.forward(event);
      this.forwarding = '';
    }
  }

  private isOnCanvas(event: MouseEvent): boolean {
    const { canvas } = this;
    if (!this.isClickThrough || event.composedPath().includes(canvas)) return true;
    const before = canvas.style.pointerEvents;
    canvas.style.pointerEvents = 'auto';
    const top = (canvas.getRootNode() as Document).elementFromPoint?.(event.clientX, event.clientY);
    canvas.style.pointerEvents = before;
    return top === canvas;
  }

  private send(action: number, event: PointerEvent): boolean {
    const { world } = this;
    const [x, y] = pointOf(this.canvas, event, this.mapping());
    const isTouch = event.pointerType === 'touch';
    const isUsed = world.exports.pointer(
      action,
      x,
      y,
      event.timeStamp / 1000,
      idOf(event),
      event.button,
      isTouch,
    );
    if (idOf(event) === mouseId) this.hasMouse = true;
    world.changed();
    if (!world.isDestroyed) this.followCursor();
    return isUsed !== 0;
  }

  private begin(event: PointerEvent): Owner {
    const { world, canvas } = this;
    const owner = this.isOnCanvas(event) && this.send(down, event) ? 'ui' : 'page';
    this.owners.set(event.pointerId, owner);
    this.latest = { owner, drags: owner === 'ui' && world.exports.mayDrag(idOf(event)) !== 0 };
    if (world.isDestroyed) return owner;
    if (owner === 'page') {
      this.send(leave, event);
    } else if (event.isTrusted && canvas.isConnected && !document.pointerLockElement) {
      canvas.setPointerCapture(event.pointerId);
    }
    return owner;
  }

  private readonly onPointer = (event: PointerEvent): void => {
    const { type, pointerId, button, buttons } = event;
    // A release can be missed: the game may have captured the pointer, or it was let go outside.
    if (type === 'pointermove' && !buttons && button < 0 && this.owners.get(pointerId) === 'page') {
      this.owners.delete(pointerId);
    }
    let owner = this.owners.get(pointerId);
    if (type === 'pointerdown') owner = this.begin(event);
    else if (owner === 'ui') {
      // A second button goes down and up inside pointermove events.
      const press = button < 0 ? move : buttons & (buttonBits[button] ?? 0) ? down : up;
      this.send(
        { pointerup: up, pointercancel: cancel }[type] ?? (event.isTrusted ? press : move),
        event,
      );
    } else if (!owner && type === 'pointermove' && !buttons && !document.pointerLockElement) {
      const isOnUI = this.send(this.isOnCanvas(event) ? move : leave, event);
      this.latest = { owner: 'page', drags: false };
      if (isOnUI) return; // neither hidden from a game on this canvas, nor passed to one beneath
    }
    if (type === 'pointerup' || type === 'pointercancel') {
      this.owners.delete(pointerId);
      this.latest = { owner: owner ?? 'page', drags: false };
    }
    this.pass(event, owner === 'ui');
  };

  private readonly onLoss = (event: PointerEvent): void => {
    const owner = this.owners.get(event.pointerId);
    if (event.type === 'lostpointercapture' && owner === 'ui') {
      this.owners.delete(event.pointerId);
      this.send(cancel, event);
    } else if (event.type === 'pointerleave' && owner !== 'ui') this.send(leave, event);
  };

  private readonly onEcho = (event: MouseEvent): void => {
    // A click made by a key has no pointer.
    const isUsed = this.latest.owner === 'ui' && (event.type !== 'click' || event.detail > 0);
    if (isUsed && event.type === 'mousedown' && this.world.exports.selected()) {
      this.canvas.focus({ preventScroll: true });
    }
    if (isUsed) event.preventDefault();
    if (isUsed || event.type !== 'mousemove' || this.cursor < 0) this.pass(event, isUsed);
  };

  private readonly onTouch = (event: TouchEvent): void => {
    const changed = [...event.changedTouches].map(({ identifier }) => identifier);
    if (event.type === 'touchstart') for (const id of changed) this.touches.set(id, this.latest);
    const states = changed.map((id) => this.touches.get(id));
    // This alone keeps the browser from panning, so a swipe on anything else scrolls the page.
    if (event.type === 'touchmove' && event.cancelable && states.some((state) => state?.drags)) {
      event.preventDefault();
    }
    if (event.type === 'touchend' || event.type === 'touchcancel') {
      for (const id of changed) this.touches.delete(id);
    }
    this.pass(
      event,
      states.every((state) => state?.owner === 'ui'),
    );
  };

  private readonly onWheel = (event: WheelEvent): void => {
    const { world, canvas } = this;
    const mapping = this.mapping();
    const { width, height } = mapping.contentBox;
    const cssPixels = (delta: number, page: number) =>
      -delta * ([1, pixelsPerLine, page][event.deltaMode] ?? 1);
    let [dx, dy] = [cssPixels(event.deltaX, width), cssPixels(event.deltaY, height)];
    if (event.shiftKey && !dx) [dx, dy] = [dy, 0];
    const ratio = mapping.size[0] / width / (canvas.currentCSSZoom ?? 1);
    // With the control key it is a pinch, or zooms the page.
    const isOurs =
      !event.ctrlKey &&
      (dx || dy) &&
      ratio &&
      !document.pointerLockElement &&
      this.isOnCanvas(event);
    const notches = [dx / pixelsPerNotch, dy / pixelsPerNotch] as const;
    const isUsed =
      isOurs &&
      world.exports.wheel(
        ...notches,
        dx * ratio,
        dy * ratio,
        ...pointOf(canvas, event, mapping),
        mouseId,
      );
    if (isOurs) world.changed();
    if (isUsed) event.preventDefault();
    this.pass(event, Boolean(isUsed));
  };

  /** Call after each frame too, since the scene may change under a mouse at rest. */
  followCursor(): void {
    if (this.hasMouse) this.showCursor(this.world.exports.cursor(mouseId));
  }

  private showCursor(cursor: number): void {
    if (cursor === this.cursor) return;
    const { style } = this.canvas;
    if (this.cursor < 0) this.ownStyle.cursor = style.cursor;
    this.cursor = cursor;
    style.cursor =
      cursorNames[cursor]?.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`) ??
      this.ownStyle.cursor;
    // Over the UI the canvas takes the mouse, so that nothing beneath lights up.
    if (this.isClickThrough)
      style.pointerEvents = cursor < 0 ? this.ownStyle.pointerEvents : 'auto';
  }
}

const idOf = ({ pointerType, pointerId }: PointerEvent): number =>
  pointerType === 'touch' || pointerType === 'pen' ? pointerId : mouseId;
