import assert from 'node:assert/strict';
import { test } from 'node:test';
import { click, drag, failOnError, load, times } from '../support/headless.js';

const names = (nodes) => nodes.map(({ name }) => name);
const middle = [400, 300];

test('raycastAll sorts by canvas, then against the hierarchy', async () => {
  const sorted = (sortingOrder) => ({ overrideSorting: true, sortingOrder });
  const { ui } = await load([
    { name: 'High', image: {}, canvas: sorted(5) },
    { name: 'Parent', image: {}, children: [{ name: 'Child', image: {} }] },
    { name: 'Low', image: {}, canvas: sorted(-5) },
    { name: 'Ghost', image: { raycastTarget: false } },
  ]);
  assert.deepEqual(names(ui.raycastAll(...middle)), ['High', 'Child', 'Parent', 'Low']);
  assert.deepEqual([ui.raycastAll(1, 1), ui.raycast(-1, 300)], [[], null]);
});

test('among thousands of moving targets, the index agrees with a look at each one', async () => {
  const place = (index, round) => [
    ((index * 7919 + round * 31) % 760) - 380,
    ((index * 104729) % 560) - 280,
  ];
  const { ui, root } = await load(
    times(3000, (at) => ({ anchoredPosition: place(at, 0), sizeDelta: [15, 9], image: {} })),
  );
  for (let round = 1; round < 8; round++) {
    for (const [at, node] of root.children.entries())
      if (at % 97 === round) node.anchoredPosition = place(at, round);
    root.children[round * 300].destroy();
    root.children[round * 7].siblingIndex = round * 400;
    root.children[round * 11].active = false;
    if (round % 2) ui.frame();
    const targets = root.children
      .filter(({ active }) => active)
      .map((node) => ({ node, ...node.screenRect }));
    for (const [x, y] of times(300, (at) => [
      ((at * 613) % 800) + 0.25,
      ((at * 389) % 600) + 0.25,
    ])) {
      const top = targets.findLast(
        (box) => x > box.x && x < box.x + 15 && y > box.y && y < box.y + 9,
      );
      assert.equal(ui.raycast(x, y), top?.node ?? null);
    }
  }
});

test('what a rounded clip cuts off cannot be hit', async () => {
  const { ui } = await load([
    { rectMask2D: { cornerRadius: [40, 0, 0, 0] }, children: [{ image: {} }] },
  ]);
  assert.deepEqual(
    [!!ui.raycast(353, 347), !!ui.raycast(447, 347), !!ui.raycast(365, 335)],
    [false, true, true],
  );
});

test("a filter sees its own node's units, covers its descendants, and may destroy things", async () => {
  const { ui, root } = await load([
    { name: 'Back', image: {} },
    { name: 'Dial', localScale: [2, 2], children: [{ name: 'Face', image: {} }] },
  ]);
  const dial = root.find('Dial');
  dial.raycastFilter = (x) => x < 10;
  assert.deepEqual(names([ui.raycast(419, 300), ui.raycast(421, 300)]), ['Face', 'Back']);
  dial.raycastFilter = () => !dial.destroy();
  assert.equal(ui.raycast(...middle).name, 'Back');
});

test('clicks are counted, and only the left button works a control', async () => {
  const seen = [];
  const on = {
    pointerClick: ({ button, clickCount }) => seen.push(`${button}×${clickCount}`),
    click: () => seen.push('click'),
  };
  const { ui } = await load([{ image: {}, button: {}, on }]);
  for (const button of [0, 0, 2]) click(ui, middle, { button });
  assert.deepEqual(seen, ['click', '0×1', 'click', '0×2', '2×1']);
});

test('a drop names what was dragged, and a cancelled drag drops nothing', async () => {
  const seen = [];
  const { ui } = await load([
    {
      name: 'Slot',
      anchoredPosition: [200, 0],
      image: {},
      on: { drop: ({ dragged }) => seen.push(dragged.name) },
    },
    { name: 'Gem', image: {}, on: { drag() {}, endDrag: ({ cancelled }) => seen.push(cancelled) } },
  ]);
  drag(ui, middle, [200, 0]);
  drag(ui, middle, [200, 0], { release: false });
  ui.input.pointer('cancel', 600, 300);
  assert.deepEqual(seen, ['Gem', false, true]);
});

test('a button stays pressed until the last of two fingers lifts', async () => {
  const { ui, root } = await load([{ image: {}, button: { navigation: { mode: 'none' } } }]);
  const states = [
    ['down', 1],
    ['down', 2],
    ['up', 1],
    ['up', 2],
  ].map(([action, id]) => {
    ui.input.pointer(action, ...middle, { id, isTouch: true });
    return [root.children[0].button.state, ui.isPointerOverUI];
  });
  assert.deepEqual(states.slice(2), [
    ['pressed', true],
    ['normal', false],
  ]);
});

test('whichever event a handler destroys its node in, none follows it', async () => {
  const order = [
    'pointerEnter',
    'select',
    'pointerDown',
    'beginDrag',
    'drag',
    'pointerUp',
    'click',
    'pointerClick',
    'endDrag',
  ];
  for (const [at, fatal] of order.entries()) {
    const seen = [];
    const listener = ({ type, node }) => seen.push(type) && type === fatal && node.destroy();
    const { ui } = await load([
      { image: {}, button: {}, on: Object.fromEntries(order.map((name) => [name, listener])) },
    ]);
    failOnError(ui);
    drag(ui, middle, [20, 0], { steps: 1 });
    ui.frame();
    assert.deepEqual([seen, ui.selected], [order.slice(0, at + 1), null]);
  }
});

test('a listener that throws is reported, and the others still run', async () => {
  const { ui, root } = await load([{ image: {}, button: {} }]);
  const seen = [];
  ui.on('error', ({ message }) => seen.push(message));
  root.children[0].on('click', () => assert.fail('broken'));
  root.children[0].on('click', () => seen.push('second'));
  click(ui, middle);
  assert.deepEqual(seen, ['broken', 'second']);
});

test('listeners that trigger one another without end are cut off', async () => {
  const { root } = await load([
    {
      toggle: {},
      on: { valueChanged: ({ node, value }) => node.set({ toggle: { isOn: !value } }) },
    },
  ]);
  let calls = 0;
  root.children[0].on('valueChanged', () => calls++);
  root.children[0].toggle.isOn = true;
  assert.equal(calls, 64);
});
