// The header, and the DOM that the pages have beside their canvases.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pages } from '../../demo/shell/pages.js';
import { withDemo } from '../support/demo.js';

test('at 375 px the header reaches every page, and the sliders have names', () =>
  withDemo(
    'scaler',
    async (page) => {
      await page.getByRole('slider', { name: 'Match', exact: true }).waitFor();
      await page.selectOption('[name=uiScaleMode]', 'constantPixelSize');
      await page.getByRole('slider', { name: 'Factor', exact: true }).waitFor();

      await page.getByRole('button', { name: 'all pages' }).click();
      for (const { title } of pages) {
        const { x, width, height } = await page.getByRole('link', { name: title }).boundingBox();
        assert.ok(x >= 0 && x + width <= 375 && height >= 44, title);
      }
      await page.getByRole('link', { name: 'Stress' }).click();
      await page.getByRole('slider', { name: 'Size', exact: true }).waitFor();
    },
    { viewport: { width: 375, height: 600 } },
  ));

test('a page whose stylesheet fails says so', () =>
  withDemo('scaler', async (page, problems) => {
    await page.route('**/scaler/style.css', (route) => route.abort());
    await Promise.all([page.waitForEvent('pageerror'), page.reload()]);
    await page.getByText('scaler/style.css could not be fetched').waitFor();
    assert.match(problems.splice(0).at(-1), /style\.css/);
  }));

test('the inspector picks in any batching scene, and the counts follow its edits', () =>
  withDemo(
    'batching',
    async (page) => {
      await page.locator('#inspect').click();
      await page.getByRole('button', { name: 'Pick', exact: true }).click();
      const { x, y, width, height } = await page.locator('figure canvas').nth(2).boundingBox();
      await page.mouse.click(x + width / 2 + 20, y + height / 2);
      await page.evaluate(
        "import('tenter/inspector').then((module) => Object.assign(window, module))",
      );
      await page.waitForFunction("inspect(uis[2], { panel: false }).selected?.name === 'healing'");
      assert.equal(await page.locator('tenter-inspector').count(), 1);

      await page.evaluate('inspect(uis[2]).selected.parent.set({ mask: {} })');
      await page.waitForFunction("document.querySelectorAll('.ours')[2].textContent > 1");
    },
    { viewport: { width: 900, height: 700 } },
  ));
