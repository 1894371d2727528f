import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as w from 'tenter/widgets';
import { centerOf, click, failOnError, load, rectOf, runFrames } from '../support/headless.js';
import { randomScenes } from '../support/random-scenes.js';

const shownIn = (node) => (node.active ? [node, ...node.children.flatMap(shownIn)] : []);
const textsIn = (node) => shownIn(node).flatMap((each) => each.text?.text || []);

function randomScreen(pick) {
  const text = () => pick(undefined, 'Go', 'A longer text');
  const theme = pick(undefined, w.lightTheme, { rightToLeft: true, fontSize: 12 });
  const some = (depth) => [1, 2, 3].map((key) => pick(false, any(depth - 1, key), any(depth - 1)));
  const leaves = [
    (shared) =>
      w.button({ ...shared, variant: pick(undefined, 'quiet'), disabled: pick(true, undefined) }),
    (shared) => w.label({ ...shared, variant: pick(undefined, 'title') }),
    (shared) => w.toggle({ ...shared, value: pick(true, false, undefined) }),
    (shared) => w.slider({ ...shared, value: pick(0.3, 2, undefined), max: pick(4, undefined) }),
    (shared) => w.progressBar({ ...shared, value: pick(0.3, 1, undefined) }),
    (shared) =>
      w.dropdown({ ...shared, options: pick(['a', 'b'], ['c']), value: pick(0, undefined) }),
    (shared) => w.inputField({ ...shared, value: pick('typed', undefined), placeholder: text() }),
  ];
  const holders = [
    (shared, depth) => w.row({ ...shared, children: some(depth) }),
    (shared, depth) => w.panel({ ...shared, children: some(depth) }),
    (shared, depth) => w.scrollView({ ...shared, height: 90, children: some(depth) }),
    (shared, depth) =>
      w.tabs({
        ...shared,
        value: pick(0, 1),
        pages: ['A', 'B'].map((text) => ({ text, children: some(depth) })),
      }),
  ];
  function any(depth, key) {
    const shared = { key, theme, width: pick(undefined, 150) };
    return depth > 0 && pick(true, false)
      ? pick(...holders)(shared, depth)
      : pick(...leaves)({ ...shared, text: text() });
  }
  return w.column({ theme, children: some(3) });
}

test('random sequences of updates with widgets equal a fresh add', async () => {
  for (let seed = 0; seed < 4 * Number(process.env.TENTER_FUZZ ?? 1); seed++) {
    const { pick } = randomScenes(seed);
    const [one, other] = [await load(), await load()];
    failOnError(one.ui);
    const node = one.root.add(randomScreen(pick));
    for (let step = 0; step < 8; step++) {
      const description = randomScreen(pick);
      node.update(description);
      const added = other.root.add(description);
      for (const { ui } of [one, other]) runFrames(ui, 20);
      const stateOf = (top) => [top.toJSON(), textsIn(top), shownIn(top).map(rectOf)];
      assert.deepEqual(stateOf(node), stateOf(added), `seed ${seed}, step ${step}`);
      added.destroy();
      node.update(description);
      one.ui.frame();
      assert.deepEqual(
        [one.ui.stats.layoutPasses, one.ui.stats.meshesBuilt],
        [0, 0],
        `seed ${seed}, step ${step}`,
      );
    }
  }
});

test('what the user did to widgets with no value survives an update, at no cost', async () => {
  const view = () =>
    w.column({
      children: [
        w.slider({ text: 'Volume' }),
        w.toggle({ text: 'Music' }),
        w.inputField({ placeholder: 'Name' }),
        w.dropdown({ options: ['a', 'b'] }),
        w.tabs({
          pages: ['A', 'B'].map((text) => ({
            text,
            children: [w.label({ text: `Page ${text}` })],
          })),
        }),
        w.list({ count: 100, height: 100, text: String }),
      ],
    });
  const { ui, root } = await load([view()]);
  const [screen] = root.children;
  const [slider, toggle, field, dropdown, tabs, list] = screen.children;
  slider.slider.value = 0.5;
  click(ui, centerOf(toggle));
  field.inputField.text = 'Ann';
  dropdown.dropdown.value = 1;
  w.showTab(tabs, 1);
  w.itemsOf(list).scrollToIndex(50);
  runFrames(ui, 60);
  const before = [screen.toJSON(), textsIn(screen)];
  screen.update(view());
  ui.frame();
  assert.deepEqual([screen.toJSON(), textsIn(screen)], before);
  assert.deepEqual([ui.stats.layoutPasses, ui.stats.meshesBuilt], [0, 0]);
});
