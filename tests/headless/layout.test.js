import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertClose } from '../support/conformance.js';
import { load, rectOf, times } from '../support/headless.js';

test('a circular group spaces centres round its own, in the direction asked', async () => {
  const { root } = await load([
    {
      circularLayoutGroup: { radius: 100, startAngle: 90, clockwise: true },
      children: times(4, () => ({ sizeDelta: [20, 10], pivot: [0, 1] })),
    },
  ]);
  assert.deepEqual(root.children[0].children.map(rectOf), [
    [390, 395, 20, 10],
    [490, 295, 20, 10],
    [390, 195, 20, 10],
    [290, 295, 20, 10],
  ]);
});

test('faceCenter turns tops inwards, and gives the authored rotation back', async () => {
  const { root } = await load([
    { circularLayoutGroup: { faceCenter: true }, children: [{ rotation: 5, sizeDelta: [20, 10] }] },
  ]);
  const [ring] = root.children;
  const [child] = ring.children;
  assert.deepEqual(child.screenCorners[1], [495, 290]);
  ring.circularLayoutGroup.rotationOffset = 45;
  assert.equal(child.rotation, 135);
  ring.circularLayoutGroup.faceCenter = false;
  assert.equal(child.rotation, 5);
});

test('driven values read as laid out, while toJSON and a removed group give the authored', async () => {
  const child = { name: 'A', anchoredPosition: [3, 4], sizeDelta: [10, 20] };
  const { root } = await load([
    { sizeDelta: [200, 50], verticalLayoutGroup: {}, children: [child] },
  ]);
  const [group] = root.children;
  const node = group.find('A');
  assert.deepEqual(
    [node.anchorMin, node.anchoredPosition, node.sizeDelta],
    [
      [0, 1],
      [100, -25],
      [200, 50],
    ],
  );
  assert.deepEqual(node.drivenProperties, ['anchors', 'anchoredPosition', 'width', 'height']);
  assert.deepEqual(node.toJSON(), child);
  group.set({ verticalLayoutGroup: null });
  assert.deepEqual([rectOf(node), node.drivenProperties], [[398, 294, 10, 20], []]);
});

test('offsets move one corner and leave the other, wherever the pivot is written', async () => {
  const stretched = { anchorMin: [0, 0], anchorMax: [1, 1] };
  const { root } = await load([
    { offsetMin: [10, 20], offsetMax: [-30, -40], ...stretched, pivot: [0.25, 1] },
  ]);
  const [node] = root.children;
  assert.deepEqual(rectOf(node), [10, 20, 760, 540]);
  node.offsetMin = [0, 0];
  assert.deepEqual(
    [rectOf(node), node.offsetMax],
    [
      [0, 0, 770, 560],
      [-30, -40],
    ],
  );
});

test('a width that follows a height settles within the frame', async () => {
  const icon = { aspectRatioFitter: { aspectMode: 'heightControlsWidth', aspectRatio: 2 } };
  const row = { childControlWidth: false, childForceExpandWidth: false };
  const { root } = await load([
    {
      sizeDelta: [0, 30],
      horizontalLayoutGroup: row,
      contentSizeFitter: { horizontalFit: 'preferredSize' },
      children: [icon, { sizeDelta: [40, 0] }],
    },
  ]);
  assert.deepEqual(root.children[0].children.map(rectOf), [
    [350, 285, 60, 30],
    [410, 285, 40, 30],
  ]);
});

test('an inactive panel can be measured before it is shown', async () => {
  const { root } = await load([
    {
      active: false,
      verticalLayoutGroup: { spacing: 5 },
      contentSizeFitter: { verticalFit: 'preferredSize' },
      children: times(3, () => ({ layoutElement: { preferredHeight: 10 } })),
    },
  ]);
  assert.equal(root.children[0].rect.height, 40);
});

test('a row forty million units down a list is placed to a fraction of a pixel', async () => {
  const { root } = await load([
    { anchoredPosition: [0, 4e7 + 0.3], children: [{ anchoredPosition: [0, -4e7 - 0.05] }] },
  ]);
  assertClose(root.children[0].children[0].screenRect.y, 250.25, 'y', 1e-6, 0);
});

test('rightToLeft puts every member where a mirror would show it', async () => {
  const settings = { padding: { left: 7, right: 1 }, childAlignment: 'upperLeft' };
  const loose = { ...settings, childControlWidth: false, childForceExpandWidth: false };
  const groups = {
    horizontalLayoutGroup: { ...loose, spacing: 3 },
    verticalLayoutGroup: loose,
    gridLayoutGroup: { ...settings, cellSize: [40, 10] },
  };
  for (const [key, group] of Object.entries(groups)) {
    const children = [10, 20, 30].map((width) => ({ sizeDelta: [width, 10], pivot: [0.2, 0.5] }));
    const { root } = await load([{ [key]: group, children }]);
    const [panel] = root.children;
    const before = panel.children.map(rectOf);
    panel[key].rightToLeft = true;
    for (const [index, [x, y, width, height]] of before.entries()) {
      assertClose(rectOf(panel.children[index]), [800 - x - width, y, width, height], key);
    }
  }
});
