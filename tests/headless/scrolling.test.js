import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertClose } from '../support/conformance.js';
import { drag, failOnError, load, runFrames, times } from '../support/headless.js';

const middle = [400, 300];
const topLeft = { anchorMin: [0, 1], anchorMax: [0, 1], pivot: [0, 1] };

/** 200 by 200, so from y = 200 to 400 on the display. */
const view = (scrollRect, content) => ({
  name: 'View',
  sizeDelta: [200, 200],
  image: {},
  rectMask2D: {},
  scrollRect: { content: 'Content', ...scrollRect },
  children: [
    { name: 'Content', ...topLeft, sizeDelta: [200, 0], ...content },
    { name: 'Row', active: false, image: {}, button: {} },
  ],
});

const rows = (count, height) => ({
  verticalLayoutGroup: {},
  contentSizeFitter: { verticalFit: 'preferredSize' },
  children: times(count, () => ({ button: {}, layoutElement: { preferredHeight: height } })),
});

test('in nested views a drag or wheel goes to the one that scrolls along its main axis', async () => {
  const inner = {
    ...view({ vertical: false, inertia: false }, { sizeDelta: [900, 200] }),
    ...topLeft,
  };
  const { ui, root } = await load([
    view({ horizontal: false, inertia: false }, { sizeDelta: [200, 900], children: [inner] }),
  ]);
  const offsets = () =>
    ['View', 'View/Content/View'].map((path) => root.find(path).scrollRect.scrollOffset);
  drag(ui, middle, [-100, 30]);
  assertClose(
    offsets(),
    [
      [0, 0],
      [90, 0],
    ],
    'sideways',
  );
  drag(ui, [400, 220], [-30, 100]);
  ui.input.wheel(0, -5, 400, 390);
  assertClose(
    offsets(),
    [
      [0, 95],
      [90, 0],
    ],
    'upwards',
  );
});

test('a paging view turns one page on a flick, and goes back after a slow short drag', async () => {
  const { ui, root } = await load([
    view({ vertical: false, snap: 'pages' }, { sizeDelta: [1000, 200] }),
  ]);
  const restAfter = (distance, steps) => {
    drag(ui, middle, [distance, 0], { steps });
    runFrames(ui, 60);
    return root.find('View').scrollRect.scrollOffset[0];
  };
  assertClose(
    [restAfter(-60, 4), restAfter(-60, 60), restAfter(-150, 90), restAfter(60, 4)],
    [200, 200, 400, 200],
    'pages',
  );
});

test('a view that snaps to children rests with one aligned', async () => {
  const { ui, root } = await load([
    view({ horizontal: false, snap: 'children', snapAlignment: 0.5 }, rows(30, 70)),
  ]);
  drag(ui, middle, [0, 150], { steps: 100 });
  runFrames(ui, 60);
  assertClose(root.find('View/Content').children[3].screenRect.y, 265, 'the fourth row');
});

test('scrollTo shows a node by the least move, at an alignment, or smoothly', async () => {
  const { ui, root } = await load([view({}, rows(30, 50))]);
  const { scrollRect } = root.find('View');
  const offsetAfter = (index, options) => {
    scrollRect.scrollTo(scrollRect.content.children[index], options);
    return scrollRect.scrollOffset[1];
  };
  const offsets = [
    offsetAfter(10),
    offsetAfter(8),
    offsetAfter(8, { alignment: 0 }),
    offsetAfter(29, { alignment: 0 }),
  ];
  assert.deepEqual(offsets, [350, 350, 400, 1300]);
  assert.equal(offsetAfter(0, { smooth: true }), 1300);
  runFrames(ui, 5);
  assert.ok(scrollRect.scrollOffset[1] > 100 && scrollRect.scrollOffset[1] < 1200);
  runFrames(ui, 60);
  assert.equal(scrollRect.scrollOffset[1], 0);
});

test('navigation scrolls the selection into view', async () => {
  const { ui, root } = await load([view({}, rows(30, 50))]);
  ui.select(root.find('View/Content').children[0]);
  times(9, () => ui.input.navigate('down'));
  assert.deepEqual([ui.selected.siblingIndex, ui.selected.screenRect.y], [9, 200]);
});

