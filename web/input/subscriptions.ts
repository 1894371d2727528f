/** Which listeners each node has. */
import { events as eventNames } from '../../properties/events.js';
import { isRecord } from '../core/checks.js';
import { unexpected } from '../core/errors.js';
import type { Pointer } from '../core/exports.js';
import type { World } from '../scene/world.js';

export type Listener = (event: never) => void;

export const both = (first: Listener | undefined, second: Listener): Listener =>
  first
    ? (event) => {
        first(event);
        second(event);
      }
    : second;

export interface Subscription {
  type: number;
  listener: Listener;
  /** It came from the `on` of a description, and so `update` replaces it. */
  isDescribed: boolean;
}

/** By event type. */
type NodeSubscriptions = Record<number, Set<Subscription>>;

export class Subscriptions {
  private readonly byNode = new Map<Pointer, NodeSubscriptions>();

  constructor(private readonly world: World) {
    world.forgetters.push((node) => this.byNode.delete(node));
  }

  /** Throws unless the name is an event's and the listener a function. */
  make(node: Pointer, name: unknown, listener: unknown, isDescribed: boolean): Subscription {
    const { world } = this;
    const type = (eventNames as readonly unknown[]).indexOf(name);
    if (type < 0)
      throw world.errorAt(node, unexpected('the event', name, `one of ${eventNames.join(', ')}`));
    if (typeof listener !== 'function')
      throw world.errorAt(node, unexpected(`on.${name}`, listener, 'a function'));
    return { type, listener: listener as () => void, isDescribed };
  }

  /** The same for a description's `on`. */
  makeAll(node: Pointer, on: unknown): Subscription[] {
    if (!isRecord(on)) throw this.world.errorAt(node, unexpected('on', on, 'an object'));
    return Object.keys(on)
      .filter((name) => on[name] !== undefined)
      .map((name) => this.make(node, name, on[name], true));
  }

  add(node: Pointer, added: Subscription): void {
    const { world, byNode } = this;
    world.check(world.exports.listen(node, added.type, true), node, eventNames[added.type] ?? '');
    world.exports.watchNode(node);
    const own = byNode.get(node) ?? {};
    byNode.set(node, own);
    own[added.type] = (own[added.type] ?? new Set()).add(added);
    world.widgets.expect(node, added.type);
  }

  remove(node: Pointer, removed: Subscription): void {
    const alike = this.byNode.get(node)?.[removed.type];
    if (alike?.delete(removed) && !alike.size) this.world.exports.listen(node, removed.type, false);
  }

  has(node: Pointer, subscription: Subscription): boolean {
    return this.byNode.get(node)?.[subscription.type]?.has(subscription) ?? false;
  }

  /** A copy, so that a listener may subscribe and unsubscribe freely. */
  to(node: Pointer, type: number): Subscription[] {
    return [...(this.byNode.get(node)?.[type] ?? [])];
  }

  /** The same for every type. */
  of(node: Pointer): Subscription[] {
    const own = this.byNode.get(node);
    return own ? Object.values(own).flatMap((alike) => [...alike]) : [];
  }

  /** The node's described listeners, as a description would have them. */
  describedOn(node: Pointer): Record<string, unknown> | undefined {
    const on: Record<string, Listener> = {};
    for (const { type, listener, isDescribed } of this.of(node)) {
      const name = eventNames[type] as string;
      if (isDescribed) on[name] = both(on[name], listener);
    }
    return Object.keys(on).length ? on : undefined;
  }

  /** A listener takes its predecessor's place, so an event that is under way reaches just one of them. */
  replaceDescribed(node: Pointer, added: Subscription[]): void {
    for (const old of this.of(node).filter(({ isDescribed }) => isDescribed)) {
      const at = added.findIndex(({ type }) => type === old.type);
      if (at < 0) this.remove(node, old);
      else Object.assign(old, added.splice(at, 1)[0]);
      this.world.widgets.expect(node, old.type);
    }
    for (const subscription of added) this.add(node, subscription);
  }
}
