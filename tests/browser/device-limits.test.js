// What a device or a browser may refuse, though the rasteriser of these tests does not.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { inProject } from '../../tools/paths.ts';
import { inPage } from '../support/browser.js';

test('every varying at once, with gl_FragCoord, fits the 15 rows that WebGL2 promises', () => {
  const source = readFileSync(inProject('shaders/shared.glsl'), 'utf8');
  const count = (type) => source.split(`\nVARYING ${type} `).length - 1;
  const [fours, threes, twos, ones] = ['vec4', 'vec3', 'vec2', 'float'].map(count);
  assert.equal(fours + threes + twos + ones, source.match(/^VARYING /gm).length);
  // A float fills the gap beside a vec3, and a vec2 shares a row.
  const rows = 1 + fours + threes + Math.ceil((twos * 2 + Math.max(ones - threes, 0)) / 4);
  assert.ok(rows <= 15, `${rows} rows`);
});

test('where the browser grants a smaller buffer than was asked for, nothing is cropped', async () => {
  const corner = await inPage(async (kit) => {
    // Browsers cap a buffer's area too, at a size that is too slow to draw here.
    for (const side of ['Width', 'Height']) {
      Object.defineProperty(WebGL2RenderingContext.prototype, `drawingBuffer${side}`, {
        get() {
          return Math.min(this.canvas[side.toLowerCase()], 100);
        },
      });
    }
    const square = kit.box(180, 180, 20, 20, { image: {} });
    const { draw } = await kit.show([square], { width: 200, height: 200 });
    const pixels = draw();
    return [pixels.width, pixels.at(95, 95)[3], pixels.at(85, 85)[3]];
  });
  assert.deepEqual(corner, [100, 255, 0]);
});
