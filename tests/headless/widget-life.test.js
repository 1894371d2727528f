import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as widgets from 'tenter/widgets';
import {
  centerOf,
  click,
  failOnError,
  load,
  png,
  rectOf,
  runFrames,
  times,
} from '../support/headless.js';

const { button, column, contentOf, dialog, dropdown, inputField, label, list, panel } = widgets;
const { progressBar, row, scrollView, showTab, slider, tabs, toggle, tooltip } = widgets;
const { lightTheme, setOptions, setTheme } = widgets;

const sprites = { wood: { src: png(16, 16), border: [4, 4, 4, 4] }, gold: { src: png(8, 8) } };

async function show(children, more) {
  const { ui, root } = await load(children, { sprites, ...more });
  failOnError(ui);
  runFrames(ui, 2);
  return { ui, root, node: root.children[0] };
}

const asJson = (value) => JSON.parse(JSON.stringify(value));

const ways = {
  copied: async (description) => {
    const { ui, root, node } = await show([description]);
    const copy = root.add({ template: node });
    node.destroy();
    return { ui, node: copy };
  },
  'made from a template': (hp) => show([{ template: 'hp' }], { templates: { hp } }),
  'made from a saved template': async (hp) => {
    const { templates } = asJson((await show([], { templates: { hp } })).root);
    return show([{ template: 'hp' }], { templates });
  },
  'saved and loaded twice': async (description) => {
    const once = await show([asJson((await show([description])).node)]);
    return show([asJson(once.node)]);
  },
  'written as JSON': (description) => show([asJson(description)]),
};

for (const [way, make] of Object.entries(ways)) {
  test(`widgets work when they are ${way}`, async () => {
    const bar = await make(progressBar({ text: 'HP', value: 1 }));
    bar.node.slider.value = 0.9;
    assert.equal(bar.node.find('Value').text.text, '90%');

    const flip = await make(toggle({ text: 'Music' }));
    click(flip.ui, centerOf(flip.node));
    runFrames(flip.ui, 20);
    assert.deepEqual(flip.node.find('Switch/Knob').anchoredPosition, [10, 0]);

    const book = await make(
      tabs({ pages: [{ text: 'A' }, { text: 'B', children: [slider({ text: '' })] }] }),
    );
    showTab(book.node, 1);
    assert.deepEqual(
      book.node.find('Pages').children.map((page) => page.active),
      [false, true],
    );
    book.ui.frame(0);
    book.node.find('Pages/[1]/Slider').slider.value = 0.5;
    assert.equal(book.node.find('Pages/[1]/Slider/Value').text.text, '50%');

    for (const part of ['Actions/OK', 'Cross']) {
      const box = await make(dialog({ actions: [button({ name: 'OK' })] }));
      runFrames(box.ui, 30);
      click(box.ui, centerOf(box.node.find(`SafeArea/Content/Card/${part}`)));
      assert.ok(box.node.destroyed, part);
    }

    const hint = await make(tooltip({ text: 'Hi', target: button() }));
    hint.ui.input.pointer('move', ...centerOf(hint.node));
    assert.equal(hint.node.find('Tooltip/Label').text.text, 'Hi');
  });
}

test("a copy's parts follow the value that it is given, with no call of onChange", async () => {
  const onChange = () => assert.fail('called');
  const templates = {
    hp: slider({ format: (value) => `${value * 8} hp`, onChange }),
    flip: toggle({ onChange }),
  };
  const { root } = await show([], { templates });
  assert.equal(
    root.add({ template: 'hp', slider: { value: 0.25 } }).find('Value').text.text,
    '2 hp',
  );
  const flip = root.add({ template: 'flip', toggle: { isOn: true } });
  assert.deepEqual(flip.find('Switch/Knob').anchoredPosition, [10, 0]);
});

test("the widgets in a list's rows show what they are bound to", async () => {
  const item = row({ children: [progressBar({ text: '', max: 1000 }), toggle()] });
  const bind = (copy, index) => {
    copy.find('ProgressBar').slider.value = index;
    copy.find('Toggle').toggle.isOn = index % 2 === 1;
  };
  const { ui, node } = await show([list({ count: 1000, item, bind })]);
  for (const index of [0, 501]) {
    widgets.itemsOf(node).scrollToIndex(index);
    ui.frame(0);
    for (const copy of contentOf(node).children.filter((each) => each.active)) {
      assert.equal(copy.find('ProgressBar/Value').text.text, String(copy.itemIndex));
      assert.equal(
        copy.find('Toggle/Switch/Knob').anchoredPosition[0],
        copy.itemIndex % 2 ? 10 : -10,
      );
    }
  }
});

