/** One run: every chosen measurement, in a browser of its own. */
import type { Browser } from 'playwright-core';
import { launchChromium } from '../tools/chromium.ts';
import { attempt } from './attempt.ts';
import { measure, type Result } from './measure.ts';
import { measureWide, type WideResult } from './measure-wide.ts';
import { openPage } from './open-page.ts';
import type { Clock } from './page/clock.ts';
import type { Selection } from './selection.ts';
import { targets } from './targets.ts';
import { efforts, estimate, type RemotePlayer, turnOf, warmUp } from './timing.ts';

/** The milliseconds of a frame that only clears and draws one triangle. */
export interface Floor {
  script: number;
  whole: number;
}

export interface Run {
  floor: Floor;
  results: Result[];
  wide: WideResult[];
}

export interface Context {
  browser: Browser;
  origin: string;
  clock: Clock;
  selection: Selection;
  /** What has no target is measured in the first run alone. */
  isFirst: boolean;
  /** The floor takes a turn between workloads, so that it meets the same drift as they do. */
  timeFloor(): Promise<void>;
}

const floorFrames = { script: 8, whole: 2 };
const leastFloorSamples = 120;

async function openFloor(browser: Browser, origin: string) {
  const { page, close } = await openPage(browser, origin, 'floor');
  const clock = await page.evaluate(() => window.benchmark.examineClock());
  if (clock.kind !== 'fine') throw new Error('Fine timers need the COOP and COEP headers.');
  const player: RemotePlayer = await page.evaluateHandle(() => window.benchmark.startFloor());
  const method = { ...efforts.wide, clock };
  const turn = (framesInTurn: number) => turnOf({ ...method, framesInTurn });
  await warmUp([player], method);
  const [script, whole]: [number[], number[]] = [[], []];

  async function timeFloor(): Promise<void> {
    const paced = await player.evaluate(
      (player, turn) => player.pacedTimes(turn),
      turn(floorFrames.script + 1),
    );
    // The first finds the caches as another workload left them, which would raise the floor.
    script.push(...paced.slice(1));
    const wholeTurn = turn(floorFrames.whole);
    whole.push(
      ...(await player.evaluate((player, turn) => player.wholeFrameTimes(turn), wholeTurn)),
    );
  }

  async function finish(): Promise<Floor> {
    while (script.length < leastFloorSamples) await timeFloor();
    await close();
    return { script: estimate(script, clock).value, whole: estimate(whole, clock).value };
  }

  return { clock, timeFloor, finish };
}

export async function measureRun(origin: string, selection: Selection, isFirst: boolean) {
  const browser = await launchChromium();
  try {
    const { clock, timeFloor, finish } = await openFloor(browser, origin);
    const context = { browser, origin, clock, selection, isFirst, timeFloor };
    const results: Result[] = [];
    for (const workload of selection.workloads) {
      if (targets[workload].isAlone && !isFirst) continue;
      const result = await attempt(workload, () => measure(context, workload));
      if (result) results.push(result);
      await timeFloor();
    }
    const wide = await measureWide(context);
    return { floor: await finish(), results, wide } satisfies Run;
  } finally {
    await browser.close();
  }
}
