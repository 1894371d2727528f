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
      { deviceScaleFactor: ratio, viewport: { width: 600, height: 560 } },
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

const grid = "root.find('SafeArea/Inventory/Viewport/Grid')";
const scrolled = `${grid}.parent.scrollRect.scrollOffset[1]`;
const slot = (index) => `${grid}.children[${index}]`;
const inSettings = (path) => `menus.find('Settings/Content/Card/Body/Tabs/${path}')`;

/** In CSS pixels from the top-left, at a pixel ratio of 1. */
async function pointIn(page, node, across = 0.5) {
  const { x, y, width, height } = await page.evaluate(`${node}.screenRect`);
  return [x + width * across, page.viewportSize().height - y - height / 2];
}

test('the settings screen changes the HUD, by mouse and keys', () =>
  withDemo(
    async (page) => {
      const click = async (node, across) =>
        page.mouse.click(...(await pointIn(page, node, across)));
      await click("root.find('SafeArea/Settings')");
      await click(inSettings('Pages/[0]/opacity/Track'), 0.01);
      assert.equal(await page.evaluate("root.find('SafeArea').canvasGroup.alpha"), 0.3);
      await click(inSettings('Pages/[0]/scale/Track'), 0.01);
      await afterFrames(page);
      assert.ok(Math.abs((await page.evaluate('root.canvas.scaleFactor')) - 0.6 * 0.625) < 1e-6);

      await click(inSettings('Pages/[0]/theme'), 0.8);
      for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
      const surface = "menus.find('Settings/Content/Card').roundedRect.color";
      assert.deepEqual(await page.evaluate(surface), [1, 1, 1, 1]);
      assert.equal(await page.evaluate('ui.selected.name'), 'theme');

      await click(inSettings('Bar'), 0.8);
      await click(inSettings('Pages/[1]/minimap'));
      assert.equal(await page.evaluate("root.find('SafeArea/Minimap').active"), false);

      await page.keyboard.press('Escape');
      assert.equal(await page.evaluate('menus.children.length'), 0);
      assert.equal(await page.evaluate('ui.selected.path'), 'Canvas/SafeArea/Settings');
      await page.keyboard.press('Escape');
      assert.equal(await page.evaluate(`${inSettings('Pages/[1]/minimap')}.toggle.isOn`), false);
    },
    { viewport: { width: 800, height: 560 } },
  ));

test('the mouse shows a tooltip, swaps two items and scrolls the inventory', () =>
  withDemo(
    async (page) => {
      await page.mouse.move(...(await pointIn(page, slot(0))));
      await page.waitForFunction(`${slot(0)}.find('Tooltip')?.canvasGroup.alpha === 1`);
      await page.mouse.down();
      await page.mouse.move(...(await pointIn(page, slot(10))), { steps: 3 });
      await page.mouse.up();
      const names = `[${slot(0)}.name, ${slot(10)}.name]`;
      assert.deepEqual(await page.evaluate(names), ['Axe', 'Sword']);
      assert.ok(Math.abs(await page.evaluate(scrolled)) < 1e-6);
      for (const key of ['Enter', 'ArrowUp', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
      assert.deepEqual(await page.evaluate(names), ['Sword', 'Axe']);
      await page.mouse.wheel(0, 100);
      await page.waitForFunction(`${scrolled} > 50`);
    },
    { viewport: { width: 844, height: 390 } },
  ));

test('a held finger carries an item, and a swipe scrolls', () =>
  withDemo(
    async (page) => {
      const session = await page.context().newCDPSession(page);
      const touch = (type, ...points) =>
        session.send('Input.dispatchTouchEvent', {
          type,
          touchPoints: points.map(([x, y]) => ({ x, y })),
        });
      const [top, middle, bottom] = await Promise.all(
        [0, 6, 12].map((index) => pointIn(page, slot(index))),
      );
      await touch('touchStart', top);
      await page.waitForTimeout(400);
      await touch('touchMove', middle);
      await touch('touchMove', bottom);
      await touch('touchEnd');
      await page.waitForFunction(`${slot(12)}.name === 'Sword'`);

      // A stopped clock keeps a slow machine from turning the swipe into a hold.
      await page.evaluate('{ const now = performance.now(); performance.now = () => now; }');
      await touch('touchStart', bottom);
      await touch('touchMove', middle);
      await touch('touchMove', top);
      await touch('touchEnd');
      await page.waitForFunction(`${scrolled} > 30`);
      assert.equal(await page.evaluate(`${slot(12)}.name`), 'Sword');
    },
    { viewport: { width: 390, height: 844 }, hasTouch: true },
  ));