const heightOf = (index) => 20.25 + ((index * 7) % 5) * 15;

async function loadList(recycledList, scrollRect = { horizontal: false }) {
  const bound = [];
  const bindItem = ({ item, index }) => {
    bound.push(index);
    item.setSizeDelta(heightOf(index), heightOf(index));
  };
  const content = {
    recycledList: { template: '../Row', ...recycledList },
    on: { bindItem },
    sizeDelta: [200, 200],
  };
  const { ui, root } = await load([view(scrollRect, content)]);
  failOnError(ui);
  ui.frame();
  const list = root.find('View/Content');
  const rectOfItem = (index) => list.children.find((item) => item.itemIndex === index)?.screenRect;
  return { ui, root, list, bound, rectOfItem };
}

function assertTiled(list, spacing = 0) {
  const items = list.children.filter(({ active }) => active);
  for (const [at, item] of items.slice(1).entries()) {
    assert.equal(item.itemIndex, items[at].itemIndex + 1);
    assertClose(
      item.screenRect.y + heightOf(item.itemIndex) + spacing,
      items[at].screenRect.y,
      'a seam',
      1e-5,
      0,
    );
  }
  assert.ok(
    items[0].screenRect.y + items[0].screenRect.height >= 400 - spacing - 1e-5 &&
      items.at(-1).screenRect.y <= 200 + spacing + 1e-5,
  );
}

test('a million rows of varying height have few nodes, and are exact at the far end', async () => {
  const { ui, root, list, rectOfItem } = await loadList({ count: 1e6, spacing: 3 });
  assertTiled(list, 3);
  root.find('View').scrollRect.verticalNormalizedPosition = 0;
  ui.frame(1 / 60);
  assertTiled(list, 3);
  assertClose(rectOfItem(999_999).y, 200, 'the last row', 1e-5, 0);
  assert.deepEqual(
    [ui.raycast(400, 200.1).itemIndex, ui.raycast(400, 200 + heightOf(999_999) + 3.1).itemIndex],
    [999_999, 999_998],
  );
  assert.ok(ui.stats.nodes < 20 && ui.stats.graphics > 3, `${ui.stats.nodes} nodes`);
  assert.equal(list.toJSON().children, undefined);
});

test('rows that are measured as they come in from above do not jolt the others', async () => {
  const { ui, list, bound, rectOfItem } = await loadList({ count: 1e6 });
  list.recycledList.scrollToIndex(500_000, { alignment: 0 });
  ui.frame();
  assertClose(rectOfItem(500_000).y + heightOf(500_000), 400, 'the row asked for', 1e-5, 0);
  bound.length = 0;
  for (let step = 0; step < 200; step++) {
    const { itemIndex, screenRect } = ui.raycast(400, 390);
    ui.input.wheel(0, 17, ...middle);
    ui.frame(1 / 60);
    assertClose(rectOfItem(itemIndex).y, screenRect.y - 17, `step ${step}`, 1e-5, 0);
    assertTiled(list);
  }
  assert.equal(bound.length, new Set(bound).size);
});

test('a log sticks to the bottom as it grows, but not once it is scrolled away', async () => {
  const { ui, list, rectOfItem } = await loadList({ count: 2, stickToBottom: true });
  const grow = (by) => {
    list.recycledList.count += by;
    ui.frame(1 / 60);
    return rectOfItem(list.recycledList.count - 1)?.y;
  };
  assertClose([grow(50), grow(1), grow(5000)], [200, 200, 200], 'the newest line', 1e-5, 0);
  ui.input.wheel(0, 300, ...middle);
  ui.frame(1 / 60);
  const { itemIndex, screenRect } = ui.raycast(...middle);
  assert.equal(grow(10), undefined);
  assert.deepEqual(rectOfItem(itemIndex), screenRect);
});

test('a list that shrinks shows its new end at once, and can empty', async () => {
  const { ui, list, rectOfItem } = await loadList({ count: 1000 });
  list.recycledList.scrollToIndex(700);
  ui.frame();
  list.recycledList.count = 50;
  ui.frame(1 / 60);
  assertClose(rectOfItem(49).y, 200, 'the new last row');
  list.recycledList.count = 0;
  ui.frame(1 / 60);
  assert.equal(ui.stats.graphics, 1);
});

