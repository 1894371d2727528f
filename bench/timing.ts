/** Times contestants in alternating turns, so that the machine's drift falls on all alike. */
import type { Contestant } from './contestant.ts';

const warmUpMilliseconds = 1200;
const scriptRounds = 8;
const scriptTurnMilliseconds = 100;
const pacedRounds = 8;
const pacedFramesInTurn = 15;
const wholeFrameRounds = 3;
const wholeFramesInTurn = 3;

export function median(samples: number[]): number {
  return samples.toSorted((first, second) => first - second)[samples.length >> 1] ?? Number.NaN;
}

export const mean = (samples: number[]): number =>
  samples.reduce((sum, sample) => sum + sample) / samples.length;

/** Gives each contestant's samples. */
export async function takeTurns<Taker>(
  contestants: Taker[],
  rounds: number,
  takeTurn: (contestant: Taker) => Promise<number[]>,
): Promise<number[][]> {
  const runs = contestants.map((contestant) => ({ contestant, turns: [] as number[][] }));
  for (let round = 0; round < rounds; round++) {
    for (const run of round % 2 ? runs.toReversed() : runs) {
      run.turns.push(await takeTurn(run.contestant));
    }
  }
  return runs.map(({ turns }) => turns.flat());
}

const interleave = async (...parameters: Parameters<typeof takeTurns<Contestant>>) =>
  (await takeTurns(...parameters)).map(median);

/** Median milliseconds a frame, in the order of the contestants. */
export async function timeScripts(contestants: Contestant[]): Promise<number[]> {
  for (const { player } of contestants) {
    await player.evaluate((player, time) => player.warmUp(time), warmUpMilliseconds);
  }
  return interleave(contestants, scriptRounds, ({ player }) =>
    player.evaluate((player, time) => player.scriptTimes(time), scriptTurnMilliseconds),
  );
}

/** The same, with one frame in each animation frame. The contestants must be warm. */
export const timePacedScripts = (contestants: Contestant[]): Promise<number[]> =>
  interleave(contestants, pacedRounds, ({ player }) =>
    player.evaluate((player, count) => player.pacedTimes(count), pacedFramesInTurn),
  );

/** Median milliseconds a frame, rasterising included, in the order of the contestants. */
export const timeWholeFrames = (contestants: Contestant[]): Promise<number[]> =>
  interleave(contestants, wholeFrameRounds, ({ player }) =>
    player.evaluate((player, count) => player.wholeFrameTimes(count), wholeFramesInTurn),
  );
