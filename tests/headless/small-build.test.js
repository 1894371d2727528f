// tenter/core: what it has, how it refuses the rest, and how a feature joins it.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as full from 'tenter';
import * as core from 'tenter/core';
import { defineGraphic } from 'tenter/custom';
import { inspect } from 'tenter/inspector';
import { defineMaterial } from 'tenter/materials';
import { importUnity } from 'tenter/unity';
import { button, dialog, row, showToast } from 'tenter/widgets';
import { modules } from '../../properties/modules.ts';
import { inProject } from '../../tools/paths.ts';
import { png } from '../support/headless.js';

const display = { width: 200, height: 200 };

async function start({ createUI } = core) {
  const ui = await createUI(display);
  return { ui, root: await ui.load({ version: 1, root: { name: 'Canvas' } }) };
}

/** A refusal leaves the root with no child, and as it was. */
function assertRefused(root, edit, message) {
  assert.throws(edit, (error) => error instanceof core.TenterError && message.test(error.message));
  assert.deepEqual([root.children.length, root.rotation], [0, 0]);
}

test('it has layout, images, rounded rectangles, masks, text, controls, scroll views and tweens', async () => {
  // biome-ignore format: a list
  const promised = [
    'horizontalLayoutGroup', 'verticalLayoutGroup', 'gridLayoutGroup', 'contentSizeFitter',
    'aspectRatioFitter', 'layoutElement', 'canvasScaler', 'canvasGroup', 'safeArea', 'image', 'rawImage',
    'roundedRect', 'mask', 'rectMask2D', 'text', 'button', 'toggle', 'toggleGroup', 'slider', 'scrollbar',
    'scrollRect', 'flowLayoutGroup',
  ];
  const ui = await core.createUI(display);
  const children = promised.map((key) => ({ [key]: {} }));
  const sprites = { plain: { src: png(4, 4) } };
  const root = await ui.load({
    version: 1,
    sprites,
    root: { image: { sprite: 'plain' }, children },
  });
  assert.deepEqual(
    promised.filter((key, index) => !root.children[index][key]),
    [],
  );
  root.children[0].tween({ rotation: 90 }, { duration: 1, ease: 'linear' });
  ui.frame(0.5);
  assert.equal(root.children[0].rotation, 45);
});

test('each component that only tenter has is refused by add, set and load', async () => {
  const { ui, root } = await start();
  const absent = modules.flatMap(({ isLean, components = [] }) => (isLean ? [] : components));
  assert.ok(absent.includes('inputField'));
  for (const key of absent) {
    const isEffect = !(key in root);
    const part = isEffect
      ? { effects: [{ [key]: { enabled: true } }] }
      : { [key]: { enabled: true } };
    const message = new RegExp(
      `^Canvas.*: ${key} is not in tenter/core; import createUI from 'tenter'$`,
    );
    assertRefused(root, () => root.add({ children: [{}, part] }), message);
    assertRefused(root, () => root.set({ rotation: 5, ...part }), message);
    await assert.rejects(ui.load({ version: 1, root: { name: 'Canvas', ...part } }), { message });
  }
  assert.deepEqual(ui.roots, [root]);
});

test('each field that only tenter has is refused with the import that has it', async () => {
  const { root } = await start();
  const parts = {
    'text.supportRichText': true,
    'text.outlineWidth': 1,
    'text.shadowColor': 'red',
    'mask.mode': 'alpha',
    'mask.invert': true,
    'canvas.renderMode': 'worldSpace',
    'scrollRect.zoomRange': [1, 2],
  };
  assert.deepEqual(Object.keys(parts).sort(), modules.flatMap((it) => it.properties ?? []).sort());
  for (const [label, value] of Object.entries(parts)) {
    const [key, field] = label.split('.');
    const message = new RegExp(`${label} is not in tenter/core; import createUI from 'tenter'$`);
    assertRefused(root, () => root.add({ [key]: { [field]: value } }), message);
  }
});