test('a scene file names widgets, and gets what their functions give', async () => {
  const short = (type, options, more) => ({ widget: { type, options }, ...more });
  const written = short(
    'panel',
    { width: 300 },
    {
      name: 'Menu',
      children: [
        short('slider', { text: 'Volume', value: 0.5 }),
        { widget: { type: 'button', options: { text: 'Play' }, tooltip: { text: 'Starts' } } },
        short('list', { count: 3, item: short('label', { text: 'Row' }) }),
      ],
    },
  );
  const children = [
    slider({ text: 'Volume', value: 0.5 }),
    tooltip({ text: 'Starts', target: button({ text: 'Play' }) }),
    list({ count: 3, item: label({ text: 'Row' }) }),
  ];
  const { root } = await show([written, panel({ name: 'Menu', width: 300, children })]);
  assert.deepEqual(...root.children.map(asJson));
  assert.throws(() => root.add(short('buton')), /Canvas.*widget "buton" is not known/);
  assert.throws(
    () => root.add(short('button', { txt: '' })),
    /Canvas.*button: "txt" is not an option/,
  );
  assert.equal(root.children.length, 2);
});

test('a password is not among the saved options', async () => {
  const { root } = await show([inputField({ contentType: 'password', value: 'hunter2' })]);
  assert.doesNotMatch(JSON.stringify(root), /hunter2/);
});

const screen = () => [
  panel({
    place: 'topLeft',
    margin: { left: 20 },
    children: [
      label({ text: 'Sound', variant: 'title' }),
      row({
        wrap: true,
        children: [button({ text: 'Play', variant: 'primary' }), button({ icon: 'gold' })],
      }),
      toggle({ text: 'Play', value: true }),
      slider({ text: 'Sound', value: 0.3 }),
      progressBar({ format: () => '0%' }),
      dropdown({ text: 'Sound', options: ['Play', 'Stop'] }),
      inputField({ placeholder: 'Play', value: 'Ada' }),
      tabs({
        value: 1,
        pages: [{ text: 'Play' }, { text: 'B', children: [label({ text: 'Play' })] }],
      }),
      scrollView({
        children: [button({ theme: { accent: 'red' }, variant: 'primary', disabled: true })],
      }),
      list({ count: 2, text: String }),
      button({ roundedRect: { color: 'teal' }, theme: { sprites: { button: null } } }),
    ],
  }),
  dialog({ title: 'Sound', text: 'Play', actions: [button({ text: 'Play' })] }),
];

const everyPart =
  'panel button primaryButton field view track fill handle switchOff switchOn knob tab thumb';
const themes = {
  dark: {},
  light: { ...lightTheme, radius: 2, fontSize: 18, minTargetSize: 44 },
  arabic: { rightToLeft: true, words: { Play: 'العب', Sound: 'الصوت', Close: 'أغلق' } },
  wooden: {
    sprites: Object.fromEntries(everyPart.split(' ').map((part) => [part, 'wood'])),
    textStyles: { body: { outlineWidth: 1 }, title: { color: 'gold', fontStyle: 'bold' } },
    words: { Play: 'Jouer' },
  },
  golden: {
    sprites: {
      button: { sprite: 'gold', spriteState: { pressedSprite: 'wood' } },
      activeTab: 'gold',
    },
    textStyles: { button: { fontSize: 20 } },
  },
};

/** With a list's rows, which are not saved. */
const picture = (node) => [
  { ...asJson(node), children: node.activeInHierarchy && rectOf(node) },
  ...node.children.flatMap(picture),
];

test('a screen that changes from any theme to any other equals one built in that', async (t) => {
  t.after(() => setTheme({}));
  const built = {};
  for (const [name, theme] of Object.entries(themes)) {
    setTheme(theme);
    built[name] = await show(screen());
    runFrames(built[name].ui, 30);
  }
  for (const from of Object.keys(themes)) {
    setTheme(themes[from]);
    const { ui, root } = await show(screen());
    for (const to of Object.keys(themes).flatMap((name) => [name, from])) {
      setTheme(themes[to], root);
      runFrames(ui, 30);
      const expected = built[to].root.children.flatMap(picture);
      for (const [index, part] of root.children.flatMap(picture).entries())
        assert.deepEqual(part, expected[index], `${from} and ${to}: ${part.name}`);
    }
  }
});

test('a new theme keeps edits, typing, the focus and the scroll position', async (t) => {
  t.after(() => setTheme({}));
  const children = [inputField(), label({ text: 'Play' }), toggle(), ...times(20, () => button())];
  const { ui, root, node } = await show([scrollView({ children })]);
  const [field, words, flip] = contentOf(node).children;
  words.set({ text: { text: 'Mine', color: 'red' } });
  flip.toggle.isOn = true;
  field.inputField.text = 'Ad';
  field.inputField.activateInputField();
  runFrames(ui, 20);
  node.scrollRect.scrollOffset = [0, 30];
  setTheme({ ...lightTheme, rightToLeft: true, words: { Play: 'Jouer' } }, root);
  runFrames(ui, 2);
  assert.deepEqual([words.text.text, words.text.color], ['Mine', [1, 0, 0, 1]]);
  assert.deepEqual(
    [ui.selected, field.inputField.isFocused, field.inputField.text],
    [field, true, 'Ad'],
  );
  assert.equal(Math.round(node.scrollRect.scrollOffset[1]), 30);
  assert.deepEqual(flip.find('Switch/Knob').anchoredPosition, [-10, 0]);
  assert.deepEqual(flip.find('Switch/Knob').roundedRect.color, [1, 1, 1, 1]);
});

