/** Picks, for each measure, the run in the middle. */
import { multiple } from './format.ts';
import type { Figures, Result } from './measure.ts';
import type { Run } from './run.ts';
import type { WorkloadName } from './targets.ts';

export const middleBy = <Item>(items: Item[], key: (item: Item) => number): Item | undefined =>
  items.toSorted((first, second) => key(first) - key(second))[items.length >> 1];

export const resultsOf = (runs: Run[], workload: WorkloadName): Result[] =>
  runs.flatMap(({ results }) => results.filter((result) => result.workload === workload));

/** The least and the most, where there are several. */
export const rangeOf = (ratios: number[]): string | undefined =>
  ratios.length > 1
    ? `${multiple(Math.min(...ratios))} to ${multiple(Math.max(...ratios))}`
    : undefined;

/** Both times of the run with the median ratio, so that a row's figures agree with each other. */
export function compare(
  runs: Run[],
  workload: WorkloadName,
  time: keyof Figures & ('script' | 'whole'),
) {
  const pairs = resultsOf(runs, workload).flatMap((result) => {
    const [tenter, pixi] = [result.tenter[time], result.pixi?.[time]];
    return tenter === undefined ? [] : { result, tenter, pixi, ratio: pixi && pixi / tenter };
  });
  const middle = middleBy(pairs, ({ tenter, ratio }) => ratio ?? tenter);
  return middle && { ...middle, range: rangeOf(pairs.flatMap(({ ratio }) => ratio ?? [])) };
}
