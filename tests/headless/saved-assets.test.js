import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createUI } from 'tenter';
import { fonts } from '../support/fonts.js';
import { load, png, stretched } from '../support/headless.js';
import { sheetOf } from '../support/sheets.js';

const saved = (node) => JSON.parse(JSON.stringify(node));
const reload = async (root) => (await createUI({ width: 800, height: 600 })).load(saved(root));
const icon = (width) => ({ sprites: { icon: { src: png(width, 10) } } });
const image = { image: { sprite: 'icon' } };
const rich = (text) => ({ text: { supportRichText: true, text } });
const widths = (node) => [node.layoutSizes.preferredWidth, ...node.children.flatMap(widths)];

test('F58: panels with the same names each get their own back', async () => {
  const { root } = await load([{ name: 'A' }, { name: 'B' }]);
  for (const [index, panel] of root.children.entries()) {
    await panel.loadAssets({
      ...icon(10 + index * 30),
      fonts: { own: index ? fonts.bold : fonts.blocks },
      templates: { row: { name: panel.name, ...image } },
    });
    for (const child of [image, rich('<sprite=icon>'), rich('<font="own">AVO')]) panel.add(child);
  }
  const again = await reload(root);
  assert.deepEqual(saved(again), saved(root));
  for (const each of [root, again])
    for (const panel of each.children) panel.add({ template: 'row' });
  assert.deepEqual(widths(again), widths(root));
  assert.equal(again.find('B/B').layoutSizes.preferredWidth, 40);
});

test('what a scene borrows or still shows comes back, though its name means another', async () => {
  const { ui, root } = await load([image], icon(10));
  const templates = { part: image };
  await ui.load({
    version: 1,
    sprites: { coin: { src: png(30, 8) }, ...icon(50).sprites },
    templates,
    root: {},
  });
  await root.loadAssets({
    templates: { early: image, borrowed: { children: [{ template: 'part' }] } },
  });
  await root.loadAssets(icon(20));
  for (const child of [image, rich('5 <sprite name="coin">'), rich('<sprite=icon>')])
    root.add(child);
  const again = await reload(root);
  for (const each of [root, again])
    for (const template of ['early', 'borrowed']) each.add({ template });
  assert.deepEqual(widths(again), widths(root));
  assert.deepEqual(widths(again).slice(-3), [10, 0, 50]);
});

test('F58: a panel that was saved and closed can be added again, here or in another UI', async () => {
  const { ui, root } = await load([{ name: 'Shop' }]);
  const shop = root.find('Shop');
  const templates = { row: image };
  const assets = {
    ...icon(8),
    spriteSheets: { items: sheetOf() },
    fonts: { own: fonts.blocks },
    templates,
  };
  await shop.loadAssets(assets);
  const label = { text: { text: 'AVO', font: 'own' } };
  for (const child of [image, { image: { sprite: 'turned.png' } }, label, rich('<sprite=icon>')])
    shop.add(child);
  const [description, before] = [saved(shop), widths(shop)];
  const twin = root.add(description);
  assert.deepEqual(widths(twin), before, 'what is still loaded is there at once');
  for (const node of [shop, twin]) node.destroy();
  for (const place of [{ ui, root }, await load()]) {
    const again = place.root.add(description);
    assert.deepEqual(saved(again), description);
    again.update(description);
    await place.ui.whenLoaded();
    again.update(structuredClone(description));
    assert.deepEqual([widths(again), saved(again)], [before, description]);
    assert.equal(again.add({ template: 'row' }).layoutSizes.preferredWidth, 8);
    again.destroy();
    assert.equal(place.ui.world.libraries.assets.size, 0);
  }
});

test("a node's assets that are wrong add nothing, and those that are missing are reported", async () => {
  const { ui, root } = await load();
  const errors = [];
  ui.on('error', ({ message }) => errors.push(message));
  assert.throws(
    () => root.add({ name: 'A', assets: { sprites: { icon: {} } } }),
    /Canvas\/A: assets\.sprites\.icon\.src/,
  );
  const assets = { sprites: { icon: { src: 'absent.png' } } };
  assert.throws(() => root.add({ assets, image: { type: 'x' } }), /image\.type/);
  root.add({ name: 'B', assets, ...image });
  await ui.whenLoaded();
  assert.equal(root.children.length, 1);
  assert.match(errors.join('\n'), /^Canvas\/B: assets\.sprites\.icon: could not read [^\n]*$/);
  await assert.rejects(reload(root), /assets\.sprites\.icon: could not read/);
});

test('F58: a child named "on" keeps its override, and listeners are still left out', async () => {
  const en = { on: { click() {} }, children: [{ name: 'on', text: { text: 'ON' } }] };
  const de = { template: 'en', overrides: { on: { text: { text: 'AN' } } } };
  const { root } = await load([], { templates: { en, de } });
  assert.deepEqual(saved(root).templates, { en: { children: en.children }, de });
});

test('F58: what controls work out is not saved, and is worked out again', async () => {
  const view = {
    name: 'View',
    scrollRect: {
      content: 'Content',
      verticalScrollbar: 'Bar',
      verticalScrollbarVisibility: 'autoHide',
    },
    children: [
      { name: 'Content', sizeDelta: [100, 400] },
      { name: 'Bar', scrollbar: {} },
    ],
  };
  const slider = {
    name: 'Slider',
    slider: { fillRect: 'Fill', value: 0.25 },
    children: [{ name: 'Fill', ...stretched, image: { type: 'filled' } }],
  };
  const field = {
    name: 'Field',
    inputField: { textComponent: 'Text', placeholder: 'Hint', text: 'Ada' },
    children: [
      { name: 'Text', text: {} },
      { name: 'Hint', text: { text: 'Name' } },
    ],
  };
  const dropdown = {
    name: 'Menu',
    dropdown: { captionText: 'Caption', options: ['One'] },
    children: [{ name: 'Caption', text: {} }],
  };
  const children = [view, slider, field, dropdown];
  const { ui, root } = await load(children);
  ui.frame();
  assert.deepEqual(saved(root).root.children, children);
  const again = await ui.load(saved(root));
  ui.frame();
  const read = (top) => [
    top.find('View/Bar').scrollbar.size,
    top.find('Slider/Fill').image.fillAmount,
    top.find('Field/Text').text.text,
    top.find('Field/Hint').text.enabled,
    top.find('Menu/Caption').text.text,
  ];
  assert.deepEqual(read(again), [0.25, 0.25, 'Ada', false, 'One']);
});
