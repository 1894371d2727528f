import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createUI } from '../../dist/index.js';

/** What is hit in the middle of a round mask, in a corner of its rectangle, and outside that. */
async function hitsWith(mask) {
  const ui = await createUI({ width: 200, height: 200 });
  const dimmer = { name: 'Dimmer', sizeDelta: [200, 200], image: {} };
  const children = [
    { name: 'Button', image: {} },
    { name: 'Mask', roundedRect: { cornerRadius: 50 }, mask, children: [dimmer] },
  ];
  await ui.load({ version: 1, root: { children } });
  return [100, 53, 10].map((at) => ui.raycast(at, at)?.name ?? null);
}

test('a click goes through the hole of an inverted mask, unless its graphic fills it', async () => {
  assert.deepEqual(await hitsWith({ invert: true, showMaskGraphic: false }), [
    'Button',
    'Dimmer',
    'Dimmer',
  ]);
  assert.deepEqual(await hitsWith({ invert: true }), ['Mask', 'Dimmer', 'Dimmer']);
});

test('an alpha mask is hit by its shape, and a stencil mask by its rectangle', async () => {
  assert.deepEqual(await hitsWith({ mode: 'alpha' }), ['Dimmer', 'Button', null]);
  assert.deepEqual(await hitsWith({}), ['Dimmer', 'Dimmer', null]);
});

test('a layer is hit only where the masks above it let it show', async () => {
  const ui = await createUI({ width: 200, height: 200 });
  const badge = { name: 'Badge', sizeDelta: [200, 20], image: { maskable: false } };
  const inner = { name: 'Inner', sizeDelta: [20, 20], rectMask2D: {}, children: [badge] };
  const root = await ui.load({ version: 1, root: { children: [{ rectMask2D: {} }] } });
  const card = root.children[0].add({ children: [inner] });
  const hits = () => [130, 180].map((x) => ui.raycast(x, 100)?.name ?? null);
  assert.deepEqual(hits(), ['Badge', 'Badge']);
  card.set({ layer: {} });
  assert.deepEqual(hits(), ['Badge', null]);
});
