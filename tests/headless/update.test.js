import assert from 'node:assert/strict';
import { test } from 'node:test';
import { centerOf, click, load, runFrames, stretched, times } from '../support/headless.js';

const names = (node) => node.children.map(({ name }) => name).join('');
const keyed = (letters) => ({ children: [...letters].map((key) => ({ key, name: key })) });

async function show(description, assets) {
  const { ui, root } = await load([], assets);
  const errors = [];
  ui.on('error', (error) => errors.push(error));
  const node = root.add(description);
  ui.frame();
  const update = (next) => {
    node.update(next);
    ui.frame();
    assert.deepEqual(errors, []);
  };
  return { ui, root, node, update };
}

const field = (inputField, more) => ({
  image: {},
  inputField: { textComponent: 'Text', placeholder: 'Hint', ...inputField },
  children: [
    { name: 'Text', text: {} },
    { name: 'Hint', text: { text: 'Name' } },
  ],
  ...more,
});

const scroller = (content, scrollRect) => ({
  image: {},
  scrollRect: { content: 'Content', horizontal: false, ...scrollRect },
  children: [
    {
      name: 'Content',
      anchorMin: [0, 1],
      anchorMax: [1, 1],
      pivot: [0, 1],
      sizeDelta: [0, 900],
      ...content,
    },
  ],
});

test('keyed children keep their nodes as they move, come and go', async () => {
  const { node, update } = await show(keyed('abcde'));
  const [a, b, c, d, e] = node.children;
  update(keyed('exdba'));
  assert.equal(names(node), 'exdba');
  assert.ok([e, d, b, a].every((each) => each === node.find(each.name)));
  assert.equal(c.destroyed, true);
});

test('a skipped child holds its place, so that its namesakes keep their nodes', async () => {
  const view = (hasFirst, hasKeyed) => ({
    children: [hasKeyed && { key: 1 }, hasFirst && {}, {}, null, {}],
  });
  const { node, update } = await show(view(false, false));
  const lastTwo = node.children;
  for (const state of [
    [true, false],
    [true, true],
    [true, false],
    [false, false],
    [false, true],
  ]) {
    update(view(...state));
    assert.ok(
      node.children.slice(-2).every((each, at) => each === lastTwo[at]),
      `${state}`,
    );
  }
});

test('omitted fields, components and children go, whoever put them there', async () => {
  const { node, update } = await show({ rotation: 5, button: { colors: { normalColor: 'red' } } });
  node.set({ pivot: [0, 0], image: {}, effects: [{ shadow: {} }] }).add({});
  update({ button: {} });
  assert.deepEqual(node.toJSON(), { button: {} });
});

test('a description that was changed in place is read again', async () => {
  const description = { sizeDelta: [5, 5], children: [{ text: { text: 'a' } }] };
  const { node, update } = await show(description);
  description.sizeDelta[0] = 9;
  description.children[0].text.text = 'b';
  update(description);
  assert.deepEqual(node.toJSON(), description);
});

test('a root keeps its canvas', async () => {
  const { root } = await load([{}], { root: { canvas: { sortingOrder: 3 } } });
  assert.deepEqual(root.update({}).toJSON().root, { canvas: {} });
});

test('described listeners are replaced, and those of node.on stay', async () => {
  const heard = [];
  const view = (word) => ({ image: {}, on: { pointerClick: word && (() => heard.push(word)) } });
  const { ui, node, update } = await show(view('first'));
  const stop = node.on('pointerClick', () => heard.push('own'));
  for (const word of ['second', undefined]) {
    update(view(word));
    click(ui, centerOf(node));
  }
  stop();
  click(ui, centerOf(node));
  assert.deepEqual(heard, ['second', 'own', 'own']);
});

test('a listener that updates its own node runs once for each click', async () => {
  const view = (count) => ({
    name: `${count}`,
    image: {},
    button: {},
    on: { click: () => update(view(count + 1)) },
  });
  const { ui, node, update } = await show(view(0));
  times(3, () => click(ui, centerOf(node)));
  assert.equal(node.name, '3');
});

test('a failed update keeps the old listeners', async () => {
  const heard = [];
  const { ui, node } = await show({ image: {}, on: { pointerClick: () => heard.push('old') } });
  assert.throws(() => node.update({ image: {}, on: {}, children: [{ pivot: 1 }] }));
  click(ui, centerOf(node));
  assert.deepEqual(heard, ['old']);
});

