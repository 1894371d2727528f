import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createUI } from '../../dist/index.js';

test('each CSS notation of red gives red', async () => {
  const ui = await createUI({ width: 1, height: 1 });
  const { image } = await ui.load({ version: 1, root: { image: {} } });
  for (const color of [
    '#ff000080',
    'rgba(255, 0, 0, 0.5)',
    'rgb(100% 0% none / 50%)',
    'color(srgb 1 0 0 / 0.5)',
    'hsla(0, 100%, 50%, 0.5)',
    'HSL(1turn 100% 50% / 0.5)',
    'hwb(0 0% 0% / 0.5)',
    'lab(54.29 80.8 69.89 / 0.5)',
    'lch(54.29 106.84 40.86 / 0.5)',
    'oklab(0.628 0.2249 0.1258 / 0.5)',
    'oklch(62.8% 0.2577 29.23 / 0.5)',
  ]) {
    image.color = color;
    const levels = image.color.map((channel) => Math.round(channel * 255));
    assert.deepEqual(levels, [255, 0, 0, 128], color);
  }
});
