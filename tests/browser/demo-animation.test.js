import assert from 'node:assert/strict';
import { test } from 'node:test';
import { click, withDemo } from '../support/demo.js';

test("the gallery's reward plays on a tap, and skips to its total on another", () =>
  withDemo('gallery', async (page) => {
    const stage = "content.find('Animation/Reward/Stage')";
    const read = (dt) =>
      page.evaluate(`{
        ui.frame(${dt});
        [${stage}.find('Total').text.text, ${stage}.find('Coins').particles.count];
      }`);
    await page.evaluate(`{
      ui.paused = true;
      ui.reducedMotion = false;
      root.find('Gallery').scrollRect.scrollTo(${stage}, { alignment: 0.5 });
    }`);
    assert.deepEqual(await read(0), ['750', 0]);
    await click(page, stage);
    assert.deepEqual(await read(1.5), ['500', 24]);
    await click(page, stage);
    assert.deepEqual(await read(0), ['750', 0]);
  }));
