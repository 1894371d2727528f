import assert from 'node:assert/strict';
import { test } from 'node:test';
import { wcagContrast } from 'culori';
import * as widgets from 'tenter/widgets';
import { load, rectOf, times } from '../support/headless.js';

const { button, column, dialog, dropdown, label, list, panel, place, progressBar, row } = widgets;
const { scrollView, slider, tabs, toggle, tooltip, contentOf, itemsOf, showTab } = widgets;
const { darkTheme, lightTheme, setTheme } = widgets;

function pointIn(node, across = 0.5, up = 0.5) {
  const { x, y, width, height } = node.screenRect;
  return [x + width * across, y + height * up];
}

/** Shows one widget. A listener that throws fails the test at the next `settle`. */
async function show(description, display) {
  const { ui, root } = await load([description], { display });
  const errors = [];
  ui.on('error', (error) => errors.push(error));
  const settle = () => {
    times(10, () => ui.frame(0.1));
    assert.deepEqual(errors, []);
  };
  const click = (point, options) => {
    ui.input.pointer('down', ...point, options);
    ui.input.pointer('up', ...point, options);
    settle();
  };
  settle();
  return { ui, root, node: root.children[0], settle, click };
}

const finger = { id: 1, isTouch: true };

for (const [placement, margin, rect] of [
  ['topRight', 10, [690, 550, 100, 40]],
  ['bottomLeft', { left: 5, bottom: 7 }, [5, 7, 100, 40]],
  ['top', { top: 20 }, [350, 540, 100, 40]],
  ['center', { top: 30 }, [350, 250, 100, 40]],
  ['stretch', { left: 1, right: 2, top: 3, bottom: 4 }, [1, 4, 797, 593]],
  ['stretchBottom', 10, [10, 10, 780, 40]],
]) {
  test(`${placement} places a widget and a plain node alike`, async () => {
    const box = { margin, width: 100, height: 40 };
    const { root } = await load([button({ place: placement, ...box }), place(placement, box)]);
    assert.deepEqual(root.children.map(rectOf), [rect, rect]);
  });
}

test('a mistake names the widget, the option and what is expected', () => {
  assert.throws(() => button({ onclick() {} }), /button: "onclick" is not an option.*onClick/);
  assert.throws(() => label({ place: 'top-right' }), /place is "top-right".*topRight/);
  assert.throws(() => place('middle'), /"middle"; expected one of/);
  assert.throws(() => row({ margin: { up: 1 } }), /margin: "up" is not an option/);
  assert.throws(() => toggle({ value: 1 }), /toggle: value is 1; expected true or false/);
  assert.throws(() => slider({ min: 5 }), /max is 1; expected at least min, 5/);
  assert.throws(() => button('Play'), /the argument is "Play"; expected an object/);
  assert.throws(() => tabs({ pages: [{ title: 'A' }] }), /"title" is not an option/);
  assert.throws(() => setTheme({ acent: 'red' }), /"acent" is not an option/);
});

test('every widget has a size alone, and the same size in a row', async () => {
  const all = [
    ...[button, toggle, label, slider, progressBar, dropdown].map((make) => make({ text: 'Hi' })),
    ...[scrollView, list, panel].map((make) => make()),
    tabs({ pages: [{ text: 'One' }] }),
  ];
  const { root } = await load([row({ children: all }), ...all]);
  const [group, ...alone] = root.children;
  const sizeOf = ({ rect }) => [Math.round(rect.width), Math.round(rect.height)];
  assert.ok(alone.flatMap(sizeOf).every((length) => length >= 8));
  assert.deepEqual(group.children.map(sizeOf), alone.map(sizeOf));
});

