import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inPage } from '../support/browser.js';

test('F59: UIs that come and go leave a HUD its context, and their canvases can be used again', async () => {
  const result = await inPage(
    async (kit) => {
      const hud = await kit.show([], { width: 8, height: 8 });
      const canvases = []; // so that collecting garbage cannot help
      for (let round = 0; round < 20; round++) {
        const canvas = kit.addCanvas(8, 8);
        (await kit.createUI({ canvas })).destroy();
        canvases.push(canvas);
      }
      const [canvas] = canvases;
      const isLost = (each) => each.getContext('webgl2').isContextLost();
      const wasGivenUp = isLost(canvas);
      const ui = await kit.createUI({ canvas });
      await ui.load({ version: 1, root: { image: { color: 'red' } } });
      ui.frame();
      return [isLost(hud.canvas), wasGivenUp, kit.readPixels(canvas).at(4, 4)];
    },
    undefined,
    {},
  );
  assert.deepEqual(result, [false, true, [255, 0, 0, 255]]);
});
