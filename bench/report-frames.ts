/** The tables of the main workloads. */
import { compare, resultsOf } from './comparison.ts';
import { multiple, rounded, verdict } from './format.ts';
import type { Run } from './run.ts';
import { median } from './statistics.ts';
import type { Row } from './table.ts';
import { targets, type WorkloadName } from './targets.ts';

const workloads = Object.keys(targets) as WorkloadName[];

const floorOf = (runs: Run[], time: 'script' | 'whole') =>
  rounded(median(runs.map(({ floor }) => floor[time])));

function againstPixi(compared: NonNullable<ReturnType<typeof compare>>, speedup?: number): Row {
  const { tenter, pixi, ratio, range } = compared;
  return {
    'Tenter, ms': rounded(tenter),
    'Pixi, ms': pixi && rounded(pixi),
    Faster: speedup && ratio && multiple(ratio),
    'In each run': speedup && range,
    Target: speedup && ratio && `${speedup}×`,
    Result: speedup && ratio && verdict(ratio >= speedup),
  };
}

export function scriptRows(runs: Run[]): Row[] {
  const rows = workloads.flatMap((workload): Row[] => {
    const { each, speedup, mostGlCalls } = targets[workload];
    const compared = compare(runs, workload, 'script');
    if (!compared) return [];
    const row = { Workload: workload, 'Each frame': each, ...againstPixi(compared, speedup) };
    if (mostGlCalls === undefined) return [row];
    const calls = Math.max(...resultsOf(runs, workload).map(({ tenter }) => tenter.glCalls));
    const [Faster, Target] = [`${calls} GL calls`, `${mostGlCalls} GL calls`];
    return [{ ...row, Faster, Target, Result: verdict(calls <= mostGlCalls) }];
  });
  const each = 'A clear and one triangle, with no library';
  return [
    ...rows,
    { Workload: 'floor', 'Each frame': each, 'Tenter, ms': floorOf(runs, 'script') },
  ];
}

export function wholeFrameRows(runs: Run[]): Row[] {
  const rows = workloads.flatMap((workload): Row[] => {
    const compared = compare(runs, workload, 'whole');
    if (!compared) return [];
    const { tenter, pixi } = compared.result;
    const draws = { Workload: workload, Draws: tenter.draws, "Pixi's draws": pixi?.draws };
    return [{ ...draws, ...againstPixi(compared, targets[workload].wholeSpeedup) }];
  });
  return [...rows, { Workload: 'floor', Draws: 1, 'Tenter, ms': floorOf(runs, 'whole') }];
}

export const mirrorRows = (runs: Run[]): Row[] =>
  (runs[0]?.results ?? []).flatMap(({ workload, mirror }) =>
    mirror
      ? {
          Workload: workload,
          Elements: mirror.elements,
          'In each second, ms': rounded(mirror.milliseconds, 2),
          'Longest update, ms': rounded(mirror.longest, 2),
        }
      : [],
  );
