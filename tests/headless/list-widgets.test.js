// Lists together with widgets and animation.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as widgets from 'tenter/widgets';
import { assertClose } from '../support/conformance.js';
import { centerOf, click, runFrames } from '../support/headless.js';
import { column, row, rows, show, showList, topOf, view } from '../support/lists.js';

const descendants = (node) => [node, ...node.children.flatMap(descendants)];
const tipIn = (root) => descendants(root).find(({ name }) => name === 'Tooltip');

async function showWidget(options) {
  const { ui, root } = await show(widgets.list({ name: 'List', ...options }));
  const content = widgets.contentOf(root.find('List'));
  const nodeOf = (index) => content.children.find((n) => n.active && n.itemIndex === index);
  return { ui, root, nodeOf, list: content.recycledList };
}

test("a tooltip follows its item's data, and goes when its node shows another item", async () => {
  const names = ['Sword', 'Shield', 'Bow'];
  const text = (node) => names[node.itemIndex] ?? `Item ${node.itemIndex}`;
  const item = widgets.tooltip({ text, target: widgets.button({}) });
  const { ui, root, list, nodeOf } = await showWidget({ count: 500, item });
  ui.input.pointer('move', ...centerOf(nodeOf(0)));
  const tips = [
    () => {},
    () => names.shift() && list.refresh(),
    () => list.scrollToIndex(300, { alignment: 0 }),
  ].map((act) => {
    act();
    runFrames(ui, 40);
    return tipIn(root).find('Label').text.text;
  });
  assert.deepEqual(tips, ['Sword', 'Shield', 'Item 300']);
});

test('a tooltip stays on the display under any rotation and scale', async () => {
  const { ui, root } = await show();
  for (const [rotation, localScale] of [
    [37, [1, 1]],
    [90, [3, 3]],
    [180, [-1, 2]],
  ]) {
    for (const anchoredPosition of [
      [-380, -285],
      [380, 285],
    ]) {
      const target = widgets.tooltip({ text: 'A rather long explanation', target: row('Target') });
      const holder = root.add({ rotation, localScale, anchoredPosition, children: [target] });
      ui.input.pointer('move', ...centerOf(holder));
      runFrames(ui, 40);
      const { x, y, width, height } = tipIn(root).screenRect;
      assert.ok(Math.min(x, y, 800 - x - width, 600 - y - height) >= 0, `at ${rotation}`);
      holder.destroy();
    }
  }
});

test("switches in a list show each item's value at once, and only a click calls onChange", async () => {
  const changes = [];
  const { ui, list, nodeOf } = await showWidget({
    count: 500,
    item: widgets.toggle({ onChange: (value, { node }) => changes.push([node.itemIndex, value]) }),
    bind: (node, index) => node.set({ toggle: { isOn: index % 3 === 0 } }),
  });
  click(ui, centerOf(nodeOf(1)));
  ui.select(null);
  for (const first of [100, 200, 300]) {
    list.scrollToIndex(first, { alignment: 0 });
    ui.frame(1 / 60);
    for (const index of [first, first + 1, first + 2]) {
      const knob = nodeOf(index).find('Switch/Knob');
      assert.equal(knob.anchoredPosition[0] > 0, index % 3 === 0, `item ${index}`);
    }
  }
  assert.deepEqual(changes, [[1, true]]);
});

test('a fade, running or finished, does not show in the next item to use the node', async () => {
  for (const frames of [5, 60]) {
    const { ui, content, list, nodeOf } = await showList(
      { count: 500 },
      { item: { canvasGroup: {} } },
    );
    const fade = nodeOf(2).tween({ canvasGroup: { alpha: 0 }, offset: [50, 0] }, { duration: 0.5 });
    runFrames(ui, frames);
    list.scrollToIndex(300);
    runFrames(ui, 60);
    for (const node of content.children)
      assert.deepEqual([node.canvasGroup.alpha, node.offset], [1, [0, 0]]);
    assert.equal(await fade, frames === 60);
  }
});

test('a row that slides by its offset does not move the view', async () => {
  const { ui, root, content, offset } = await show(view(column(rows(50))));
  root.find('View').scrollRect.scrollOffset = [0, 400];
  content.children[10].tween({ offset: [0, 30] }, { duration: 0.1 });
  runFrames(ui, 10);
  assert.equal(offset(), 400);
});

test('rows with a layoutTransition stay put as rows before the view go', async () => {
  const { ui, root, content } = await show(view({ ...column(rows(50)), layoutTransition: {} }));
  root.find('View').scrollRect.scrollOffset = [0, 400];
  runFrames(ui, 2);
  const read = content.children[11];
  content.children[0].destroy();
  for (let frame = 0; frame < 20; frame++) {
    ui.frame(1 / 60);
    assertClose(topOf(read), 360, `frame ${frame}`);
  }
});

test('a selected row that plays its exit hands the selection on, and keys pass it by', async () => {
  const { ui, content } = await show(view(column(rows(4, { button: {} }))));
  ui.select(content.children[1]);
  content.children[1].exit({ canvasGroup: { alpha: 0 } }, { duration: 1 });
  ui.frame(1 / 60);
  assert.equal(ui.selected.name, 'Row 2');
  ui.input.tab(true);
  assert.equal(ui.selected.name, 'Row 0');
});

test('a recycled row that is removed during its exit is not used again', async () => {
  const { ui, list, nodeOf } = await showList({ count: 50 });
  nodeOf(1).exit({ localScale: [0, 0] }, { duration: 1 });
  runFrames(ui, 5);
  list.removeItems(1);
  list.scrollToIndex(30, { alignment: 0 });
  runFrames(ui, 2);
  assert.deepEqual(
    [380, 340, 300, 260, 220].map((y) => ui.raycast(301, y).itemIndex),
    [30, 31, 32, 33, 34],
  );
});

test('a smooth scroll jumps while motion is reduced', async () => {
  const { ui, root, offset } = await show(view(column(rows(50))));
  ui.reducedMotion = true;
  root.find('View').scrollRect.scrollTo([0, 500], { smooth: true });
  assert.equal(offset(), 500);
});

test('a dialog gives the selection back as its exit begins', async () => {
  const { ui, root } = await show(row('Open', { button: {} }));
  ui.select(root.find('Open'));
  const dialog = root.add({ focusScope: {}, children: rows(1, { button: {} }) });
  dialog.exit({ canvasGroup: { alpha: 0 } }, { duration: 1 });
  ui.frame(1 / 60);
  assert.equal(ui.selected?.name, 'Open');
});
