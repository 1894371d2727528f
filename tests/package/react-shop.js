// examples/react-shop, installed with the packed package. install.test.js runs these, since packing is slow.
import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, describe, test } from 'node:test';
import { PNG } from 'pngjs';
import * as vite from 'vite';
import { inProject } from '../../tools/paths.ts';
import { serve } from '../../tools/server.ts';
import { withPage } from '../support/browser.js';

const byRole = (page, role, name) => page.getByRole(role, { name, exact: true });

const click = (page, role, name) => byRole(page, role, name).click();

async function press(page, role, name, ...keys) {
  await byRole(page, role, name).focus();
  for (const key of keys) await page.keyboard.press(key);
}

const shown = (page, text) => page.getByText(text, { exact: true }).waitFor({ state: 'attached' });

// A closed dialog leaves the mirror at once, while its scrim is still fading.
async function assertPanelTurns(page, expected) {
  let color;
  for (let tries = 0; tries < 30 && `${color}` !== `${expected}`; tries++) {
    const { data, width } = PNG.sync.read(await page.screenshot());
    color = [...data.subarray((24 * width + 400) * 4).subarray(0, 3)];
  }
  assert.deepEqual(color, expected);
}

async function buyPotions(page) {
  await click(page, 'button', 'Buy: Potion');
  await press(page, 'slider', 'Quantity', 'ArrowRight', 'ArrowRight');
  await shown(page, 'Total: 30');
  await click(page, 'button', 'Buy');
  await shown(page, 'Gold: 90');
}

/** `tarballOf` is called once the package has been packed. */
export function testReactShop(scratch, tarballOf, run) {
  const app = join(scratch, 'react-shop');

  describe('the React shop', () => {
    before(() => {
      const filter = (path) => !/react-shop.(node_modules|dist|package-lock)/.test(path);
      cpSync(inProject('examples/react-shop'), app, { recursive: true, filter });
      run(app, 'npm', 'install', '--prefer-offline', '--no-audit', tarballOf());
    });

    test('its production build is driven by role, and changes theme and language live', async () => {
      run(app, 'npm', 'run', 'build');
      const scripts = readdirSync(join(app, 'dist/assets')).filter((file) => file.endsWith('.js'));
      const code = scripts
        .map((file) => readFileSync(join(app, 'dist/assets', file), 'utf8'))
        .join();
      const developmentOnly = 'Each child in a list should have a unique';
      assert.ok(
        readFileSync(join(app, 'node_modules/tenter/dist/react.js'), 'utf8').includes(
          developmentOnly,
        ),
      );
      assert.ok(!code.includes(developmentOnly), "the reconciler's development build was shipped");

      const server = await serve({ '/': join(app, 'dist') });
      await withPage(server.origin, async (page) => {
        await buyPotions(page);
        await shown(page, 'Owned: 3');
        assert.equal(await byRole(page, 'button', 'Buy: Gem').isDisabled(), true);

        await press(page, 'textbox', 'Search', 's', 'Tab');
        await byRole(page, 'button', 'Buy: Potion').waitFor({ state: 'detached' });

        await page.getByRole('dialog').waitFor({ state: 'detached' });
        await assertPanelTurns(page, [0x1b, 0x1f, 0x2a]);
        await click(page, 'switch', 'Dark theme');
        await page.getByRole('switch', { checked: false }).waitFor({ state: 'attached' });
        await assertPanelTurns(page, [255, 255, 255]);

        await click(page, 'combobox', 'Language');
        await page.getByRole('option').nth(1).click();
        await byRole(page, 'heading', 'Laden').waitFor({ state: 'attached' });
        await byRole(page, 'button', 'Kaufen: Edelstein').waitFor({ state: 'attached' });
        assert.equal(await byRole(page, 'textbox', 'Suchen').inputValue(), 's');
        await shown(page, 'Gold: 90');

        const before = await byRole(page, 'switch', 'Dunkles Design').boundingBox();
        await press(page, 'combobox', 'Sprache', 'Enter', 'ArrowDown', 'Enter');
        const after = await byRole(page, 'switch', 'المظهر الداكن').boundingBox();
        assert.ok(before.x > 400 && after.x < 400, 'Arabic mirrors the row');
      }).finally(server.close);
    });

    test('on the dev server, under StrictMode, an edit shows and the state stays', async () => {
      const server = await vite.createServer({
        root: app,
        logLevel: 'error',
        server: { host: '127.0.0.1' },
      });
      try {
        await withPage((await server.listen()).resolvedUrls.local[0], async (page) => {
          await buyPotions(page);
          const file = join(app, 'src/Shop.tsx');
          writeFileSync(file, readFileSync(file, 'utf8').replace("say('Gold')", "say('Purse')"));
          await shown(page, 'Purse: 90');
        });
      } finally {
        await server.close();
      }
    });
  });
}
