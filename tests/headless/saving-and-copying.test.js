import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load, times } from '../support/headless.js';

const field = (inputField) => ({
  name: 'Field',
  inputField: { textComponent: 'Text', ...inputField },
  children: [{ name: 'Text', text: {} }],
});

test("a password's mask is not saved, and text that takes its place is", async () => {
  const { root } = await load([field({ contentType: 'password', text: 'secret' })]);
  const [node, label] = [root.find('Field'), root.find('Field/Text')];
  for (const enabled of [true, false]) {
    node.inputField.enabled = enabled;
    assert.equal(label.text.text, '******');
    assert.doesNotMatch(JSON.stringify([root, node, label]), /\*/);
  }
  node.set({ inputField: null });
  label.text.text = 'Plain';
  assert.equal(label.toJSON().text.text, 'Plain');
});

test('a password in a template is not saved, wherever the field learns that it is one', async () => {
  const templates = {
    Own: field({ inputType: 'password', text: 'secret' }),
    Inherited: { template: 'Own', inputField: { text: 'secret' } },
    Form: { children: [field({ contentType: 'password' }), field({ text: 'visitor' })] },
    Filled: { template: 'Form', overrides: { Field: { inputField: { text: 'secret' } } } },
    Nested: { template: 'Form', children: [{ template: 'Own', inputField: { text: 'secret' } }] },
  };
  const { ui, root } = await load([{ name: 'Copy', template: 'Filled' }], { templates });
  assert.equal(root.find('Copy/Field').inputField.text, 'secret');
  assert.doesNotMatch(JSON.stringify(root), /secret/);
  assert.match(JSON.stringify(root.toJSON().templates), /visitor/);
  assert.equal(root.add({ template: 'Own' }).inputField.text, 'secret');
  await ui.load(root.toJSON());
});

test('a copy keeps the raycast filters of its original', async () => {
  const { ui, root } = await load([{ name: 'Half', children: [{ image: {} }] }]);
  const original = root.find('Half');
  original.raycastFilter = (x) => x > 0;
  const copy = root.add({ template: original });
  original.destroy();
  assert.deepEqual([ui.raycast(390, 300), ui.raycast(410, 300)?.parent], [null, copy]);
});

test('among many siblings a path finds the first of a name, through every change', async () => {
  const count = 300;
  const row = (index) => ({ name: `Row ${index % 200}`, slider: { fillRect: `../Row 199` } });
  const { root } = await load(times(count, row));
  const check = () => {
    const { children } = root;
    for (const [index, { name }] of children.entries()) {
      assert.ok(root.find(name) === children.find((child) => child.name === name));
      assert.ok(root.find(`[${index}]`) === children[index]);
    }
    assert.deepEqual([root.find('Absent'), root.find(`[${children.length}]`)], [null, null]);
  };
  assert.ok(root.children[0].slider.fillRect === root.children[199]);
  for (const change of [
    () => root.find('Row 5').set({ name: 'Row 150' }),
    () => root.find('Row 7').destroy(),
    () => root.add({ name: 'Row 90' }, 3),
    () => root.find('Row 20').setParent(root),
  ]) {
    change();
    check();
  }
});
