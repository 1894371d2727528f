/** Checks for the input that the property table does not describe: options and asset lists. */
import { TenterError, unexpected, unknownKey } from './errors.js';

export interface Check {
  test(value: unknown): boolean;
  expected: string;
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const isNumbers = (value: unknown, count: number): value is number[] => {
  if (!Array.isArray(value) || value.length !== count) return false;
  for (let index = 0; index < count; index++) if (typeof value[index] !== 'number') return false;
  return true;
};

const isLength = (value: unknown): boolean =>
  typeof value === 'number' && value >= 0 && value <= 1e6;

export const aBoolean: Check = { test: (v) => typeof v === 'boolean', expected: 'true or false' };
export const anObject: Check = { test: isRecord, expected: 'an object' };
export const aFiniteNumber: Check = { test: Number.isFinite, expected: 'a finite number' };
export const aLength: Check = { test: isLength, expected: 'a number from 0 to 1,000,000' };
export const aScale: Check = {
  test: (value) => isLength(value) && value !== 0,
  expected: 'a number above 0, up to 1,000,000',
};
export const fourLengths: Check = {
  test: (value) => isNumbers(value, 4) && value.every(isLength),
  expected: 'four numbers from 0 to 1,000,000',
};
export const aUrl: Check = {
  test: (value) => value instanceof URL || (typeof value === 'string' && value !== ''),
  expected: 'a URL',
};
/** By tag, since an object from another frame is no instance of this frame's classes. */
export const anInstance = (name: string): Check => ({
  test: (value) => Object.prototype.toString.call(value) === `[object ${name}]`,
  expected: `an instance of ${name}`,
});
export const oneOf = (...values: readonly string[]): Check => ({
  test: (value) => values.includes(value as string),
  expected: values.length ? `one of ${values.join(', ')}` : 'a name, but none is declared',
});

/** `prefix` comes before each key in a message, as in "createUI: " or "scene: sprites.panel.". */
export function checkObject(
  object: unknown,
  prefix: string,
  checks: Record<string, Check>,
  required: readonly string[] = [],
): void {
  if (!isRecord(object)) {
    const name = prefix.endsWith('.') ? prefix.slice(0, -1) : `${prefix}the argument`;
    throw new TenterError(unexpected(name, object, 'an object'));
  }
  for (const key of [...Object.keys(object), ...required]) {
    const check = Object.hasOwn(checks, key) ? checks[key] : undefined;
    if (!check) throw new TenterError(unknownKey(prefix + key, Object.keys(checks)));
    const value = object[key];
    if ((value !== undefined || required.includes(key)) && !check.test(value)) {
      throw new TenterError(unexpected(prefix + key, value, check.expected));
    }
  }
}

export const loneSurrogate = /\p{Surrogate}/u;
