/** Sets the results beside their targets. */
import type { Memory } from './contestant.ts';
import type { Result } from './measure.ts';
import type { Row, Section } from './table.ts';
import { largeScale, mostMemoryGrowth, mostMemoryShare, targets } from './targets.ts';

export const rounded = (value: number) =>
  value < 0.0001 ? '< 0.0001' : `${Number(value.toPrecision(3))}`;
export const multiple = (value: number) => `${value.toFixed(1)}×`;
export const percentage = (share?: number) =>
  share === undefined ? undefined : `${(share * 100).toFixed(1)}%`;
const megabytes = (bytes: number) => (bytes / 1e6).toFixed(2);
export const verdict = (isMet: boolean) => (isMet ? 'yes' : 'NO');

function scriptRow({ workload, tenter, pixi }: Result, time: 'paced' | 'script'): Row {
  const { speedup, mostGlCalls } = targets[workload];
  const row = {
    workload,
    Tenter: rounded(tenter[time]),
    Pixi: pixi && rounded(pixi[time]),
  };
  if (speedup === undefined && mostGlCalls === undefined) return row;
  if (speedup === undefined) {
    const met = verdict(tenter.glCalls === mostGlCalls);
    return { ...row, faster: `${tenter.glCalls} GL calls`, target: `${mostGlCalls} GL calls`, met };
  }
  return {
    ...row,
    faster: pixi && multiple(pixi[time] / tenter[time]),
    target: pixi && `${speedup}×`,
    met: pixi && verdict(pixi[time] / tenter[time] >= speedup),
  };
}

function drawingRow({ workload, tenter, pixi, agreement }: Result): Row {
  const { mostDraws, wholeSpeedup } = targets[workload];
  const lead = pixi && wholeSpeedup && pixi.wholeFrame / tenter.wholeFrame;
  return {
    workload,
    'Tenter draws': tenter.draws,
    'Pixi draws': pixi?.draws,
    'at most': mostDraws,
    met: mostDraws === undefined ? undefined : verdict(tenter.draws <= mostDraws),
    'Tenter ms': rounded(tenter.wholeFrame),
    'Pixi ms': pixi && rounded(pixi.wholeFrame),
    faster: lead && multiple(lead),
    target: lead && `${wholeSpeedup}×`,
    'is met': lead && verdict(lead >= wholeSpeedup),
    'pictures agree': percentage(agreement),
  };
}

function memoryRows({ workload, tenter, pixi }: Result): Row[] {
  if (workload !== 'hud') return [];
  const row = (counting: string, part: keyof Memory): Row => {
    const share = pixi && tenter.memory[part] / pixi.memory[part];
    return {
      counting,
      Tenter: megabytes(tenter.memory[part]),
      Pixi: pixi && megabytes(pixi.memory[part]),
      share: share?.toFixed(2),
      [`≤ ${mostMemoryShare.toFixed(2)}`]: share && verdict(share <= mostMemoryShare),
    };
  };
  return [row('the scene', 'scene'), row('the scene and the started library', 'withRuntime')];
}

function growthRows({ workload, tenter, large }: Result): Row[] {
  const { mostGrowth } = targets[workload];
  if (!large || !mostGrowth) return [];
  const timeGrowth = large.script / tenter.script;
  // Wasm memory starts with room to spare, so a small scene alone may seem to take almost none.
  const memoryGrowth = large.memory.withRuntime / tenter.memory.withRuntime;
  return [
    {
      workload,
      'script ms': rounded(large.script),
      growth: multiple(timeGrowth),
      'at most': `${mostGrowth}×`,
      met: verdict(timeGrowth <= mostGrowth),
      MB: megabytes(large.memory.withRuntime),
      'memory growth': multiple(memoryGrowth),
      [`≤ ${mostMemoryGrowth}×`]: verdict(memoryGrowth <= mostMemoryGrowth),
    },
  ];
}

function mirrorRows({ workload, tenter, mirror }: Result): Row[] {
  if (!mirror) return [];
  return [
    {
      workload,
      'mirror, ms a second': rounded(mirror.milliseconds),
      '60 frames, ms': rounded(tenter.paced * 60),
      'longest update, ms': rounded(mirror.longest),
      elements: mirror.elements,
    },
  ];
}

export function workloadSections(results: Result[]): Section[] {
  return [
    [
      'Script time, one frame in each animation frame, median ms',
      results.map((result) => scriptRow(result, 'paced')),
    ],
    [
      'Script time, frames back to back, median ms',
      results.map((result) => scriptRow(result, 'script')),
    ],
    ['Draw calls, and the whole frame with its rasterising', results.map(drawingRow)],
    ['Memory kept by hud, MB', results.flatMap(memoryRows)],
    [`Tenter at ${largeScale} times the size`, results.flatMap(growthRows)],
    ['The screen-reader mirror, outside frames', results.flatMap(mirrorRows)],
  ];
}
