import { errors } from '../../properties/limits.js';
import type { Status } from './exports.js';

export { TenterError } from './tenter-error.js';

/** The end of a sentence about whatever failed. */
export const reasonFor = (status: Status): string => Object.values(errors)[status - 1] ?? '';

/** A value as a message shows it: briefly, whatever it is. */
export function show(value: unknown, depth = 0): string {
  if (typeof value === 'string') {
    return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value);
  }
  if (Array.isArray(value)) {
    const items = depth ? [] : value.slice(0, 6).map((item) => show(item, 1));
    return `[${[...items, ...(value.length > items.length ? ['…'] : [])].join(', ')}]`;
  }
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value ? 'an object' : String(value);
}

export const unexpected = (field: string, value: unknown, expected: string): string =>
  `${field} is ${show(value)}; expected ${expected}`;

export function unknownKey(field: string, known: Iterable<string>): string {
  const list = [...known].join(', ');
  return `${field} is not a known key; ${list ? `expected one of ${list}` : 'none can go here'}`;
}

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);
