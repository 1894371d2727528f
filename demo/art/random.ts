export type Random = (low: number, high: number) => number;

/** A seeded generator, so that every run paints the same pictures. */
export function createRandom(seed: number): Random {
  let state = seed;
  return (low, high) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return low + (state / 2 ** 32) * (high - low);
  };
}
