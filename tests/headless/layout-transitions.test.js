import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, column, contentOf, label, scrollView } from 'tenter/widgets';
import { linear, loadBox, track } from '../support/animation.js';
import { centerOf, load, times } from '../support/headless.js';

const columnOf = (children) => ({
  anchorMin: [0.5, 1],
  anchorMax: [0.5, 1],
  pivot: [0.5, 1],
  verticalLayoutGroup: { childControlWidth: false, childControlHeight: false },
  contentSizeFitter: { verticalFit: 'preferredSize' },
  layoutTransition: linear,
  children,
});

async function loadColumn(more = {}) {
  const children = times(3, (index) => ({ name: `${index}`, image: {} }));
  const loaded = await loadBox({ ...columnOf(children), ...more });
  loaded.ui.frame();
  const rows = loaded.node.children;
  const tops = () => rows.map((row) => (row.destroyed ? null : 500 - row.screenRect.y));
  return { ...loaded, rows, tops };
}

test('re-sorted children glide, turn round in mid-air, and then rest', async () => {
  const { ui, node, rows, tops } = await loadColumn();
  assert.deepEqual([tops(), ui.needsFrame], [[0, 100, 200], false]);
  rows[0].siblingIndex = 2;
  ui.frame(0.25);
  assert.deepEqual(tops(), [50, 75, 175]);
  assert.deepEqual(node.toJSON().children[2], { name: '0', image: {} });
  rows[0].siblingIndex = 0;
  ui.frame(0.5);
  assert.deepEqual([tops(), ui.stats.groupsArranged > 0], [[25, 87.5, 187.5], true]);
  ui.frame(0.5);
  assert.deepEqual([tops(), ui.stats.groupsArranged, ui.needsFrame], [[0, 100, 200], 0, false]);
});

test('a new child appears in its place while the others make room', async () => {
  const { ui, node, tops } = await loadColumn();
  const added = node.add({ offset: [5, 0] }, 0);
  ui.frame(0.5);
  assert.deepEqual(
    [tops(), centerOf(added)],
    [
      [50, 150, 250],
      [405, 550],
    ],
  );
});

test('children that stay still on the display do not glide when their group grows', async () => {
  const { ui, root, node, tops } = await loadColumn({ pivot: [0.5, 0.5] });
  node.set({ verticalLayoutGroup: { childForceExpandHeight: false }, contentSizeFitter: null });
  root.set({ verticalLayoutGroup: { childControlHeight: true, childForceExpandHeight: false } });
  ui.frame(2);
  const before = tops();
  node.add({});
  ui.frame(0.5);
  assert.deepEqual(tops(), before);
});

test('nothing glides out of sight, with reduced motion, or as the group is moved', async () => {
  const { ui, node, rows, tops } = await loadColumn();
  node.active = false;
  rows[0].siblingIndex = 1;
  node.active = true;
  node.anchoredPosition = [0, -10];
  ui.frame(0.1);
  assert.deepEqual(tops(), [110, 10, 210]);
  ui.reducedMotion = true;
  rows[0].siblingIndex = 0;
  ui.frame(0.1);
  assert.deepEqual(tops(), [10, 110, 210]);
});

test('an exit leaves layout, input and saving at once, and ends in destruction', async () => {
  const { ui, node, rows, tops } = await loadColumn();
  const exit = rows[1].exit(undefined, linear);
  ui.frame(0.25);
  assert.deepEqual([tops(), rows[1].canvasGroup.alpha], [[0, 100, 175], 0.75]);
  assert.deepEqual([ui.raycast(...centerOf(rows[1])), node.toJSON().children.length], [null, 2]);
  ui.frame(0.75);
  assert.deepEqual([await exit, tops()], [true, [0, null, 100]]);
  rows[0].exit({ offset: [300, 0] }).cancel();
  ui.frame(0);
  assert.equal(rows[0].destroyed, true);
});

test('children that leave together each stay where they were', async () => {
  const { ui, rows, tops } = await loadColumn();
  rows[0].exit({}, linear);
  rows[1].exit({}, linear);
  tops(); // settles layout
  rows[2].exit({}, linear);
  ui.frame(0.5);
  assert.deepEqual(tops(), [0, 100, 200]);
});

