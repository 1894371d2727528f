/** The form of an eventTrigger's calls. */
import { invocations } from '../../properties/event-trigger.js';
import { isRecord } from '../core/checks.js';
import { unexpected, unknownKey } from '../core/errors.js';
import { components } from './schema.js';

/** It has one of `set`, `invoke` and `setParameter`, or `call`, or both. A bound `call` wins. */
export interface SavedCall {
  /** A path from the node, or from `/` and a root's name. Without it, the node itself. */
  target?: string;
  /** A property of the target, such as `active` or `slider.value`. */
  set?: string;
  /** One of Tenter's own methods. */
  invoke?: (typeof invocations)[number];
  /** A parameter of the target's animator. */
  setParameter?: string;
  /** The name of a function that `bindMethods` supplies. */
  call?: string;
  /** A value, or `{ node: path }`. Without it, the event's own value. */
  argument?: unknown;
  /** Limits it to the animationEvent of this name. */
  when?: string;
  /** Keeps the target's own saved calls from running because of this one. */
  silent?: boolean;
  /** For `call`: the class that had the method in Unity. */
  component?: string;
  /** For `call`: the name of the object that had it, if that is not a node. */
  object?: string;
}

const verbs = ['set', 'invoke', 'setParameter'];
const keys = [...verbs, 'call', 'target', 'argument', 'when', 'silent', 'component', 'object'];

const isProperty = (label: unknown): boolean =>
  label === 'siblingIndex' ||
  components.some(
    ({ key, id, family, fields }) =>
      family !== 'effect' && fields.get(`${label}`.slice(id && key.length + 1))?.label === label,
  );

function faultIn(call: unknown, place: string): string | undefined {
  const given = (key: string) => isRecord(call) && call[key] !== undefined;
  if (!isRecord(call) || (verbs.filter(given).length || Number(given('call'))) !== 1)
    return unexpected(place, call, `an object with one of ${verbs.join(', ')}, or with call`);
  for (const [key, value] of Object.entries(call)) {
    const label = `${place}.${key}`;
    const type = key === 'silent' ? 'boolean' : 'string';
    if (!keys.includes(key)) return unknownKey(label, keys);
    if (value === undefined || key === 'argument') continue;
    if (typeof value !== type) return unexpected(label, value, `a ${type}`);
    if (key === 'set' && !isProperty(value))
      return unexpected(label, value, 'a property, such as active or slider.value');
    if (key === 'invoke' && !invocations.includes(value as never))
      return unexpected(label, value, `one of ${invocations.join(', ')}`);
  }
}

/** What is wrong with a list of calls, if anything. */
export const faultInCalls = (calls: unknown, label: string): string | undefined =>
  Array.isArray(calls)
    ? Array.from(calls, (call, index) => faultIn(call, `${label}[${index}]`)).find(Boolean)
    : unexpected(label, calls, 'null or an array of calls');
