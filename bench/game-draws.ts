import type { Browser } from 'playwright-core';
import type { UI } from 'tenter';
import { demoFolders } from '../tools/demo-site.ts';
import { serve } from '../tools/server.ts';
import { display } from './display.ts';
import { openPage } from './open-page.ts';

/** The most draw calls in a frame of the demo's Game page. A resize makes one paint everything. */
export async function countGameDraws(browser: Browser): Promise<number> {
  const server = await serve(demoFolders);
  try {
    const { page, close } = await openPage(browser, `${server.origin}/?page=game`, 'the demo');
    await page.waitForFunction('window.ui');
    const counting = page.evaluate(async ({ width }) => {
      const { ui } = window as unknown as { ui: UI };
      let most = 0;
      for (let framesSince = 0; framesSince < 20; framesSince += innerWidth === width ? 0 : 1) {
        await new Promise(requestAnimationFrame);
        most = Math.max(most, ui.stats.drawCalls);
      }
      return most;
    }, display);
    await page.setViewportSize({ ...display, width: display.width + 2 });
    return await counting.finally(close);
  } finally {
    await server.close();
  }
}
