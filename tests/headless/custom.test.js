import assert from 'node:assert/strict';
import { test } from 'node:test';
import { defineEffect, defineGraphic, defineLayoutGroup, setDirty } from 'tenter/custom';
import { defineMaterial } from 'tenter/materials';
import { assertClose } from '../support/conformance.js';
import { fonts } from '../support/fonts.js';
import { load, png, rectOf } from '../support/headless.js';

const triangle = (mesh) =>
  mesh.addTriangle(mesh.addVertex(0, 0), mesh.addVertex(9, 0), mesh.addVertex(0, 9));

function flow({ width, members }) {
  let [x, top, bottom] = [0, 0, 0];
  for (const member of members) {
    member.width = Math.min(member.width, width);
    if (x > 0 && x + member.width > width) [x, top] = [0, bottom];
    Object.assign(member, { x, y: top });
    x += member.width;
    bottom = Math.max(bottom, top + member.height);
  }
}

async function start(children) {
  const stage = await load(children, { fonts });
  const errors = [];
  stage.ui.on('error', (error) => errors.push(error.message));
  return { ...stage, errors };
}

test('a function runs only when its mesh is stale and visible', async () => {
  const { ui, root } = await start([
    { customGraphic: { name: 'a' }, effects: [{ customEffect: { name: 'a' } }] },
  ]);
  const calls = [];
  defineGraphic(ui, 'a', (mesh, { rect, parameters, data }) => {
    calls.push([rect.width, parameters[0], data]);
    triangle(mesh);
  });
  defineEffect(ui, 'a', (mesh) => calls.push(mesh.vertexCount));
  const [node] = root.children;
  const after = (edit) => {
    edit();
    ui.frame();
    return calls.splice(0);
  };
  assert.deepEqual(
    after(() => {}),
    [[100, 0, null], 4],
  );
  assert.deepEqual(
    after(() => node.set({ anchoredPosition: [5, 5], rotation: 3, canvasGroup: { alpha: 0.5 } })),
    [],
  );
  const fields = {
    sizeDelta: [7, 7],
    customGraphic: { parameters: [2, 0, 0, 0], data: { a: [1] } },
  };
  assert.deepEqual(
    after(() => node.set(fields)),
    [[7, 2, { a: [1] }], 4],
  );
  assert.deepEqual(
    after(() => node.set(fields)),
    [],
  );
  assert.equal(after(() => setDirty(node)).length, 2);
  assert.deepEqual(
    after(() => node.set({ anchoredPosition: [5000, 0], sizeDelta: [8, 8] })),
    [],
  );
});

test('data is saved, copied on the way in and out, and must be JSON', async () => {
  const data = { values: [1, 2], label: 'a\0b' };
  const { root } = await start([{ name: 'Chart', customGraphic: { data } }]);
  const { customGraphic } = root.children[0];
  assert.deepEqual(root.toJSON().root.children[0].customGraphic, { data });
  assert.throws(() => customGraphic.data.values.push(3), TypeError);
  data.values.push(data);
  assert.throws(
    () => Object.assign(customGraphic, { data }),
    /Canvas\/Chart: customGraphic\.data is an object; expected a value that JSON/,
  );
  assert.deepEqual(customGraphic.data.values, [1, 2]);
});

test('a function that throws, is missing or makes a bad mesh is named, and the rest draws', async () => {
  const cases = [
    [() => assert.fail('oops'), /^Canvas\/Bad: customGraphic "a" threw: oops$/],
    [
      (mesh) => mesh.addTriangle(0, 1, 2),
      /threw: the vertex is 0; expected a whole number below 0/,
    ],
    [(mesh) => mesh.addVertex(0, 0, 'nope'), /threw: color is "nope"/],
    [
      (mesh) => mesh.addTriangle(mesh.addVertex(Number.NaN, 0), 0, 0),
      /^Canvas\/Bad: .* not at a finite place/,
    ],
    [(_, { node }) => node.add({}), /threw: .* use queueMicrotask/],
    [(_, { node }) => node.screenRect, /threw: .* use queueMicrotask/],
    [undefined, /^Canvas\/Bad: .* is not defined/],
  ];
  for (const [fill, message] of cases) {
    const { ui, errors } = await start([
      { name: 'Bad', customGraphic: { name: 'a' } },
      { image: {} },
    ]);
    if (fill) defineGraphic(ui, 'a', fill);
    ui.frame();
    ui.frame();
    assert.equal(errors.length, 1, `${message}: ${errors}`);
    assert.match(errors[0], message);
    assert.equal(ui.stats.quads, 1);
    defineGraphic(ui, 'a', triangle);
    ui.frame();
    assert.equal(ui.stats.quads, 2);
  }
});

test('an effect that throws is left out, and a mesh cannot be kept', async () => {
  const { ui, errors } = await start([{ image: {}, effects: [{ customEffect: { name: 'a' } }] }]);
  let kept;
  defineEffect(ui, 'a', (mesh) => {
    kept = mesh.vertex(mesh.copyQuad(0));
    mesh.copyQuad(7);
  });
  ui.frame();
  assert.deepEqual([errors.length, ui.stats.quads], [1, 1]);
  assert.throws(() => kept.x, /cannot be used after/);
});

