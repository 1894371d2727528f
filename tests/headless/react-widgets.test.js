import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRef, useState } from 'react';
import * as react from 'tenter/react';
import * as widgets from 'tenter/widgets';
import { centerOf, click, load, rectOf, runFrames, times } from '../support/headless.js';
import { h, mount, nextTask } from '../support/react.js';

const { Button, Dialog, Label, Panel, ThemeProvider } = react;
const all = { ...react, ...widgets };
const subtree = (node) => [node, ...node.children.flatMap(subtree)];
const textsIn = (node) =>
  subtree(node).flatMap((each) => (each.activeInHierarchy && each.text?.text) || []);

/** It has state of its own, and says what it is. */
function Counter({ word }) {
  const [count, setCount] = useState(0);
  return h(Button, { name: word, onClick: () => setCount(count + 1) }, word, count);
}

async function press(ui, node) {
  click(ui, centerOf(node));
  await nextTask();
  ui.frame();
}

test('each widget, as a component, makes the nodes that its function describes', async () => {
  const label = { text: 'Inside' };
  const cases = {
    button: [{ text: 'Go' }, { text: 'Stop', variant: 'primary', disabled: true }],
    toggle: [
      { text: 'Music', value: true },
      { text: 'Sound', value: false },
    ],
    slider: [
      { text: 'Volume', value: 0.25 },
      { text: 'Volume', value: 3, max: 4 },
    ],
    progressBar: [{ text: 'Load', value: 0.25 }, { value: 1 }],
    dropdown: [
      { options: ['a', 'b'], value: 1 },
      { text: 'Pick', options: ['c'] },
    ],
    inputField: [{ placeholder: 'Name' }, { value: 'Ann', text: 'Name' }],
    scrollView: [{ height: 50 }, { height: 80, children: true }],
    row: [{ children: true }, { gap: 3, wrap: true, children: true }],
    dialog: [{ title: 'A' }, { title: 'B', text: 'Sure?', children: true }, { title: 'C' }],
    list: [
      { count: 3, text: String },
      { count: 2, text: (index) => `#${index}` },
    ],
  };
  for (const [type, steps] of Object.entries(cases)) {
    const { ui, root, render } = await mount();
    for (const { children, ...options } of steps) {
      const Component = all[type[0].toUpperCase() + type.slice(1)];
      render(h(Component, options, children && h(Label, label)));
      const fresh = await load([
        all[type]({ ...options, ...(children && { children: [widgets.label(label)] }) }),
      ]);
      for (const each of [ui, fresh.ui]) runFrames(each, 30);
      const stateOf = (top) => [
        textsIn(top),
        subtree(top)
          .filter((node) => node.activeInHierarchy)
          .map(rectOf),
      ];
      assert.deepEqual(stateOf(root), stateOf(fresh.root), `${type} ${JSON.stringify(options)}`);
    }
  }
});

test('a value that came before its options shows once they are there', async () => {
  const view = (options) => h(react.Dropdown, { options, value: 1 });
  const { root, render } = await mount(view([]));
  render(view(['a', 'b']));
  assert.deepEqual(textsIn(root), ['b']);
});

test('a theme and its words change live, and state stays', async () => {
  const view = (theme) =>
    h(ThemeProvider, { theme }, h(Panel, null, h(Label, null, 'Shop'), h(Counter, { word: 'n' })));
  const { ui, root, render } = await mount(view(widgets.darkTheme));
  const nodes = subtree(root);
  await press(ui, root.find('**/n'));
  render(view({ ...widgets.lightTheme, words: { Shop: 'Laden' } }));
  assert.deepEqual(textsIn(root.children[0]), ['Laden', 'n1']);
  assert.deepEqual(root.find('Panel').roundedRect.color, [1, 1, 1, 1]);
  assert.ok(nodes.every((node) => !node.destroyed));
});

test('a controlled field shows what the state makes of the typing', async () => {
  const ref = createRef();
  function Code() {
    const [value, setValue] = useState('');
    return h(react.InputField, {
      ref,
      value,
      onChange: (text) => setValue(text.toUpperCase().slice(0, 2)),
    });
  }
  const { root } = await mount(h(Code));
  ref.current.inputField.activateInputField();
  for (const [typed, expected] of [
    ['a', 'A'],
    ['Ab', 'AB'],
    ['ABc', 'AB'],
  ]) {
    ref.current.inputField.text = typed;
    await nextTask();
    assert.deepEqual(textsIn(root.children[0]), [expected]);
  }
  assert.equal(ref.current.inputField.isFocused, true);
});