test('a child exits from its place in a group that shrinks about any pivot', async () => {
  for (const pivot of [0, 0.5, 1]) {
    const { ui, root } = await load([
      {
        pivot: [0.5, pivot],
        verticalLayoutGroup: {},
        contentSizeFitter: { verticalFit: 'preferredSize' },
        layoutTransition: {},
        children: Array(3).fill({ layoutElement: { preferredHeight: 60 } }),
      },
    ]);
    ui.frame(0.1);
    const rows = root.children[0].children;
    const before = rows.map(({ screenRect }) => screenRect);
    rows[1].exit();
    ui.frame(0);
    assert.deepEqual(
      rows.map(({ screenRect }) => screenRect),
      before,
    );
  }
});

test('a child exits from its place after its group has lost its transition', async () => {
  const { ui, node, rows, tops } = await loadColumn();
  node.set({ layoutTransition: null });
  rows[0].siblingIndex = 2;
  ui.frame(0);
  rows[0].exit({}, linear);
  ui.frame(0.5);
  assert.deepEqual(tops(), [200, 0, 100]);
});

test('particles come in bursts and streams, die, take no clicks, and let the UI rest', async () => {
  const { ui, node } = await loadBox({ particles: { burst: 10, lifetime: [1, 1] } });
  const step = (dt) => {
    ui.frame(dt);
    return [node.particles.count, ui.stats.quads];
  };
  assert.deepEqual([step(0.5), ui.raycast(400, 300)], [[10, 10], null]);
  node.particles.emit(5);
  assert.deepEqual(
    [step(0.25), step(0.5), step(0.5), ui.needsFrame],
    [[15, 15], [5, 5], [0, 0], false],
  );
  node.particles.rate = 8;
  assert.deepEqual(
    [step(0.5), step(1e6)],
    [
      [4, 4],
      [8, 8],
    ],
  );
  node.active = false;
  assert.deepEqual([step(0.1), ui.needsFrame], [[0, 0], false]);
  ui.reducedMotion = true;
  node.active = true;
  assert.deepEqual([step(0.5), ui.needsFrame], [[0, 0], false]);
  ui.reducedMotion = false;
  assert.deepEqual(step(0.5), [4, 4]);
  assert.throws(() => node.particles.emit(-1), /Box: particles.emit: the count is -1/);
});

test("a recycled row's animations belong to its item", async () => {
  const fill = { anchorMin: [0, 1], anchorMax: [1, 1], pivot: [0, 1], sizeDelta: [0, 0] };
  const row = { name: 'Row', active: false, sizeDelta: [100, 50], image: {} };
  const { ui, node } = await loadBox({
    rectMask2D: {},
    scrollRect: { content: 'Content' },
    children: [{ name: 'Content', ...fill, recycledList: { template: '../Row', count: 500 } }, row],
  });
  ui.frame();
  const shown = () => node.children[0].children.filter((item) => item.itemIndex >= 0);
  const [first, second] = shown();
  first.tween({ canvasGroup: { alpha: 0 } }).finish();
  const slide = second.tween({ offset: [50, 0] }, linear);
  ui.frame(0.5);
  node.children[0].recycledList.scrollToIndex(300);
  times(2, () => ui.frame(0.1));
  assert.equal(await slide, false);
  for (const item of shown())
    assert.deepEqual([item.canvasGroup?.alpha ?? 1, item.offset], [1, [0, 0]]);
});

test('neither a glide nor an offset scrolls the view that holds it', async () => {
  const rows = times(9, () => ({ image: {} }));
  const { ui, node } = await loadBox({
    sizeDelta: [100, 250],
    scrollRect: { content: 'Content', movementType: 'clamped' },
    children: [{ name: 'Content', ...columnOf(rows) }],
  });
  const content = node.children[0];
  ui.frame();
  node.scrollRect.scrollOffset = [0, 300];
  ui.frame();
  content.children[3].tween({ offset: [0, 60] }, linear);
  content.tween({ offset: [0, -900] }, linear);
  times(3, () => ui.frame(0.25));
  assert.deepEqual(
    [content.offset, node.scrollRect.scrollOffset],
    [
      [0, -675],
      [0, 300],
    ],
  );
});

