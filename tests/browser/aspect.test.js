import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inPage } from '../support/browser.js';

test('preserveAspect keeps a square sprite square, at the side that its pivot says', async () => {
  const alphas = await inPage(async (kit) => {
    const image = { sprite: 'square', preserveAspect: true };
    const node = { sizeDelta: [100, 40], pivot: [0, 0.5], anchoredPosition: [-50, 0], image };
    const { pixels } = await kit.show([node], { sprites: { square: kit.solid('red') } });
    return [1, 38, 42].map((x) => pixels.at(x, 50)[3]);
  });
  assert.deepEqual(alphas, [255, 255, 0]);
});
