/** Listeners on nodes, and the event objects that they receive. */

import { events as eventNames } from '../../properties/events.js';
import type { Pointer } from '../core/exports.js';
import { features } from '../core/features.js';
import { directionNames, pinchPhaseNames } from '../generated/enums.js';
import { eventTypeAt, readEvent } from '../generated/structs.js';
import type { UINode } from '../scene/node.js';
import type { Vector2 } from '../scene/value-types.js';
import type { World } from '../scene/world.js';
import { Subscriptions } from './subscriptions.js';

export const directions = directionNames;

export type Direction = (typeof directions)[number];

export interface NodeEvent {
  /** The event's name. */
  readonly type: EventName;
  /** The node whose listener this is. */
  readonly node: UINode;
}

/** Positions are device pixels from the display's bottom-left. */
export interface NodePointerEvent extends NodeEvent {
  /** In device pixels from the display's bottom-left. */
  readonly position: Vector2;
  /** How far the pointer has moved since its last move. */
  readonly delta: Vector2;
  /** Where the press began, in the same pixels as `position`. */
  readonly pressPosition: Vector2;
  /** The topmost node under the pointer. */
  readonly hit: UINode | null;
  /** The node that this press drags, or would. */
  readonly dragged: UINode | null;
  /** -1 for the mouse. */
  readonly pointerId: number;
  /** A touch hovers only while it is down. */
  readonly isTouch: boolean;
  /** 0 left, 1 middle, 2 right. */
  readonly button: number;
  /** 2 for a double click. */
  readonly clickCount: number;
  /** On pointerUp and endDrag: the system took the pointer away. */
  readonly cancelled: boolean;
}

export interface NodeScrollEvent extends NodePointerEvent {
  /** In notches. Positive is towards the left and the top. */
  readonly scrollDelta: Vector2;
}

/** Its `position` is midway between the fingers, and `delta` is how far that has moved. */
export interface PinchEvent extends NodePointerEvent {
  /** Each pinch has one begin and one end. */
  readonly phase: (typeof pinchPhaseNames)[number];
  /** The distance between the fingers, as a multiple of what it was at the beginning. */
  readonly scale: number;
  /** The same since the last event. */
  readonly deltaScale: number;
  /** Since the beginning, in degrees counter-clockwise. */
  readonly rotation: number;
}

export interface NodeMoveEvent extends NodeEvent {
  /** The way that the key or the gamepad points. */
  readonly direction: Direction;
}

/** What a control can hold. */
export type ControlValue = boolean | number | string | Vector2;

/** A listener may say which it gets: `(event: ValueChangedEvent<number>) => {}`. */
export interface ValueChangedEvent<Value extends ControlValue = ControlValue> extends NodeEvent {
  /** A toggle's isOn, an inputField's text, a scroll view's normalizedPosition, or any other control's value. */
  readonly value: Value;
}

export interface ClickEvent extends NodePointerEvent {
  /** The names in the button's `onClick` field. */
  readonly onClick: readonly string[];
}

export interface LinkClickEvent extends NodePointerEvent {
  /** The id in the <link> tag. `hit` is the node with the text. */
  readonly link: string;
}

export interface NodeAnimationEvent extends NodeEvent {
  /** The name of the clip's event. */
  readonly name: string;
  /** The data of the clip's event. */
  readonly data: unknown;
}

export interface BindItemEvent extends NodeEvent {
  /** A copy of the template, which may have shown another item before. */
  readonly item: UINode;
  /** Which item it is to show, from 0. */
  readonly index: number;
}

export type EventName = (typeof eventNames)[number];

interface Special {
  scroll: NodeScrollEvent;
  pinch: PinchEvent;
  move: NodeMoveEvent;
  valueChanged: ValueChangedEvent;
  endEdit: ValueChangedEvent<string>;
  click: ClickEvent;
  linkClick: LinkClickEvent;
  ready: NodeEvent;
  bindItem: BindItemEvent;
  animationEvent: NodeAnimationEvent;
  itemBound: NodeEvent;
  startReached: NodeEvent;
  endReached: NodeEvent;
  select: NodeEvent;
  deselect: NodeEvent;
  /** An inputField's has its text. */
  submit: NodeEvent & { readonly value?: string };
  cancel: NodeEvent;
}

const plainEvents: EventName[] = [
  'select',
  'deselect',
  'submit',
  'cancel',
  'ready',
  'itemBound',
  'startReached',
  'endReached',
];

export type EventOf<Name extends EventName> = Name extends keyof Special
  ? Special[Name]
  : NodePointerEvent;

/**
 * An event's listener. valueChanged's is typed as a method, so that it may narrow the value's type.
 */
export type ListenerOf<Name extends EventName> = Name extends 'valueChanged'
  ? { method(event: ValueChangedEvent): void }['method']
  : (event: EventOf<Name>) => void;

