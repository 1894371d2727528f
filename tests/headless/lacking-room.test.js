import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load, stretched, times } from '../support/headless.js';
import { takeMemory } from './fuzzing.js';

async function assertWhole(ui, root) {
  const { width } = root.screenRect;
  const fresh = await load(root.toJSON().root.children, { display: { width } });
  fresh.ui.frame();
  assert.ok(fresh.ui.stats.quads > 100);
  assert.equal(ui.stats.quads, fresh.ui.stats.quads);
}

test('with no memory, edits are refused by name, and work once there is some', async () => {
  const field = { inputField: { text: 'kept', textComponent: '.' }, text: {} };
  const { ui, root } = await load([
    { name: 'Label', ...stretched, text: { text: 'Before' } },
    { name: 'Field', ...field },
  ]);
  const reported = [];
  ui.on('error', ({ message }) => reported.push(message));
  const label = root.find('Label');
  const long = 'word '.repeat(300);
  root.add({ name: 'Late', ...stretched, text: { text: long } });
  const before = JSON.stringify(root);
  const giveBack = takeMemory(ui);
  assert.throws(() => label.set({ rotation: 5, text: { text: long } }), /Canvas\/Label: .* memory/);
  assert.throws(() => root.add({ children: times(500, () => ({})) }), /needs more memory/);
  root.find('Field').inputField.readOnly = true;
  root.find('Field').inputField.readOnly = false;
  ui.frame();
  assert.match(reported.join(), /needs more memory/);
  giveBack();
  assert.equal(JSON.stringify(root), before);
  ui.frame();
  await assertWhole(ui, root);
});

test('text that overfills the atlas is reported, and is drawn once there is room', async () => {
  const letters = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
  const label = (index) => ({
    ...stretched,
    text: { text: letters, fontSize: 150 + index / 2, glyphMode: 'bitmap' },
  });
  const { ui, root } = await load(times(200, label), { display: { width: 12_000 } });
  const reported = [];
  ui.on('error', ({ message }) => reported.push(message));
  ui.frame();
  assert.match(reported.join(), /more atlas pages than there are/);
  for (const child of root.children.slice(0, -3)) child.destroy();
  reported.length = 0;
  ui.frame();
  assert.deepEqual(reported, []);
  await assertWhole(ui, root);
});
