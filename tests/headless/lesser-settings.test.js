// Parts of uGUI's model that the slice of the conformance corpus does not reach.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertClose } from '../support/conformance.js';
import { click, drag, load, png, runFrames, times } from '../support/headless.js';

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

/** Puts the only control through each state but normal, and gives what `read` sees in them. */
function throughStates({ ui, root }, read) {
  const [node] = root.children;
  const steps = [
    () => ui.input.pointer('move', 400, 300),
    () => ui.input.pointer('down', 400, 300),
    () => ui.input.pointer('up', 400, 300),
    () => node.set({ button: { interactable: false } }),
  ];
  return steps.map((step) => {
    step();
    runFrames(ui, 10);
    return read(node);
  });
}

const byState = (suffix, valueAt) =>
  Object.fromEntries(
    ['highlighted', 'pressed', 'selected', 'disabled'].map((state, index) => [
      state + suffix,
      valueAt(index + 1),
    ]),
  );

test('each state has its own tint, sprite and scale', async () => {
  const sprites = byState('', (size) => ({ src: png(size, size) }));
  const names = Object.keys(sprites);
  const colors = byState('Color', (level) => [level / 4, 0, 0, 1]);
  const spriteState = byState('Sprite', (place) => names[place - 1]);
  for (const [button, read] of [
    [{ colors }, (node) => node.button.tint[0] * 4],
    [{ transition: 'spriteSwap', spriteState }, (node) => node.layoutSizes.preferredWidth],
    [
      { transition: 'tween', scales: byState('Scale', (scale) => scale) },
      (node) => node.screenRect.width / 100,
    ],
  ]) {
    const stage = await load([{ image: {}, button }], { sprites });
    assertClose(throughStates(stage, read), [1, 2, 3, 4], Object.keys(button).at(-1));
  }
});

test("a toggle's graphic fades out, or with no toggleTransition goes at once", async () => {
  for (const [toggleTransition, expected] of [
    ['fade', [1, 0]],
    ['none', [0, 0]],
  ]) {
    const toggle = { isOn: true, graphic: '[0]', toggleTransition };
    const { ui, root } = await load([{ toggle, children: [{ image: {} }] }]);
    ui.frame();
    root.children[0].toggle.isOn = false;
    const shown = [0.05, 0.1].map((dt) => ui.frame(dt) ?? ui.stats.graphics);
    assert.deepEqual(shown, expected, toggleTransition);
  }
});

test('a clear graphic is left out of the frame, unless cullTransparentMesh is off', async () => {
  const clear = (cullTransparentMesh) => ({
    image: {},
    canvasRenderer: { color: [1, 1, 1, 0], cullTransparentMesh },
  });
  const { ui, root } = await load([clear(true), clear(false)]);
  ui.frame();
  assert.deepEqual(
    root.children.map((child) => child.absoluteDepth),
    [-1, 0],
  );
});

test('groups of different alpha share a draw call', async () => {
  const { ui } = await load([0.2, 0.7, 1].map((alpha) => ({ canvasGroup: { alpha }, image: {} })));
  ui.frame();
  assert.deepEqual([ui.stats.graphics, ui.stats.drawCalls], [3, 1]);
});

test('sortingOrder has 16 bits', async () => {
  const { root } = await load();
  for (const sortingOrder of [-32768, 32767]) root.set({ canvas: { sortingOrder } });
  assert.throws(() => root.set({ canvas: { sortingOrder: 32768 } }), /from -32768 to 32767/);
  assert.equal(root.canvas.sortingOrder, 32767);
});

test('a node that is changed and then destroyed costs its frame nothing', async () => {
  const { ui, root } = await load([{ verticalLayoutGroup: {}, children: [{ text: {} }] }]);
  ui.frame();
  root.find('[0]/[0]').text.text = 'Never shown';
  root.children[0].destroy();
  ui.frame();
  assert.deepEqual([ui.stats.groupsArranged, ui.stats.meshesBuilt], [0, 0]);
});

test('a tiled image takes no more quads for 100,000 tiles than for one', async () => {
  const floor = { sizeDelta: [4, 4], image: { sprite: 'tile', type: 'tiled' } };
  const { ui, root } = await load([floor], {
    sprites: { tile: { src: png(4, 4), border: [1, 1, 1, 1] } },
  });
  ui.frame();
  const forOne = ui.stats.quads;
  root.children[0].setSizeDelta(800, 600);
  ui.frame();
  assert.ok(forOne > 0 && ui.stats.quads <= forOne);
});

test('best fit keeps between its least and greatest size', async () => {
  const limits = { resizeTextForBestFit: true, resizeTextMinSize: 17, resizeTextMaxSize: 23 };
  const { root } = await load(
    ['.', 'Word '.repeat(99)].map((text) => ({ text: { text, ...limits } })),
  );
  assert.deepEqual(
    root.children.map(({ text }) => text.fontSizeUsedForBestFit),
    [23, 17],
  );
});

test('stopMovement ends a fling where it is', async () => {
  const { ui, root } = await load([
    { image: {}, scrollRect: { content: '[0]' }, children: [{ sizeDelta: [100, 9000] }] },
  ]);
  const { scrollRect } = root.children[0];
  drag(ui, [400, 260], [0, 80]);
  assert.ok(scrollRect.velocity[1] > 100);
  scrollRect.stopMovement();
  const before = scrollRect.content.anchoredPosition;
  runFrames(ui, 5);
  assert.deepEqual(scrollRect.content.anchoredPosition, before);
});

test('a drag knows where its press began, and each pointer whether it is over the UI', async () => {
  const { ui, root } = await load([{ image: {} }]);
  const seen = [];
  root.children[0].on('drag', ({ pressPosition, position }) => seen.push(pressPosition, position));
  ui.input.pointer('down', 400, 300, { id: 4, isTouch: true });
  ui.input.pointer('down', 9, 9, { id: 5, isTouch: true });
  ui.input.pointer('move', 700, 300, { id: 4, isTouch: true });
  assert.deepEqual(seen.flat(), [400, 300, 700, 300]);
  assert.deepEqual([ui.isPointerOver(4), ui.isPointerOver(5)], [true, false]);
});

test('a node is active in the hierarchy only while all above it are', async () => {
  const { root } = await load(times(2, (index) => ({ active: !index, children: [{}] })));
  assert.deepEqual(
    root.children.map((child) => child.children[0].activeInHierarchy),
    [true, false],
  );
});
