import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  button,
  dialog,
  label,
  reorderableList,
  scrollView,
  setOptions,
  table,
} from 'tenter/widgets';
import {
  centerOf,
  click,
  drag,
  failOnError,
  load,
  rectOf,
  runFrames,
  times,
} from '../support/headless.js';

async function show(description) {
  const { ui, root } = await load([description]);
  failOnError(ui);
  runFrames(ui, 20);
  return { ui, root, node: root.children[0] };
}

const columns = [{ text: 'No.', width: 40 }, { text: 'Name' }, { text: 'Deed', grow: 2 }];
const rows = times(30, (index) => [
  index,
  'word '.repeat(index),
  index % 2 ? button({ text: 'Invite' }) : null,
]);

for (const more of [
  {},
  { height: 200 },
  { onSelect() {} },
  { height: 200, theme: { rightToLeft: true } },
]) {
  test(`a table's cells line up under its headings, with ${Object.keys(more).join() || 'no options'}`, async () => {
    const { node } = await show(table({ columns, rows, width: 500, ...more }));
    const spans = (line) =>
      (line.find('Cells') ?? line).children.map(({ screenRect: { x, width } }) =>
        [x, width].map((n) => n.toFixed(2)),
      );
    const [[, first], [, second], [, third]] = spans(node.find('Heading'));
    assert.ok(Number(first) === 40 && Math.abs(third - 2 * second) < 0.02);
    const lines = node.find('**/Content').children;
    assert.equal(lines.length, 30);
    for (const line of lines) assert.deepEqual(spans(line), spans(node.find('Heading')));
    assert.equal(lines[0].find('**/Cell').text.text, '0');
    assert.equal(node.rect.height === 200, 'height' in more);
  });
}

test("a table's rows are chosen by keys, and a row with too many cells is refused", async () => {
  const picked = [];
  const { ui } = await show(
    table({
      columns,
      rows: [[1], { key: 'b', cells: [2] }],
      onSelect: (index) => picked.push(index),
    }),
  );
  ui.input.tab();
  ui.input.navigate('down');
  ui.input.submit();
  assert.deepEqual(picked, [1]);
  assert.throws(() => table({ columns, rows: [[], [1, 2, 3, 4]] }), /rows\[1\].*at most 3/);
});

test("setOptions refuses what would lose or misalign a table's rows", async () => {
  const { node } = await show(table({ columns, rows }));
  for (const changes of [{ height: 100 }, { columns: [] }])
    assert.throws(() => setOptions(node, changes), /use update/);
  assert.equal(node.find('Content').children.length, 30);
});

async function party(wrap = (list) => list, names = 'ABCD') {
  const moves = [];
  const children = [...names].map((text) => label({ text, key: text }));
  const { ui, root } = await show(
    wrap(reorderableList({ children, onReorder: (...move) => moves.push(move) })),
  );
  const rows = root.find('**/Rows');
  const textOf = (row) => row.children[0].text.text;
  const order = () => {
    runFrames(ui, 20);
    const byHeight = rows.children.toSorted((a, b) => b.screenRect.y - a.screenRect.y);
    assert.deepEqual(byHeight, [...rows.children]);
    for (const row of byHeight)
      assert.deepEqual([row.offset, row.find('Mark').active], [[0, 0], false]);
    return byHeight.map(textOf).join('');
  };
  const rowOf = (text) => rows.children.find((row) => textOf(row) === text);
  return { ui, root, rows, moves, order, rowOf };
}

test('a mouse drags a row, the others make way, and the move is reported once', async () => {
  const { ui, moves, order, rowOf } = await party();
  const [x, y] = centerOf(rowOf('A'));
  drag(ui, [x, y], [0, -100], { release: false });
  runFrames(ui, 20);
  assert.deepEqual([centerOf(rowOf('A'))[1], centerOf(rowOf('B'))[1], moves], [y - 100, y, []]);
  ui.input.pointer('up', x, y - 100);
  assert.deepEqual([order(), moves], ['BCAD', [[0, 2]]]);
  drag(ui, centerOf(rowOf('D').find('Handle')), [0, 400]);
  assert.deepEqual([order(), moves.at(-1)], ['DBCA', [3, 0]]);
});

test('a finger scrolls a view of rows, unless it holds first; the edge then scrolls', async () => {
  const { ui, root, moves, order, rowOf } = await party(
    (list) => scrollView({ children: [list] }),
    'ABCDEFGHIJ',
  );
  const { scrollRect } = root.children[0];
  const touch = (action, x, y) => ui.input.pointer(action, x, y, { id: 1, isTouch: true });
  const [x, y] = centerOf(rowOf('B'));
  touch('down', x, y);
  for (const by of [15, 30, 45]) touch('move', x, y + by);
  runFrames(ui, 30);
  touch('up', x, y + 45);
  assert.ok(scrollRect.scrollOffset[1] > 20 && !moves.length);
  scrollRect.scrollOffset = [0, 0];
  touch('down', x, y);
  runFrames(ui, 40);
  touch('move', x, 202);
  runFrames(ui, 120);
  touch('up', x, 202);
  assert.equal(order(), 'ACDEFGHIJB');
});

