import assert from 'node:assert/strict';
import { test } from 'node:test';
import { centerOf, click, load, stretched } from '../support/headless.js';
import { panel } from '../support/panels.js';

// At 20 pixels a digit is about 11 wide, so the links lie from 44 to 86 and from there to 130.
const text = {
  text: '0000<link=épée>1111</link><link=b>2222</link>3333',
  supportRichText: true,
  fontSize: 20,
};

async function open() {
  const children = [{ name: 'Text', ...stretched, text }];
  const { ui, root } = await load([panel('Row', 0, 0, 300, 30, { button: {}, children })]);
  const log = [];
  root.find('Row').on('click', () => log.push('click'));
  return { ui, root, log };
}

test('a click on a link bubbles, and one beside it reaches the button', async () => {
  const { ui, root, log } = await open();
  click(ui, [60, 588]);
  root.on('linkClick', ({ link, hit }) => log.push(`${link} in ${hit.name}`));
  for (const x of [60, 20, 110, 150]) click(ui, [x, 588]);
  assert.deepEqual(log, ['click', 'épée in Text', 'click', 'b in Text', 'click']);
});

test('a press and a release on different links follow neither', async () => {
  const { ui, root, log } = await open();
  root.on('linkClick', ({ link }) => log.push(link));
  ui.input.pointer('down', 60, 588);
  ui.input.pointer('up', 110, 588);
  assert.deepEqual(log, ['click']);
});

test("a button's onClick is saved, and given to its listeners", async () => {
  const { ui, root } = await load([
    { name: 'Play', image: {}, button: { onClick: ['Game.Start'] } },
  ]);
  const heard = [];
  root.find('Play').on('click', ({ onClick }) => heard.push(...onClick));
  click(ui, centerOf(root.find('Play')));
  assert.deepEqual(heard, ['Game.Start']);
  assert.deepEqual(root.toJSON().root.children[0].button, { onClick: ['Game.Start'] });
});
