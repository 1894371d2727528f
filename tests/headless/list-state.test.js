import assert from 'node:assert/strict';
import { test } from 'node:test';
import { centerOf, click, drag, runFrames, times } from '../support/headless.js';
import { logging, middle, row, showList, topOf, view } from '../support/lists.js';

test('a list that grows as its last row is bound loads one page, and the view stays', async () => {
  const ways = [
    (rect) => (rect.verticalNormalizedPosition = 0),
    (rect) => rect.scrollTo([0, 1e5], { smooth: true }),
  ];
  for (const go of ways) {
    const bind = (_, index, list) => {
      if (index === list.count - 1) list.count += 50;
    };
    const { ui, root, list, offset } = await showList({ count: 50 }, { bind });
    go(root.find('View').scrollRect);
    runFrames(ui, 120);
    assert.deepEqual([list.count, offset(), ui.raycast(400, 201).itemIndex], [100, 1800, 49]);
  }
});

test('a list that gains older items as its first row is bound shows no gap and stays', async () => {
  let pages = 0;
  const bind = (_, index, list) => index === 0 && ++pages && list.insertItems(0, 30);
  const { ui, root, list } = await showList({ count: 50, stickToBottom: true }, { bind });
  root.find('View').scrollRect.scrollOffset = [0, 0];
  ui.frame(1 / 60);
  assert.deepEqual([ui.raycast(400, 399).itemIndex, ui.raycast(400, 201).itemIndex], [30, 34]);
  runFrames(ui, 30);
  assert.deepEqual([pages, list.count], [1, 80]);
});

test('scrolling a list of grouped toggles changes no choice and sends nothing', async () => {
  let chosen = 2;
  const changes = [];
  const valueChanged = ({ node, value }) => {
    changes.push([node.itemIndex, value]);
    if (value) chosen = node.itemIndex;
  };
  const { ui, root, content, list, nodeOf } = await showList(
    { count: 500 },
    {
      toggleGroup: {},
      item: { toggle: { group: '..' }, on: { valueChanged } },
      bind: (item, index) => (item.toggle.isOn = index === chosen),
    },
  );
  const lit = () =>
    content.children.filter((n) => n.active && n.toggle.isOn).map((n) => n.itemIndex);
  for (const index of [30, 100, 3, 200]) {
    list.scrollToIndex(index, { alignment: 0.5 });
    runFrames(ui, 2);
    assert.deepEqual(lit(), index === 3 ? [2] : []);
  }
  assert.equal(root.find('View/Item').toggle.isOn, false);
  click(ui, centerOf(nodeOf(200)));
  click(ui, centerOf(nodeOf(201)));
  assert.deepEqual(changes, [
    [200, true],
    [200, false],
    [201, true],
  ]);
});

test('what the player does to a row does not show in the next item to use its node', async () => {
  const inner = view(
    { sizeDelta: [900, 40] },
    { sizeDelta: [50, 40], scrollRect: { horizontal: true } },
  );
  const { ui, content, list, nodeOf } = await showList(
    { count: 500 },
    { item: { toggle: {}, children: [inner] } },
  );
  click(ui, [310, 380]);
  drag(ui, [400, 340], [-100, 0]);
  assert.ok(nodeOf(0).toggle.isOn && nodeOf(1).find('View').scrollRect.scrollOffset[0] > 50);
  ui.select(null);
  list.scrollToIndex(300);
  runFrames(ui, 5);
  for (const item of content.children)
    assert.deepEqual([item.toggle.isOn, item.find('View').scrollRect.scrollOffset[0]], [false, 0]);
});

test('a resting pointer leaves the old item and enters the new one, even on the same node', async () => {
  const log = [];
  const item = { on: logging(log, 'pointerEnter', 'pointerExit') };
  const { ui, list } = await showList({ count: 500 }, { item });
  ui.input.pointer('move', ...middle);
  for (const index of [100, 200]) {
    list.scrollToIndex(index, { alignment: 0 });
    runFrames(ui, 2);
  }
  const expected = ['Enter 2', 'Exit 2', 'Enter 102', 'Exit 102', 'Enter 202'];
  assert.deepEqual(
    log,
    expected.map((entry) => `pointer${entry}`),
  );
});

