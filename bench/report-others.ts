/** The table of the targets that are not one workload's time. */
import type { Start } from './cold-start.ts';
import { middleBy, resultsOf } from './comparison.ts';
import { kilobytes, megabytes, multiple, rounded, verdict } from './format.ts';
import type { Result } from './measure.ts';
import { judgeWide } from './report-wide.ts';
import type { Run } from './run.ts';
import type { Row } from './table.ts';
import {
  largeScale,
  mostCoreDownloadBytes,
  mostDownloadBytes,
  mostGameDraws,
  mostGrowth,
  otherWork,
  targets,
  type WorkloadName,
} from './targets.ts';
import { wideCases } from './wide-cases.ts';

const workloads = Object.keys(targets) as WorkloadName[];

const row = (Measure: string, Figure: string, Target: string, isMet: boolean): Row => ({
  Measure,
  Figure,
  Target,
  Result: verdict(isMet),
});

function wideSummary(runs: Run[]): Row[] {
  const judged = judgeWide(runs).filter(({ isMet }) => isMet !== undefined);
  const others = judged.filter(({ name, peer }) => peer && !wideCases[name].speedup);
  const missed = others.filter(({ isMet }) => !isMet).map(({ name }) => name);
  const count = `${others.length - missed.length} of ${others.length} cases`;
  const summary = row(
    'Other work that Pixi or the DOM can do',
    missed.length ? `${count}; not ${missed.join(', ')}` : count,
    `${otherWork.speedup}× the peer, or ${otherWork.mostFloors} floors`,
    !missed.length,
  );
  const own = judged
    .filter((result) => !others.includes(result))
    .map(({ name, ratio, tenter, target = '', isMet = false }) =>
      row(wideCases[name].each, ratio ? multiple(ratio) : `${rounded(tenter)} ms`, target, isMet),
    );
  return [...(others.length ? [summary] : []), ...own];
}

function uploadRows(results: Result[], workload: WorkloadName): Row[] {
  const most = targets[workload].mostUploadBytes;
  if (!most || !results.length) return [];
  const bytes = Math.max(...results.map(({ tenter }) => tenter.uploadBytes));
  return [
    row(`Uploaded in a frame of ${workload}`, kilobytes(bytes), kilobytes(most), bytes <= most),
  ];
}

function memoryRows(results: Result[], workload: WorkloadName): Row[] {
  const most = targets[workload].mostMemoryShare;
  const pairs = results.flatMap(({ tenter, pixi }) =>
    tenter.memory && pixi?.memory ? { own: tenter.memory.scene, peer: pixi.memory.scene } : [],
  );
  const middle = middleBy(pairs, ({ own, peer }) => own / peer);
  if (!most || !middle) return [];
  const { own, peer } = middle;
  const figure = `${megabytes(own)}, against Pixi's ${megabytes(peer)}`;
  const target = `${megabytes(peer * most)}, which is 1/${1 / most} of that`;
  return [row(`Memory kept by ${workload}'s scene`, figure, target, own <= peer * most)];
}

function growthRows(results: Result[], workload: WorkloadName): Row[] {
  // Wasm memory starts with room to spare, so a small scene alone may seem to take almost none.
  const growths = results.flatMap(({ tenter, large }) =>
    tenter.memory && large?.memory
      ? {
          time: large.script / tenter.script,
          memory: large.memory.withRuntime / tenter.memory.withRuntime,
        }
      : [],
  );
  const time = middleBy(growths, ({ time }) => time)?.time;
  const memory = middleBy(growths, ({ memory }) => memory)?.memory;
  if (!time || !memory) return [];
  const figure = `${rounded(time)}× the time, ${rounded(memory)}× the memory`;
  const isMet = Math.max(time, memory) <= mostGrowth;
  return [row(`${workload} at ${largeScale} times the size`, figure, `${mostGrowth}×`, isMet)];
}

function startRows({ downloads, tenterTime, pixiTime }: Start): Row[] {
  const download = (entry: string, bytes: number | undefined, most: number) =>
    row(
      `Download for a list and a button from \`${entry}\`, gzip`,
      bytes ? `${kilobytes(bytes)}, against Pixi's ${kilobytes(downloads.pixi ?? 0)}` : 'None',
      kilobytes(most),
      !!bytes && bytes <= most,
    );
  return [
    download('tenter/core', downloads.core, mostCoreDownloadBytes),
    download('tenter', downloads.tenter, mostDownloadBytes),
    {
      Measure: 'Cold start of that page to its first frame',
      Figure: `${Math.round(tenterTime)} ms, against Pixi's ${Math.round(pixiTime)} ms`,
    },
  ];
}

export function otherRows(runs: Run[], start?: Start, gameDraws?: number): Row[] {
  const ofEach = (rowsOf: (results: Result[], workload: WorkloadName) => Row[]) =>
    workloads.flatMap((workload) => rowsOf(resultsOf(runs, workload), workload));
  const game = (draws: number) =>
    row(
      "Draw calls of the demo's Game page",
      `${draws}`,
      `${mostGameDraws}`,
      draws <= mostGameDraws,
    );
  return [
    ...wideSummary(runs),
    ...ofEach(growthRows),
    ...ofEach(uploadRows),
    ...ofEach(memoryRows),
    ...(gameDraws === undefined ? [] : [game(gameDraws)]),
    ...(start ? startRows(start) : []),
  ];
}
