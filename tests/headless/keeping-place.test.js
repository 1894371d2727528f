import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertClose } from '../support/conformance.js';
import { centerOf, click, drag, runFrames, times } from '../support/headless.js';
import {
  column,
  logging,
  middle,
  row,
  rows,
  show,
  showList,
  topLeft,
  topOf,
  view,
} from '../support/lists.js';

test('a plain view stays put as rows before it are removed, added, hidden or resized', async () => {
  for (const pivot of [1, 0.5, 0]) {
    const { ui, root, content } = await show(view({ ...column(rows(200)), pivot: [0, pivot] }));
    root.find('View').scrollRect.scrollOffset = [0, 4010];
    const read = content.children[102];
    const edits = [
      () => content.children[0].destroy(),
      () => content.add(row('New'), 5),
      () => content.children[3].set({ active: false }),
      () => content.children[8].setSizeDelta(200, 333),
      () => content.add(row('Last')),
      () => content.find('Row 100').destroy(),
    ];
    for (const edit of edits) {
      edit();
      ui.frame(1 / 60);
      assertClose(topOf(read), 330, `${edit} with pivot ${pivot}`);
    }
  }
});

test('a plain view is not anchored at its start, without anchoring, or to a row that is sorted away', async () => {
  const { ui, root, content, offset } = await show(view(column(rows(50))));
  const after = (edit) => [edit(), ui.frame(1 / 60)] && offset();
  assert.equal(
    after(() => content.add(row('New'), 0)),
    0,
  );
  root.find('View').scrollRect.scrollOffset = [0, 400];
  assert.equal(
    after(() => (content.children[10].siblingIndex = 40)),
    360,
  );
  root.find('View').scrollRect.anchoring = false;
  ui.frame(1 / 60);
  assert.equal(
    after(() => content.add(row('New'), 0)),
    360,
  );
});

test('content that grows from its bottom follows its end only while it rests there', async () => {
  const bottom = { anchorMin: [0, 0], anchorMax: [0, 0], pivot: [0, 0] };
  const { ui, root, content, offset } = await show(view({ ...column(rows(20)), ...bottom }));
  assert.equal(content.add(row('Tall', { sizeDelta: [200, 900] })).screenRect.y, 200);
  root.find('View').scrollRect.scrollOffset = [0, 100];
  content.add(row('New'));
  ui.frame(1 / 60);
  assert.equal(offset(), 100);
});

test('a drag keeps its row under the finger as rows are added before it', async () => {
  const { ui, root, content } = await show(view(column(rows(50))));
  root.find('View').scrollRect.scrollOffset = [0, 400];
  drag(ui, middle, [0, 50], { release: false });
  const held = ui.raycast(400, 350);
  content.add(row('New', { sizeDelta: [200, 500] }), 0);
  ui.input.pointer('move', 400, 351);
  ui.frame(1 / 60);
  assert.equal(ui.raycast(400, 351), held);
});

const menu = (count = 4) => ({ name: 'Menu', ...column(rows(count, { button: {} })) });

test('a neighbour takes the place of a selected control that goes', async () => {
  const ways = [
    (node) => node.destroy(),
    (node) => (node.active = false),
    (node) => (node.button.interactable = false),
  ];
  for (const remove of ways) {
    const { ui, root } = await show(menu());
    ui.select(root.find('Menu/Row 2'));
    const heirs = [0, 1, 2].map(() => {
      ui.selected.on('click', ({ node }) => remove(node));
      ui.input.submit();
      ui.frame(1 / 60);
      return ui.selected.name;
    });
    assert.deepEqual(heirs, ['Row 3', 'Row 1', 'Row 0'], String(remove));
  }
});

test('after a click, the neighbour waits for a direction', async () => {
  const { ui, root } = await show(menu());
  const second = root.find('Menu/Row 1').set({ on: { click: ({ node }) => node.destroy() } });
  click(ui, centerOf(second));
  ui.frame(1 / 60);
  assert.deepEqual([ui.selected, ui.input.submit()], [null, false]);
  ui.input.navigate('down');
  assert.equal(ui.selected.name, 'Row 2');
});

