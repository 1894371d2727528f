type Method = (...args: never[]) => unknown;

/** Puts `around` in the way of one object's method. Gives the function that takes it out again. */
export function intercept<Key extends string>(
  object: Record<Key, Method>,
  key: Key,
  around: (proceed: () => unknown, args: unknown[]) => unknown,
): () => void {
  const original = object[key];
  const own = Object.getOwnPropertyDescriptor(object, key);
  object[key] = (...args) => around(() => original.apply(object, args), args);
  return () => void (own ? Object.defineProperty(object, key, own) : delete object[key]);
}
