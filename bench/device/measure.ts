/** Times one workload in both libraries, or the floor, inside this page. */
import { agreement, leastAgreement } from '../agreement.ts';
import { display } from '../display.ts';
import type { Clock } from '../page/clock.ts';
import type { Player } from '../page/player.ts';
import type { Estimate } from '../statistics.ts';
import { targets, type WorkloadName } from '../targets.ts';
import { efforts, timeLoops, timePaced, timeWholeFrames, warmUp } from '../timing.ts';
import { asRemote, openStage, type Stage } from './stage.ts';

export type Scene = WorkloadName | 'floor';

/** Tenter's figure comes first, then Pixi's. */
export interface Outcome {
  scene: Scene;
  script: Estimate[];
  whole: Estimate[];
  problem?: string;
}

const picturedFrame = 5;
/** A mean of coarse readings needs more of them. */
const jitteredRounds = 20;

async function checkPictures(players: Player[]): Promise<string | undefined> {
  const pictures = [];
  for (const player of players) {
    const context = await player.picture(picturedFrame);
    pictures.push(context?.getImageData(0, 0, display.width, display.height));
  }
  const [first, second] = pictures;
  const share = first && second ? agreement(first, second) : 1;
  if (share >= leastAgreement) return undefined;
  return `only ${Math.floor(share * 100)}% of the two pictures agree`;
}

async function startPlayers(scene: Scene, stages: Stage[]): Promise<Player[]> {
  const addStage = async () => {
    const stage = await openStage();
    stages.push(stage);
    return stage.benchmark;
  };
  if (scene === 'floor') return [(await addStage()).startFloor()];
  const players: Player[] = [];
  for (const library of ['tenter', 'pixi'] as const) {
    const build = await (await addStage()).start({ library, workload: scene, scale: 1 });
    players.push(await build());
  }
  return players;
}

export async function measure(scene: Scene, clock: Clock): Promise<Outcome> {
  const { operations, wholeSpeedup } =
    scene === 'floor' ? { operations: 0, wholeSpeedup: 1 } : targets[scene];
  const method = { ...efforts.main, clock };
  if (clock.kind === 'jittered') method.mostRounds = jitteredRounds;
  const stages: Stage[] = [];
  try {
    const local = await startPlayers(scene, stages);
    const problem = await checkPictures(local);
    const players = local.map(asRemote);
    await warmUp(players, method);
    const script = await (operations
      ? timeLoops(players, method, operations)
      : timePaced(players, method));
    const whole = wholeSpeedup ? await timeWholeFrames(players, method) : [];
    for (const stage of stages) stage.check();
    return { scene, script, whole, problem };
  } catch (error) {
    return { scene, script: [], whole: [], problem: `it failed: ${error}` };
  } finally {
    for (const stage of stages) stage.close();
  }
}