test("a dialog's action uses the latest state and closes it, and it can open again", async () => {
  const bought = [];
  function Shop() {
    const [isOpen, setOpen] = useState(false);
    const [count, setCount] = useState(0);
    const actions = h(Button, { name: 'OK', onClick: () => void bought.push(count) }, 'OK');
    return [
      h(Button, { key: 1, name: 'Open', onClick: () => setOpen(true) }),
      isOpen &&
        h(
          Dialog,
          { key: 2, actions, onClose: () => setOpen(false) },
          h(Button, { name: 'More', onClick: () => setCount(count + 1) }),
        ),
    ];
  }
  const { ui, root, errors } = await mount(h(Shop));
  for (const name of ['Open', 'More', 'OK', 'Open', 'More', 'OK']) {
    await press(ui, root.find(`**/${name}`));
    runFrames(ui, 30);
  }
  assert.deepEqual([bought, errors, root.children.length], [[1, 2], [], 1]);
});

test('a dialog that is no longer rendered fades out with its content', async () => {
  const { ui, root, errors, render } = await mount(h(Dialog, null, h(Label, null, 'Sure?')));
  runFrames(ui, 30);
  const text = root.find('**/Body/Label');
  render(null);
  runFrames(ui, 2);
  assert.ok(!text.destroyed && text.absoluteDepth >= 0);
  assert.equal(ui.isDialogOpen, false);
  runFrames(ui, 30);
  assert.deepEqual([root.children, errors], [[], []]);
});

test('pages of tabs and cells of a table hold components', async () => {
  const rows = (keys) => [...keys].map((key) => ({ key, cells: [key, h(Counter, { word: key })] }));
  const view = (keys) =>
    h(react.Tabs, {
      pages: [
        { text: 'One', children: h(react.Table, { columns: [{}, {}], rows: rows(keys) }) },
        { text: 'Two', children: h(Label, null, 'Second') },
      ],
    });
  const { ui, root, render } = await mount(view('ab'));
  await press(ui, root.find('**/b'));
  render(view('cba'));
  assert.deepEqual(textsIn(root.children[0]), ['One', 'Two', 'c', 'c0', 'b', 'b1', 'a', 'a0']);
  widgets.showTab(root.children[0], 1);
  render(view('a'));
  assert.deepEqual(textsIn(root.children[0]), ['One', 'Two', 'Second']);
});

test('the rows of a reorderable list follow the state, and keep their own', async () => {
  function Queue() {
    const [order, setOrder] = useState(['a', 'b', 'c']);
    const onReorder = (from, to) =>
      setOrder(order.toSpliced(from, 1).toSpliced(to, 0, order[from]));
    return h(
      react.ReorderableList,
      { onReorder },
      order.map((word) => h(Counter, { key: word, word })),
    );
  }
  const { ui, root, errors } = await mount(h(Queue));
  await press(ui, root.find('**/a'));
  for (const word of ['a', 'c']) await press(ui, root.find(`**/${word}/../Handle`));
  assert.deepEqual([textsIn(root.find('**/Rows')), errors], [['b0', 'c0', 'a1'], []]);
});

test('a list renders only the rows in view, and no state passes from one to another', async () => {
  const view = (prefix, count) =>
    h(react.List, { count, renderItem: (index) => h(Counter, { word: `${prefix}${index}-` }) });
  const { ui, root, render } = await mount(view('a', 10_000));
  const list = root.children[0];
  await press(ui, root.find('**/a1-'));
  render(view('b', 10_000));
  assert.deepEqual(textsIn(list).sort().slice(0, 2), ['b0-0', 'b1-1']);
  ui.select(null); // a list keeps the selected row
  widgets.itemsOf(list).scrollToIndex(5000, { alignment: 0 });
  ui.frame();
  assert.ok(
    textsIn(list).includes('b5000-0') && textsIn(list).every((text) => /^b[45]\d{3}-0$/.test(text)),
  );
  assert.equal(root.find('**/b5000-').screenRect.height, 40);
  assert.ok(ui.stats.nodes < 60);
  render(view('c', 2));
  runFrames(ui, 60);
  assert.deepEqual(
    textsIn(list).sort(),
    times(2, (index) => `c${index}-0`),
  );
});

test("a tooltip keeps its child's own listeners", async () => {
  const heard = [];
  const child = h(
    Button,
    { on: { pointerEnter: () => heard.push('enter') }, onClick: () => heard.push('click') },
    'Go',
  );
  const { ui, root } = await mount(h(react.Tooltip, { text: 'Starts' }, child));
  ui.input.pointer('move', 400, 300);
  assert.deepEqual(textsIn(root), ['Go', 'Starts']);
  click(ui, [400, 300]);
  assert.deepEqual(heard, ['enter', 'click']);
});