test('the nodes of a row hear itemBound after each bind, and no valueChanged', async () => {
  const log = [];
  const knob = row('Knob', { slider: {}, on: logging(log, 'itemBound', 'valueChanged') });
  let value = 0;
  const bind = (item) => (item.find('Knob').slider.value = value);
  const { ui, list } = await showList({ count: 2 }, { item: { children: [knob] }, bind });
  value = 1;
  list.refresh();
  ui.frame(1 / 60);
  assert.deepEqual(log, ['itemBound 0', 'itemBound 1', 'itemBound 0', 'itemBound 1']);
});

test('editing follows its item, and ends without endEdit if the item is removed', async () => {
  const log = [];
  const item = {
    inputField: { textComponent: 'Text' },
    children: [{ name: 'Text', text: {} }],
    on: logging(log, 'endEdit'),
  };
  const { ui, content, list, nodeOf } = await showList({ count: 100 }, { item });
  nodeOf(3).inputField.activateInputField();
  list.insertItems(0, 2);
  list.scrollToIndex(90);
  runFrames(ui, 2);
  ui.input.type('abc');
  ui.input.submit();
  assert.deepEqual([log, nodeOf(5).inputField.text], [['endEdit 5'], 'abc']);
  nodeOf(5).inputField.activateInputField();
  list.count = 4;
  runFrames(ui, 2);
  assert.equal(log.length, 1);
  assert.ok(content.children.every(({ inputField }) => inputField.text === ''));
});

test('a press on an item that is removed clicks nothing', async () => {
  const log = [];
  const item = { button: {}, on: logging(log, 'click', 'pointerUp') };
  const { ui, list } = await showList({ count: 3 }, { item });
  ui.input.pointer('down', ...middle);
  list.removeItems(2);
  list.insertItems(2);
  ui.frame(1 / 60);
  ui.input.pointer('up', ...middle);
  assert.deepEqual(log, ['pointerUp 2']);
});

test('keys go on from the selected item however far the list has been scrolled', async () => {
  const { ui, list, nodeOf } = await showList({ count: 500 });
  const moves = [() => ui.input.navigate('down'), () => ui.input.tab(), () => ui.input.tab(true)];
  ui.select(nodeOf(2));
  const reached = moves.map((move) => {
    list.scrollToIndex(300);
    runFrames(ui, 2);
    move();
    return ui.selected.itemIndex;
  });
  assert.deepEqual(reached, [3, 4, 3]);
});

test('keys pass over any run of disabled items, with no frame between presses', async () => {
  const bind = (item, index) => (item.button.interactable = index % 30 === 0);
  const { ui, nodeOf, offset } = await showList({ count: 100 }, { bind });
  ui.select(nodeOf(0));
  const reached = times(4, () => ui.input.navigate('down') && ui.selected.itemIndex);
  assert.deepEqual(reached, [30, 60, 90, 90]);
  assert.ok(Math.abs(offset() - 91 * 40 + 200) <= 200);
  assert.equal(ui.input.tab(), false);
  ui.input.tab();
  assert.equal(ui.selected.itemIndex, 0);
});

test('items are inserted, removed and moved with the view still and no row bound again', async () => {
  const bound = [];
  const bind = (item, index) => bound.push(index) && item.setSizeDelta(200, 55);
  const { ui, list, nodeOf } = await showList({ count: 1e6, spacing: 3 }, { bind });
  list.scrollToIndex(500, { alignment: 0.3 });
  runFrames(ui, 2);
  const node = nodeOf(500);
  const top = topOf(node);
  bound.length = 0;
  const edits = [
    () => list.insertItems(0, 1000),
    () => list.removeItems(3, 700),
    () => list.insertItems(900),
    () => list.moveItem(5000, 0),
    () => list.moveItem(1, 9000),
  ];
  const indices = edits.map((edit) => {
    edit();
    ui.frame(1 / 60);
    assert.ok(Math.abs(topOf(node) - top) < 1e-6);
    return node.itemIndex;
  });
  assert.deepEqual([indices, bound, list.count], [[1500, 800, 800, 801, 800], [], 1e6 + 301]);
});

