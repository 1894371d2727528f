import { gzipSync } from 'node:zlib';
import type { Browser, Response } from 'playwright-core';
import { display } from './display.ts';

export const coldAddress = (origin: string, library: string) => `${origin}/bundle/${library}.html`;

/** The gzipped bytes of each file that a page fetches to show a list and a button, itself included. */
export async function measureDownload(browser: Browser, address: string) {
  const page = await browser.newPage({ viewport: display });
  const responses: Response[] = [];
  page.on('response', (response) => responses.push(response));
  await page.goto(address);
  await page.waitForFunction(() => window.firstFrame);
  // What is fetched late, such as after the mirror's first update, counts too.
  await page.waitForTimeout(500);
  await page.waitForLoadState('networkidle');
  const files: Record<string, number> = {};
  for (const url of new Set(responses.map((response) => response.url()))) {
    if (!url.startsWith('http')) continue;
    const body = await (await page.request.get(url)).body();
    files[new URL(url).pathname] = gzipSync(body, { level: 9 }).length;
  }
  const picture = await page.screenshot();
  await page.close();
  return { files, bytes: Object.values(files).reduce((sum, bytes) => sum + bytes), picture };
}
