import assert from 'node:assert/strict';
import { test } from 'node:test';
import { column, inputField } from 'tenter/widgets';
import { field } from '../support/fields.js';
import { centerOf, click, drag, failOnError, load, runFrames } from '../support/headless.js';
import { panel } from '../support/panels.js';

async function open(settings, look, others = []) {
  const { ui, root } = await load([field('Chat', 0, 0, settings, look), ...others]);
  failOnError(ui);
  const node = root.find('Chat');
  const log = [];
  for (const type of ['valueChanged', 'submit', 'endEdit'])
    node.on(type, ({ value }) => log.push(`${type} ${value}`));
  return { ui, root, node, log, it: node.inputField, shown: () => node.find('Text').text.text };
}

const selectionOf = (it) => [it.selectionAnchorPosition, it.selectionFocusPosition];

test('typing changes the value and the text, and hides the placeholder', async () => {
  const { ui, node, it, log, shown } = await open();
  assert.equal(ui.input.type('lost'), false);
  ui.select(node);
  assert.equal(ui.input.type('hi'), true);
  assert.deepEqual([it.text, shown(), node.find('Hint').text.enabled], ['hi', 'hi', false]);
  ui.input.type('\b\b\b');
  assert.equal(node.find('Hint').text.enabled, true);
  assert.deepEqual(log, ['valueChanged hi', 'valueChanged h', 'valueChanged ']);
});

test('Enter submits and ends editing, and starts it again without a submit', async () => {
  const { ui, node, it, log } = await open({ text: 'old' });
  ui.select(node);
  assert.deepEqual(selectionOf(it), [0, 3]);
  ui.input.type('new');
  ui.input.submit();
  assert.deepEqual([it.isFocused, ui.selected], [false, node]);
  ui.input.submit();
  assert.equal(it.isFocused, true);
  assert.deepEqual(log, ['valueChanged new', 'submit new', 'endEdit new']);
});

test('a submit listener can clear the field and go on editing', async () => {
  const { ui, node, it, log } = await open();
  node.on('submit', () => {
    it.text = '';
    it.activateInputField();
  });
  ui.select(node);
  ui.input.type('one');
  ui.input.submit();
  ui.input.type('two');
  ui.input.cancel();
  assert.deepEqual(log.slice(1), [
    'submit one',
    'valueChanged ',
    'valueChanged two',
    'valueChanged ',
    'endEdit ',
  ]);
});

test('Escape restores the text, and only a second one reaches the dialog', async () => {
  const { ui, root, node, it, log } = await open({ text: 'old' });
  root.on('cancel', () => log.push('cancel'));
  ui.select(node);
  ui.input.type('new');
  ui.input.cancel();
  assert.equal(it.text, 'old');
  ui.input.cancel();
  assert.deepEqual(log, ['valueChanged new', 'valueChanged old', 'endEdit old', 'cancel']);
});

test('editing ends once when the field is deselected, disabled or hidden', async () => {
  const { ui, root, node, it, log } = await open({ text: 'a' });
  for (const end of [
    () => click(ui, [700, 10]),
    () => node.set({ inputField: { interactable: false } }),
    () => root.set({ canvasGroup: { interactable: false } }),
    () => node.set({ active: false }),
  ]) {
    it.activateInputField();
    assert.equal(it.isFocused, true);
    end();
    assert.deepEqual(
      [it.isFocused, ui.input.type('x'), log.splice(0)],
      [false, false, ['endEdit a']],
    );
    node.set({ active: true, inputField: { interactable: true } });
    root.set({ canvasGroup: null });
  }
});

test('each content type lets in its own characters, from a keyboard and from code', async () => {
  const cases = [
    ['standard', 'ab\tc\0d 😀\n', 'ab cd 😀'],
    ['integerNumber', '-1-2.a3', '-123'],
    ['decimalNumber', '-1.2.3,4e', '-1.234'],
    ['alphanumeric', 'a_B é9', 'aB9'],
    ['name', " éLISE  o'Neil-smith'2😀", "Élise O'Neil-Smith"],
    ['emailAddress', 'a..b+c @x@.org', 'a.b+c@x.org'],
    ['pin', '12a34', '1234'],
  ];
  for (const [contentType, typed, expected] of cases) {
    const { ui, node, it } = await open({ contentType, text: typed });
    assert.equal(it.text, expected);
    it.text = '';
    ui.select(node);
    for (const character of typed) ui.input.type(character);
    assert.equal(it.text, expected);
  }
});

