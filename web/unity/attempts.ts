/** Most faults in a project spoil one asset, and the import goes on without it. */
import { TenterError } from '../core/errors.js';

export function orError<Result>(attempt: () => Result): Result | TenterError {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof TenterError) return error;
    throw error;
  }
}

/** Remembers failures too, so that a bad file costs no more than a good one. */
export function memoize<Key, Result>(make: (key: Key) => Result): (key: Key) => Result {
  const known = new Map<Key, Result | TenterError>();
  return (key) => {
    let outcome = known.get(key);
    if (outcome === undefined) {
      outcome = orError(() => make(key));
      known.set(key, outcome);
    }
    if (outcome instanceof TenterError) throw outcome;
    return outcome;
  };
}
