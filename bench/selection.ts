/** Reads the environment variables that narrow a run. */
import { targets, type WorkloadName } from './targets.ts';

export interface Selection {
  workloads: WorkloadName[];
  withPixi: boolean;
  withGrowth: boolean;
  /** The folder of real Unity projects, if their largest scene is to be measured. */
  unitySamples: string | undefined;
}

function listIn<Name extends string>(variable: string, known: Name[]): Name[] {
  const names = process.env[variable]?.split(',').filter(Boolean) ?? [];
  const unknown = names.find((name) => !known.includes(name as Name));
  if (unknown === undefined) return names as Name[];
  throw new Error(`${variable} has "${unknown}"; expected any of ${known.join(', ')}`);
}

export function readSelection(): Selection {
  const all = Object.keys(targets) as WorkloadName[];
  const chosen = listIn('BENCH', [...all, 'unity']);
  const skipped = listIn('BENCH_SKIP', ['pixi', 'growth']);
  return {
    workloads: chosen.length ? chosen.filter((name) => name !== 'unity') : all,
    withPixi: !skipped.includes('pixi'),
    withGrowth: !skipped.includes('growth'),
    unitySamples:
      !chosen.length || chosen.includes('unity') ? process.env.TENTER_UNITY_SAMPLES : undefined,
  };
}
