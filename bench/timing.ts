/** Times players in alternating turns, so that the machine's drift falls on all alike. */
import type { Clock } from './page/clock.ts';
import type { Player, Turn } from './page/player.ts';
import { type Estimate, groupedMedian, trimmedMean } from './statistics.ts';

/** A player in another page or frame. Playwright's handles have this shape. */
export interface RemotePlayer {
  evaluate<Result>(
    call: (player: Player, turn: Turn) => Result | Promise<Result>,
    turn: Turn,
  ): Promise<Result>;
}

/** Turns go on until every figure is certain enough, or has had the most rounds. */
export interface Effort {
  warmUpMilliseconds: number;
  framesInTurn: number;
  leastRounds: number;
  mostRounds: number;
  /** As a share of the figure. */
  margin: number;
}

export interface Method extends Effort {
  clock: Clock;
  /** In a turn or a warm-up, for a workload that can make only so many. */
  mostFrames?: number;
  includesWait?: boolean;
}

export const efforts = {
  main: { warmUpMilliseconds: 900, framesInTurn: 20, leastRounds: 3, mostRounds: 10, margin: 0.04 },
  wide: { warmUpMilliseconds: 250, framesInTurn: 12, leastRounds: 2, mostRounds: 4, margin: 0.1 },
} satisfies Record<string, Effort>;

/** A turn of slow frames is cut short, at a little over the time of one at 60 frames a second. */
const turnMillisecondsPerFrame = 22;
const wholeFrames = { framesInTurn: 4, leastRounds: 3, mostRounds: 6 };

export function estimate(samples: number[], { step, kind }: Clock): Estimate {
  if (kind === 'jittered') return trimmedMean(samples, step);
  return groupedMedian(samples, kind === 'fine' ? step : step / 1000);
}

/** Gives each contestant's samples. */
export async function takeTurns<Taker>(
  contestants: Taker[],
  takeTurn: (contestant: Taker) => Promise<number[]>,
  isDone: (rounds: number, samples: number[][]) => boolean,
): Promise<number[][]> {
  const runs = contestants.map((contestant) => ({ contestant, samples: [] as number[] }));
  const samples = runs.map((run) => run.samples);
  for (let round = 0; !isDone(round, samples); round++) {
    for (const run of round % 2 ? runs.toReversed() : runs) {
      run.samples.push(...(await takeTurn(run.contestant)));
    }
  }
  return samples;
}

export function turnOf({ framesInTurn, mostFrames, clock, includesWait }: Method): Turn {
  const milliseconds = framesInTurn * turnMillisecondsPerFrame;
  return { frames: mostFrames ?? framesInTurn, milliseconds, clock, includesWait };
}

async function interleave(
  players: RemotePlayer[],
  method: Method,
  play: (player: Player, turn: Turn) => number[] | Promise<number[]>,
  summarize = (samples: number[]) => estimate(samples, method.clock),
): Promise<Estimate[]> {
  const isCertain = ({ value, margin }: Estimate) => margin <= value * method.margin;
  const samples = await takeTurns(
    players,
    (player) => player.evaluate(play, turnOf(method)),
    (rounds, samples) =>
      rounds >= method.mostRounds ||
      (rounds >= method.leastRounds && samples.map(summarize).every(isCertain)),
  );
  return samples.map(summarize);
}

export async function warmUp(players: RemotePlayer[], method: Method): Promise<void> {
  const { warmUpMilliseconds: milliseconds, mostFrames: frames = 20_000, clock } = method;
  for (const player of players) {
    await player.evaluate((player, turn) => player.warmUp(turn), { frames, milliseconds, clock });
  }
}

/** Milliseconds of script, with one frame in each animation frame, in the order of the players. */
export const timePaced = (players: RemotePlayer[], method: Method): Promise<Estimate[]> =>
  interleave(players, method, (player, turn) => player.pacedTimes(turn));

/** Milliseconds for each of the `operations` that one step makes, in a loop. */
export async function timeLoops(players: RemotePlayer[], method: Method, operations: number) {
  const estimates = await interleave(
    players,
    { ...method, framesInTurn: 10 },
    (player, turn) => player.loopTimes(turn),
    (samples) => groupedMedian(samples, method.clock.step / 10_000),
  );
  return estimates.map(({ value, margin }) => ({
    value: value / operations,
    margin: margin / operations,
  }));
}

/** Milliseconds a frame, rasterising included. */
export const timeWholeFrames = (players: RemotePlayer[], method: Method): Promise<Estimate[]> =>
  interleave(players, { ...method, ...wholeFrames }, (player, turn) =>
    player.wholeFrameTimes(turn),
  );
