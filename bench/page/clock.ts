/**
 * Times short work with whatever timer the page has. Without cross-origin isolation its step is
 * 0.1 ms in Chrome and 1 ms in Safari and Firefox, which is longer than many frames.
 */

export interface Clock {
  /** In milliseconds. */
  step: number;
  /**
   * `fine` readings are used as they are. `regular` ticks are evenly spaced, so the time between two
   * is divided by counting turns of a loop. `jittered` ticks are not, and only a mean is sound.
   */
  kind: 'fine' | 'regular' | 'jittered';
}

const coarsestFineStep = 0.02;
const ticksWatched = 40;
/** Of the lengths of ticks, between their quartiles. With jitter it is about 0.6. */
const mostRegularSpread = 0.2;

/** Gives how many times the timer was read before it changed. */
function spinUntilTick(from = performance.now()): number {
  let turns = 0;
  while (performance.now() === from) turns++;
  return turns;
}

export function examineClock(): Clock {
  const steps: number[] = [];
  const lengths: number[] = [];
  for (let tick = 0; tick < 2 * ticksWatched; tick++) {
    const before = performance.now();
    lengths.push(spinUntilTick(before));
    steps.push(performance.now() - before);
  }
  // The first half gives the compiler time for the loop.
  const quantile = (values: number[], share: number) =>
    values.slice(ticksWatched).sort((a, b) => a - b)[ticksWatched * share] as number;
  const step = Number(quantile(steps, 0.25).toPrecision(2));
  if (step <= coarsestFineStep) return { step, kind: 'fine' };
  const spread = (quantile(lengths, 0.75) - quantile(lengths, 0.25)) / quantile(lengths, 0.5);
  return { step, kind: spread < mostRegularSpread ? 'regular' : 'jittered' };
}

export function startTiming({ kind }: Clock): number {
  if (kind === 'regular') spinUntilTick();
  return performance.now();
}

/** Milliseconds since `startTiming` gave `start`. */
export function stopTiming({ kind, step }: Clock, start: number): number {
  const end = performance.now();
  if (kind !== 'regular') return end - start;
  const rest = spinUntilTick(end);
  // It is counted each time, since a phone's processor changes speed.
  const wholeTick = spinUntilTick();
  return end - start + step * (1 - rest / Math.max(wholeTick, 1));
}