test('templates and earlier descriptions take the theme of the node that they are added to', async (t) => {
  t.after(() => setTheme({}));
  const early = button({ variant: 'primary' });
  const { root, node } = await show([column()], { templates: { early } });
  setTheme({ accent: 'lime' }, node);
  for (const child of [early, { template: 'early' }, asJson(early)])
    assert.deepEqual(node.add(child).roundedRect.color, [0, 1, 0, 1]);
  assert.notDeepEqual(root.add(early).roundedRect.color, [0, 1, 0, 1]);
});

test('a theme that names a missing sprite changes nothing', async () => {
  const { root } = await show(screen().slice(0, 1));
  const before = JSON.stringify(root);
  assert.throws(() => setTheme({ ...lightTheme, sprites: { knob: 'oak' } }, root), /"oak".*wood/);
  assert.throws(() => setTheme({ sprites: { buton: 'wood' } }, root), /"buton" is not an option/);
  assert.equal(JSON.stringify(root), before);
  assert.equal(button({ variant: 'primary' }).roundedRect.color, widgets.darkTheme.accent);
});

test('setOptions makes a widget what it would have been, and keeps its listeners', async () => {
  let clicks = 0;
  const changes = { text: 'Stop', icon: 'gold', variant: 'primary', width: 90 };
  const { ui, root, node } = await show([
    button(changes),
    button({ text: 'Go', onClick: () => clicks++ }),
  ]);
  const changed = root.children[1];
  setOptions(changed, changes);
  assert.deepEqual(picture(changed), picture(node));
  click(ui, centerOf(changed));
  assert.equal(clicks, 1);
  const bar = root.add(progressBar({ value: 0.5 }));
  setOptions(bar, { text: 'HP', max: 10 });
  assert.equal(bar.find('Value').text.text, '0.5');
  assert.throws(() => setOptions(node, { onClick() {} }), /cannot change onClick; use update/);
  assert.throws(() => setOptions(root, {}), /Canvas is not a widget/);
});

test('width is kept beside a growing sibling and in a column, and so is a plain button', async () => {
  const long = label({ text: 'word '.repeat(40), grow: 1, ellipsis: true });
  const parts = [long, button({ text: 'Buy', width: 76 }), button({ text: 'Sell all' })];
  const { root, node } = await show([
    row({ width: 300, children: parts }),
    column({ width: 300, children: parts }),
    parts[2],
  ]);
  const widths = ({ children }) => children.map(({ rect }) => rect.width);
  assert.deepEqual(widths(node).slice(1), [76, root.children[2].rect.width]);
  assert.equal(node.rect.height, 40);
  assert.deepEqual(widths(root.children[1]), [300, 76, 300]);
});

test("a plain add, a copy and a group of one's own all stretch a widget", async () => {
  const own = { sizeDelta: [300, 100], verticalLayoutGroup: {} };
  const { root } = await show([column({ width: 300 }), own], { templates: { go: button() } });
  for (const group of root.children)
    for (const child of [button(), { template: 'go' }])
      assert.equal(group.add(child).rect.width, 300);
});

test('a row wraps and spaces out', async () => {
  const children = times(3, () => button({ width: 100 }));
  const { node } = await show([
    row({ place: 'topLeft', width: 250, wrap: true, justify: 'spaceBetween', children }),
  ]);
  assert.deepEqual(
    node.children.map((child) => rectOf(child).slice(0, 2)),
    [
      [0, 560],
      [150, 560],
      [0, 508],
    ],
  );
});

test('minTargetSize makes every control that large', async (t) => {
  t.after(() => setTheme({}));
  setTheme({ minTargetSize: 44 });
  const { root } = await show(screen());
  const all = (node) => (node.active ? [node, ...node.children.flatMap(all)] : []);
  const controls = all(root).filter(
    (node) =>
      (node.button ?? node.toggle ?? node.slider ?? node.dropdown ?? node.inputField)?.interactable,
  );
  assert.ok(controls.length > 12);
  for (const { rect, path, slider, roundedRect } of controls)
    assert.ok(
      Math.min(rect.width, rect.height - (slider ? roundedRect.raycastPadding[3] : 0)) > 43.99,
      path,
    );
});
