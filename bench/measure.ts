/** Takes every measurement of one workload. */
import { writeFileSync } from 'node:fs';
import { inProject } from '../tools/paths.ts';
import { type Contestant, enter, type Memory } from './contestant.ts';
import { agreementOfFiles } from './open-page.ts';
import type { Entry } from './page/main.ts';
import type { MirrorCost } from './page/mirror.ts';
import type { Context } from './run.ts';
import { largeScale, targets, type WorkloadName } from './targets.ts';
import { efforts, timeLoops, timePaced, timeWholeFrames, warmUp } from './timing.ts';

/** Times are in milliseconds, and counts are those of the frame that had most. */
export interface Figures {
  script: number;
  whole?: number;
  draws: number;
  glCalls: number;
  uploadBytes: number;
  memory?: Memory;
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

function count({ player }: Contestant) {
  return player.evaluate((player, frames) => {
    const most = { draws: 0, glCalls: 0, uploadBytes: 0 };
    for (let frame = 0; frame < frames; frame++) {
      const [calls] = player.glCalls(1);
      const uploadBytes = window.benchmark.currentUI()?.stats.uploadBytes ?? 0;
      most.draws = Math.max(most.draws, calls?.draws ?? 0);
      most.glCalls = Math.max(most.glCalls, calls?.all ?? 0);
      most.uploadBytes = Math.max(most.uploadBytes, uploadBytes);
    }
    return most;
  }, countedFrames);
}

export async function measure(context: Context, workload: WorkloadName): Promise<Result> {
  const { browser, origin, clock, selection, isFirst } = context;
  const { speedup, wholeSpeedup, operations, isAlone, grows, timesMirror, mostMemoryShare } =
    targets[workload];
  const open = async (library: Entry['library'], scale = 1) => {
    const readsMemory = !!(mostMemoryShare || (grows && library === 'tenter'));
    const contestant = await enter(browser, origin, { library, workload, scale }, readsMemory);
    const name = `${workload}-${library}${scale === 1 ? '' : '-large'}.png`;
    writeFileSync(inProject('build/bench', name), contestant.picture);
    return contestant;
  };
  const [tenter, pixi, large] = await Promise.all([
    open('tenter'),
    selection.withPixi && !isAlone ? open('pixi') : undefined,
    selection.withGrowth && grows ? open('tenter', largeScale) : undefined,
  ]);
  const contestants = [tenter, pixi, large].filter((contestant) => contestant !== undefined);
  const players = contestants.map(({ player }) => player);

  const method = { ...(speedup ? efforts.main : efforts.wide), clock };
  await warmUp(players, method);
  const scripts = await (operations
    ? timeLoops(players, method, operations)
    : timePaced(players, method));
  const wholes = wholeSpeedup ? await timeWholeFrames(players.slice(0, pixi ? 2 : 1), method) : [];
  const mirror =
    timesMirror && isFirst && selection.withMirror
      ? await tenter.player.evaluate(
          (player, clock) => window.benchmark.mirror.cost(player, clock),
          clock,
        )
      : undefined;

  const figures = new Map<Contestant | undefined, Figures>();
  for (const [index, contestant] of contestants.entries()) {
    figures.set(contestant, {
      script: scripts[index]?.value ?? Number.NaN,
      whole: wholes[index]?.value,
      memory: contestant.memory,
      ...(await count(contestant)),
    });
    await contestant.close();
  }
  return {
    workload,
    mirror,
    tenter: figures.get(tenter) as Figures,
    pixi: figures.get(pixi),
    large: figures.get(large),
    agreement: pixi && agreementOfFiles(tenter.picture, pixi.picture),
  };
}