test('focus, text and caret survive while the field moves, until the described text changes', async () => {
  const view = (text, order) => ({
    children: order([field({ text }, { key: 'f', name: 'F' }), { key: 'x' }, { key: 'y' }]),
  });
  const { ui, node, update } = await show(view('Ann', (all) => all));
  const input = node.find('F');
  input.inputField.activateInputField();
  input.inputField.text = 'Annie';
  input.inputField.caretPosition = 2;
  update(view('Ann', ([first, ...rest]) => [...rest, first]));
  const { text, isFocused, caretPosition } = input.inputField;
  assert.deepEqual([text, isFocused, caretPosition], ['Annie', true, 2]);
  assert.deepEqual(
    [input.find('Text').text.text, input.find('Hint').text.enabled],
    ['Annie', false],
  );
  assert.equal(ui.selected, input);
  update(view('', (all) => all));
  assert.deepEqual([input.find('Text').text.text, input.find('Hint').text.enabled], ['', true]);
});

test('a text that a field lets go of shows what is described', async () => {
  const { node, update } = await show(field({ text: 'typed' }));
  update(field({ text: 'typed', textComponent: undefined }));
  assert.equal(node.find('Text').text.text, '');
});

test('a described value overrules the user with no event, and an omitted one is theirs', async () => {
  const heard = [];
  const view = (isOn) => ({
    image: {},
    toggle: { isOn },
    on: { valueChanged: ({ value }) => heard.push(value) },
  });
  const { ui, node, update } = await show(view(false));
  click(ui, centerOf(node));
  update(view(false));
  assert.equal(node.toggle.isOn, false);
  update(view(undefined));
  click(ui, centerOf(node));
  update(view(undefined));
  assert.deepEqual([node.toggle.isOn, heard], [true, [true, true]]);
});

test('a scroll position survives, and a described one is only applied when it changes', async () => {
  const view = (start, x = 0) =>
    scroller({ anchoredPosition: [x, 0] }, { scrollOffset: [0, start] });
  const { ui, node, update } = await show(view(50));
  node.scrollRect.scrollOffset = [0, 300];
  ui.frame();
  update(view(50));
  assert.deepEqual([node.scrollRect.scrollOffset[1], ui.stats.layoutPasses], [300, 0]);
  const content = node.find('Content');
  content.update(view(50, 7).children[0]);
  assert.deepEqual(content.anchoredPosition, [7, 300]);
  update(view(20));
  assert.equal(node.scrollRect.scrollOffset[1], 20);
});

test('the zoom of a scroll view survives', async () => {
  const view = () => scroller({}, { zoomRange: [1, 4] });
  const { ui, node, update } = await show(view());
  node.scrollRect.zoom = 2;
  ui.frame();
  update(view());
  assert.deepEqual([node.scrollRect.zoom, ui.stats.layoutPasses], [2, 0]);
});

test("a failed update does not hide the user's next change", async () => {
  const heard = [];
  const view = { image: {}, toggle: {}, on: { valueChanged: ({ value }) => heard.push(value) } };
  const { ui, node } = await show(view);
  assert.throws(() => node.update({ ...view, toggle: { isOn: true }, children: [1] }));
  click(ui, centerOf(node));
  assert.deepEqual(heard, [true]);
});

test('a tween goes on, with the component that it added', async () => {
  const { ui, node, update } = await show({ rotation: 0 });
  const tween = node.tween(
    { rotation: 60, canvasGroup: { alpha: 0 } },
    { duration: 1, ease: 'linear' },
  );
  runFrames(ui, 30);
  node.update({ rotation: 0 });
  assert.deepEqual([Math.round(node.rotation), node.canvasGroup.alpha.toFixed(2)], [30, '0.50']);
  runFrames(ui, 31);
  assert.equal(await tween, true);
  update({});
  assert.deepEqual(node.toJSON(), {});
});

test('a clip goes on and keeps its last pose, until the description changes that field', async () => {
  const track = (property, value) => ({
    property,
    keys: [
      { time: 0, value: 0 },
      { time: 1, value },
    ],
  });
  const clips = { Open: { tracks: [track('rotation', 60), track('canvasGroup.alpha', 1)] } };
  const view = (alpha) => ({
    canvasGroup: { alpha },
    animations: { clips: structuredClone(clips) },
  });
  const { ui, node } = await show(view(0.25));
  const playing = node.play('Open');
  for (const expected of [
    [30, '0.50'],
    [60, '1.00'],
    [60, '1.00'],
  ]) {
    runFrames(ui, 30);
    node.update(view(0.25));
    assert.deepEqual([Math.round(node.rotation), node.canvasGroup.alpha.toFixed(2)], expected);
  }
  assert.equal(await playing, true);
  assert.equal(node.update(view(0.75)).canvasGroup.alpha, 0.75);
});

test('a node that is leaving finishes its exit', async () => {
  const { ui, node, update } = await show(keyed('ab'));
  const leaving = node.find('a');
  leaving.exit();
  update(keyed('b'));
  assert.equal(leaving.destroyed, false);
  runFrames(ui, 60);
  assert.equal(names(node), 'b');
});

