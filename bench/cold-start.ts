/** A page with a list and a button: how much it fetches, and how soon it is drawn. */
import { writeFileSync } from 'node:fs';
import type { Browser } from 'playwright-core';
import { inProject } from '../tools/paths.ts';
import { coldAddress, measureDownload } from './download.ts';
import { agreementOfFiles, openPage } from './open-page.ts';
import { coldPages } from './site.ts';
import { median } from './statistics.ts';
import { takeTurns } from './timing.ts';

export interface Start {
  /** Bytes of gzip, by the name of the page in bench/cold. */
  downloads: Record<string, number>;
  tenterTime: number;
  pixiTime: number;
  agreement: number;
}

const rounds = 7;

async function timeStart(browser: Browser, address: string): Promise<number[]> {
  const { page, close } = await openPage(browser, address, address);
  const time = await (await page.waitForFunction(() => window.firstFrame)).jsonValue();
  await close();
  return [time ?? Number.NaN];
}

export async function measureStart(browser: Browser, origin: string): Promise<Start> {
  const downloads: Start['downloads'] = {};
  const pictures: Buffer[] = [];
  for (const name of coldPages) {
    const { bytes, picture } = await measureDownload(browser, coldAddress(origin, name));
    writeFileSync(inProject(`build/bench/start-${name}.png`), picture);
    downloads[name] = bytes;
    pictures.push(picture);
  }
  const samples = await takeTurns(
    ['tenter', 'pixi'],
    (name) => timeStart(browser, coldAddress(origin, name)),
    (round) => round === rounds,
  );
  const [tenterTime = Number.NaN, pixiTime = Number.NaN] = samples.map(median);
  const pixiPicture = pictures[coldPages.indexOf('pixi')] as Buffer;
  const agreement = Math.min(...pictures.map((picture) => agreementOfFiles(picture, pixiPicture)));
  return { downloads, tenterTime, pixiTime, agreement };
}
