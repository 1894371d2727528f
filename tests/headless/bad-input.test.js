import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createUI, TenterError } from 'tenter';
import { load, png, times } from '../support/headless.js';

const sprites = { panel: { src: png(8, 8) } };
const play = {
  name: 'Play',
  image: { sprite: 'panel' },
  effects: [{ outline: {} }, { shadow: {} }],
};

function assertRefused(root, change, message) {
  const before = JSON.stringify(root);
  assert.throws(change, (error) => {
    assert.ok(error instanceof TenterError, error);
    assert.match(error.message, message);
    return true;
  });
  assert.equal(JSON.stringify(root), before);
}

const mistakes = [
  [
    { image: { type: 'slice' } },
    /image\.type is "slice"; expected one of simple, sliced, tiled, filled$/,
  ],
  [{ imgae: {} }, /imgae is not a known key; expected one of .*image/],
  [{ image: { fill: 1 } }, /image\.fill is not a known key/],
  [JSON.parse('{ "__proto__": {} }'), /__proto__ is not a known key/],
  [{ image: { constructor: 1 } }, /image\.constructor is not a known key/],
  [{ image: true }, /image is true; expected an object/],
  [{ image: { fillAmount: '1' } }, /image\.fillAmount is "1"; expected a number/],
  [{ image: { fillAmount: Number.NaN } }, /image\.fillAmount is NaN/],
  [
    { image: { fillOrigin: 1.5 } },
    /image\.fillOrigin is 1\.5; expected a whole number from 0 to 3/,
  ],
  [{ image: { fillCenter: 0 } }, /image\.fillCenter is 0; expected true or false/],
  [{ image: { color: 'blurple' } }, /image\.color is "blurple"; expected a CSS colour/],
  [{ image: { color: [255, 0, 0, 1] } }, /image\.color is \[255, 0, 0, 1\].* from 0 to 1/],
  [{ image: { sprite: 'pnael' } }, /image\.sprite is "pnael".*"panel"/],
  [{ image: null, text: { font: 'title' } }, /text\.font is "title".*there are none/],
  [{ image: null, text: { text: 5 } }, /text\.text is 5; expected a string/],
  [{ image: {}, text: {} }, /text cannot be added: a node has one graphic/],
  [{ gridLayoutGroup: {}, verticalLayoutGroup: {} }, /verticalLayoutGroup cannot be added/],
  [
    { gridLayoutGroup: { padding: { start: 1 } } },
    /gridLayoutGroup\.padding\.start is not a known/,
  ],
  [{ canvas: { sortingOrder: 40000 } }, /canvas\.sortingOrder is 40000.* to 32767/],
  [{ pivot: [1] }, /pivot is \[1\]; expected two numbers/],
  [{ pivot: [0, Number.POSITIVE_INFINITY] }, /pivot is \[0, Infinity\]/],
  [{ offsetMin: [1, 1], offsetMax: [0, null] }, /offsetMax is \[0, null\]/],
  [{ effects: [{ grayscale: {} }, { glow: {} }] }, /effects\[1\]\.glow is not a known key/],
  [{ effects: [{ shadow: {}, outline: {} }] }, /effects\[0\] is an object; expected .* one key/],
  [{ effects: times(9, () => ({ shadow: {} })) }, /shadow would pass the limit of 8 effects/],
];

test('a mistake names its node and field, and takes back the changes before it', async () => {
  const { ui, root } = await load([{ name: 'Menu', children: [play] }], { sprites });
  const node = root.find('Menu/Play');
  for (const [mistake, message] of mistakes) {
    const at = (path) => new RegExp(`^${path}: ${message.source}`);
    const edit = { sizeDelta: [1, 2], canvasGroup: { alpha: 0.5 }, effects: [], ...mistake };
    const child = { name: 'New', children: [{ image: {} }, { name: 'Bad', ...edit }] };
    assertRefused(root, () => node.set(edit), at('Canvas/Menu/Play'));
    assertRefused(root, () => root.add(child), at('Canvas/New/Bad'));
    await assert.rejects(ui.load({ version: 1, sprites, root: child }), { message: at('New/Bad') });
  }
  assert.deepEqual([ui.roots, ui.stats.nodes], [[root], 3]);
});

test('so does a mistaken assignment or call', async () => {
  const { root } = await load([play, {}], { sprites });
  const node = root.find('Play');
  const { image } = node;
  const assign = (target, values) => () => Object.assign(target, values);
  assertRefused(root, assign(image, { fillAmout: 1 }), /^Canvas\/Play: image\.fillAmout is not/);
  assertRefused(root, assign(node, { position: [0, 0] }), /^Canvas\/Play: position is not/);
  assertRefused(root, assign(root.children[1], { active: 1 }), /^Canvas\/\[1\]: active is 1/);
  assertRefused(root, () => node.setAnchoredPosition(1), /anchoredPosition is \[1, undefined\]/);
  assertRefused(root, () => node.setSizeDelta(Number.NaN, 0), /sizeDelta is \[NaN, 0\]/);
  assertRefused(root, () => node.setParent(root, -1), /index is -1/);
  assertRefused(root, () => root.set({ canvas: null }), /^Canvas: canvas cannot be removed/);
  node.set({ image: null });
  assertRefused(root, () => image.color, /^Canvas\/Play: image\.color belongs to a component/);
});

test('a destroyed node refuses every use, even once its slot is taken again', async () => {
  const { root } = await load([{ name: 'Menu', children: [play] }], { sprites });
  const node = root.find('Menu/Play');
  const { image } = node;
  root.find('Menu').destroy();
  root.add({ name: 'Other', children: [play] });
  for (const [field, use] of Object.entries({
    name: () => node.name,
    anchoredPosition: () => node.setAnchoredPosition(1, 1),
    'image.color': () => Object.assign(image, { color: 'red' }),
    add: () => node.add({}),
    destroy: () => node.destroy(),
  })) {
    assertRefused(root, use, new RegExp(`^Canvas/Menu/Play: ${field} .* destroyed`));
  }
  assertRefused(
    root,
    () => root.find('Other').setParent(node),
    /parent Canvas\/Menu\/Play .* destroyed/,
  );
});

test('a node cannot go under itself, its descendants or another UI', async () => {
  const { root } = await load([{ name: 'A', children: [{ name: 'B' }] }]);
  const [a, b, other] = [root.find('A'), root.find('A/B'), (await load()).root];
  assertRefused(root, () => a.setParent(a), /^Canvas\/A: parent would make the node its own/);
  assertRefused(root, () => a.setParent(b), /^Canvas\/A: parent would make the node its own/);
  assertRefused(root, () => a.setParent(other), /^Canvas\/A: parent .* of the same UI/);
});

test('wrong options name themselves', async () => {
  await assert.rejects(createUI({ canvas: null }), /canvas is null; expected a canvas element/);
  await assert.rejects(createUI({ width: 1 }), /height is undefined/);
  await assert.rejects(createUI({ width: 1, height: 1, dip: 96 }), /dip is not a known key/);
  const { ui } = await load();
  assert.throws(() => ui.resize(-1, 5), /width is -1/);
  assert.throws(() => ui.frame(Number.NaN), /dt is NaN/);
  assert.throws(() => ui.on('render', () => {}), /"render"; expected one of preWillRender/);
});
