// A step such as `[1]` is an index, unless a sibling has that name.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createUI } from 'tenter';
import { History } from '../../web/editor/file/history.ts';
import { Session } from '../../web/editor/model/session.ts';
import { writeValue } from '../../web/editor/model/values.ts';

const headless = () => createUI({ width: 100, height: 100 });
const names = ['[1]', '', '[01]', '[0]', '[0]', '[4]', '**', 'a/b', '[7]'];
const siblings = names.map((name) => ({ name, image: {} }));

test('a saved reference leads to the same node, whatever its siblings are named', async () => {
  const ui = await headless();
  const root = await ui.load({ version: 1, root: { children: [{ children: siblings }] } });
  for (const targetGraphic of root.children[0].children) root.add({ button: { targetGraphic } });
  const [, ...buttons] = (await ui.load(root.toJSON())).children;
  assert.deepEqual(
    buttons.map(({ button }) => button.targetGraphic.siblingIndex),
    [...names.keys()],
  );
});

test('an index too large for 32 bits leads nowhere', async () => {
  const root = await (await headless()).load({ version: 1, root: { children: [{}, {}] } });
  assert.equal(root.find('[00000000000001]'), root.children[1]);
  for (const index of [2 ** 32, 2 ** 32 + 1]) assert.equal(root.find(`[${index}]`), null);
});

test("the editor's overrides, and an update, reach the part that was edited", async () => {
  const session = new Session(await headless());
  const templates = { row: { children: siblings } };
  const text = JSON.stringify({ version: 1, templates, root: { children: [{ template: 'row' }] } });
  await session.open(new History(text), import.meta.url);
  const rotations = names.map((_, index) => 10 + index);
  for (const [index, rotation] of rotations.entries()) {
    session.edit(({ root }) =>
      writeValue(session, root.children[0].children[index], 'rotation', rotation),
    );
    await session.settled();
  }
  const saved = JSON.parse(session.history.text);
  const [copy] = (await (await headless()).load(saved)).children;
  const rotationsOf = ({ children }) => children.map(({ rotation }) => rotation);
  assert.deepEqual(rotationsOf(copy), rotations);
  copy.update({ template: 'row' });
  copy.update(saved.root.children[0]);
  assert.deepEqual(rotationsOf(copy), rotations);
});