test('a column stretches and wraps its children, and grow takes the spare room', async () => {
  const children = [label({ text: 'word '.repeat(30) }), button(), list({ grow: 1 })];
  const { node } = await show(column({ width: 200, height: 500, gap: 0, children }));
  const [words, press, rest] = node.children.map((child) => child.rect);
  assert.deepEqual([words.width, press.width, press.height], [200, 200, 40]);
  assert.ok(words.height > 60);
  assert.ok(Math.abs(words.height + 40 + rest.height - 500) < 1e-6);
});

test('a button acts by mouse, touch and key, beside a listener, until disabled', async () => {
  let calls = '';
  const { ui, node, click } = await show(
    button({
      text: '<b>Go</b>',
      onClick: () => (calls += 'a'),
      on: { click: () => (calls += 'b') },
    }),
  );
  click(pointIn(node));
  click(pointIn(node), finger);
  ui.input.submit();
  node.button.interactable = false;
  click(pointIn(node));
  assert.equal(calls, 'ababab');
  assert.equal(node.find('Label').text.text, '<b>Go</b>');
});

test("a toggle's text flips it, and its knob follows", async () => {
  const values = [];
  const { node, click } = await show(toggle({ text: 'Music', onChange: (on) => values.push(on) }));
  click(pointIn(node.find('Label')));
  assert.deepEqual(values, [true]);
  assert.ok(node.find('Switch/Knob').anchoredPosition[0] > 0);
});

test('a slider follows the pointer and the arrows, but not a press on its caption', async () => {
  const { ui, node, click } = await show(slider({ text: 'Level', max: 10, wholeNumbers: true }));
  click(pointIn(node.find('Label')));
  assert.equal(node.slider.value, 0);
  click(pointIn(node.find('Track')), finger);
  ui.input.navigate('right');
  assert.equal(node.find('Value').text.text, '6');
});

test('a progress bar follows its value and takes no input', async () => {
  const { ui, node } = await show(progressBar({ text: 'Loading', width: 200 }));
  node.slider.value = 0.25;
  assert.equal(node.find('Track/Fill').rect.width, 50);
  assert.equal(node.find('Value').text.text, '25%');
  assert.equal(ui.raycast(...pointIn(node.find('Track'))), null);
  assert.equal(ui.input.tab(), false);
});

test('a long dropdown opens on screen at its choice, and picks by key and pointer', async () => {
  const values = [];
  const options = times(40, (index) => `Option ${index}`);
  const { ui, node, click, settle } = await show(
    dropdown({ place: 'bottom', options, value: 30, onChange: (index) => values.push(index) }),
  );
  click(pointIn(node));
  assert.equal(ui.raycast(...pointIn(ui.selected)), ui.selected);
  ui.input.navigate('down');
  ui.input.submit();
  settle();
  click(pointIn(node));
  click(pointIn(ui.selected.toggle.findSelectable('up')), finger);
  assert.deepEqual(values, [31, 30]);
  assert.equal(node.find('Field/Value/Text').text.text, 'Option 30');
});

test('a scroll view moves by wheel and by keys, and takes more children', async () => {
  const { ui, node, settle } = await show(
    scrollView({ children: times(20, () => label({ text: 'Line' })) }),
  );
  ui.input.tab();
  ui.input.navigate('down');
  settle();
  const offset = node.scrollRect.scrollOffset[1];
  assert.ok(offset > 0);
  ui.input.wheel(0, -1, ...pointIn(node));
  settle();
  assert.equal(Math.round(node.scrollRect.scrollOffset[1] - offset), 40);
  const { height } = contentOf(node).rect;
  contentOf(node).add(button());
  assert.equal(Math.round(contentOf(node).rect.height - height), 52);
});

test('a list of a million has few nodes, and the arrows walk past its view', async () => {
  const picked = [];
  const { ui, node, settle, click } = await show(
    list({ count: 1e6, text: (index) => `Row ${index}`, onSelect: (index) => picked.push(index) }),
  );
  click(pointIn(node, 0.5, 0.9));
  times(20, () => {
    ui.input.navigate('down');
    ui.frame(1 / 60);
  });
  ui.input.submit();
  assert.deepEqual(picked, [0, 20]);
  assert.equal(ui.selected.find('Label').text.text, 'Row 20');
  assert.ok(ui.stats.nodes < 60);
  itemsOf(node).count = 2;
  settle();
  assert.equal(contentOf(node).children.filter((item) => item.active).length, 2);
});

