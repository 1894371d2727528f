/** A page with a list and a button: how much it fetches, and how soon it is drawn. */
import { writeFileSync } from 'node:fs';
import type { Browser } from 'playwright-core';
import { inProject } from '../tools/paths.ts';
import { agreement } from './agreement.ts';
import { coldAddress, measureDownload } from './download.ts';
import { openPage } from './open-page.ts';
import { percentage, verdict } from './report.ts';
import type { Section } from './table.ts';
import { mostDownloadBytes } from './targets.ts';
import { median, takeTurns } from './timing.ts';

const rounds = 7;

async function timeStart(browser: Browser, address: string): Promise<number[]> {
  const { page, close } = await openPage(browser, address, address);
  const time = await (await page.waitForFunction(() => window.firstFrame)).jsonValue();
  await close();
  return [time ?? Number.NaN];
}

export async function measureStart(browser: Browser, origin: string) {
  const addresses = [coldAddress(origin, 'tenter'), coldAddress(origin, 'pixi')] as const;
  const tenter = await measureDownload(browser, addresses[0]);
  const pixi = await measureDownload(browser, addresses[1]);
  writeFileSync(inProject('build/bench/start-tenter.png'), tenter.picture);
  writeFileSync(inProject('build/bench/start-pixi.png'), pixi.picture);
  const samples = await takeTurns([...addresses], rounds, (address) => timeStart(browser, address));
  const [tenterTime = Number.NaN, pixiTime = Number.NaN] = samples.map(median);
  return { tenter, pixi, tenterTime, pixiTime, agreement: agreement(tenter.picture, pixi.picture) };
}

const kilobytes = (bytes: number) => (bytes / 1000).toFixed(1);

export function startSections(start: Awaited<ReturnType<typeof measureStart>>): Section[] {
  const { tenter, pixi, tenterTime, pixiTime } = start;
  const rows = [
    {
      measure: 'Cold start to the first frame, ms',
      Tenter: Math.round(tenterTime),
      Pixi: Math.round(pixiTime),
      target: 'sooner',
      met: verdict(tenterTime < pixiTime),
      'pictures agree': percentage(start.agreement),
    },
    {
      measure: 'Download, kB of gzip',
      Tenter: kilobytes(tenter.bytes),
      Pixi: kilobytes(pixi.bytes),
      target: mostDownloadBytes / 1000,
      met: verdict(tenter.bytes <= mostDownloadBytes),
    },
    ...Object.entries(tenter.files).map(([file, bytes]) => ({
      measure: `Of which ${file}`,
      Tenter: kilobytes(bytes),
    })),
  ];
  return [['A page with a list and a button', rows]];
}
