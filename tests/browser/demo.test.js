import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { withPage } from '../support/browser.js';

const withDemo = (use, options) =>
  withPage(
    '/demo/',
    async (page) => {
      await page.waitForFunction('window.root');
      await use(page);
    },
    { viewport: { width: 1280, height: 720 }, reducedMotion: 'reduce', ...options },
  );

const afterFrames = (page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });

async function resize(page, width, height) {
  await page.setViewportSize({ width, height });
  await afterFrames(page);
}

const bufferSize = (page) => page.$eval('canvas', (canvas) => [canvas.width, canvas.height]);

const health = (page) => page.evaluate("root.find('SafeArea/Player/Health/Fill').image.fillAmount");

/** Gives a function from a point, measured from the top-left, to its red, green and blue. */
async function capture(page) {
  const { width, data } = PNG.sync.read(await page.screenshot());
  return (x, y) => {
    const start = (Math.floor(y) * width + Math.floor(x)) * 4;
    return [...data.subarray(start, start + 3)];
  };
}

test('the demo loads and animates with no error', () =>
  withDemo(
    async (page) => {
      const before = await health(page);
      await afterFrames(page);
      assert.notEqual(await health(page), before);
    },
    { reducedMotion: 'no-preference' },
  ));

test('nothing moves for someone who prefers reduced motion', () =>
  withDemo(async (page) => {
    await afterFrames(page);
    assert.equal(await health(page), 0.75);
  }));

// The scale is the smaller of the two ratios to the reference resolution. The place name's plate
// is 128 units wide, and its centre is `inset` units from the top-right corner.
const windows = [
  { width: 1600, height: 720, ratio: 1, scale: 1, inset: [98, 174], plateScale: 1 },
  { width: 960, height: 720, ratio: 2, scale: 1.5, inset: [98, 174], plateScale: 1 },
  { width: 390, height: 844, ratio: 3, scale: 1170 / 456, inset: [75.6, 138.4], plateScale: 0.8 },
];

for (const { width, height, ratio, scale, inset, plateScale } of windows) {
  test(`the minimap keeps to its corner after a resize to ${width}×${height} at ${ratio}x`, () =>
    withDemo(
      async (page) => {
        await resize(page, width, height);
        assert.deepEqual(await bufferSize(page), [width * ratio, height * ratio]);
        const pixel = await capture(page);
        const plate = [0x14, 0x11, 0x1c];
        const fromCentre = (units) =>
          pixel(width * ratio + (units * plateScale - inset[0]) * scale, inset[1] * scale);
        for (const side of [-1, 1]) {
          assert.deepEqual(fromCentre(side * 60), plate);
          assert.notDeepEqual(fromCentre(side * 66), plate);
        }
      },
      { deviceScaleFactor: ratio },
    ));
}

test('the wide arrangement comes back after both phone arrangements', () =>
  withDemo(async (page) => {
    const before = await page.screenshot();
    await resize(page, 390, 844);
    await resize(page, 844, 390);
    await resize(page, 1280, 720);
    assert.ok(before.equals(await page.screenshot()));
  }));

test('a browser without WebGL2 gets a message', () =>
  withDemo(async (page) => {
    await page.addInitScript(() => {
      HTMLCanvasElement.prototype.getContext = () => null;
    });
    await page.reload();
    await page.getByText('This demo needs WebGL2').waitFor();
  }));
