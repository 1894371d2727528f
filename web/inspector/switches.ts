import { aBoolean, checkObject } from '../core/checks.js';
import { messageOf, TenterError } from '../core/errors.js';

/** The checks are bundled here with an error class of their own, which an app would not know. */
export function checkSwitches(given: unknown, prefix: string, keys: readonly string[]): void {
  try {
    checkObject(given, prefix, Object.fromEntries(keys.map((key) => [key, aBoolean])));
  } catch (error) {
    throw new TenterError(messageOf(error));
  }
}
