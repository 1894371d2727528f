import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load, rectOf, times } from '../support/headless.js';

const box = (preferredWidth, preferredHeight = 10, more = {}) => ({
  layoutElement: { preferredWidth, preferredHeight, ...more },
});

/** Each child's left, top, width and height, from the group's top-left. */
function places(group) {
  const [left, bottom, , height] = rectOf(group);
  return group.children
    .map(rectOf)
    .map(([x, y, w, h]) => [x - left, bottom + height - y - h, w, h].map((n) => +n.toFixed(2) + 0));
}

async function flow(flowLayoutGroup, children, more) {
  const { root } = await load([{ sizeDelta: [100, 100], flowLayoutGroup, children, ...more }]);
  return root.children[0];
}

const fitsHeight = { contentSizeFitter: { verticalFit: 'preferredSize' } };

test('a child that does not fit starts a line, and a line is as high as its highest', async () => {
  const children = [box(40), box(45, 20), box(30), box(300)];
  const group = await flow({ spacing: [5, 2], padding: 5 }, children, fitsHeight);
  assert.deepEqual(places(group), [
    [5, 5, 40, 10],
    [50, 5, 45, 20],
    [5, 27, 30, 10],
    [5, 39, 90, 10],
  ]);
  assert.equal(group.rect.height, 54);
});

for (const [justify, lefts] of [
  ['packed', [0, 20]],
  ['spaceBetween', [0, 80]],
  ['spaceAround', [15, 65]],
  ['spaceEvenly', [20, 60]],
]) {
  test(`${justify} shares spare room as CSS does, along a row, a mirror and a column`, async () => {
    const starts = async (more, part) =>
      places(await flow({ justify, ...more }, [box(20, 20), box(20, 20)])).map((at) => at[part]);
    assert.deepEqual(await starts({}, 0), lefts);
    assert.deepEqual(await starts({ vertical: true }, 1), lefts);
    assert.deepEqual(
      await starts({ rightToLeft: true }, 0),
      lefts.map((left) => 80 - left),
    );
  });
}

test('a flexible child fills its own line, and stretch spares a fixed height', async () => {
  const children = [
    box(60, 30),
    box(10, 10, { flexibleWidth: 1 }),
    box(10, 10, { fixedHeight: true }),
    box(50),
  ];
  assert.deepEqual(places(await flow({ stretch: true }, children, fitsHeight)), [
    [0, 0, 60, 30],
    [60, 0, 30, 30],
    [90, 0, 10, 10],
    [0, 30, 50, 10],
  ]);
});

test('a group that is fitted to one line does not wrap by rounding', async () => {
  const fit = {
    contentSizeFitter: { horizontalFit: 'preferredSize', verticalFit: 'preferredSize' },
  };
  const group = await flow(
    { spacing: [0.7, 0] },
    times(3000, (index) => box(10.1 + index / 7)),
    fit,
  );
  assert.equal(group.rect.height, 10);
});

test('in a row that lacks room, a grower shrinks first and a fixed width never', async () => {
  const grower = box(200, 10, { flexibleWidth: 1, flexibleHeight: 1, growsAlongGroup: true });
  const children = [grower, box(30), box(40, 10, { fixedWidth: true })];
  const packed = { childForceExpandWidth: false, childForceExpandHeight: false };
  for (const group of [{ horizontalLayoutGroup: packed }, { flowLayoutGroup: { wrap: false } }]) {
    const node = await flow(null, children, group);
    const sizes = () => places(node).map((at) => at.slice(2).join());
    assert.deepEqual(sizes(), ['30,10', '30,10', '40,10']);
    node.sizeDelta = [50, 100];
    assert.deepEqual(sizes(), ['0,10', '10,10', '40,10']);
  }
});

test('random edits of nested flows, rows and columns equal a fresh load', async () => {
  let state = 7;
  const below = (count) => {
    state = (state * 48271) % 2147483647;
    return state % count;
  };
  const pick = (...choices) => choices[below(choices.length)];
  const flag = () => pick(true, false);
  const none = { flowLayoutGroup: null, horizontalLayoutGroup: null, verticalLayoutGroup: null };
  const edits = [
    () => ({
      ...none,
      flowLayoutGroup: { wrap: pick(true, true, false), vertical: !below(4), stretch: flag() },
    }),
    () => ({
      ...none,
      flowLayoutGroup: { spacing: [below(9), below(9)], justify: pick('packed', 'spaceAround') },
    }),
    () => ({
      ...none,
      [pick('horizontalLayoutGroup', 'verticalLayoutGroup')]: { childControlWidth: flag() },
    }),
    () => box(pick(-1, below(90)), pick(-1, below(40))),
    () => ({ layoutElement: { flexibleWidth: below(2), flexibleHeight: below(2) } }),
    () => ({ layoutElement: { [pick('fixedWidth', 'fixedHeight', 'growsAlongGroup')]: flag() } }),
    () => ({ contentSizeFitter: { [pick('horizontalFit', 'verticalFit')]: 'preferredSize' } }),
    () => ({ contentSizeFitter: { yieldsToGroup: flag() } }),
    () => ({ text: { text: 'word '.repeat(below(8)) } }),
    () => ({ sizeDelta: [below(300), below(200)] }),
    () => ({ active: below(5) > 0 }),
  ];
  const tree = (depth) => ({
    ...edits[0](),
    children: depth ? times(3, () => tree(depth - 1)) : [],
  });
  const all = (node) => [node, ...node.children.flatMap(all)];
  const rects = (root) =>
    all(root)
      .filter((node) => node.activeInHierarchy)
      .map(rectOf);
  const { ui, root } = await load([tree(2)]);
  for (let step = 0; step < 600; step++) {
    pick(...all(root).slice(1)).set(pick(...edits)());
    ui.frame(0);
    const fresh = await ui.load(root.toJSON());
    assert.deepEqual(rects(root), rects(fresh), `step ${step}`);
    fresh.destroy();
  }
});
