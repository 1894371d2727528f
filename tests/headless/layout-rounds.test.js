import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load, runFrames, stretched, times } from '../support/headless.js';

/** TN_MOST_LAYOUT_ROUNDS of src/ui.h. */
const mostRounds = 4;

function passesOf(ui, change = () => {}) {
  change();
  ui.frame(1 / 60);
  return ui.stats.layoutPasses;
}

const top = { anchorMin: [0, 1], anchorMax: [1, 1], pivot: [0.5, 1] };

const view = (content) => ({
  name: 'View',
  sizeDelta: [200, 200],
  image: {},
  scrollRect: { content: 'Content', horizontal: false, verticalScrollbar: 'Bar' },
  children: [
    { name: 'Content', ...top, sizeDelta: [0, 1000], ...content },
    {
      name: 'Bar',
      scrollbar: { handleRect: 'Handle', direction: 'bottomToTop' },
      children: [{ name: 'Handle', ...stretched }],
    },
    { name: 'Row', active: false, sizeDelta: [200, 50], image: {} },
  ],
});

async function loadAtRest(children) {
  const { ui, root } = await load(children);
  runFrames(ui, 5);
  assert.equal(ui.needsFrame, false);
  return { ui, root, scroll: root.find('View')?.scrollRect };
}

test('a frame lays out once for any number of edits and tweens, and not at all for none', async () => {
  const { ui, root } = await loadAtRest([
    view(),
    { name: 'A', image: {}, button: {} },
    { name: 'B', verticalLayoutGroup: {}, layoutTransition: {}, children: [{}, {}] },
  ]);
  assert.equal(passesOf(ui), 0);
  const passes = passesOf(ui, () => {
    root.find('A').sizeDelta = [10, 10];
    root.find('B').anchoredPosition = [5, 5];
    root.find('A').tween({ rotation: 90 }, { duration: 1 });
  });
  assert.deepEqual([passes, passesOf(ui)], [1, 1]);
});

test('a coasting view and its scrollbar take one pass', async () => {
  const { ui, root, scroll } = await loadAtRest([view()]);
  passesOf(ui, () => {
    scroll.velocity = [0, 600];
  });
  const handle = root.find('**/Handle');
  const before = handle.screenRect.y;
  assert.deepEqual(
    times(3, () => passesOf(ui)),
    [1, 1, 1],
  );
  assert.ok(handle.screenRect.y < before);
});

test('members that start to glide take one more pass, and then one a frame', async () => {
  const group = { verticalLayoutGroup: {}, layoutTransition: { duration: 1 }, children: [{}, {}] };
  const { ui, root } = await loadAtRest([group]);
  const first = passesOf(ui, () => root.children[0].add({}));
  assert.deepEqual([first, passesOf(ui), passesOf(ui)], [2, 1, 1]);
});

test("a listener's answer to layout is followed in the same frame", async () => {
  const { ui, root } = await loadAtRest([
    view({ recycledList: { template: '../Row', itemSize: 50 } }),
  ]);
  const content = root.find('View/Content');
  content.on('bindItem', () => {
    content.recycledList.count = 16;
  });
  content.recycledList.count = 1;
  ui.frame(1 / 60);
  // 200 of 16 rows of 50 are in view.
  assert.equal(root.find('View/Bar').scrollbar.size, 0.25);
});

test('listeners that never agree with layout are cut off, and go on in the next frame', async () => {
  const { ui, root, scroll } = await loadAtRest([view()]);
  const content = root.find('View/Content');
  scroll.scrollOffset = [0, 100];
  runFrames(ui, 5);
  let answers = 0;
  const grow = () => {
    content.sizeDelta = [0, content.sizeDelta[1] + 10];
  };
  // Longer content moves the bar, which makes the content longer.
  const stop = root.find('View/Bar').on('valueChanged', () => {
    answers++;
    grow();
  });
  const passes = passesOf(ui, grow);
  // One pass comes before scrolling, and one after the last answer.
  assert.deepEqual([answers, passes, ui.needsFrame], [mostRounds, mostRounds + 2, true]);
  assert.equal(content.rect.height, 1010 + 10 * mostRounds);
  stop();
  runFrames(ui, 3);
  assert.equal(ui.needsFrame, false);
});
