import type { Browser, JSHandle, Page } from 'playwright-core';
import { PNG } from 'pngjs';
import { agreement } from './agreement.ts';
import { display } from './display.ts';
import type { Player } from './page/player.ts';

export interface OpenPage {
  page: Page;
  /** It throws if the page has reported an error, since its figures would then mean nothing. */
  check(): void;
  /** It checks too. */
  close(): Promise<void>;
}

/** The page has a process and caches of its own. */
export async function openPage(browser: Browser, address: string, name: string): Promise<OpenPage> {
  const page = await browser.newPage({ viewport: display });
  const problems: string[] = [];
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => {
    const text = message.text();
    if (message.type() === 'error' || /INVALID_|CONTEXT_LOST/.test(text)) problems.push(text);
  });
  await page.goto(address);
  const check = () => {
    const [problem] = problems.splice(0);
    if (problem) throw new Error(`${name}: ${problem}`);
  };
  return {
    page,
    check,
    async close() {
      await page.close();
      check();
    },
  };
}

/** Plays some frames and gives the last as a PNG file. */
export async function takePicture(page: Page, player: JSHandle<Player>, frames: number) {
  // A regular expression would keep the whole string, which would count as the scene's memory.
  const picture = await player.evaluate(
    async (player, frames) => (await player.picture(frames))?.canvas.toDataURL().split(',')[1],
    frames,
  );
  return picture ? Buffer.from(picture, 'base64') : page.screenshot();
}

export const agreementOfFiles = (first: Buffer, second: Buffer, blockSize?: number): number =>
  agreement(PNG.sync.read(first), PNG.sync.read(second), blockSize);