test('a grid shares its width, and rows of a custom item fit their text', async () => {
  const grid = await show(list({ count: 9, columns: 3, itemHeight: 50, gap: 0, width: 320 }));
  assert.deepEqual(rectOf(contentOf(grid.node).children[0]).slice(2).map(Math.round), [100, 50]);
  const log = await show(
    list({ count: 2, item: label(), text: (index) => 'word '.repeat(1 + index * 30) }),
  );
  const [short, long] = contentOf(log.node).children.map((item) => item.rect.height);
  assert.ok(long > short * 3);
});

test('tabs show one page, and report each change once', async () => {
  const values = [];
  const pages = [{ text: 'A' }, { text: 'B' }, { text: 'C' }];
  const { node, click } = await show(
    tabs({ pages, value: 1, onChange: (index) => values.push(index) }),
  );
  const shown = () => node.find('Pages').children.map((page) => page.active);
  assert.deepEqual(shown(), [false, true, false]);
  times(2, () => click(pointIn(node.find('Bar'), 0.9)));
  showTab(node, 0);
  assert.deepEqual(values, [2, 0]);
  assert.deepEqual(shown(), [true, false, false]);
  assert.throws(() => showTab(node, 3), /index of one of the 3 pages/);
});

for (const corner of ['topLeft', 'topRight', 'bottomLeft', 'bottomRight']) {
  test(`a tooltip at the ${corner} stays on screen and off its target`, async () => {
    const target = button({ text: 'i', place: corner });
    const display = { devicePixelRatio: 2 };
    const { ui, node, settle } = await show(tooltip({ text: 'word '.repeat(20), target }), display);
    ui.input.pointer('move', ...pointIn(node));
    settle();
    const [x, y, width, height] = rectOf(node.find('Tooltip'));
    const [, bottom, , targetHeight] = rectOf(node);
    const screen = node.root.screenRect;
    assert.ok(x >= 0 && y >= 0 && x + width <= screen.width && y + height <= screen.height);
    assert.ok(y >= bottom + targetHeight || y + height <= bottom);
    assert.equal(node.find('Tooltip').canvasGroup.alpha, 1);
    ui.input.pointer('move', 400, 300);
    assert.equal(node.find('Tooltip'), null);
  });
}

test('a tooltip shows for a held finger and for the focus', async () => {
  const { ui, node, settle } = await show(tooltip({ text: 'Hi', target: button() }));
  ui.input.pointer('down', ...pointIn(node), finger);
  settle();
  assert.ok(node.find('Tooltip'));
  ui.input.pointer('up', ...pointIn(node), finger);
  assert.equal(node.find('Tooltip'), null);
  ui.select(null);
  ui.input.tab();
  assert.ok(node.find('Tooltip'));
});

test('a tooltip does not come back with a target that was hidden under it', async () => {
  const { ui, node, settle } = await show(tooltip({ text: 'Hi', target: button() }));
  ui.input.pointer('move', ...pointIn(node));
  node.active = false;
  ui.input.pointer('move', 1, 1);
  node.active = true;
  settle();
  assert.equal(node.find('Tooltip'), null);
});

test('a dialog blocks pointers, traps the focus, and gives it back after Escape', async () => {
  const calls = [];
  const { ui, root, node, click, settle } = await show(
    button({ place: 'topLeft', onClick: () => calls.push('behind') }),
  );
  ui.select(node);
  const box = root.add(
    dialog({ title: 'Sure?', actions: [button()], onClose: () => calls.push('closed') }),
  );
  click(pointIn(node));
  times(5, () => {
    ui.input.tab();
    assert.ok(ui.selected.path.startsWith(box.path));
  });
  click(pointIn(node));
  ui.input.cancel();
  settle();
  assert.deepEqual(calls, ['closed']);
  assert.ok(box.destroyed);
  assert.equal(ui.selected, node);
});