test('keys move a row and keep it in view, and Escape puts it back before it closes a dialog', async () => {
  const wrap = (list) => dialog({ children: [scrollView({ children: [list] })] });
  const { ui, root, rows, moves, order, rowOf } = await party(wrap, 'ABCDEFGHIJ');
  const handle = rowOf('A').find('Handle');
  assert.equal(handle.accessibility.label, 'Move A');
  ui.select(handle);
  ui.input.submit();
  times(7, () => ui.input.navigate('down'));
  runFrames(ui, 20);
  assert.equal(ui.raycast(...centerOf(handle)), handle.find('Grip'));
  assert.equal(rows.find('../Status').text.text, 'A 8 / 10');
  ui.input.submit();
  assert.deepEqual([order(), moves, ui.selected], ['BCDEFGHAIJ', [[0, 7]], handle]);
  ui.input.submit();
  ui.input.navigate('up');
  ui.input.cancel();
  assert.equal(order(), 'BCDEFGHAIJ');
  ui.input.navigate('up');
  assert.equal(ui.selected, rowOf('H').find('Handle'));
  const [box] = root.children;
  ui.input.cancel();
  assert.ok(box.destroyed);
});

test('a press on one handle and then on another moves a row, and leaving drops nothing', async () => {
  const { ui, moves, order, rowOf } = await party();
  for (const text of 'DB') {
    click(ui, centerOf(rowOf(text).find('Handle')));
    await Promise.resolve();
  }
  assert.deepEqual([order(), moves], ['ADBC', [[3, 1]]]);
  ui.input.submit();
  ui.input.navigate('up');
  ui.select(null);
  await Promise.resolve();
  assert.equal(order(), 'ADBC');
});

test('an update in the middle of a drag keeps it going, or ends it with its row', async () => {
  const { ui, root, order, rowOf } = await party();
  const describe = (names) =>
    reorderableList({ children: [...names].map((text) => label({ text, key: text })) });
  const [x, y] = centerOf(rowOf('A'));
  drag(ui, [x, y], [0, -50], { release: false });
  root.children[0].update(describe('ABCD'));
  runFrames(ui, 20);
  assert.equal(centerOf(rowOf('A'))[1], y - 50);
  ui.input.pointer('up', x, y - 50);
  assert.equal(order(), 'BACD');
  drag(ui, [x, y], [0, -100], { release: false });
  root.children[0].update(describe('ACD'));
  ui.input.pointer('up', x, y - 100);
  assert.equal(order(), 'ACD');
});

test('a saved list can still be reordered', async () => {
  const { ui, order, rowOf } = await party((list) => JSON.parse(JSON.stringify(list)));
  drag(ui, centerOf(rowOf('C')), [0, 50]);
  assert.equal(order(), 'ACBD');
  assert.equal(rectOf(rowOf('A'))[3], 40);
});

test('a list that is saved in the middle of a drag loads with every row in its place', async () => {
  const first = await party();
  drag(first.ui, centerOf(first.rowOf('A')), [0, -60], { release: false });
  runFrames(first.ui, 3);
  const { order, rowOf } = await party(() => first.root.children[0].toJSON());
  assert.deepEqual([order(), rowOf('A').canvas], ['ABCD', undefined]);
});

test('a held row needs no frames, and dropping the top one in view moves no other', async () => {
  const children = times(30, (index) => label({ name: `Row ${index}`, text: `${index}` }));
  const { ui, root } = await load([
    scrollView({ height: 400, children: [reorderableList({ children })] }),
  ]);
  const { scrollRect } = root.children[0];
  scrollRect.scrollOffset = [0, 400];
  runFrames(ui, 2);
  ui.input.pointer('down', 400, 490);
  for (const y of [450, 400, 300]) ui.input.pointer('move', 400, y);
  runFrames(ui, 60);
  assert.equal(ui.needsFrame, false);
  const bystander = root.find('**/Row 15');
  const before = rectOf(bystander);
  ui.input.pointer('up', 400, 300);
  runFrames(ui, 60);
  assert.deepEqual([scrollRect.scrollOffset[1], rectOf(bystander)], [400, before]);
  assert.notEqual(root.find('**/Row 8').parent.siblingIndex, 8);
});
