import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inPage } from '../support/browser.js';
import { sheetOf } from '../support/sheets.js';

test('trimmed and rotated frames draw upright, in their margins, with no neighbour', async () => {
  const [trimmed, turned] = await inPage(async (kit, items) => {
    const results = [];
    for (const sprite of ['trimmed.png', 'turned.png']) {
      const children = [kit.box(0, 0, 90, 60, { image: { sprite } })];
      const { pixels } = await kit.show(children, { spriteSheets: { items } });
      // The art covers x from 12 to 72 and y from 24 to 54.
      const points = [
        [20, 50],
        [65, 50],
        [20, 28],
        [65, 28],
        [6, 40],
        [80, 40],
        [40, 15],
        [40, 58],
      ];
      results.push({
        colors: points.map(([x, y]) => pixels.at(x, y).join()),
        magenta: pixels.count((r, g, b) => r > 200 && b > 200 && g < 50),
      });
    }
    return results;
  }, sheetOf());
  const quarters = ['255,0,0,255', '0,255,0,255', '0,0,255,255', '64,64,64,128'];
  const expected = { colors: [...quarters, ...Array(4).fill('0,0,0,0')], magenta: 0 };
  assert.deepEqual(trimmed, expected);
  assert.deepEqual(turned, expected);
});
