import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertClose } from '../support/conformance.js';
import { load, png, rectOf } from '../support/headless.js';

async function scaleOn(width, height, canvasScaler, display) {
  const { root } = await load([], {
    display: { width, height, ...display },
    root: { canvasScaler },
  });
  return root.canvas.scaleFactor;
}

const withScreen = (referenceResolution, more) => ({
  uiScaleMode: 'scaleWithScreenSize',
  referenceResolution,
  ...more,
});

test('a 1920×1080 reference on 2340×1080 follows the width at match 0 and the height at 1', async () => {
  assert.equal(await scaleOn(2340, 1080, withScreen([1920, 1080])), 1.21875);
  assert.equal(await scaleOn(2340, 1080, withScreen([1920, 1080], { matchWidthOrHeight: 1 })), 1);
});

test('an 800×600 reference on 1600×900 gives 2, 1.5 or √3, by match mode', async () => {
  const scale = (more) => scaleOn(1600, 900, withScreen([800, 600], more));
  assert.equal(await scale({ matchWidthOrHeight: 0 }), 2);
  assert.equal(await scale({ screenMatchMode: 'shrink' }), 2);
  assert.equal(await scale({ matchWidthOrHeight: 1 }), 1.5);
  assert.equal(await scale({ screenMatchMode: 'expand' }), 1.5);
  assertClose(await scale({ matchWidthOrHeight: 0.5 }), Math.sqrt(3), 'match 0.5', 1e-6, 0);
});

test('match 0.5 cancels a doubled width against a halved height', async () => {
  assert.equal(await scaleOn(1600, 300, withScreen([800, 600], { matchWidthOrHeight: 0.5 })), 1);
});

test('400×400 pixels at a constant factor of 2 is 200×200 units', async () => {
  const display = { width: 400, height: 400 };
  const { root } = await load([], { display, root: { canvasScaler: { scaleFactor: 2 } } });
  assert.deepEqual(root.sizeDelta, [200, 200]);
});

test('a 640 px sprite at 100 pixels per unit is natively 1280 under a reference of 200', async () => {
  const { root } = await load([{ anchorMax: [1, 1], image: { sprite: 'wide' } }], {
    sprites: { wide: { src: png(640, 4) } },
    root: { canvasScaler: { referencePixelsPerUnit: 200 } },
  });
  root.children[0].image.setNativeSize();
  assert.deepEqual(rectOf(root.children[0]).slice(2), [1280, 8]);
});

test('the pixel ratio counts without a scaler and in CSS mode, but not in pixel mode', async () => {
  const display = { devicePixelRatio: 2.5 };
  const css = { uiScaleMode: 'constantCssPixelSize', scaleFactor: 2 };
  assert.equal(await scaleOn(100, 100, undefined, display), 2.5);
  assert.equal(await scaleOn(100, 100, css, display), 5);
  assert.equal(await scaleOn(100, 100, {}, display), 1);
});

test('DPI is 96 times the ratio, and a given DPI leaves the ratio at 1', async () => {
  const inches = { uiScaleMode: 'constantPhysicalSize', physicalUnit: 'inches' };
  assert.equal(await scaleOn(100, 100, inches, { devicePixelRatio: 2 }), 192);
  assert.equal(await scaleOn(100, 100, undefined, { dpi: 300 }), 1);
});

test('a scaler on a nested canvas does nothing', async () => {
  const { root } = await load([{ canvas: {}, canvasScaler: { scaleFactor: 5 } }], {
    root: { canvasScaler: { scaleFactor: 2 } },
  });
  const { canvas } = root.children[0];
  assert.deepEqual([canvas.scaleFactor, canvas.isRootCanvas, canvas.rootCanvas], [2, false, root]);
  assert.deepEqual(canvas.renderingDisplaySize, [800, 600]);
});

test('a display of no size keeps every rectangle finite', async () => {
  const display = { width: 0, height: 0 };
  const { root } = await load([{}], { display, root: { canvasScaler: withScreen([800, 600]) } });
  assert.deepEqual(rectOf(root.children[0]), [-50, -50, 100, 100]);
});

test('a safe area keeps clear of the insets that it names, and follows them', async () => {
  const { ui, root } = await load([{ safeArea: {} }, { safeArea: { top: false } }], {
    display: { devicePixelRatio: 2, safeAreaInsets: [10, 20, 30, 40] },
  });
  assert.deepEqual(root.children.map(rectOf), [
    [10, 20, 760, 540],
    [10, 20, 760, 580],
  ]);
  ui.resize(800, 600, { safeAreaInsets: [0, 0, 50, 0] });
  assert.deepEqual(rectOf(root.children[0]), [0, 0, 750, 600]);
});
