import { isRecord } from '../core/checks.js';

const isPlain = (value: unknown): value is Record<string, unknown> =>
  isRecord(value) && value.constructor === Object;

/** Compares arrays and plain objects by what they hold, and anything else, or too deep, by identity. */
export function same(a: unknown, b: unknown, depth = 0): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || depth > 16) return false;
  if (Array.isArray(a)) {
    if (!Array.isArray(b) || a.length !== b.length) return false;
    for (let at = 0; at < a.length; at++) if (!same(a[at], b[at], depth + 1)) return false;
    return true;
  }
  if (!isPlain(a) || !isPlain(b)) return false;
  for (const key in a) if (!same(a[key], b[key], depth + 1)) return false;
  for (const key in b) if (a[key] === undefined && b[key] !== undefined) return false;
  return true;
}
