// Parts of uGUI's model that the slice of the conformance corpus does not reach.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { click, load, png } from '../support/headless.js';

test('absoluteDepth is the place in the painting order, or -1 out of sight', async () => {
  const { ui, root } = await load([
    { image: {}, canvas: { overrideSorting: true, sortingOrder: 1 } },
    { image: {} },
    { image: {}, anchoredPosition: [5000, 0] },
    { image: {} },
  ]);
  ui.frame();
  assert.deepEqual(
    root.children.map((child) => child.absoluteDepth),
    [2, 0, -1, 1],
  );
});

test('each physical unit has its length, at the fallback DPI if none is known', async () => {
  const perInch = { centimeters: 2.54, millimeters: 25.4, inches: 1, points: 72, picas: 6 };
  for (const [physicalUnit, count] of Object.entries(perInch)) {
    for (const dpi of [200, 0]) {
      const canvasScaler = {
        uiScaleMode: 'constantPhysicalSize',
        physicalUnit,
        fallbackScreenDPI: 120,
        defaultSpriteDPI: 50,
      };
      const { root } = await load([{ image: { sprite: 'inch' } }], {
        display: { dpi },
        root: { canvasScaler },
        sprites: { inch: { src: png(50, 50) } },
      });
      const [picture] = root.children;
      picture.image.setNativeSize();
      assert.ok(Math.abs(root.canvas.scaleFactor - (dpi || 120) / count) < 1e-4, physicalUnit);
      assert.ok(Math.abs(picture.screenRect.width - (dpi || 120)) < 0.01, physicalUnit);
    }
  }
});

test("a click turns a group's lit toggle off only with allowSwitchOff", async () => {
  for (const allowSwitchOff of [false, true]) {
    const lit = { image: {}, toggle: { isOn: true, group: '..' } };
    const { ui, root } = await load([lit], { root: { toggleGroup: { allowSwitchOff } } });
    click(ui, [400, 300]);
    assert.equal(root.children[0].toggle.isOn, !allowSwitchOff);
  }
});