test('a menu that closes leaves the keys to the game', async () => {
  const { ui, root } = await show(menu(), row('Pause', { button: {} }));
  ui.select(root.find('Menu/Row 1'));
  root.find('Menu').active = false;
  ui.frame(1 / 60);
  assert.deepEqual([ui.input.navigate('down'), ui.selected], [false, null]);
});

test('a dialog that deletes the row it was opened from returns to the next row', async () => {
  const plain = await show(view(column(rows(9, { button: {} }))));
  const recycled = await showList({ count: 9 });
  const removals = [
    () => plain.ui.raycast(...middle).destroy(),
    () => recycled.list.removeItems(2),
  ];
  for (const [at, { ui, root }] of [plain, recycled].entries()) {
    ui.select(ui.raycast(...middle));
    const dialog = root.add({
      focusScope: {},
      anchoredPosition: [300, 0],
      children: rows(1, { button: {} }),
    });
    removals[at]();
    runFrames(ui, 3);
    dialog.destroy();
    ui.frame(1 / 60);
    assert.equal(ui.selected, ui.raycast(...middle));
  }
});

test('a tap on a list that is flinging only stops it', async () => {
  const log = [];
  const item = { button: {}, on: logging(log, 'pointerDown', 'click') };
  const { ui, offset } = await showList({ count: 500 }, { item });
  drag(ui, [400, 220], [0, 150], { steps: 5 });
  runFrames(ui, 5);
  log.length = 0;
  click(ui, middle);
  const stopped = offset();
  runFrames(ui, 5);
  assert.deepEqual([log, offset()], [[], stopped]);
  click(ui, middle);
  assert.equal(log.length, 2);
});

test('a list that a fling has run to its end takes clicks at once', async () => {
  const log = [];
  const item = { button: {}, on: logging(log, 'click') };
  const { ui } = await showList({ count: 7 }, { item, scrollRect: { movementType: 'clamped' } });
  drag(ui, [400, 220], [0, 70], { steps: 3 });
  runFrames(ui, 10);
  click(ui, middle);
  assert.deepEqual(log, ['click 4']);
});

test('keys scroll a view of plain text once it is clicked or reached by Tab', async () => {
  for (const enter of [(ui) => click(ui, middle), (ui) => ui.input.tab()]) {
    const { ui, offset } = await show(view({ sizeDelta: [200, 2000], text: { text: 'Terms' } }));
    assert.deepEqual([ui.input.scroll('pageDown'), ui.input.navigate('down')], [false, false]);
    enter(ui);
    const keys = ['pageDown', 'down', 'end', 'pageUp', 'up', 'home'];
    const offsets = keys.map((key) => {
      assert.ok(key.length < 3 || key === 'down' ? ui.input.navigate(key) : ui.input.scroll(key));
      return offset();
    });
    assert.deepEqual(offsets, [180, 220, 1800, 1620, 1580, 0]);
    assert.equal(ui.input.navigate('left'), false);
  }
});

test("keys scroll a dialog's text while its button is selected", async () => {
  const close = row('Close', { button: {}, anchoredPosition: [0, -150] });
  const { ui, root } = await show({
    name: 'Dialog',
    focusScope: {},
    children: [view({ sizeDelta: [200, 900] }), close],
  });
  ui.input.navigate('down');
  ui.input.scroll('pageDown');
  assert.deepEqual(
    [root.find('Dialog/View').scrollRect.scrollOffset[1], ui.selected.name],
    [220, 'Close'],
  );
});

test('a move does not leap over a wide control whose centre lies to one side', async () => {
  const at = (name, x, y, width) =>
    row(name, { ...topLeft, button: {}, anchoredPosition: [x, -y], sizeDelta: [width, 40] });
  const controls = [0, 1, 2, 3].map((index) => at(`Control ${index}`, 0, 50 + index * 50, 700));
  const { root } = await show(
    at('Tab 0', 0, 0, 350),
    at('Tab 1', 350, 0, 350),
    ...controls,
    at('OK', 600, 250, 100),
  );
  assert.equal(root.find('Tab 1').button.findSelectable('down').name, 'Control 0');
  assert.equal(root.find('OK').button.findSelectable('up').name, 'Control 3');
});

