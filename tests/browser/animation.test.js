import assert from 'node:assert/strict';
import { inPage } from '../support/browser.js';
import { assertColors, blue, clear, lime, red } from '../support/colors.js';
import { test } from '../support/either-browser.js';

// The canvas is 100 by 100, and each emitter is a point at its centre.
const drawAfter = (seconds, children, points) =>
  inPage(
    async (kit, { seconds, children, points }) => {
      const { ui, canvas } = await kit.show(children);
      ui.frame(seconds - 1 / 60); // one frame has been drawn
      const pixels = kit.readPixels(canvas);
      return { colors: points.map(([x, y]) => pixels.at(x, y)), draws: ui.stats.drawCalls };
    },
    { seconds, children, points },
  );

const one = (settings) => ({
  sizeDelta: [0, 0],
  particles: {
    burst: 1,
    spread: 0,
    lifetime: [2, 2],
    speed: [0, 0],
    endColor: 'white',
    ...settings,
  },
});

test('a particle flies, falls, grows and changes colour, in the same draw as an image', async () => {
  const flight = { angle: 0, speed: [30, 30], gravity: [0, -40], startSize: 0, endSize: 20 };
  const { colors, draws } = await drawAfter(
    1,
    [
      { sizeDelta: [10, 10], image: { color: 'lime' } },
      one({ ...flight, startColor: 'red', endColor: 'blue' }),
    ],
    [
      [76, 26],
      [83, 33],
      [86, 30],
      [50, 50],
    ],
  );
  assertColors(colors, [[128, 0, 128, 255], [128, 0, 128, 255], clear, lime]);
  assert.equal(draws, 1);
});

test('particles spin, make for their target, and are clipped by a mask', async () => {
  const spinner = one({ color: 'red', spin: [45, 45], startSize: 20, endSize: 20 });
  const homing = one({ color: 'blue', lifetime: [1.01, 1.01], target: '../Goal' });
  const { colors } = await drawAfter(
    1,
    [
      { sizeDelta: [100, 16], rectMask2D: {}, children: [spinner] },
      { name: 'Goal', anchoredPosition: [-35, 35] },
      homing,
    ],
    [
      [61, 50],
      [59, 57],
      [50, 60],
      [15, 85],
    ],
  );
  assertColors(colors, [red, clear, clear, blue]);
});

test("the browser's wish for reduced motion is followed until the app decides", async () => {
  const seen = await inPage(
    async (kit) => {
      const { ui } = await kit.show([]);
      return [null, false, null].map((choice) => {
        ui.reducedMotion = choice;
        return ui.reducedMotion;
      });
    },
    null,
    { reducedMotion: 'reduce' },
  );
  assert.deepEqual(seen, [true, false, true]);
});