export type Listeners = { [Name in EventName]?: ListenerOf<Name> | undefined };

/** C gives a link's id as a range of its text's UTF-8. */
function linkIn(world: World, node: Pointer, start: number, length: number): string {
  world.encode(world.handle(node).text.text);
  return world.decode(world.encoded + start, length);
}

export class Events {
  private overheard: { bits: number; listener: (event: NodeEvent) => void } | undefined;
  readonly subscriptions: Subscriptions;
  readonly filters = new Map<Pointer, (x: number, y: number) => boolean>();
  /** Editing began or ended, or code changed the field that is being edited. */
  onEditingChanged = (): void => {};
  /** A pointer of the page's has pressed the UI, and may have changed the selection. */
  onPressed = (): void => {};

  constructor(private readonly world: World) {
    this.subscriptions = new Subscriptions(world);
    world.forgetters.push((node) => this.filters.delete(node));
  }

  /** Gives the function that unsubscribes. */
  listen(node: Pointer, name: unknown, listener: unknown): () => void {
    const { subscriptions } = this;
    const added = subscriptions.make(node, name, listener, false);
    subscriptions.add(node, added);
    return () => subscriptions.remove(node, added);
  }

  /** Hears these events on every node, before its own listeners, without making any a handler. */
  overhear(names: readonly EventName[], listener: (event: NodeEvent) => void): void {
    const bits = names.reduce((sum, name) => sum | (1 << eventNames.indexOf(name)), 0);
    this.overheard = { bits, listener };
    this.world.exports.overhear(bits);
  }

  copy(from: Pointer, to: Pointer): void {
    this.world.exports.watchNode(to);
    for (const each of this.subscriptions.of(from)) this.subscriptions.add(to, { ...each });
    const filter = this.filters.get(from);
    if (filter) this.filters.set(to, filter);
  }

  private eventFrom(address: Pointer, node: Pointer, hit: Pointer, subject: Pointer): NodeEvent {
    const { world } = this;
    const sent = readEvent(world, address);
    const { pointer, index, rotation } = sent;
    const [value, valueY] = sent.value;
    const type = eventNames[sent.type] as EventName;
    const base = { type, node: world.handle(node) };
    let details: object = {};
    const { inputField } = base.node;
    if (inputField && ['valueChanged', 'endEdit', 'submit'].includes(type)) {
      details = { value: inputField.text };
    } else if (type === 'valueChanged') {
      const { toggle, scrollRect, slider, scrollbar, dropdown } = base.node;
      const isVector = scrollRect && !(slider ?? scrollbar ?? dropdown);
      details = { value: toggle ? value === 1 : isVector ? [value, valueY] : value };
    } else if (type === 'bindItem') details = { item: world.handle(subject), index };
    else if (type === 'animationEvent') details = world.animation.clips.event(node, index);
    else if (type === 'move') details = { direction: directions[index] };
    else if (!plainEvents.includes(type)) {
      details = {
        position: [pointer.x, pointer.y],
        delta: sent.delta,
        pressPosition: sent.press,
        hit: world.optionalHandle(hit),
        dragged: world.optionalHandle(subject),
        pointerId: pointer.id,
        isTouch: pointer.isTouch,
        button: pointer.button,
        clickCount: index,
        cancelled: sent.isCancelled,
        ...(type === 'scroll' && { scrollDelta: [value, valueY] }),
        ...(type === 'pinch' && {
          phase: pinchPhaseNames[index],
          scale: value,
          deltaScale: valueY,
          rotation,
          clickCount: 0,
        }),
        ...(type === 'click' && { onClick: base.node.button?.onClick ?? [] }),
        ...(type === 'linkClick' && { link: linkIn(world, hit, value, valueY) }),
      };
    }
    return { ...base, ...details };
  }

  /** Called from C, so it never throws. */
  deliver(address: Pointer, node: Pointer, hit: Pointer, subject: Pointer): void {
    this.send(this.world.word(address + eventTypeAt), this.eventFrom(address, node, hit, subject));
  }

  /** Runs the listeners of an event. `type` is its TnEventType. */
  send(type: number, event: NodeEvent): void {
    const node = event.node.pointer;
    const { overheard } = this;
    if (overheard && (overheard.bits >> type) & 1)
      this.world.guard(() => overheard.listener(event));
    for (const { onEvent } of features) if (!event.node.destroyed) onEvent?.(event);
    if (event.node.destroyed) return;
    const isEcho = event.type === 'valueChanged' && this.world.remembered?.quiet.delete(node);
    for (const subscription of this.subscriptions.to(node, type)) {
      // An earlier listener may have removed this one, or destroyed the node.
      if (!this.subscriptions.has(node, subscription)) continue;
      if (isEcho && subscription.isDescribed) continue;
      this.world.guard(() => subscription.listener(event as never));
    }
    if (event.type === 'bindItem') this.world.widgets.sendReady();
  }
}