test('a button with the tween transition shows hover after it has been clicked', async () => {
  const { ui, root } = await show(row('Play', { button: { transition: 'tween' } }));
  click(ui, middle);
  const widths = [[0, 0], middle].map((point) => {
    ui.input.pointer('move', ...point);
    runFrames(ui, 10);
    return Math.round(root.find('Play').screenRect.width);
  });
  assert.deepEqual(widths, [200, 210]);
});

test("a dropdown's list stays on the display under any rotation and scale", async () => {
  const { dropdown } = await import('tenter/widgets');
  const { ui, root } = await show();
  for (const rotation of [0, 37, 90, 180, 270]) {
    for (const scale of [
      [1, 1],
      [-1, 2],
      [4, 4],
    ]) {
      for (const anchoredPosition of [
        [-370, -280],
        [370, 280],
        [370, -280],
      ]) {
        const children = [dropdown({ options: [...'abcdefghijkl'] })];
        const holder = root.add({ rotation, localScale: scale, anchoredPosition, children });
        holder.children[0].dropdown.show();
        ui.frame(1 / 60);
        const { x, y, width, height } = holder.children[0].find('Dropdown List').screenRect;
        assert.ok(
          Math.min(x, y, 800 - x - width, 600 - y - height) > -0.01,
          `${rotation} ${scale} ${anchoredPosition}`,
        );
        holder.destroy();
      }
    }
  }
});

test('the view stays when a selected row that was scrolled away is removed', async () => {
  const { ui, root, content, offset } = await show(view(column(rows(50, { button: {} }))));
  ui.select(content.children[0]);
  root.find('View').scrollRect.scrollOffset = [0, 800];
  ui.frame(1 / 60);
  content.children[0].destroy();
  ui.frame(1 / 60);
  assert.equal(offset(), 760);
  ui.input.navigate('down');
  assert.equal(ui.selected.name, 'Row 1');
});

test('a second finger on a list that is being dragged clicks no row', async () => {
  const log = [];
  const { ui } = await showList({ count: 50 }, { item: { button: {}, on: logging(log, 'click') } });
  drag(ui, middle, [0, 50], { release: false });
  click(ui, [400, 220], { id: 2, isTouch: true });
  assert.deepEqual(log, []);
});

test('a click on a control that cannot be selected leaves the arrows to the game', async () => {
  const { ui } = await show(view(column(rows(50, { button: { navigation: { mode: 'none' } } }))));
  click(ui, middle);
  assert.equal(ui.input.navigate('down'), false);
});

test('a view does not follow the parts of a row that is sorted away, nor rows that go together', async () => {
  const nested = (name) => ({ name, ...column([row('Part'), row('Part')]) });
  const sorts = [
    [([first]) => (first.siblingIndex = 7), 340],
    [([first]) => (first.parent.children[4].siblingIndex = 49), 340],
    [([, , third]) => (third.siblingIndex = 0), 500],
    [([first, second]) => [second, first].map((each) => (each.siblingIndex = 0)), 420],
    [([first]) => (first.siblingIndex = 49), 340],
    [([first]) => (first.siblingIndex = 0), 420],
    [([first, second]) => [first, second].map((each) => (each.siblingIndex = 49)), 420],
  ];
  for (const [sort, expected] of sorts) {
    const { ui, root, content, offset } = await show(
      view(column(times(50, (index) => nested(`Row ${index}`)))),
    );
    root.find('View').scrollRect.scrollOffset = [0, 420];
    ui.frame(1 / 60);
    sort(content.children.slice(5));
    ui.frame(1 / 60);
    assert.equal(offset(), expected, `${sort}`);
  }
});

test('a view keeps its place as rows come in above it and between those that it shows', async () => {
  const filtered = times(300, (index) => row(`Row ${index}`, { active: index % 10 === 0 }));
  const section = { name: 'Section', ...column(filtered) };
  const { ui, root, content } = await show(view(column([row('Header'), section, row('Footer')])));
  root.find('View').scrollRect.scrollOffset = [0, 450];
  ui.frame(1 / 60);
  const read = content.find('Section/Row 100');
  const before = topOf(read);
  for (const each of read.parent.children) each.active = true;
  content.add(row('Above'), 1);
  content.add(row('Below'), 3);
  ui.frame(1 / 60);
  assertClose(topOf(read), before, 'the row');
});
