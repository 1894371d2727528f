import type { NodeDescription } from '../index.js';
import { isRecord } from './checks.js';

type Fields = Record<string, unknown>;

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
  return mergeInto({ ...under }, over);
}

function mergeInto(merged: Fields, over: Fields): Fields {
  for (const key of Object.keys(over)) {
    const value = mergeValues(merged[key], over[key]);
    // Parsed JSON can have this key, and assigning to it would set the prototype.
    if (key === '__proto__')
      Object.defineProperty(merged, key, { value, enumerable: true, configurable: true });
    else merged[key] = value;
  }
  return merged;
}

/** The later wins field by field, except that two listeners of one event both run. */
export const merge = (...layers: NodeDescription[]): NodeDescription =>
  layers.reduce<Fields>((merged, layer = {}) => mergeInto(merged, layer as Fields), {});