test('what is typed in the middle is refused, and what was there stays', async () => {
  const { ui, node, it } = await open({
    contentType: 'decimalNumber',
    text: '-12.5',
    characterLimit: 7,
  });
  ui.select(node);
  it.caretPosition = 0;
  ui.input.type('9');
  it.caretPosition = 2;
  ui.input.type('.6789');
  assert.deepEqual([it.text, it.caretPosition], ['-1672.5', 4]);
});

test('the limit counts code points, positions index the string, and a backspace takes a cluster', async () => {
  const { ui, node, it } = await open({ characterLimit: 3 });
  ui.select(node);
  ui.input.type('😀😀😀😀');
  assert.deepEqual([it.text, it.caretPosition], ['😀😀😀', 6]);
  it.characterLimit = 0;
  ui.input.type('👨‍👩‍👧\b');
  ui.input.navigate('left');
  assert.deepEqual([it.text, it.caretPosition], ['😀😀😀', 4]);
});

test('a read-only field can be selected in, and changed only by code', async () => {
  const { ui, node, it } = await open({ readOnly: true, text: 'fixed' });
  ui.select(node);
  ui.input.type('x\b');
  assert.deepEqual([it.text, selectionOf(it)], ['fixed', [0, 5]]);
  it.text = 'new';
  ui.input.cancel();
  assert.equal(it.text, 'new');
});

