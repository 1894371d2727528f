/** Runs the page in bench/device in a window of the installed Chrome, with its own choice of GPU. */
import { chromium } from 'playwright-core';
import { findChromium } from '../tools/chromium.ts';
import { serveBenchmark } from './site.ts';

const executablePath = findChromium();
const server = await serveBenchmark();
const browser = await chromium.launch({ executablePath, headless: false });
try {
  const page = await browser.newPage({ viewport: null });
  const scenes = process.env.BENCH ? `?scenes=${process.env.BENCH}` : '';
  await page.goto(`${server.origin}/device/${scenes}`);
  console.error('Measuring, for about three minutes. Keep the window in view.');
  await page.locator('#run').click();
  await page.locator('#run:enabled').waitFor({ timeout: 0 });
  const table = await page.locator('textarea').inputValue();
  console.log(table || (await page.getByRole('status').textContent()));
  if (!table) process.exitCode = 1;
} finally {
  await Promise.all([browser.close(), server.close()]);
}
