/** Feeds DOM pointers to the UI. A press that begins on it is the UI's until it ends. */

import { type Mapping, type Place, pointOf } from '../canvas/point.js';
import { windowOf } from '../core/window-of.js';
import {
  TN_POINTER_CANCEL as cancel,
  TN_POINTER_DOWN as down,
  TN_POINTER_LEAVE as leave,
  TN_POINTER_MOVE as move,
  TN_POINTER_UP as up,
} from '../generated/enums.js';
import { mouseId } from '../input/scripted.js';
import type { World } from '../scene/world.js';
import { type Claim, PointerEchoes, type Press, swallowEchoesOf } from './compatibility-events.js';
import { CanvasCursor } from './cursor.js';
import type { EventGate } from './event-gate.js';

/** By `button`, its bit in `buttons`. */
const buttonBits = [1, 4, 2];

const idOf = ({ pointerType, pointerId }: PointerEvent): number =>
  pointerType === 'touch' || pointerType === 'pen' ? pointerId : mouseId;

function actionOf({ type, button, buttons, isTrusted }: PointerEvent): number {
  if (type === 'pointerup') return up;
  if (type === 'pointercancel') return cancel;
  // A second button goes down and up inside pointermove events. In scripted ones, 0 is a default.
  if (button < 0 || !isTrusted) return move;
  return buttons & (buttonBits[button] ?? 0) ? down : up;
}

export class PointerInput {
  /** By pointerId. */
  private readonly presses = new Map<number, Press & { first: PointerEvent }>();
  private readonly echoes: PointerEchoes;
  private readonly cursor: CanvasCursor;
  /** The latest event of a mouse that is free to hover. */
  private restingMouse: PointerEvent | undefined;
  /** Input by code must not change the cursor of a mouse that is elsewhere. */
  private hasMouse = false;

  constructor(
    private readonly world: World,
    private readonly gate: EventGate,
    private readonly mapping: () => Mapping,
  ) {
    this.cursor = new CanvasCursor(gate);
    this.echoes = new PointerEchoes(gate, this.presses, () => {
      if (world.exports.keyTarget() && !world.exports.editedField?.())
        gate.canvas.focus({ preventScroll: true });
    });
    gate.listen(['pointerdown', 'pointermove', 'pointerup', 'pointercancel'], this.onPointer);
    gate.listen(['pointerover'], (event: PointerEvent) => this.hover(event));
    gate.listen(['pointerout'], this.onOut);
    gate.listen(['lostpointercapture'], this.onLostCapture, gate.canvas);
    gate.listen(['scroll'], this.onPageScroll, windowOf(gate.canvas));
    gate.signal.addEventListener('abort', this.letGo);
  }

  /** Call after each frame too, since the scene may change under a mouse at rest. */
  followCursor(): void {
    if (this.hasMouse && !this.world.isDestroyed) {
      this.cursor.show(this.world.exports.cursor(mouseId));
    }
  }

  private send(action: number, event: PointerEvent, place: Place = event): boolean {
    const { world } = this;
    const id = idOf(event);
    // A click-through canvas hears the whole page, and must not run frames for it.
    if (world.isDestroyed || (action === leave && id === mouseId && !this.hasMouse)) return false;
    const [x, y] = pointOf(this.gate.canvas, place, this.mapping());
    const isTouch = event.pointerType === 'touch';
    const seconds = event.timeStamp / 1000;
    const isUsed = world.exports.pointer(action, x, y, seconds, id, event.button, isTouch);
    world.changed();
    if (id === mouseId) {
      this.hasMouse = true;
      this.followCursor();
      this.hasMouse = action !== leave;
    }
    return isUsed !== 0;
  }

  private hover(event: PointerEvent, place: Place = event): Claim {
    if (event.buttons || event.pointerType === 'touch' || this.presses.has(event.pointerId)) {
      return 'none';
    }
    if (idOf(event) === mouseId) this.restingMouse = event;
    return this.send(this.gate.reachesCanvas(place) ? move : leave, event, place)
      ? 'hover'
      : 'none';
  }

  private begin(event: PointerEvent): Claim {
    const { world, gate } = this;
    const { pointerId, clientX, clientY } = event;
    if (idOf(event) === mouseId) this.restingMouse = undefined;
    if (!gate.reachesCanvas(event) || !this.send(down, event)) {
      this.presses.delete(pointerId);
      this.send(leave, event);
      return 'none';
    }
    world.events.onPressed();
    const drags = () => !world.isDestroyed && world.exports.mayDrag(idOf(event)) !== 0;
    this.presses.set(pointerId, { clientX, clientY, drags, first: event });
    const isReal = event.isTrusted || gate.relayed.has(event);
    if (isReal && gate.canvas.isConnected && !world.isDestroyed) {
      gate.canvas.setPointerCapture(pointerId);
    }
    return 'press';
  }

  private follow(event: PointerEvent): Claim {
    const isPress = this.presses.has(event.pointerId);
    if (isPress) this.send(actionOf(event), event);
    if (event.type !== 'pointermove') this.presses.delete(event.pointerId);
    const claim = event.type === 'pointercancel' ? 'none' : this.hover(event);
    if (isPress) return 'press';
    // The page must see the end of its own press, wherever that is.
    return event.type === 'pointermove' ? claim : 'none';
  }

  private readonly onPointer = (event: PointerEvent): void => {
    const claim = event.type === 'pointerdown' ? this.begin(event) : this.follow(event);
    // A finger makes mouse events only as a tap ends.
    if (event.pointerType !== 'touch' || event.type !== 'pointermove') this.echoes.claim = claim;
    if (
      this.world.isDestroyed &&
      claim === 'press' &&
      event.type === 'pointerup' &&
      event.isTrusted
    )
      swallowEchoesOf(event);
    if (claim !== 'hover') this.gate.finish(event, claim === 'press');
  };

  private readonly onOut = (event: PointerEvent): void => {
    // Within a click-through page, the pointerover that follows says where the pointer now is.
    if (this.presses.has(event.pointerId) || (this.gate.isClickThrough && event.relatedTarget)) {
      return;
    }
    if (idOf(event) === mouseId) this.restingMouse = undefined;
    this.send(leave, event);
  };

  private readonly onLostCapture = (event: PointerEvent): void => {
    if (this.presses.delete(event.pointerId)) this.send(cancel, event);
  };

  /** No more is heard of the pointers in a document that the canvas has left. */
  private readonly letGo = (): void => {
    for (const { first } of this.presses.values()) {
      this.send(cancel, first);
      this.send(leave, first);
    }
    if (this.restingMouse) this.send(leave, this.restingMouse);
  };

  /** The browser sends no move when the canvas slides under the mouse. */
  private readonly onPageScroll = (): void => {
    const event = this.restingMouse;
    if (event) this.hover(event, { clientX: event.clientX, clientY: event.clientY });
  };
}
