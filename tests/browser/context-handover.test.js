import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inPage } from '../support/browser.js';

test('a context that a destroyed UI owned can be shared with no GL error', async () => {
  const result = await inPage(async (kit) => {
    const { ui: owner, canvas } = await kit.show([{ image: {} }]);
    owner.destroy();
    const gl = canvas.getContext('webgl2');
    const ui = await kit.createUI({ gl });
    await ui.load({ version: 1, root: { image: { color: 'red' } } });
    ui.frame();
    return [gl.getError(), kit.readPixels(canvas).at(50, 50)];
  });
  assert.deepEqual(result, [0, [255, 0, 0, 255]]);
});
