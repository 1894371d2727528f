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
