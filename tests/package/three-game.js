// examples/three-game, installed with the packed package. install.test.js runs this, since packing is slow.
import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { inProject } from '../../tools/paths.ts';
import { serve } from '../../tools/server.ts';
import { withPage } from '../support/browser.js';

async function play(page) {
  page.setDefaultTimeout(90_000); // bloom is slow on a software rasteriser
  const click = (role, name) => page.getByRole(role, { name }).click();
  await click('button', 'Ruby');
  await page.getByText('Crystals: 1 of 3').waitFor();
  const { data, width } = PNG.sync.read(await page.screenshot());
  const panelColor = [...data.subarray((18 * width + 100) * 4).subarray(0, 3)];
  assert.deepEqual(panelColor, [0x1b, 0x1f, 0x2a], 'the HUD is not tone mapped');
  await click('switch', 'Bloom');
  await page.getByRole('switch', { checked: false }).waitFor();
  for (const name of ['Topaz', 'Jade', 'Play again']) await click('button', name);
  await page.getByText('Crystals: 0 of 3').waitFor();
}

/** `tarballOf` is called once the package has been packed. */
export function testThreeGame(scratch, tarballOf, run) {
  test('the three.js game is built by Vite, and played by role', async () => {
    const app = join(scratch, 'three-game');
    const filter = (path) => !/three-game.(node_modules|dist|package-lock)/.test(path);
    cpSync(inProject('examples/three-game'), app, { recursive: true, filter });
    run(app, 'npm', 'install', '--prefer-offline', '--no-audit', tarballOf());
    run(app, 'npm', 'run', 'build');
    const server = await serve({ '/': join(app, 'dist') });
    const viewport = { width: 480, height: 360 };
    await withPage(server.origin, play, { viewport }).finally(server.close);
  });
}