test('a change made while a mesh is rebuilt waits for the next frame', async () => {
  const { ui, root, errors } = await start([
    { text: { text: 'A' } },
    { customGraphic: { name: 'a' } },
    { image: {} },
  ]);
  const [label, custom, image] = root.children;
  defineGraphic(ui, 'a', (mesh, { node }) => {
    label.text.text = 'ABC';
    image.set({ image: { color: 'red' } });
    node.destroy();
    node.setAnchoredPosition(1, 1);
    triangle(mesh);
  });
  ui.frame();
  assert.deepEqual([ui.stats.quads, label.text.text, custom.destroyed], [3, 'A', false]);
  ui.frame();
  assert.deepEqual(
    [ui.stats.quads, image.image.color, custom.destroyed, errors],
    [4, [1, 0, 0, 1], true, []],
  );
});

test('a function may destroy the whole UI', async () => {
  const { ui, root, errors } = await start([
    { customGraphic: { name: 'a' } },
    { customGraphic: { name: 'a' } },
  ]);
  defineGraphic(ui, 'a', () => ui.destroy());
  ui.frame();
  await null;
  assert.deepEqual([root.destroyed, errors], [true, []]);
});

test('a custom group nests in a built-in one, and wraps its text in the same frame', async () => {
  const tag = (text) => ({ text: { text, font: 'blocks', fontSize: 10 } });
  const group = {
    customLayoutGroup: { name: 'flow' },
    children: [tag('AAAA'), tag('AAAAAA'), { sizeDelta: [10, 25] }],
  };
  const fit = { verticalFit: 'preferredSize' };
  const corner = { anchorMin: [0, 0], anchorMax: [0, 0], pivot: [0, 0] };
  const { ui, root } = await start([
    {
      ...corner,
      sizeDelta: [55, 0],
      verticalLayoutGroup: {},
      contentSizeFitter: fit,
      children: [group],
    },
  ]);
  let calls = 0;
  defineLayoutGroup(ui, 'flow', (group) => {
    calls++;
    flow(group);
  });
  const [panel] = root.children;
  const members = panel.children[0].children;
  const expect = (label, rects) => assertClose(members.map(rectOf), rects, label);
  expect('wide', [
    [0, 25, 20, 10],
    [20, 25, 30, 10],
    [0, 0, 10, 25],
  ]);
  assertClose(panel.children[0].layoutSizes.preferredWidth, 60, 'one line');
  members[0].text.text = 'A';
  expect('shorter', [
    [0, 15, 5, 10],
    [5, 15, 30, 10],
    [35, 0, 10, 25],
  ]);
  panel.setSizeDelta(20, 0);
  expect('narrow', [
    [0, 45, 5, 10],
    [0, 25, 20, 20],
    [0, 0, 10, 25],
  ]);
  calls = 0;
  panel.setAnchoredPosition(3, 3);
  members[0].text.color = 'red';
  ui.frame();
  assert.equal(calls, 0);
});

test('a group that throws or gives no number leaves its members at their own sizes', async () => {
  const { ui, root, errors } = await start([
    { name: 'G', customLayoutGroup: { name: 'a' }, children: [{ name: 'M', sizeDelta: [10, 20] }] },
  ]);
  defineLayoutGroup(ui, 'a', ({ members: [member] }) => {
    Object.assign(member, { x: 50, y: member.node.name });
  });
  assertClose(rectOf(root.children[0].children[0]), [350, 330, 10, 20], 'member');
  assert.match(errors[0], /^Canvas\/G: customLayoutGroup "a" threw: y is "M"; expected a number/);
  defineLayoutGroup(ui, 'a', () => ({ minWidth: 7, preferredHeight: 9, flexibleWidth: 2 }));
  const { minWidth, preferredWidth, preferredHeight, flexibleWidth } = root.children[0].layoutSizes;
  assert.deepEqual([minWidth, preferredWidth, preferredHeight, flexibleWidth], [7, 10, 9, 2]);
});

test('a function may also set sprites and references, and read offsets', async () => {
  const { ui, root, errors } = await start([
    { customGraphic: { name: 'a' } },
    { image: {}, button: {} },
  ]);
  await root.loadAssets({ sprites: { icon: { src: png(4, 4) } } });
  const [custom, control] = root.children;
  defineGraphic(ui, 'a', () => {
    assert.deepEqual(control.offsetMin, [-50, -50]);
    control.set({ image: { sprite: 'icon' }, button: { targetGraphic: custom } });
  });
  ui.frame();
  assert.deepEqual([control.image.sprite, control.button.targetGraphic], [null, null]);
  await null;
  assert.deepEqual([control.image.sprite, errors], ['icon', []]);
  assert.equal(control.button.targetGraphic, custom);
});

test('a member that is kept goes on naming its own node', async () => {
  const group = (name) => ({ customLayoutGroup: { name: 'a' }, children: [{ name }] });
  const { ui, root } = await start([group('First'), group('Second')]);
  const kept = new Map();
  defineLayoutGroup(ui, 'a', ({ members }, { node }) => void kept.set(node, members[0]));
  ui.frame();
  const [first, second] = root.children.map((node) => kept.get(node));
  assert.deepEqual([first.node.name, second.node.name], ['First', 'Second']);
  first.node.destroy();
  assert.throws(() => first.node, /it was destroyed/);
});

test('a UI holds 1,024 materials, which can still be replaced', async () => {
  const { ui } = await start([]);
  const define = (name) => defineMaterial(ui, `${name}`, { fragment: 'never compiled' });
  for (let name = 0; name < 1024; name++) define(name);
  assert.throws(() => define('more'), /material more: it passes the limit of 1024 materials/);
  assert.equal(define(7).name, '7');
});
