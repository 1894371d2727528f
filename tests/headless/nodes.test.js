import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load, png, rectOf, times } from '../support/headless.js';

const names = (node) => node.children.map(({ name }) => name);

test('a long list of children, and of roots, follows every edit and leaves earlier copies alone', async () => {
  const { ui, root } = await load(times(70, (index) => ({ name: `${index}` })));
  const [expected, expectedRoots] = [times(70, String), [root.name]];
  for (let step = 0; step < 200; step++) {
    const [before, namesBefore] = [root.children, names(root)];
    // One edit between readings, or two.
    for (let edit = 0; edit <= +(step % 5 === 0); edit++) {
      const index = (step * 37 + edit) % expected.length;
      if (step % 2) {
        const place = step % 3 ? index : expected.length * (step % 4 === 1);
        root.add({ name: `new ${step} ${edit}` }, place);
        expected.splice(place, 0, `new ${step} ${edit}`);
      } else {
        root.find(expected[index]).setParent(null);
        expectedRoots.push(...expected.splice(index, 1));
      }
    }
    assert.deepEqual(names(root), expected);
    assert.deepEqual(names({ children: before }), namesBefore);
    assert.deepEqual(names({ children: ui.roots }), expectedRoots);
    assert.ok(Object.isFrozen(root.children));
  }
  assert.equal(root.children, root.children);
  assert.equal(ui.roots, ui.roots);
});

test('paths lead down, up and to nothing, and a node has one handle', async () => {
  const { root } = await load([{ name: 'Menu', children: [{ name: 'Play' }] }, { name: '条' }]);
  const play = root.find('Menu/Play');
  assert.equal(play, root.children[0].children[0]);
  assert.equal(play.path, 'Canvas/Menu/Play');
  assert.equal(play.find('../../条'), root.children[1]);
  assert.deepEqual([root.find('.'), root.find('..'), root.find('Menu/Quit')], [root, null, null]);
});

test('siblings keep the order of an array that is edited the same way', async () => {
  const model = times(300, String);
  const { root } = await load(model.map((name) => ({ name })));
  for (let step = 1; step < 900; step++) {
    const [name] = model.splice((step * 7919) % model.length, 1);
    const index = (step * 104729) % (model.length + 1);
    if (step % 4 === 0) root.find(name).destroy();
    else {
      root.find(name).siblingIndex = index;
      model.splice(index, 0, name);
      assert.equal(root.find(name).siblingIndex, index);
    }
  }
  assert.deepEqual(names(root), model);
});

test('a node keeps its own values under a new parent, and becomes a canvas under none', async () => {
  const { ui, root } = await load([{ name: 'A' }, { name: 'B', anchoredPosition: [100, 0] }]);
  const node = root.find('A');
  node.parent = root.find('B');
  assert.deepEqual(rectOf(node), [450, 250, 100, 100]);
  node.parent = null;
  assert.deepEqual(
    [ui.roots, rectOf(node)],
    [
      [root, node],
      [0, 0, 800, 600],
    ],
  );
});

test('set adds, edits, swaps and removes components', async () => {
  const { root } = await load([{ image: { fillAmount: 0.4, fillCenter: false } }]);
  const [node] = root.children;
  node.set({ image: { fillAmount: 0.1 }, canvasGroup: { alpha: 0.5 } });
  assert.deepEqual(node.toJSON(), {
    canvasGroup: { alpha: 0.5 },
    image: { fillCenter: false, fillAmount: 0.1 },
  });
  node.set({ text: { text: 'a' }, image: null, canvasGroup: null });
  assert.deepEqual([node.image, node.toJSON()], [undefined, { text: { text: 'a' } }]);
});

test('vectors read back as frozen copies, and clamped fields clamp as in uGUI', async () => {
  const { root } = await load([{ image: {}, effects: [{ outline: {} }, { shadow: {} }] }]);
  const [node] = root.children;
  const before = node.anchoredPosition;
  node.setAnchoredPosition(0.1, 1 / 3);
  node.image.fillAmount = -2;
  node.effects[1].shadow.effectDistance = [700, 2];
  assert.ok(Object.isFrozen(before));
  assert.deepEqual(
    [before, node.anchoredPosition],
    [
      [0, 0],
      [0.1, 1 / 3],
    ],
  );
  assert.equal(node.image.fillAmount, 0);
  assert.deepEqual(node.toJSON().effects, [
    { outline: {} },
    { shadow: { effectDistance: [600, 2] } },
  ]);
});

test('colours may be written in any CSS notation', async () => {
  const { root } = await load([{ image: {} }]);
  const { image } = root.children[0];
  for (const [color, bytes] of Object.entries({
    '#F008': [255, 0, 0, 136],
    RebeccaPurple: [102, 51, 153, 255],
    transparent: [0, 0, 0, 0],
    'rgba(0, 51, 255, 0.2)': [0, 51, 255, 51],
    'hsl(120 100% 50% / 20%)': [0, 255, 0, 51],
    'oklch(0.628 0.2577 29.23)': [255, 0, 0, 255],
  })) {
    image.color = color;
    assert.deepEqual(
      image.color.map((channel) => Math.round(channel * 255)),
      bytes,
      color,
    );
  }
});

test('two scenes may give one name to different sprites, and toJSON keeps both', async () => {
  const scene = (width) => ({
    version: 1,
    sprites: { icon: { src: png(width, 1) } },
    root: { children: [{ name: `${width}`, image: { sprite: 'icon' } }] },
  });
  const { ui } = await load();
  const [first, second] = [await ui.load(scene(10)), await ui.load(scene(20))];
  const widths = (root) => root.children.map((node) => node.layoutSizes.preferredWidth);
  first.add({ image: { sprite: 'icon' } });
  second.find('20').parent = first;
  second.destroy();
  assert.deepEqual(widths(first), [10, 10, 20]);
  assert.deepEqual(widths(await ui.load(first.toJSON())), [10, 10, 20]);
});

test('sprites can be loaded later, and go with the last node that has them', async () => {
  const { ui, root } = await load([{}]);
  const [node] = root.children;
  await node.loadAssets({ sprites: { late: { src: png(7, 9) } } });
  node.set({ image: { sprite: 'late' } });
  ui.frame(); // a sprite enters the atlas as it is first drawn
  assert.deepEqual([node.layoutSizes.preferredHeight, ui.stats.atlasPages], [9, 1]);
  node.destroy();
  assert.equal(ui.stats.atlasPages, 0);
  assert.throws(() => root.add({ image: { sprite: 'late' } }), /image\.sprite is "late"/);
});
