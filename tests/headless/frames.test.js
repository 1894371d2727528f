import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load, times } from '../support/headless.js';

function workOf(ui, change) {
  ui.frame();
  change();
  ui.frame();
  const { layoutPasses, groupsArranged, meshesBuilt } = ui.stats;
  return { layoutPasses, groupsArranged, meshesBuilt };
}

const row = (index) => ({
  horizontalLayoutGroup: {},
  layoutElement: { minWidth: 1, preferredWidth: 300, preferredHeight: 40 },
  children: [{ image: {} }, { text: { text: `Row ${index}` } }],
});

const list = (rows) => ({
  sizeDelta: [300, 400],
  rectMask2D: {},
  children: [
    {
      name: 'Content',
      anchorMin: [0, 1],
      anchorMax: [1, 1],
      pivot: [0.5, 1],
      sizeDelta: [0, 0],
      verticalLayoutGroup: {},
      contentSizeFitter: { verticalFit: 'preferredSize' },
      children: times(rows, row),
    },
  ],
});

test('the hooks run in order, and their changes show in the same frame', async () => {
  const { ui, root } = await load([], { root: { canvasScaler: {} } });
  const seen = [];
  ui.on('willRender', (dt) => {
    seen.push(['will', dt, root.canvas.scaleFactor]);
    root.add({ image: {} });
  });
  const stop = ui.on('preWillRender', () => {
    seen.push('pre');
    root.canvasScaler.scaleFactor = 3;
  });
  ui.frame(0.5);
  assert.equal(ui.stats.graphics, 1);
  stop();
  ui.frame(0.25);
  assert.deepEqual(seen, ['pre', ['will', 0.5, 3], ['will', 0.25, 3]]);
});

test('a hook that throws or nests a frame is reported, and the frame goes on', async () => {
  const { ui, root } = await load();
  const errors = [];
  ui.on('error', ({ message }) => errors.push(message));
  ui.on('willRender', () => assert.fail('broken'));
  ui.on('willRender', () => ui.frame());
  ui.on('willRender', () => root.add({ image: {} }));
  ui.frame();
  assert.deepEqual(errors, ['broken', 'ui.frame cannot be called during a frame']);
  assert.equal(ui.stats.graphics, 1);
});

test('a hook may destroy the whole UI', async () => {
  const { ui, root } = await load([{ image: {} }]);
  const seen = [];
  ui.on('preWillRender', () => ui.destroy());
  ui.on('willRender', () => seen.push('late'));
  ui.frame();
  assert.deepEqual([seen, root.destroyed], [[], true]);
  assert.throws(() => ui.frame(), /the UI was destroyed/);
});

test('equal values, and a display of the same size, cost nothing', async () => {
  const { ui, root } = await load([list(20)]);
  const work = workOf(ui, () => {
    root.children[0].set({ sizeDelta: [300, 400], rectMask2D: { softness: [0, 0] } });
    root.children[0].find('Content').children[0].children[1].text.text = 'Row 0';
    ui.resize(800, 600);
  });
  assert.deepEqual(work, { layoutPasses: 0, groupsArranged: 0, meshesBuilt: 0 });
});

test('moving, turning, fading and tinting rebuild no mesh and arrange no group', async () => {
  const { ui, root } = await load([{ canvasGroup: {}, canvasRenderer: {}, ...row(0) }]);
  const [panel] = root.children;
  const { groupsArranged, meshesBuilt } = workOf(ui, () => {
    panel.set({ anchoredPosition: [9, 9], rotation: 90 });
    panel.canvasGroup.alpha = 0.5;
    panel.canvasRenderer.color = 'red';
  });
  assert.deepEqual([groupsArranged, meshesBuilt], [0, 0]);
});

test('a long list meshes only what shows, and scrolling only what comes into sight', async () => {
  const { ui, root } = await load([list(5000)]);
  ui.frame();
  assert.ok(ui.stats.meshesBuilt <= 24, `${ui.stats.meshesBuilt} meshes for 10 rows`);
  const content = root.children[0].find('Content');
  content.setAnchoredPosition(0, 100_000);
  const steps = times(100, (step) =>
    workOf(ui, () => content.setAnchoredPosition(0, 100_004 + step * 4)),
  );
  const total = (name) => steps.reduce((sum, work) => sum + work[name], 0);
  assert.equal(total('groupsArranged'), 0);
  assert.ok(
    Math.abs(total('meshesBuilt') - 20) <= 10,
    `${total('meshesBuilt')} meshes for 10 new rows`,
  );
});

test('relayout stops climbing where the sizes that a node asks for are unchanged', async () => {
  const { ui, root } = await load([list(100)]);
  const label = root.children[0].find('Content').children[3].children[1];
  const work = workOf(ui, () => {
    label.text.text = 'Row three';
  });
  assert.deepEqual([work.groupsArranged, work.meshesBuilt], [1, 2]);
});

test('F37: 5,000 cells added in a loop take one layout pass', async () => {
  const { ui, root } = await load([{ gridLayoutGroup: { cellSize: [9, 9] } }]);
  const [grid] = root.children;
  const work = workOf(ui, () => times(5000, () => grid.add({ image: {} })));
  assert.deepEqual([work.layoutPasses, work.groupsArranged], [1, 2]); // once for each axis
  assert.deepEqual(grid.children[4999].anchoredPosition, [49.5, -4090.5]);
});

test('text that keeps changing size does not grow the atlas without bound', async () => {
  const { ui, root } = await load([{ sizeDelta: [800, 600], text: { text: 'ABCDEFGHIJ' } }]);
  const pages = times(600, (step) => {
    root.children[0].text.fontSize = 50 + step / 4;
    ui.frame();
    return ui.stats.atlasPages;
  });
  assert.ok(Math.max(...pages) <= 5, `${Math.max(...pages)} pages`);
  assert.equal(ui.stats.quads, 10);
});

test('a graphic that cannot be built is reported by name, and the rest are drawn', async () => {
  const effects = times(8, () => ({ outline: {} }));
  const heavy = { name: 'Heavy', text: { text: 'x'.repeat(30) }, effects };
  const { ui } = await load([heavy, { image: {} }]);
  const errors = [];
  ui.on('error', ({ message }) => errors.push(message));
  ui.frame();
  assert.match(errors.join(), /^Canvas\/Heavy: the node was not drawn/);
  assert.equal(ui.stats.quads, 1);
});
