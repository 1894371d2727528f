import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as widgets from 'tenter/widgets';
import { centerOf, click, load, rectOf, runFrames, times } from '../support/headless.js';

const { addTo, button, dialog, dropdown, inputField, label, list, panel, progressBar } = widgets;
const { row, scrollView, setTheme, slider, tabs, toggle } = widgets;

async function show(description, display) {
  const { ui, root } = await load([description], { display });
  runFrames(ui, 2);
  return { ui, node: root.children[0] };
}

const buttons = (count, theme) => times(count, (index) => button({ theme, text: `No. ${index}` }));

const corner = { place: 'topLeft', margin: { left: 30, top: 10 } };

/** Each takes the options that it shares with the rest. */
const samples = {
  label: (shared) => label({ ...shared, text: 'Name', width: 200 }),
  button: (shared) => button({ ...shared, text: 'Play' }),
  toggle: (shared) => toggle({ ...shared, text: 'Music', value: true, width: 200 }),
  slider: (shared) => slider({ ...shared, text: 'Volume', value: 0.3 }),
  progressBar: (shared) => progressBar({ ...shared, text: 'Level', value: 0.3 }),
  dropdown: (shared) => dropdown({ ...shared, text: 'Size', options: times(12, String) }),
  inputField: (shared) => inputField({ ...shared, text: 'Name', placeholder: 'Ada' }),
  row: (shared) => row({ ...shared, width: 400, children: buttons(2, shared.theme) }),
  panel: (shared) =>
    panel({ ...shared, align: 'end', padding: { left: 40 }, children: buttons(11, shared.theme) }),
  'scroll view': (shared) => scrollView({ ...shared, children: buttons(9, shared.theme) }),
  'sideways scroll view': (shared) =>
    scrollView({ ...shared, horizontal: true, children: buttons(9, shared.theme) }),
  list: (shared) => list({ ...shared, count: 50, text: String }),
  grid: (shared) => list({ ...shared, count: 50, columns: 3, text: String }),
  tabs: (shared) => tabs({ ...shared, pages: [{ text: 'Buy' }, { text: 'Sell all' }] }),
  dialog: (shared) =>
    dialog({ ...shared, title: 'Quit?', text: 'Sure?', actions: buttons(2, shared.theme) }),
};

const shownIn = (node) => (node.active ? [node, ...node.children.flatMap(shownIn)] : []);

function assertMirrored(usual, turned) {
  const [before, after] = [shownIn(usual), shownIn(turned)];
  assert.equal(after.length, before.length);
  for (const [index, node] of before.entries()) {
    const [x, ...rest] = rectOf(node);
    const expected = [800 - x - rest[1], ...rest];
    const found = rectOf(after[index]);
    const isNear = found.every((value, part) => Math.abs(value - expected[part]) < 0.01);
    assert.ok(isNear, `${node.path} is at ${found}, not ${expected}`);
    if (node.text) assert.ok(after[index].text.isRightToLeftText, node.path);
  }
}

for (const [name, describe] of Object.entries(samples)) {
  test(`a right-to-left ${name} is the mirror image, before and after a click`, async () => {
    const usual = await show(describe(corner));
    const turned = await show(describe({ ...corner, theme: { rightToLeft: true } }));
    assertMirrored(usual.node, turned.node);
    const { x, y, width, height } = usual.node.screenRect;
    const [across, up] = [x + width * 0.8, y + height * 0.3];
    click(usual.ui, [across, up]);
    click(turned.ui, [800 - across, up]);
    for (const { ui } of [usual, turned]) runFrames(ui, 30);
    assertMirrored(usual.node, turned.node);
  });
}

test("a right-to-left theme leaves coordinates, and nodes of the user's own, as written", async (t) => {
  t.after(() => setTheme({}));
  setTheme({ rightToLeft: true });
  const badge = { name: 'Badge', anchoredPosition: [20, 0], layoutElement: { ignoreLayout: true } };
  const { node } = await show(
    button({ place: 'left', width: 100, anchoredPosition: [10, 0], children: [badge] }),
  );
  assert.equal(node.screenRect.x, 10);
  assert.equal(centerOf(node.find('Badge'))[0], 80);
});

test('a dialog keeps its card in the safe area, and its backdrop over everything', async () => {
  const display = { safeAreaInsets: [50, 20, 0, 40] };
  const cardIn = (node) => rectOf(node.find('SafeArea/Content/Card'));
  const high = await show(dialog({ width: 2000, text: 'word '.repeat(3000) }), display);
  const [x, y, width, height] = cardIn(high.node);
  assert.deepEqual([x, width, Math.round(y + height)], [66, 718, 544]);
  assert.deepEqual(rectOf(high.node), [0, 0, 800, 600]);
  high.node.scrollRect.verticalNormalizedPosition = 0;
  assert.equal(Math.round(cardIn(high.node)[1]), 36);
});

test('closeLabel names the cross of a dialog', async () => {
  const { node } = await show(dialog({ closeLabel: 'Fermer' }));
  assert.equal(node.find('SafeArea/Content/Card/Cross').accessibility.label, 'Fermer');
});

test('a label reads tags only when asked to', async () => {
  const plainTextOf = async (options) =>
    (await show(label({ text: '<b>Hi</b>', ...options }))).node.text.plainText;
  assert.equal(await plainTextOf({}), '<b>Hi</b>');
  assert.equal(await plainTextOf({ supportRichText: true }), 'Hi');
});

test('addTo lays a child out as if it had been there from the start', async () => {
  for (const container of [row, panel]) {
    const size = { width: 500, height: 300 };
    const children = [label({ text: 'Sword', grow: 1 }), button({ text: 'Buy' })];
    const whole = await show(container({ ...size, children }));
    const { node } = await show(container(size));
    addTo(node, children[1]);
    addTo(node, children[0], 0);
    assert.deepEqual(node.children.map(rectOf), whole.node.children.map(rectOf));
  }
  const { node } = await show(label());
  assert.throws(() => addTo(node, button()), /Canvas\/Label is not a row, column or panel/);
});