test('a grid shares its width among columns, and a row is as long as its longest item', async () => {
  const { rectOfItem } = await loadList({ count: 100, columns: 3, spacing: 10 });
  assertClose(
    [0, 1, 2].map((at) => [rectOfItem(at).x, rectOfItem(at).width]),
    [300, 60, 370, 60, 440, 60],
    'columns',
  );
  assertClose(rectOfItem(3).y + heightOf(3), 400 - heightOf(2) - 10, 'the second row');
});

test('a horizontal list runs from left to right', async () => {
  const { rectOfItem } = await loadList({ count: 100, horizontal: true }, { vertical: false });
  assertClose(
    Object.values(rectOfItem(1)),
    [300 + heightOf(0), 200, heightOf(1), 200],
    'the second item',
  );
});

test("the template's listeners are copied, and keys walk through a recycled list", async () => {
  const { ui, root, list } = await loadList({ count: 0 });
  const clicked = [];
  root.find('View/Row').on('click', ({ node }) => clicked.push(node.itemIndex));
  list.recycledList.count = 1000;
  ui.frame();
  ui.select(list.children[0]);
  for (let step = 0; step < 40; step++) {
    ui.input.navigate('down');
    ui.frame(1 / 60);
  }
  ui.input.submit();
  assert.deepEqual(clicked, [40]);
});

test('a list may be destroyed from its own bindItem', async () => {
  const { ui, root, list } = await loadList({ count: 1000 });
  list.on('bindItem', () => root.find('View').destroy());
  list.recycledList.refresh();
  ui.frame();
  assert.equal(ui.stats.nodes, 1);
});

test('a refresh is finished though a listener shortens the list in the middle of it', async () => {
  const { ui, list, bound } = await loadList({ count: 1000 });
  const shown = list.children.filter(({ active }) => active).map(({ itemIndex }) => itemIndex);
  list.on('bindItem', () => {
    list.recycledList.count = 500;
  });
  bound.length = 0;
  list.recycledList.refresh();
  ui.frame();
  ui.frame();
  assert.deepEqual(new Set(bound), new Set(shown));
});

test('rows that were cut off a list come back unmeasured, and the others keep their lengths', async () => {
  for (const count of [1, 2, 3, 4, 5]) {
    const { ui, list } = await loadList({ count: 1000, itemSize: 10 });
    list.recycledList.count = count;
    list.recycledList.count = 1000;
    const measured = Array.from({ length: count }, (_, index) => heightOf(index));
    const expected = measured.reduce((sum, height) => sum + height, (1000 - count) * 10);
    assertClose(list.rect.height, expected, `after ${count}`);
    ui.destroy();
  }
});

test('refresh binds each node to the item that it had, and keeps the selection', async () => {
  const { ui, root, list, bound } = await loadList({ count: 100 });
  root.find('View').scrollRect.scrollTo([0, 333]);
  ui.frame(1 / 60);
  const row = ui.raycast(...middle);
  const index = row.itemIndex;
  ui.select(row);
  bound.length = 0;
  list.recycledList.refresh();
  ui.frame(1 / 60);
  assert.deepEqual([row.itemIndex, ui.selected, bound.includes(index)], [index, row, true]);
});

test('a row that is being dragged keeps its item, however far the list scrolls', async () => {
  const { ui, list } = await loadList({ count: 1000 });
  const row = ui.raycast(...middle).set({ on: { drag() {} } });
  const index = row.itemIndex;
  drag(ui, middle, [30, 0], { release: false });
  list.recycledList.scrollToIndex(500);
  runFrames(ui, 2);
  assert.equal(row.itemIndex, index);
  list.recycledList.scrollToIndex(0);
  runFrames(ui, 2);
  assert.equal(list.children.filter(({ itemIndex }) => itemIndex === index).length, 1);
});

