/** Makes an eventTrigger's saved calls, and binds those that are the app's own. */

import { events } from '../../properties/events.js';
import { addFeature } from '../add-feature.js';
import { TenterError, unexpected } from '../core/errors.js';
import type { NodeEvent } from '../input/events.js';
import type { UINode } from '../scene/node.js';
import { faultInCalls, type SavedCall } from '../scene/saved-calls.js';
import { plainJson } from '../scene/values.js';

/** What a bound function is given after its argument. */
export interface MethodCall extends Pick<SavedCall, 'component' | 'object'> {
  /** The event that made the call. */
  readonly event: NodeEvent;
  /** The node that the call names, if it names one and that is still there. */
  readonly target: UINode | null;
}

// biome-ignore lint/suspicious/noExplicitAny: the scene decides what a call is given
type Method = (argument: any, call: MethodCall) => unknown;

// biome-ignore lint/suspicious/noExplicitAny: a checked name is followed from a node
type Holder = Record<string, any>;

type AnyEvent = NodeEvent & { value?: unknown; name?: string; data?: unknown };

/** The latest come first. */
const bindings = new WeakMap<UINode, Holder[]>();
const silenced = new Set<UINode>();

function follow(from: UINode, path: string): UINode | null {
  if (!path.startsWith('/')) return from.find(path);
  const { world } = from;
  const { firstRoot, nextSibling, isInternal } = world.exports;
  const [, name, ...rest] = path.split('/');
  let found: UINode | null = null;
  // The latest root of that name wins, as when a scene is loaded in place of its old version.
  for (let root = firstRoot(); root; root = nextSibling(root)) {
    if (!isInternal(root) && world.handle(root).name === name)
      found = world.handle(root).find(rest.join('/')) ?? found;
  }
  return found;
}

/** What every object inherits, such as `constructor`, is never the app's. */
function methodFor(from: UINode, { call = '', component }: SavedCall): Method | undefined {
  for (let node: UINode | null = from; node; node = node.parent) {
    for (const methods of bindings.get(node) ?? []) {
      const method = methods[`${component}.${call}`] ?? methods[call];
      if (typeof method === 'function' && !(call in Object.prototype)) return method.bind(methods);
    }
  }
}

function act(target: UINode, { set, invoke, setParameter }: SavedCall, argument: unknown): void {
  if (invoke === 'select') {
    target.world.exports.select(target.pointer);
    target.world.changed();
    return;
  }
  const steps = (set ?? invoke ?? 'animator.set').split('.');
  const member = steps.pop() as string;
  const holder = steps.reduce((outer: Holder | undefined, step) => outer?.[step], target);
  if (!holder) throw target.world.errorAt(target.pointer, `a saved call needs its ${steps[0]}`);
  if (set) holder[member] = argument;
  else if (invoke) holder[member](argument);
  else holder[member](setParameter, argument);
}

/** Every path is followed before any call is made, since a call may move or destroy the node. */
function prepare(event: AnyEvent, call: SavedCall, index: number) {
  if (call.when !== undefined && call.when !== event.name) return undefined;
  const { node, type } = event;
  const { argument: saved = event.value ?? event.data, component, object, silent } = call;
  const path = (saved as Holder | null)?.node;
  const argument = typeof path === 'string' ? follow(node, path) : saved;
  const target = follow(node, call.target ?? '');
  const method = call.call === undefined ? undefined : methodFor(node, call);
  const named = call.target === undefined ? null : target;
  if (method) return () => method(argument, { event, target: named, component, object });
  if ((call.set ?? call.invoke ?? call.setParameter) === undefined) return undefined;
  if (!target) {
    const label = `eventTrigger.${type}[${index}].target`;
    throw node.world.errorAt(node.pointer, unexpected(label, call.target, 'a path to a node'));
  }
  return () => {
    if (target.destroyed) return;
    if (silent) silenced.add(target);
    try {
      act(target, call, argument);
    } finally {
      if (silent) silenced.delete(target);
    }
  };
}

/** Called from C, so it never throws. One call that fails does not stop the next. */
function makeSavedCalls(event: AnyEvent): void {
  const { node, type } = event;
  const { world, eventTrigger } = node;
  if (!eventTrigger?.enabled || silenced.has(node)) return;
  const calls = eventTrigger[type] ?? [];
  for (const run of calls.map((call, index) => world.guard(() => prepare(event, call, index))))
    if (run) world.guard(run);
}

/**
 * Supplies the functions that saved calls name, for the node and its present and future
 * descendants. Returns the names that are still unbound there.
 */
export function bindMethods(node: UINode, methods: Record<string, Method> | object): string[] {
  if (!node?.world) throw new TenterError(unexpected('bindMethods: the node', node, 'a node'));
  const { world } = node;
  if (Object(methods) !== methods)
    throw world.errorAt(node.pointer, unexpected('methods', methods, 'an object of functions'));
  const unbound = new Set<string>();
  const visit = (each: UINode): void => {
    const trigger = each.eventTrigger;
    for (const call of trigger ? events.flatMap((type) => trigger[type] ?? []) : [])
      if (call.call !== undefined && !methodFor(each, call)) unbound.add(call.call);
    each.children.forEach(visit);
  };
  bindings.set(node, [methods, ...(bindings.get(node) ?? [])]);
  visit(node);
  return [...unbound].sort();
}

addFeature({
  components: {
    eventTrigger: {
      json: {
        write(world, node, key, value, field) {
          const fault = value !== null && faultInCalls(value, field.label);
          if (fault) throw world.errorAt(node, fault);
          return plainJson.write(world, node, key, value, field);
        },
      },
    },
  },
  onEvent: makeSavedCalls,
});