test('a listener or a direction that it lacks is refused at once, by name', async () => {
  const { root } = await start();
  assertRefused(root, () => root.add({ on: { pinch() {} } }), /: pinch is not in tenter\/core/);
  const text = { text: 'Hello!', isRightToLeftText: true };
  assertRefused(root, () => root.add({ text }), /text\.isRightToLeftText.*tenter\/core\/bidi'$/);
  assertRefused(root, () => showToast(root, { text: 'שלום' }), /tenter\/core\/bidi'$/);
});

test('a dialog with actions, a wrapped row and toasts work in it', async () => {
  const { ui, root } = await start();
  const actions = [button({ text: 'Buy' })];
  const added = [dialog({ title: 'Buy?', actions }), row({ wrap: true, children: actions })];
  assert.ok(added.every((description) => root.add(description).find('**/Label')));
  const toasts = ['Saved', 'Sent'].map((text) => showToast(root, { text, duration: 1 }).node);
  assert.equal(toasts[0].parent, toasts[1].parent);
  ui.frame(1.1);
  await ui.whenLoaded();
  ui.frame(1);
  assert.ok(toasts.every(({ destroyed }) => destroyed));
});

test('every member of the full build is there, if only to name the import', async () => {
  const [small, whole] = [await start(), await start(full)];
  const membersOf = (object) => Object.getOwnPropertyNames(Object.getPrototypeOf(object)).sort();
  assert.deepEqual(membersOf(small.ui), membersOf(whole.ui));
  assert.deepEqual(membersOf(small.root), membersOf(whole.root));
  const { ui, root } = small;
  for (const call of [() => ui.setCamera(null), () => root.play('Open'), () => root.exit('Close')])
    assertRefused(root, call, /is not in tenter\/core; import createUI from 'tenter'$/);
  assertRefused(root, () => (root.raycastFilter = () => false), /raycastFilter is not in tenter/);
  await assert.rejects(core.createUI({ gl: {} }), /createUI: gl is not in tenter\/core/);
});

test('an add-on that needs tenter says so', async () => {
  const { ui, root } = await start();
  const calls = [
    () => inspect(ui),
    () => defineGraphic(ui, 'dot', () => {}),
    () => defineMaterial(ui, 'glow', { fragment: '' }),
  ];
  for (const call of calls) assertRefused(root, call, /import createUI from 'tenter'$/);
});

test('a scene with templates or assets is refused with the import, and nothing is added', async () => {
  const { ui, root } = await start();
  const assets = { sprites: { plain: { src: png(4, 4) } } };
  await assert.rejects(
    ui.load({ version: 1, templates: { row: {} }, root: {} }),
    /core\/templates'$/,
  );
  await assert.rejects(ui.load({ version: 1, root: { children: [{ assets }] } }), /core\/assets'$/);
  assertRefused(root, () => root.add({ template: 'row' }), /core\/templates'$/);
  assertRefused(root, () => root.loadAssets(assets), /core\/assets'$/);
  assert.deepEqual(ui.roots, [root]);
});

test('a text with no markup has its plain text and no links, and reads back whole', async () => {
  const { root } = await start();
  for (const written of ['<b>é😀</b>', 'é😀\n'.repeat(2000)]) {
    const { text } = root.add({ text: { text: written } });
    assert.deepEqual([text.plainText, text.links, text.linkAt(100, 100)], [written, [], null]);
  }
  assert.equal(root.add({ text: { text: 'a\ud800' } }).text.text, 'a\ufffd');
});

// In this order, since a feature cannot leave again.
const uses = {
  templates({ root }) {
    const first = root.add({ name: 'Row' });
    try {
      assert.equal(root.add({ template: first, rotation: 5 }).name, 'Row');
    } finally {
      first.destroy();
    }
  },
  assets({ root }) {
    const assets = { templates: { row: { name: 'Row' } } };
    assert.ok(root.add({ assets, children: [{ template: 'row' }] }).find('Row'));
  },
  saving: ({ root }) => assert.equal(root.toJSON().root.name, 'Canvas'),
  update({ root }) {
    root.update({ name: 'Canvas', children: [{ key: 1, name: 'One' }] });
    assert.equal(root.children[0].name, 'One');
  },
  timelines: ({ ui }) => assert.equal(ui.timeline().wait(2).duration, 2),
  'event-trigger'({ ui, root }) {
    const eventTrigger = { pointerDown: [{ set: 'active', argument: false }] };
    const node = root.add({ image: {}, eventTrigger });
    ui.frame();
    ui.input.pointer('down', 100, 100);
    assert.equal(node.active, false);
  },
  bidi: ({ root }) => assert.equal(root.add({ text: { text: 'שלום' } }).text.text, 'שלום'),
};

for (const [name, use] of Object.entries(uses)) {
  test(`the refusal of ${name} names its import, with which it works`, async () => {
    const before = await start();
    assertRefused(before.root, () => use(before), new RegExp(`add import 'tenter/core/${name}'$`));
    await import(`tenter/core/${name}`);
    use(await start());
  });
}

test('the two builds run side by side, and neither takes a node or the module of the other for its own', async () => {
  const [small, whole] = [await start(), await start(full)];
  assert.ok(whole.root.add({ inputField: {} }).inputField);
  assertRefused(small.root, () => small.root.add({ inputField: {} }), /not in tenter\/core/);
  assert.throws(() => small.root.setParent(whole.root), /a node of the same UI/);
  const wasmOf = (file) => ({ ...display, wasm: readFileSync(inProject('dist', file)) });
  await assert.rejects(full.createUI(wasmOf('tenter-core.wasm')), /the address of tenter\.wasm/);
  await assert.rejects(core.createUI(wasmOf('tenter.wasm')), /the address of tenter-core\.wasm/);
});

test('every entry point and lazy module throws the one TenterError', async () => {
  assert.equal(core.TenterError, full.TenterError);
  const { ui } = await start();
  await assert.rejects(ui.load('data:,{'), full.TenterError);
  await assert.rejects(async () => importUnity(), core.TenterError);
  class AppError extends full.TenterError {}
  assert.deepEqual(
    [
      new AppError() instanceof AppError,
      new full.TenterError() instanceof AppError,
      new Error() instanceof full.TenterError,
    ],
    [true, false, false],
  );
});

test('its scripts call no function that its module lacks, but with ?.', () => {
  const dist = inProject('dist');
  const module = new WebAssembly.Module(readFileSync(`${dist}/tenter-core.wasm`));
  const whole = new WebAssembly.Module(readFileSync(`${dist}/tenter.wasm`));
  const namesIn = (each) => WebAssembly.Module.exports(each).map(({ name }) => name);
  const lacking = namesIn(whole).filter((name) => !namesIn(module).includes(name));
  const sources = readdirSync(dist)
    .filter((file) => /^(core.*|lazy-assets)\.js\.map$/.test(file))
    .map((file) => JSON.parse(readFileSync(`${dist}/${file}`, 'utf8')))
    // Saving reads a field's password rule, but only on a node that has an inputField.
    .flatMap((map) => map.sourcesContent.filter((_, at) => !map.sources[at].endsWith('/field.ts')))
    .join();
  assert.ok(lacking.includes('setCamera') && sources.includes('exports.createNode('));
  assert.deepEqual(
    lacking.filter((name) => sources.includes(`exports.${name}(`)),
    [],
  );
});
