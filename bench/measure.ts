/** Takes every measurement of one workload. */
import { writeFileSync } from 'node:fs';
import type { Browser } from 'playwright-core';
import { inProject } from '../tools/paths.ts';
import { agreement } from './agreement.ts';
import { type Contestant, enter, type Memory } from './contestant.ts';
import type { Entry } from './page/main.ts';
import type { MirrorCost } from './page/mirror.ts';
import type { Selection } from './selection.ts';
import { largeScale, targets, type WorkloadName } from './targets.ts';
import { timePacedScripts, timeScripts, timeWholeFrames } from './timing.ts';

/** Times are in milliseconds, and counts are those of the frame that had most. */
export interface Figures {
  /** With one frame in each animation frame. */
  paced: number;
  /** With frames run back to back. */
  script: number;
  wholeFrame: number;
  draws: number;
  glCalls: number;
  memory: Memory;
}

export interface Result {
  workload: WorkloadName;
  tenter: Figures;
  pixi?: Figures;
  /** Tenter at ten times the size. */
  large?: Figures;
  agreement?: number;
  mirror?: MirrorCost;
}

const countedFrames = 20;

async function measureAll(
  contestants: Contestant[],
  operations = 1,
): Promise<Map<Contestant | undefined, Figures>> {
  const scripts = await timeScripts(contestants);
  const paced = await timePacedScripts(contestants);
  const wholeFrames = await timeWholeFrames(contestants);
  const figures = new Map<Contestant, Figures>();
  for (const [index, contestant] of contestants.entries()) {
    const { player, memory } = contestant;
    const calls = await player.evaluate((player, count) => player.glCalls(count), countedFrames);
    figures.set(contestant, {
      paced: (paced[index] ?? Number.NaN) / operations,
      script: (scripts[index] ?? Number.NaN) / operations,
      wholeFrame: (wholeFrames[index] ?? Number.NaN) / operations,
      draws: Math.max(...calls.map(({ draws }) => draws)),
      glCalls: Math.max(...calls.map(({ all }) => all)),
      memory,
    });
  }
  return figures;
}

export async function measure(
  browser: Browser,
  origin: string,
  workload: WorkloadName,
  { withPixi, withGrowth }: Selection,
): Promise<Result> {
  const open = async (library: Entry['library'], scale = 1) => {
    const contestant = await enter(browser, origin, { library, workload, scale });
    const name = `${workload}-${library}${scale === 1 ? '' : '-large'}.png`;
    writeFileSync(inProject('build/bench', name), contestant.picture);
    return contestant;
  };
  const grows = withGrowth && targets[workload].mostGrowth !== undefined;
  const tenter = await open('tenter');
  const pixi = withPixi && !targets[workload].isAlone ? await open('pixi') : undefined;
  const large = grows ? await open('tenter', largeScale) : undefined;
  const contestants = [tenter, pixi, large].filter((contestant) => contestant !== undefined);
  const figures = await measureAll(contestants, targets[workload].operations);
  const mirror = targets[workload].timesMirror
    ? await tenter.player.evaluate((player) => window.benchmark.mirror.cost(player))
    : undefined;
  for (const contestant of contestants) await contestant.close();
  return {
    workload,
    mirror,
    tenter: figures.get(tenter) as Figures,
    pixi: figures.get(pixi),
    large: figures.get(large),
    agreement: pixi && agreement(tenter.picture, pixi.picture),
  };
}
