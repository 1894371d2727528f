/** Times the wide suite, in pages that it keeps from one case to the next. */
import { writeFileSync } from 'node:fs';
import type { Browser, Page } from 'playwright-core';
import { buildWithCMake } from '../tools/cmake.ts';
import { inProject } from '../tools/paths.ts';
import { agreement } from './agreement.ts';
import { attempt } from './attempt.ts';
import { type OpenPage, openPage, takePicture } from './open-page.ts';
import type { Library } from './page/workload.ts';
import type { Selection } from './selection.ts';
import { cFolder } from './site.ts';
import { mean, median, takeTurns } from './timing.ts';
import { type WideName, wideCases } from './wide-cases.ts';

export interface Times {
  library: Library;
  median: number;
  mean: number;
}

export interface WideResult {
  name: WideName;
  size: number;
  tenter: Times;
  /** The fastest, where there are several. */
  peer?: Times;
  /** The least, where there are several. */
  agreement?: number;
}

type PageFor = (setup: string) => Promise<Page>;

const picturedFrame = 2;
const warmUpMilliseconds = 300;
const rounds = 4;
const turnMilliseconds = 100;

/** Half a step of the timer, which is the best guess at a frame that it reads as 0. */
const shortestTime = 0.0025;

async function enterCase(page: Page, library: Library, wide: WideName, size: number) {
  const player = await page.evaluateHandle(
    async (entry) => (await window.benchmark.start(entry))(),
    {
      library,
      wide,
      size,
    },
  );
  const picture = await takePicture(page, player, picturedFrame);
  writeFileSync(inProject('build/bench', `${wide}-${size}-${library}.png`), picture);
  if (library === 'tenter') await page.evaluate(() => window.benchmark.mirror.check());
  return { library, player, picture };
}

async function measureCase(pageFor: PageFor, name: WideName, size: number, withPeers: boolean) {
  const { mostFrames = 1000, includesWait, blockSize } = wideCases[name];
  const cast = await (await pageFor('tenter')).evaluate(
    ([name, size]) => window.benchmark.castOf(name, size),
    [name, size] as const,
  );
  const entrants = await Promise.all(
    cast
      .slice(0, withPeers ? undefined : 1)
      .map(async ({ library, setup }) => enterCase(await pageFor(setup), library, name, size)),
  );
  const play = (rounds: number, milliseconds: number) =>
    takeTurns(entrants, rounds, ({ player }) =>
      player.evaluate((player, turn) => player.singleTimes(turn), {
        milliseconds,
        mostFrames,
        includesWait,
      }),
    );
  await play(1, warmUpMilliseconds);
  const samples = await play(rounds, turnMilliseconds);
  for (const { player } of entrants) await player.dispose();

  const [tenter, ...peers] = entrants.map(({ library }, index): Times => {
    const own = samples[index] ?? [];
    return { library, median: median(own) || shortestTime, mean: mean(own) };
  });
  const [picture, ...others] = entrants.map((entrant) => entrant.picture);
  const agreements = others.map((other) => agreement(picture as Buffer, other, blockSize));
  return {
    name,
    size,
    tenter: tenter as Times,
    peer: peers.toSorted((first, second) => first.median - second.median)[0],
    agreement: agreements.length ? Math.min(...agreements) : undefined,
  };
}

export async function measureWide(browser: Browser, origin: string, { wide, withPixi }: Selection) {
  if (wide.some((name) => /^c[A-Z]/.test(name))) {
    const settings = ['-DCMAKE_BUILD_TYPE=Release'];
    buildWithCMake({ source: inProject('bench/c'), folder: cFolder, settings });
  }
  const pages = new Map<string, OpenPage>();
  const pageFor: PageFor = async (setup) => {
    const opened = pages.get(setup) ?? (await openPage(browser, origin, setup));
    pages.set(setup, opened);
    return opened.page;
  };
  const results: WideResult[] = [];
  for (const name of wide) {
    const [small, large] = wideCases[name].sizes;
    await attempt(name, async () => {
      const first = await measureCase(pageFor, name, small, withPixi);
      results.push(first, await measureCase(pageFor, name, large, withPixi));
      for (const { check } of pages.values()) check();
    });
  }
  for (const { page } of pages.values()) await page.close();
  return results;
}
