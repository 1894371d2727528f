import type { NodeDescription } from '../index.js';
import { isRecord } from './checks.js';

export const isPromise = (value: unknown): value is PromiseLike<unknown> =>
  typeof (value as PromiseLike<unknown> | undefined)?.then === 'function';

function mergeValues(under: unknown, over: unknown): unknown {
  if (over === undefined) return under;
  if (typeof under === 'function' && typeof over === 'function') {
    return (event: { node: { destroyed: boolean } }) => {
      const first = under(event);
      const second = event.node.destroyed ? undefined : over(event);
      // A dialog waits for the promise of an action's listener.
      return isPromise(first) ? first : second;
    };
  }
  if (!isRecord(under) || !isRecord(over)) return over;
  const merged = Object.keys(over).map((key) => [key, mergeValues(under[key], over[key])]);
  return { ...under, ...Object.fromEntries(merged) };
}

/** The later wins field by field, except that two listeners of one event both run. */
export const merge = (...layers: NodeDescription[]): NodeDescription =>
  layers.reduce((under, over) => mergeValues(under, over) as NodeDescription);