test('a log keeps sticking as its view shrinks, through a bounce, and when loaded again', async () => {
  const { ui, root, list, rectOfItem } = await loadList({ count: 100, stickToBottom: true });
  root.find('View').setSizeDelta(200, 100);
  list.recycledList.count = 110;
  ui.frame(1 / 60);
  assertClose(rectOfItem(109).y, 250, 'after shrinking');
  drag(ui, middle, [0, 40], { steps: 40 });
  runFrames(ui, 5);
  list.recycledList.count = 120;
  runFrames(ui, 90);
  assertClose(rectOfItem(119).y, 250, 'after a bounce', 1);
  await ui.load(root.toJSON());
  runFrames(ui, 3);
  assert.equal(ui.raycast(400, 251).itemIndex, 119);
});

test('a new count can be scrolled by at once, and an emptied list refills from the top', async () => {
  const { ui, root, list, rectOfItem } = await loadList({ count: 100 });
  list.recycledList.count = 200;
  root.find('View').scrollRect.verticalNormalizedPosition = 0;
  ui.frame(1 / 60);
  assertClose(rectOfItem(199).y, 200, 'the last row');
  list.recycledList.count = 0;
  list.recycledList.count = 50;
  ui.frame(1 / 60);
  assertClose(rectOfItem(0).y, 400 - heightOf(0), 'the first row');
});

test('a smooth scroll reaches either end through rows that differ from the estimate', async () => {
  const { ui, root, rectOfItem } = await loadList({
    count: 300,
    itemSize: 10,
    stickToBottom: true,
  });
  const glideTo = (offset) => {
    root.find('View').scrollRect.scrollTo([0, offset], { smooth: true });
    runFrames(ui, 200);
  };
  glideTo(0);
  assertClose(rectOfItem(0).y, 400 - heightOf(0), 'the first row');
  glideTo(1e9);
  assertClose(rectOfItem(299).y, 200, 'the last row');
});

test('a grid keeps its place when its columns change, and a paging view when its size does', async () => {
  const { ui, list } = await loadList({ count: 1000, columns: 4 });
  list.recycledList.scrollToIndex(500, { alignment: 0 });
  ui.frame(1 / 60);
  list.recycledList.columns = 2;
  ui.frame(1 / 60);
  assert.equal(ui.raycast(301, 399).itemIndex, 500);
  const paged = await load([
    view({ snap: 'pages', scrollOffset: [400, 0] }, { anchorMax: [5, 1], sizeDelta: [0, 200] }),
  ]);
  paged.ui.frame(1 / 60);
  paged.root.find('View').setSizeDelta(300, 200);
  paged.ui.frame(1 / 60);
  assert.equal(paged.root.find('View').scrollRect.scrollOffset[0], 600);
});

test('a wheel passes from an inner view at its end to the outer one', async () => {
  const inner = { ...view({ movementType: 'clamped' }, { sizeDelta: [200, 250] }), ...topLeft };
  const { ui, root } = await load([view({}, { sizeDelta: [200, 900], children: [inner] })]);
  times(2, () => ui.input.wheel(0, -60, ...middle));
  const offsets = ['View', 'View/Content/View'].map(
    (path) => root.find(path).scrollRect.scrollOffset[1],
  );
  assert.deepEqual(offsets, [60, 50]);
});

test('a finger on a slider in a list scrolls across it, slides along it, and taps', async () => {
  const slider = {
    ...topLeft,
    sizeDelta: [200, 150],
    image: {},
    slider: { handleRect: 'Knob' },
    children: [{ name: 'Knob', sizeDelta: [4, 0] }],
  };
  const { ui, root } = await load([
    view({ inertia: false, horizontal: false }, { sizeDelta: [200, 900], children: [slider] }),
  ]);
  const touch = (...points) => {
    for (const [at, point] of points.entries())
      ui.input.pointer(at ? 'move' : 'down', ...point, { id: 1, isTouch: true });
    ui.input.pointer('up', ...points.at(-1), { id: 1, isTouch: true });
    return [
      root.find('View/Content').children[0].slider.value,
      root.find('View').scrollRect.scrollOffset[1],
    ];
  };
  assert.deepEqual(touch([400, 300], [401, 315], [402, 335]), [0, 20]);
  assert.deepEqual(touch([400, 300], [415, 301], [450, 320]), [0.75, 20]);
  assert.deepEqual(touch([350, 300]), [0.25, 20]);
});
