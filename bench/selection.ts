/** Reads the environment variables that narrow a run. */
import { targets, type WorkloadName } from './targets.ts';

export interface Selection {
  workloads: WorkloadName[];
  withPixi: boolean;
  withGrowth: boolean;
}

function listIn<Name extends string>(variable: string, known: Name[]): Name[] {
  const names = process.env[variable]?.split(',').filter(Boolean) ?? [];
  const unknown = names.find((name) => !known.includes(name as Name));
  if (unknown === undefined) return names as Name[];
  throw new Error(`${variable} has "${unknown}"; expected any of ${known.join(', ')}`);
}

export function readSelection(): Selection {
  const all = Object.keys(targets) as WorkloadName[];
  const chosen = listIn('BENCH', all);
  const skipped = listIn('BENCH_SKIP', ['pixi', 'growth']);
  return {
    workloads: chosen.length ? chosen : all,
    withPixi: !skipped.includes('pixi'),
    withGrowth: !skipped.includes('growth'),
  };
}