test('a password shows as a mask, and is in no saved scene or error', async () => {
  for (const settings of [
    { contentType: 'password' },
    { contentType: 'pin' },
    { inputType: 'password' },
  ]) {
    const { ui, root, node, it, shown } = await open({ ...settings, asteriskChar: '•' });
    ui.select(node);
    ui.input.type('8642');
    assert.deepEqual([it.text, shown()], ['8642', '••••']);
    for (const enabled of [true, false]) {
      it.enabled = enabled;
      assert.doesNotMatch(JSON.stringify([root.toJSON(), node.toJSON()]), /8642/);
    }
    const isDiscreet = ({ message }) => /expected a string/.test(message) && !/8642/.test(message);
    assert.throws(() => node.set({ inputField: { text: 8642 } }), isDiscreet);
    assert.throws(() => root.add(inputField({ value: ['8642'] })), isDiscreet);
    assert.throws(() => ui.input.type(8642), isDiscreet);
  }
  const { root } = await open({ text: 'plain' });
  assert.match(JSON.stringify(root.toJSON()), /"inputField":\{"text":"plain"/);
});

test('what is typed is never markup', async () => {
  const { ui, node } = await open({}, { text: { supportRichText: true } });
  ui.select(node);
  ui.input.type('<b>a</b>');
  assert.equal(node.find('Text').text.plainText, '<b>a</b>');
  node.set({ inputField: null });
  assert.equal(node.find('Text').text.plainText, 'a');
});

// In Arimo at 20 pixels, a digit is 11.1 wide, a space 5.6, and a line 23 high.
test('a click places the caret, a drag selects, and more clicks take a word and then all', async () => {
  const { ui, it } = await open({ text: '012 456 89' });
  click(ui, [10 + 23, 580]);
  assert.deepEqual(selectionOf(it), [2, 2]);
  drag(ui, [10 + 89, 580], [-78, 0]);
  assert.deepEqual(selectionOf(it), [9, 1]);
  const selections = [1, 2, 3].map(() => {
    click(ui, [10 + 51, 580]);
    return selectionOf(it);
  });
  assert.deepEqual(selections, [
    [5, 5],
    [4, 7],
    [0, 10],
  ]);
});

test('a long line scrolls to the caret, and back when editing ends', async () => {
  const { ui, node, it } = await open({ text: '0'.repeat(100) });
  ui.select(node);
  ui.frame(0);
  click(ui, [10 + 179 - 33, 580]);
  assert.equal(it.caretPosition, 97);
  ui.select(null);
  click(ui, [10 + 33, 580]);
  assert.equal(it.caretPosition, 3);
});

test('in many lines, Enter starts one, and up and down keep their column', async () => {
  const { ui, node, it, log } = await open({ lineType: 'multiLineNewline' }, { height: 100 });
  ui.select(node);
  ui.input.type('0123');
  ui.input.submit();
  ui.input.type('5\n789');
  const stops = ['up', 'up', 'up', 'down', 'down', 'down'].map((direction) => {
    ui.input.navigate(direction);
    return it.caretPosition;
  });
  assert.deepEqual(stops, [6, 3, 0, 6, 10, 10]);
  assert.deepEqual(
    [it.text, log.some((line) => line.startsWith('submit'))],
    ['0123\n5\n789', false],
  );
});

test('a finger that swipes over a field scrolls the list, and a tap edits', async () => {
  const content = panel('Content', 0, 0, 200, 900, { children: [field('Row', 0, 50)] });
  const view = panel('View', 300, 0, 200, 200, {
    scrollRect: { content: 'Content', inertia: false },
    children: [content],
  });
  const { ui, root } = await load([view]);
  const row = root.find('View/Content/Row');
  const [x, y] = centerOf(row);
  const finger = { id: 1, isTouch: true };
  for (const [action, up] of [
    ['down', 0],
    ['move', 20],
    ['move', 40],
    ['up', 40],
  ]) {
    ui.input.pointer(action, x, y + up, finger);
    assert.equal(row.inputField.isFocused, false);
  }
  assert.ok(row.parent.anchoredPosition[1] >= 20);
  click(ui, centerOf(row), finger);
  assert.equal(row.inputField.isFocused, true);
});

test('the caret blinks by rebuilding one mesh, and stops in the end', async () => {
  const { ui, node } = await open({ caretBlinkRate: 1 });
  ui.select(node);
  const meshes = (frames) =>
    runFrames(
      {
        frame: (dt) => {
          ui.frame(dt);
          total += ui.stats.meshesBuilt;
        },
      },
      frames,
    );
  let total = 0;
  ui.frame(0);
  meshes(125);
  assert.equal(total, 4);
  runFrames(ui, 600);
  meshes(125);
  assert.equal(total, 4);
});

test('a listener may destroy the field or its text at any event', async () => {
  for (const type of ['select', 'valueChanged', 'submit', 'endEdit']) {
    for (const path of ['Chat', 'Chat/Text']) {
      const { ui, root, node } = await open();
      node.on(type, () => root.find(path)?.destroy());
      click(ui, centerOf(node));
      ui.input.type('ab\bc');
      ui.input.submit();
      ui.frame(0);
      assert.equal(root.find(path), null);
      assert.equal(ui.input.type('x'), false);
    }
  }
});

test('the widget reports changes, and Tab goes from one to the next', async () => {
  const log = [];
  const note = (word) => (value) => log.push(`${word} ${value}`);
  const { ui } = await load([
    column({
      children: [
        inputField({ text: 'Name', onChange: note('change'), onEndEdit: note('end') }),
        inputField({ contentType: 'pin', onSubmit: note('submit') }),
      ],
    }),
  ]);
  for (const typed of ['Ada', '1x2']) {
    ui.input.tab();
    ui.input.type(typed);
  }
  ui.input.submit();
  assert.deepEqual(log, ['change Ada', 'end Ada', 'submit 12']);
});

test('characterValidation and inputType each overrule their part of the content type', async () => {
  const overrules = { characterValidation: 'decimal', inputType: 'password' };
  const { ui, node, it, shown } = await open({ contentType: 'alphanumeric', ...overrules });
  ui.select(node);
  ui.input.type('a-1.5.');
  assert.deepEqual([it.text, shown()], ['-1.5', '****']);
});

test('without shouldActivateOnSelect editing waits for Enter, and code can end it', async () => {
  const { ui, node, it, log } = await open({ text: 'old', shouldActivateOnSelect: false });
  ui.select(node);
  assert.equal(it.isFocused, false);
  ui.input.submit();
  assert.equal(it.isFocused, true);
  it.deactivateInputField();
  assert.deepEqual([it.isFocused, log], [false, ['endEdit old']]);
});
