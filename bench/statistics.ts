/** Turns a timer's readings into one figure. */

export interface Estimate {
  value: number;
  /** Half the width of its 95% confidence interval. */
  margin: number;
}

const sorted = (samples: number[]) => samples.toSorted((first, second) => first - second);
const mean = (samples: number[]) => samples.reduce((sum, sample) => sum + sample) / samples.length;

export const median = (samples: number[]): number =>
  sorted(samples)[samples.length >> 1] ?? Number.NaN;

/** The quantile of grouped data: equal readings are taken to be spread evenly over their step. */
function groupedQuantile(samples: number[], step: number, share: number): number {
  const rank = Math.min(Math.max(share * samples.length, 0.5), samples.length - 0.5);
  const groups = sorted(samples).map((sample) => Math.round(sample / step));
  const group = groups[Math.floor(rank)] ?? Number.NaN;
  const [first, last] = [groups.indexOf(group), groups.lastIndexOf(group)];
  return (group - 0.5 + (rank - first) / (last + 1 - first)) * step;
}

/** The median, resolved below the timer's step. */
export function groupedMedian(samples: number[], step: number): Estimate {
  const at = (share: number) => groupedQuantile(samples, step, share);
  const reach = 1 / Math.sqrt(samples.length);
  // Where most readings are 0, the middle of the group would be 0 as well.
  return { value: Math.max(at(0.5), step / 100), margin: (at(0.5 + reach) - at(0.5 - reach)) / 2 };
}

/**
 * For a timer whose step is longer than the work. It then reads one step as often as the work fills
 * it, so the mean is right where a median is not. Stalls of the machine are left out.
 */
export function trimmedMean(samples: number[], step: number): Estimate {
  const longest = 2 * median(samples) + 2.5 * step;
  const kept = samples.filter((sample) => sample <= longest);
  const value = mean(kept);
  const variance = mean(kept.map((sample) => (sample - value) ** 2));
  // Readings that are all alike still leave room for a step in a few of them.
  const margin = Math.max(2 * Math.sqrt(variance / kept.length), (3 * step) / kept.length);
  return { value, margin };
}