test('an edit outside the list is refused, and changes nothing', async () => {
  const { list } = await showList({ count: 3 });
  assert.throws(() => list.insertItems(4), /View\/Content: insertItems's index is 4; .* 0 to 3/);
  assert.throws(() => list.removeItems(2, 2), /removeItems's count is 2; .* 0 to 1/);
  assert.throws(() => list.insertItems(0, 1e7), /insertItems's count/);
  assert.throws(() => list.moveItem(0, 0.5), /moveItem's to is 0.5/);
  assert.equal(list.count, 3);
});

test('endReached asks for pages until the view is full, and then once for each visit', async () => {
  const log = [];
  const { ui, root, list } = await showList({ count: 0 }, { on: logging(log, 'endReached') });
  const asked = () => runFrames(ui, 10) && log.splice(0).length;
  assert.equal(asked(), 1);
  list.count = 2;
  assert.equal(asked(), 1);
  list.count = 50;
  assert.equal(asked(), 0);
  root.find('View').scrollRect.scrollOffset = [0, 1710];
  assert.equal(asked(), 1);
  root.find('View').scrollRect.scrollOffset = [0, 1800];
  assert.equal(asked(), 0);
});

test('a log that opens at its end sends startReached only once it is scrolled there', async () => {
  const log = [];
  const { ui, list } = await showList(
    { count: 100, stickToBottom: true },
    { on: logging(log, 'startReached') },
  );
  runFrames(ui, 3);
  assert.equal(log.length, 0);
  list.scrollToIndex(1);
  runFrames(ui, 3);
  assert.equal(log.length, 1);
});

test('a log follows messages that are taller than its view, and drops old ones', async () => {
  const heights = times(3, () => 20);
  const bind = (item, index) => item.setSizeDelta(200, heights[index]);
  const { ui, list, nodeOf } = await showList({ count: 3, stickToBottom: true }, { bind });
  for (const height of [700, 20, 20, 3000, 900, 20, 201, 20]) {
    heights.push(height);
    list.count++;
    if (height === 900) list.removeItems(0, heights.splice(0, 2).length);
    runFrames(ui, height === 20 ? 1 : 3);
    assert.equal(nodeOf(list.count - 1).screenRect.y, 200, `after ${height}`);
  }
  nodeOf(list.count - 1).setSizeDelta(200, 500);
  ui.frame(1 / 60);
  assert.equal(nodeOf(list.count - 1).screenRect.y, 200);
});

test('a finger on a row that leaves can still scroll the list', async () => {
  const { ui, nodeOf, offset } = await showList({ count: 100 });
  const [x, y] = centerOf(nodeOf(3));
  ui.input.pointer('down', x, y);
  nodeOf(3).exit();
  for (const rise of [20, 80]) ui.input.pointer('move', x, y + rise);
  assert.equal(offset(), 60);
});

test('an item that is pressed or edited keeps its node as the list changes its shape', async () => {
  for (const change of [{ columns: 3 }, { itemSize: 41 }, { columns: 2, count: 5 }]) {
    const log = [];
    const item = {
      inputField: { textComponent: 'Text' },
      children: [{ name: 'Text', text: { raycastTarget: false } }],
      on: logging(log, 'pointerUp', 'endEdit'),
    };
    const { ui, content, nodeOf } = await showList({ count: 100 }, { item });
    const edited = nodeOf(3);
    ui.input.pointer('down', ...centerOf(edited));
    edited.inputField.activateInputField();
    ui.input.type('abc');
    content.set({ recycledList: change });
    runFrames(ui, 2);
    ui.input.pointer('up', ...centerOf(edited));
    ui.input.submit();
    assert.deepEqual([log, edited.inputField.text], [['pointerUp 3', 'endEdit 3'], 'abc']);
    const { content: fresh } = await showList({ count: 100, ...change }, { item });
    const places = ({ children }) =>
      children.filter(({ active }) => active).map((it) => [it.itemIndex, it.screenRect]);
    assert.deepEqual(places(content), places(fresh));
  }
});