for (const settings of [{}, { movementType: 'clamped' }, { anchoring: false }]) {
  test(`at a list's end, the rows above glide down to fill a gap, with ${JSON.stringify(settings)}`, async () => {
    for (const remove of [(row) => row.exit(), (row) => row.destroy()]) {
      const { ui, node } = await loadBox({
        sizeDelta: [100, 350],
        scrollRect: { content: 'Content', ...settings },
        children: [{ name: 'Content', ...columnOf(times(9, () => ({ image: {} }))) }],
      });
      const rows = [...node.children[0].children];
      ui.frame();
      node.scrollRect.verticalNormalizedPosition = 0;
      ui.frame(0.1);
      const heights = () => [6, 8].map((index) => centerOf(rows[index])[1]);
      const [above, below] = heights();
      remove(rows[7]);
      for (const gone of [25, 50, 75, 100, 100]) {
        ui.frame(0.25);
        assert.deepEqual(heights(), [above - gone, below]);
      }
    }
  });
}

test('with reduced motion, a clip in a timeline jumps to its end, and back again', async () => {
  const keys = [0, 1].map((time) => ({ time, value: time * 90 }));
  const animations = { clips: { Turn: { tracks: [{ property: 'rotation', keys }] } } };
  const { ui, root } = await load([{ animations }]);
  const [node] = root.children;
  ui.reducedMotion = true;
  const timeline = ui.timeline().wait(1).clip(node, 'Turn');
  const rotations = [1.1, 0.5].map((time) => {
    timeline.seek(time);
    return node.rotation;
  });
  assert.deepEqual(rotations, [90, 0]);
});

test('an update re-sorts with a glide, and leaves an exit and a clip to run', async () => {
  const spin = {
    tracks: [
      track('rotation', [
        [0, 0],
        [1, 40],
      ]),
    ],
  };
  const view = (...keys) =>
    columnOf(keys.map((key) => ({ key, name: key, animations: { clips: { spin } } })));
  const { ui, node } = await loadBox({});
  node.update(view('a', 'b', 'c'));
  ui.frame();
  const [a, b, c] = node.children;
  a.play('spin');
  b.exit({}, linear);
  ui.frame(0.25);
  node.update(view('c', 'a'));
  assert.deepEqual([a.rotation, b.destroyed], [10, false]);
  ui.frame(0.5);
  assert.deepEqual([a.rotation, centerOf(a)[1], centerOf(c)[1]], [30, 500, 462.5]);
  assert.deepEqual(
    node.toJSON().children.map(({ name, rotation }) => [name, rotation]),
    [
      ['c', undefined],
      ['a', undefined],
    ],
  );
});

test('a widget that its group has sized keeps that size as it exits', async () => {
  const children = [button({ text: 'Go' }), label({ text: 'so many words '.repeat(9) })];
  const { ui, node } = await loadBox(column({ name: 'Box', width: 300, children }));
  ui.frame();
  const leaving = node.children;
  const before = leaving.map((each) => each.screenRect);
  for (const each of leaving) each.exit();
  ui.frame(0.1);
  assert.deepEqual(
    leaving.map((each) => each.screenRect),
    before,
  );
});

test("a scroll view's layoutTransition moves its children", async () => {
  const children = [button({ height: 40 }), button({ height: 40 })];
  const { ui, node, errors } = await loadBox(
    scrollView({ name: 'Box', gap: 0, layoutTransition: linear, children }),
  );
  ui.frame();
  const [first, second] = contentOf(node).children;
  const before = second.screenRect.y;
  first.destroy();
  ui.frame(0.25);
  assert.deepEqual([second.screenRect.y - before, errors], [10, []]);
});

test('a layoutTransition with no group to follow is reported once', async () => {
  const { ui, errors } = await loadBox({ layoutTransition: {}, children: [{}] });
  times(3, () => ui.frame(0.1));
  assert.equal(errors.length, 1);
  assert.match(errors[0], /Box: .*no layout group/);
});
