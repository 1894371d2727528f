/**
 * The mirror's elements take the pointer, so that a test or a screen reader finds them by place.
 * What a real pointer does on them is sent on to the canvas as copies. Where the mirror is out of
 * date, or the browser has something to scroll, it steps aside for a moment.
 */

import type { Mirror } from '../accessibility/mirror.js';
import { type Mapping, pointOf } from '../canvas/point.js';
import { windowOf } from '../core/window-of.js';
import type { EventGate } from '../dom-input/event-gate.js';
import { elementsAt, scrollFrom } from '../dom-input/pass-through.js';
import type { UINode } from '../scene/node.js';
import type { World } from '../scene/world.js';
import type { Layer } from './layer.js';

/** In milliseconds. */
const timeAside = 100;

const ofBoth = (...ends: string[]) => ends.flatMap((end) => [`pointer${end}`, `mouse${end}`]);
const crossings = ofBoth('over', 'out', 'enter', 'leave');
const ofPress = [...ofBoth('down', 'up'), 'click', 'dblclick', 'auxclick', 'contextmenu'];
const laterTouches = ['touchmove', 'touchend', 'touchcancel'];

export class MirrorPointers {
  /** A screen reader's press is trusted too, but no pointer has come over the element first. */
  private hovered: HTMLElement | undefined;
  private pressed: EventTarget | undefined;
  /** Where the touches that began on each element go. */
  private readonly touched = new WeakMap<EventTarget, Element>();
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly world: World,
    private readonly mirror: Mirror,
    private readonly layer: Layer,
    private readonly gate: EventGate,
    private readonly mapping: () => Mapping,
    private readonly refresh: () => void,
  ) {
    const { canvas, signal } = gate;
    const { host } = layer;
    const view = windowOf(canvas);
    this.listen(view, ['pointerdown', 'pointermove'], this.checkPlace);
    this.listen(view, ['lostpointercapture'], () => {
      if (layer.isAside) this.stepAside();
      if (this.pressed) refresh(); // a test reads a control's state as soon as it has clicked it
    });
    this.listen(canvas.getRootNode(), crossings, this.onCrossing);
    this.listen(host, [...ofPress, ...ofBoth('move'), 'wheel'], this.onPointer);
    this.listen(host, ['touchstart', ...laterTouches], this.onTouch);
    this.listen(host, ['dragover'], () => this.stepAside());
    // A tap's click goes to what is under the finger by then, which may be the mirror.
    this.listen(canvas, ['gotpointercapture'], ({ pointerType }: PointerEvent) => {
      if (pointerType !== 'mouse') this.pressed ??= canvas;
    });
    this.listen(canvas, ['click'], ({ isTrusted }) => {
      if (isTrusted) this.pressed = undefined;
    });
    signal.addEventListener('abort', () => clearTimeout(this.timer));
  }

  private listen<Kind extends Event>(
    target: EventTarget,
    types: string[],
    listener: (event: Kind) => void,
  ): void {
    const options = { signal: this.gate.signal, capture: true, passive: false };
    for (const type of types) target.addEventListener(type, listener as EventListener, options);
  }

  /** The field that is being edited has its own rules. */
  private isEdited(element: EventTarget | null): boolean {
    return this.mirror.of(this.world.exports.editedField())?.element === element;
  }

  private stepAside(milliseconds = timeAside): void {
    this.layer.isAside = true;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.layer.isAside = false;
      this.refresh();
    }, milliseconds);
  }

  /** What would have had the event without the mirror. */
  private beneath({ clientX, clientY }: MouseEvent | Touch): HTMLElement {
    const { gate } = this;
    const place = { clientX, clientY };
    const top = gate.isClickThrough && gate.reachesCanvas(place) ? undefined : place;
    return ((top && elementsAt(gate.canvas, top)[0]) ?? gate.canvas) as HTMLElement;
  }

  /** Playwright looks under the pointer as it presses, and tries again if its element is not there. */
  private readonly checkPlace = (event: PointerEvent): void => {
    const { world, gate, hovered } = this;
    if (!event.isTrusted) return;
    if (event.type === 'pointerdown') this.pressed = undefined;
    if (!hovered || hovered !== event.composedPath()[0] || this.isEdited(hovered)) return;
    const node = this.mirror.operableAt(hovered)?.node;
    const point = pointOf(gate.canvas, event, this.mapping());
    let hit: UINode | null | undefined =
      node && world.optionalHandle(world.exports.raycast(...point));
    while (hit && hit !== node) hit = hit.parent;
    if (hit !== node || this.beneath(event) !== gate.canvas) this.stepAside();
  };

  private relay(event: Event, target: Element): boolean {
    event.stopImmediatePropagation();
    const copy = new (event.constructor as typeof Event)(event.type, event);
    this.gate.relayed.add(copy);
    const isAllowed = target.dispatchEvent(copy);
    if (!isAllowed && event.cancelable) event.preventDefault();
    return isAllowed;
  }

  /** To the page, the canvas and its mirror are one element. */
  private readonly onCrossing = (event: PointerEvent): void => {
    const { canvas } = this.gate;
    const { host } = this.layer;
    const { type, target, relatedTarget } = event;
    const isOurs = (each: EventTarget | null) => each === canvas || host.contains(each as Node);
    if (!event.isTrusted || !isOurs(target)) return;
    if (type === 'pointerover' || type === 'pointerout') {
      const isOver = type === 'pointerover' && target !== canvas;
      this.hovered = isOver ? (target as HTMLElement) : undefined;
      this.followCursor();
    }
    if (isOurs(relatedTarget)) event.stopImmediatePropagation();
    else if (event.bubbles ? target !== canvas : target === host) this.relay(event, canvas);
  };

  private readonly onPointer = (event: PointerEvent): void => {
    const { type, target, isTrusted, pointerType, pointerId } = event;
    const isOurs = !this.isEdited(target);
    if (type === 'pointerdown' && isOurs && target === this.hovered) this.pressed = this.hovered;
    const isPress = this.pressed && (type !== 'click' || event.detail > 0);
    const endsPress = type === 'pointerup' && target === this.hovered && isOurs;
    if (!isTrusted || !(ofPress.includes(type) ? isPress || endsPress : isOurs)) return;
    const beneath = this.beneath(event);
    const isFinger = type === 'pointerdown' && pointerType !== 'mouse';
    // The browser looks under a finger again to pan or to tap.
    if (isFinger || type === 'wheel') this.stepAside(isFinger ? 20 * timeAside : timeAside);
    if (isFinger) beneath.setPointerCapture(pointerId);
    const isAllowed = this.relay(event, beneath);
    this.followCursor();
    if (isAllowed) this.actOn(beneath, event);
  };

  /** A copy has no default action, and the original's would be the mirror's. */
  private actOn(target: HTMLElement, event: MouseEvent): void {
    const { type, cancelable, ctrlKey } = event;
    if (type === 'mousedown') {
      event.preventDefault();
      target.focus({ preventScroll: true });
      if (this.layer.focused !== target) (this.layer.focused as HTMLElement | null)?.blur();
    }
    const isTurn = type === 'wheel' && cancelable && !ctrlKey;
    if (isTurn && scrollFrom(target, target.ownerDocument.body, event as WheelEvent))
      event.preventDefault();
  }

  private readonly onTouch = (event: TouchEvent): void => {
    const element = event.target as HTMLElement;
    const [touch] = event.changedTouches ?? [];
    if (event.type === 'touchstart') {
      this.touched.delete(element);
      if (!touch || !this.pressed) return;
      this.touched.set(element, this.beneath(touch));
      // A touch stays with its element, even one that has been scrolled away and removed.
      for (const type of laterTouches)
        element.addEventListener(type, this.onTouch as EventListener);
    }
    const target = this.touched.get(element);
    // The tap of a control has destroyed the UI, and must not become a click on the page.
    if (this.world.isDestroyed && element.hasAttribute('tabindex')) event.preventDefault();
    if (target) this.relay(event, target);
  };

  /** Call after each frame too, since the canvas's cursor may change under a mouse at rest. */
  followCursor(): void {
    const { hovered } = this;
    if (!hovered || this.world.isDestroyed || this.isEdited(hovered)) return;
    const cursor = getComputedStyle(this.gate.canvas).cursor.replace(/^auto$/, 'default');
    if (hovered.style.cursor !== cursor) hovered.style.cursor = cursor;
  }
}
