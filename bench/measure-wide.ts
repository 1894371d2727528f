/** Times the wide suite, in pages that it keeps from one case to the next. */
import { writeFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { inProject } from '../tools/paths.ts';
import { attempt } from './attempt.ts';
import { agreementOfFiles, type OpenPage, openPage, takePicture } from './open-page.ts';
import type { Library } from './page/workload.ts';
import type { Context } from './run.ts';
import { efforts, timePaced, warmUp } from './timing.ts';
import { type WideName, wideCases } from './wide-cases.ts';

/** Times are milliseconds of script. */
export interface WideResult {
  name: WideName;
  tenter: number;
  /** At a tenth of the size. */
  small?: number;
  /** The fastest, where there are several. */
  peer?: { library: Library; time: number };
  /** The least, where there are several. */
  agreement?: number;
}

type PageFor = (setup: string) => Promise<Page>;

const picturedFrame = 2;
/** The small size has no target, and only shows how the cost grows. */
const smallEffort = { warmUpMilliseconds: 150, mostRounds: 2 };

async function enterCase(page: Page, library: Library, wide: WideName, size: number) {
  const entry = { library, wide, size };
  const player = await page.evaluateHandle(
    async (entry) => (await window.benchmark.start(entry))(),
    entry,
  );
  const picture = await takePicture(page, player, picturedFrame);
  writeFileSync(inProject('build/bench', `${wide}-${library}.png`), picture);
  if (library === 'tenter') await page.evaluate(() => window.benchmark.mirror.check());
  return { library, player, picture };
}

async function measureSize(context: Context, pageFor: PageFor, name: WideName, isSmall: boolean) {
  const { sizes, mostFrames, includesWait, blockSize } = wideCases[name];
  const size = sizes[isSmall ? 0 : 1];
  const cast = await (await pageFor('tenter')).evaluate(
    ([name, size]) => window.benchmark.castOf(name, size),
    [name, size] as const,
  );
  const entrants = await Promise.all(
    cast
      .slice(0, context.selection.withPixi && !isSmall ? undefined : 1)
      .map(async ({ library, setup }) => enterCase(await pageFor(setup), library, name, size)),
  );
  const players = entrants.map(({ player }) => player);
  const { clock } = context;
  const method = { ...efforts.wide, ...(isSmall && smallEffort), clock, mostFrames, includesWait };
  await warmUp(players, method);
  const estimates = await timePaced(players, method);
  for (const player of players) await player.dispose();

  const [tenter, ...peers] = entrants.map(({ library }, index) => ({
    library,
    time: estimates[index]?.value ?? Number.NaN,
  }));
  const [picture, ...others] = entrants.map((entrant) => entrant.picture);
  const agreements = others.map((other) => agreementOfFiles(picture as Buffer, other, blockSize));
  return {
    tenter: tenter?.time ?? Number.NaN,
    peer: peers.toSorted((first, second) => first.time - second.time)[0],
    agreement: agreements.length ? Math.min(...agreements) : undefined,
  };
}

export async function measureWide(context: Context): Promise<WideResult[]> {
  const { browser, origin, selection, isFirst } = context;
  const pages = new Map<string, OpenPage>();
  const pageFor: PageFor = async (setup) => {
    const opened = pages.get(setup) ?? (await openPage(browser, origin, setup));
    pages.set(setup, opened);
    return opened.page;
  };
  const results: WideResult[] = [];
  for (const name of selection.wide) {
    await attempt(name, async () => {
      const withSmall = isFirst && selection.withGrowth;
      const small = withSmall ? await measureSize(context, pageFor, name, true) : undefined;
      const full = await measureSize(context, pageFor, name, false);
      for (const { check } of pages.values()) check();
      results.push({ name, ...full, small: small?.tenter });
    });
    await context.timeFloor();
  }
  for (const { page } of pages.values()) await page.close();
  return results;
}
