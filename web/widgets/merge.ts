import type { NodeDescription } from '../index.js';
import { isRecord } from './checks.js';

function mergeValues(under: unknown, over: unknown): unknown {
  if (over === undefined) return under;
  if (typeof under === 'function' && typeof over === 'function') {
    return (event: { node: { destroyed: boolean } }) => {
      under(event);
      if (!event.node.destroyed) over(event);
    };
  }
  if (!isRecord(under) || !isRecord(over)) return over;
  const merged = Object.keys(over).map((key) => [key, mergeValues(under[key], over[key])]);
  return { ...under, ...Object.fromEntries(merged) };
}

/** The later wins field by field, except that two listeners of one event both run. */
export const merge = (...layers: NodeDescription[]): NodeDescription =>
  layers.reduce((under, over) => mergeValues(under, over) as NodeDescription);