test('keep leaves fields and children to other code', async () => {
  const view = (text) => ({ keep: ['rotation', 'text.text', 'children'], text: { text } });
  const { node, update } = await show(view('a'));
  node.set({ rotation: 9, text: { text: 'mine' } }).add({ name: 'Own' });
  update(view('a'));
  assert.deepEqual([node.rotation, node.text.text, names(node)], [9, 'mine', 'Own']);
  update(view('b'));
  assert.equal(node.text.text, 'b');
});

test('a path leads to a node that is made later in the update, and never to one that is going', async () => {
  const view = (key) => ({
    children: [{ button: { targetGraphic: '../Face' } }, key && { key, name: 'Face', image: {} }],
  });
  const { node, update } = await show(view(1));
  update(view(2));
  assert.equal(node.children[0].button.targetGraphic, node.find('Face'));
  assert.throws(() => node.update(view(false)), /targetGraphic is "..\/Face"/);
});

test("a recycled list's items follow its template and its data, and stay where they are", async () => {
  const clicked = [];
  const view = (word, color) => ({
    children: [
      {
        name: 'Item',
        active: false,
        sizeDelta: [100, 40],
        text: { color },
        on: { pointerClick: () => clicked.push(word) },
      },
      scroller({
        recycledList: { template: '../../Item', count: 100 },
        on: { bindItem: ({ item, index }) => item.set({ text: { text: word + index } }) },
      }),
    ],
  });
  const { ui, node, update } = await show(view('a', 'black'));
  const content = node.find('**/Content');
  content.recycledList.scrollToIndex(50, { alignment: 0 });
  ui.frame();
  const row = content.children.find(({ itemIndex }) => itemIndex === 51);
  update(view('b', 'red'));
  assert.deepEqual([row.text.text, row.text.color], ['b51', [1, 0, 0, 1]]);
  click(ui, centerOf(row));
  assert.deepEqual(clicked, ['b']);
  update(view('b', 'red'));
  assert.deepEqual([ui.stats.layoutPasses, ui.stats.meshesBuilt], [0, 0]);
});

test('a copy of a live node is updated with the listeners of its source', async () => {
  const heard = [];
  const { ui, root, node, update } = await show({});
  const source = root.add({ active: false, image: {}, on: { pointerClick: () => heard.push(1) } });
  for (const color of ['red', 'blue'])
    update({ children: [{ template: source, ...stretched, active: true, image: { color } }] });
  click(ui, centerOf(node));
  assert.deepEqual([node.children[0].image.color, heard], [[0, 0, 1, 1], [1]]);
});

test('an error about a child names its index and value', async () => {
  const { node } = await show({ name: 'Shop' });
  const cases = [
    [[{}, false, 0], 'children[2] is 0; expected an object, or false or null for no child'],
    [[[{}]], 'children[0] is [an object]; expected an object, or false or null for no child'],
    [
      [{ key: 'a' }, { key: 'a' }],
      'children[1].key is "a"; expected a key that no earlier sibling has',
    ],
  ];
  for (const [children, message] of cases) {
    assert.throws(() => node.update({ name: 'Shop', children }), {
      message: `Canvas/Shop: ${message}`,
    });
    assert.throws(() => node.add({ name: 'Row', children }), {
      message: `Canvas/Shop/Row: ${message}`,
    });
  }
  assert.throws(
    () => node.update({ children: [{ key: {} }] }),
    /key is an object; expected a string or a number/,
  );
  assert.throws(() => node.update({ keep: ['text.txt'] }), /keep is \["text.txt"\]/);
  assert.throws(() => node.update({ keep: 5 }), /keep is 5/);
  const endless = {};
  endless.children = [endless];
  assert.throws(() => node.update(endless), { name: 'TenterError' });
  assert.deepEqual(node.toJSON(), { name: 'Shop' });
});

test('two stars in a path stand for any depth, and the nearest match wins', async () => {
  const nest = (...path) => path.reduceRight((inner, name) => ({ name, children: [inner] }), false);
  const { root } = await load([
    nest('A', 'B', 'C', 'Price'),
    nest('D', 'Price'),
    nest('E', 'Price'),
    nest('F', 'B', 'Coin'),
  ]);
  const paths = [
    '**/Price',
    'A/**/Price',
    '**/B/Coin',
    '**/B/**/Price',
    '**/A',
    '**/Price/..',
    '**/Nothing',
  ];
  assert.deepEqual(
    paths.map((path) => root.find(path)?.path.slice('Canvas/'.length)),
    ['D/Price', 'A/B/C/Price', 'F/B/Coin', 'A/B/C/Price', 'A', 'D', undefined],
  );
});

test('a long list of children is one array until it changes', async () => {
  const { node } = await show({ children: times(50, () => ({})) });
  const { children } = node;
  children[3].set({ name: 'Renamed' }).add({});
  assert.equal(node.children, children);
  children[3].siblingIndex = 0;
  assert.equal(node.children[0], children[3]);
  children[3].destroy();
  assert.equal(node.children.length, 49);
});
