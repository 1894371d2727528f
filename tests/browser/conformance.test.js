import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inPage } from '../support/browser.js';
import { casesOf } from '../support/conformance.js';

const cases = casesOf('image');

test(`image: ${cases.length} cases show uGUI's texels`, async () => {
  const failures = await inPage(async (kit, cases) => {
    const failures = [];
    const canvas = kit.addCanvas(1, 1);
    const ui = await kit.createUI({ canvas, autoStart: false });
    for (const { id, display, scene, expect } of cases) {
      if (canvas.width !== display.width || canvas.height !== display.height) {
        Object.assign(canvas.style, { width: `${display.width}px`, height: `${display.height}px` });
        await kit.animationFrames(2);
      }
      const root = await ui.load(scene, { baseUrl: '/corpus/' });
      ui.frame(1 / 60);
      const pixels = kit.readPixels(canvas);
      for (const [x, y, u, v] of expect.samples) {
        const [red, green, blue] = pixels.at(x, y);
        const isRight =
          u === null
            ? blue <= 127
            : blue > 127 && Math.abs(red - u * 256) <= 2 && Math.abs(green - v * 256) <= 2;
        if (!isRight) failures.push(`${id} (${x}, ${y}): ${red},${green},${blue} for ${u}, ${v}`);
      }
      root.destroy();
    }
    return failures;
  }, cases);
  assert.deepEqual(failures, []);
});