test('Escape closes a dialog after a press on a disabled control in it', async () => {
  const { ui, node, click } = await show(dialog({ children: [button({ disabled: true })] }));
  click(pointIn(node.find('SafeArea/Content/Card/Body/Button')));
  ui.input.cancel();
  assert.ok(node.destroyed);
});

test("an action runs and then closes its dialog, but Escape closes a dropdown's list first", async () => {
  const calls = [];
  const { ui, node, click } = await show(
    dialog({
      children: [dropdown({ options: ['A', 'B'] })],
      actions: [button({ onClick: () => calls.push('action') })],
      onClose: () => calls.push('closed'),
    }),
  );
  ui.input.submit();
  ui.input.cancel();
  click(pointIn(node.find('SafeArea/Content/Card/Actions/Button')));
  assert.deepEqual(calls, ['action', 'closed']);
});

test('Escape closes a dialog that holds only a list or a scroll view', async () => {
  for (const child of [list({ count: 100 }), scrollView()]) {
    const { ui, node } = await show(dialog({ children: [child] }));
    ui.input.cancel();
    assert.ok(node.destroyed);
  }
});

test('a dialog narrows to a small display, and a high one opens at its top', async () => {
  const tall = dialog({ title: 'Terms', text: 'word '.repeat(400) });
  const { node } = await show(tall, { width: 320, height: 300 });
  const [x, y, width, height] = rectOf(node.find('SafeArea/Content/Card'));
  assert.deepEqual([x, width], [16, 288]);
  assert.ok(y < 0 && y + height <= 300);
  const small = await show(dialog({ title: 'Hi' }));
  assert.deepEqual(pointIn(small.node.find('SafeArea/Content/Card')).map(Math.round), [400, 300]);
});

test('a theme styles the widgets described after it, and an option one widget', () => {
  const fill = (options) => button({ variant: 'primary', ...options }).roundedRect.color;
  setTheme({ ...lightTheme, accent: 'teal' });
  assert.deepEqual([fill(), fill({ theme: { accent: 'red' } })], ['teal', 'red']);
  setTheme(darkTheme);
  assert.equal(fill(), darkTheme.accent);
});

test("both themes meet WCAG's contrast of 4.5 for text and 3 for controls", () => {
  for (const theme of [darkTheme, lightTheme]) {
    for (const [front, back, least] of [
      ['text', 'surface', 4.5],
      ['text', 'control', 4.5],
      ['mutedText', 'surface', 4.5],
      ['onAccent', 'accent', 4.5],
      ['outline', 'surface', 3],
      ['accent', 'track', 3],
    ]) {
      assert.ok(wcagContrast(theme[front], theme[back]) >= least, `${front} on ${back}`);
    }
  }
});

test('of nested tooltips the innermost shows, and its bubble is neither saved nor copied', async () => {
  const inner = tooltip({ text: 'Inner', target: button() });
  const outer = tooltip({ text: 'Outer', target: panel({ children: [inner] }) });
  const { ui, root, node, settle } = await show(outer);
  ui.input.pointer('move', ...pointIn(node));
  settle();
  assert.equal(node.find('Tooltip'), null);
  assert.equal(node.find('Button/Tooltip/Label').text.text, 'Inner');
  assert.doesNotMatch(JSON.stringify(root), /"name":"Tooltip"/);
  assert.equal(root.add({ template: node }).find('Button/Tooltip'), null);
});

test('a description is refused where a live widget is meant', () => {
  for (const use of [itemsOf, contentOf, showTab, widgets.addTo])
    assert.throws(() => use(list(), {}), /is an object; expected a node that add has made/);
});
