/** Reads the environment variables that narrow a run. */
import { targets, type WorkloadName } from './targets.ts';
import { type WideName, wideCases } from './wide-cases.ts';

export interface Selection {
  runs: number;
  workloads: WorkloadName[];
  wide: WideName[];
  withStart: boolean;
  withGame: boolean;
  /** Nothing is left out. */
  isFull: boolean;
  withPixi: boolean;
  withGrowth: boolean;
  withMirror: boolean;
  /** The folder of real Unity projects, if their largest scene is to be measured. */
  unitySamples: string | undefined;
}

const fullRuns = 3;

function listIn<Name extends string>(variable: string, known: Name[]): Name[] {
  const names = process.env[variable]?.split(',').filter(Boolean) ?? [];
  const unknown = names.find((name) => !known.includes(name as Name));
  if (unknown === undefined) return names as Name[];
  throw new Error(`${variable} has "${unknown}"; expected any of ${known.join(', ')}`);
}

export function readSelection(): Selection {
  const all = Object.keys(targets) as WorkloadName[];
  const wide = Object.keys(wideCases) as WideName[];
  const chosen = listIn<string>('BENCH', [...all, ...wide, 'wide', 'start', 'game', 'unity']);
  const isChosen = (name: string) => !chosen.length || chosen.includes(name);
  const skipped = listIn('BENCH_SKIP', ['pixi', 'growth', 'mirror']);
  const runs = Number(process.env.BENCH_RUNS ?? fullRuns);
  if (!(runs > 0 && runs % 2 === 1)) {
    throw new Error(`BENCH_RUNS is "${process.env.BENCH_RUNS}"; expected an odd number, such as 1`);
  }
  return {
    runs,
    workloads: all.filter(isChosen),
    wide: isChosen('wide') ? wide : wide.filter(isChosen),
    withStart: isChosen('start'),
    withGame: isChosen('game'),
    isFull: !chosen.length && !skipped.length && runs >= fullRuns,
    withPixi: !skipped.includes('pixi'),
    withGrowth: !skipped.includes('growth'),
    withMirror: !skipped.includes('mirror'),
    unitySamples: isChosen('unity') ? process.env.TENTER_UNITY_SAMPLES : undefined,
  };
}
