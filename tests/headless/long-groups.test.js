// A row or column with many members caches what it has worked out for each chunk of them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createUI } from 'tenter';
import { randomScenes } from '../support/random-scenes.js';

const seeds = Number(process.env.TENTER_SEEDS ?? 12);
const display = { width: 300, height: 240 };

test('after random edits of a long group, rectangles and hits are exactly those of a fresh load', async () => {
  for (let seed = 0; seed < seeds; seed++) {
    const { pick } = randomScenes(seed);
    const length = () => pick(10, 12.3, 17.77, 30, 0.1, 41.9);
    const yesOrNo = () => pick(true, false);
    const row = () => ({
      sizeDelta: [length(), length()],
      pivot: [pick(0, 0.3, 0.5), pick(0.5, 0.7, 1)],
      image: {},
      layoutElement: {
        minHeight: pick(-1, 5),
        preferredWidth: length(),
        preferredHeight: length(),
      },
    });
    const settings = () => ({
      spacing: pick(0, 0.1, 3),
      childAlignment: pick('upperLeft', 'middleCenter', 'lowerRight'),
      childControlWidth: yesOrNo(),
      childControlHeight: yesOrNo(),
      childForceExpandWidth: pick(true, false, false),
      childForceExpandHeight: pick(true, false, false),
      childScaleHeight: yesOrNo(),
      reverseArrangement: pick(true, false, false),
      rightToLeft: pick(true, false, false),
    });
    const key = pick('verticalLayoutGroup', 'horizontalLayoutGroup');
    const fit = pick('preferredSize', 'preferredSize', 'unconstrained');
    const [ui, fresh] = [await createUI(display), await createUI(display)];
    const group = {
      pivot: [pick(0, 0.5), pick(0.5, 1)],
      [key]: settings(),
      contentSizeFitter: { horizontalFit: fit, verticalFit: fit },
      children: Array.from({ length: pick(100, 129, 200, 330) }, row),
    };
    const root = await ui.load({ version: 1, root: { children: [group] } });
    const [list] = root.children;
    const any = () => pick(...list.children);
    const anyIndex = () => any().siblingIndex;
    const edits = [
      () => any().set(row()),
      () => any().set({ layoutElement: { preferredHeight: length() } }),
      () => any().set({ layoutElement: { preferredWidth: length() } }),
      () => any().set({ active: yesOrNo() }),
      () => any().set({ localScale: [1, pick(1, 1.1)] }),
      () => any().set({ offset: [length(), 0] }),
      () => any().set({ layoutElement: { ignoreLayout: yesOrNo() } }),
      () => any().set({ anchoredPosition: [length(), length()] }),
      () => any().set({ contentSizeFitter: { verticalFit: 'preferredSize' } }),
      () => any().destroy(),
      () => Object.assign(any(), { siblingIndex: anyIndex() }),
      () => Object.assign(list.add(row()), { siblingIndex: anyIndex() }),
      () => list.add(row()),
      () => list.setAnchoredPosition(length() * 9, length() * 9),
      () => pick(false, false, true) && list.set({ [key]: settings() }),
    ];
    const corners = (top) => top.children[0].children.map((node) => `${node.screenCorners}`);
    const hits = (each) =>
      [15, 90, 151, 222].map((at) => each.raycast(at, at)?.siblingIndex ?? 'none');
    for (let step = 0; step < 40; step++) {
      for (let count = pick(1, 1, 3); count > 0; count--) pick(...edits)();
      const copy = await fresh.load(root.toJSON());
      for (const each of [ui, fresh]) each.frame();
      const place = `seed ${seed}, step ${step}`;
      assert.deepEqual(hits(ui), hits(fresh), place);
      if (step % 4 === 3) assert.deepEqual(corners(root), corners(copy), place);
      copy.destroy();
    }
  }
});

test('a row that grows in a long column moves the rows after it, and no others', async () => {
  const ui = await createUI(display);
  const rows = Array.from({ length: 1000 }, () => ({ layoutElement: { preferredHeight: 20 } }));
  const column = {
    pivot: [0.5, 1],
    verticalLayoutGroup: { spacing: 2, childForceExpandHeight: false },
    contentSizeFitter: { verticalFit: 'preferredSize' },
    children: rows,
  };
  const [list] = (await ui.load({ version: 1, root: { children: [column] } })).children;
  const tops = () => [0, 300, 301, 999].map((index) => list.children[index].offsetMax[1]);
  assert.deepEqual(tops(), [0, -6600, -6622, -21978]);
  list.children[300].layoutElement.preferredHeight = 25;
  assert.deepEqual(tops(), [0, -6600, -6627, -21983]);
  assert.equal(list.rect.height, 22003);
});

test('among many children that come, go and are renamed, find gives the first of a name', async () => {
  const ui = await createUI(display);
  for (let seed = 0; seed < seeds; seed++) {
    const { pick } = randomScenes(seed);
    const names = Array.from({ length: pick(3, 40, 400) }, (_, index) => `n${index}`);
    const child = () => ({ name: pick(...names) });
    const root = await ui.load({
      version: 1,
      root: { children: Array.from({ length: 80 }, child) },
    });
    const any = () => pick(...root.children);
    const edits = [
      () => root.add(child()),
      () => any().destroy(),
      () => any().set(child()),
      () => Object.assign(any(), { siblingIndex: any().siblingIndex }),
    ];
    for (let step = 0; step < 600; step++) {
      pick(...edits)();
      const [name, node] = [pick(...names), any()];
      assert.ok(root.find(name) === (root.children.find((each) => each.name === name) ?? null));
      assert.ok(root.find(`[${node.siblingIndex}]`) === node, `seed ${seed}, step ${step}`);
    }
    root.destroy();
  }
});
