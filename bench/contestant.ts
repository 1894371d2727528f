/** One library playing one workload, in a page and a process of its own. */
import type { Browser, JSHandle } from 'playwright-core';
import { keptBytes } from './memory.ts';
import { openPage, takePicture } from './open-page.ts';
import type { Entry } from './page/main.ts';
import type { Player } from './page/player.ts';

export interface Memory {
  /** Bytes added by building and drawing the scene. */
  scene: number;
  /** The same, and those added by starting the library. */
  withRuntime: number;
}

export interface Contestant {
  player: JSHandle<Player>;
  memory?: Memory;
  /** A PNG file of the same frame for every contestant. */
  picture: Buffer;
  /** It throws if the page has reported an error, since its figures would then mean nothing. */
  close(): Promise<void>;
}

const picturedFrame = 5;

export async function enter(
  browser: Browser,
  origin: string,
  entry: Entry,
  readsMemory: boolean,
): Promise<Contestant> {
  const { page, close } = await openPage(browser, origin, JSON.stringify(entry));
  const readMemory = () => (readsMemory ? keptBytes(page) : 0);

  const blank = await readMemory();
  const build = await page.evaluateHandle((entry) => window.benchmark.start(entry), entry);
  const started = await readMemory();
  const player = await build.evaluateHandle((build) => build());
  const picture = await takePicture(page, player, picturedFrame);
  if (entry.library === 'tenter') await page.evaluate(() => window.benchmark.mirror.check());
  const built = await readMemory();

  const memory = readsMemory ? { scene: built - started, withRuntime: built - blank } : undefined;
  return { player, memory, picture, close };
}
