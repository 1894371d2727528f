import assert from 'node:assert/strict';
import { test } from 'node:test';
import { easings } from '../../properties/events.ts';
import { assertClose } from '../support/conformance.js';
import { load, runFrames, times } from '../support/headless.js';

const linear = { duration: 1, ease: 'linear' };

async function loadNode(description = { image: {} }) {
  const { ui, root } = await load([{ name: 'Box', ...description }]);
  return { ui, node: root.children[0] };
}

test('numbers, vectors and colours move together, and end exactly', async () => {
  const { ui, node } = await loadNode({ image: {}, effects: [{ shadow: {} }] });
  const goal = {
    anchoredPosition: [10, 0.1],
    image: { color: 'red' },
    canvasGroup: { alpha: 0 },
    effects: [{ shadow: { effectDistance: [5, -1] } }],
  };
  const tween = node.tween(goal, linear);
  const values = () => [
    ...node.anchoredPosition,
    ...node.image.color,
    node.canvasGroup.alpha,
    node.effects[0].shadow.effectDistance[0],
  ];
  assert.deepEqual(values(), [0, 0, 1, 1, 1, 1, 1, 1]);
  ui.frame(0.25);
  assertClose(values(), [2.5, 0.025, 1, 0.75, 0.75, 1, 0.75, 2], 'a quarter', 1e-9);
  runFrames(ui, 45);
  assert.deepEqual([values(), await tween], [[10, 0.1, 1, 0, 0, 1, 0, 5], true]);
});

test('a delay reads the start when it is over, and loops may run backwards', async () => {
  const { ui, node } = await loadNode();
  const tween = node.tween({ rotation: 100 }, { ...linear, delay: 1, loop: 2, yoyo: true });
  node.rotation = 20;
  const rotations = times(7, () => {
    ui.frame(0.5);
    return node.rotation;
  });
  assert.deepEqual([rotations, await tween.finished], [[20, 20, 60, 100, 60, 20, 20], true]);
});

test('every ease runs without a jump from its start to its end, by its own shape', async () => {
  const half = {};
  for (const ease of easings) {
    const { ui, node } = await loadNode();
    node.tween({ rotation: 1 }, { duration: 1, ease });
    const path = times(400, () => {
      ui.frame(1 / 400);
      return node.rotation;
    });
    const longestStep = Math.max(...path.map((value, at) => Math.abs(value - (path[at - 1] ?? 0))));
    assert.ok(longestStep < 0.06 && path.at(-1) === 1, `${ease} jumps by ${longestStep}`);
    half[ease] = path[199];
  }
  const { inQuad, outCubic, inOutSine, outSine, inBack } = half;
  assertClose(
    [inQuad, outCubic, inOutSine, outSine, inBack],
    [0.25, 0.875, 0.5, Math.SQRT1_2, -0.0877],
    'half-way',
    1e-4,
  );
});

test('an overshoot stays within what the property allows', async () => {
  const { ui, node } = await loadNode({ image: { color: 'black' } });
  node.tween({ image: { color: 'white' } }, { duration: 1, ease: 'outBack' });
  ui.frame(0.6);
  assert.deepEqual(node.image.color, [1, 1, 1, 1]);
});

test('one that is cancelled, replaced or orphaned stops and gives false', async () => {
  const { ui, node } = await loadNode();
  const cancelled = node.tween({ rotation: 100 }, linear);
  const replaced = node.tween({ pivot: [1, 1] }, { ...linear, loop: true });
  ui.frame(0.5);
  cancelled.cancel();
  const orphaned = node.tween({ pivot: [0, 0.75] }, linear);
  times(2, () => ui.frame(0.25));
  assert.deepEqual([node.rotation, node.pivot], [50, [0.375, 0.75]]);
  const abandoned = node.parent.tween({ pivot: [0, 0] });
  node.destroy();
  ui.frame(0);
  ui.destroy();
  assert.deepEqual(await Promise.all([cancelled, replaced, orphaned, abandoned]), [
    false,
    false,
    false,
    false,
  ]);
});

test('a tween replaces an earlier one that is still waiting, but not a later one', async () => {
  const { ui, node } = await loadNode();
  const tweens = [
    [10, 1],
    [20, 0],
    [30, 2],
  ].map(([rotation, delay]) => node.tween({ rotation }, { delay }));
  runFrames(ui, 150);
  assert.deepEqual([await Promise.all(tweens), node.rotation], [[false, true, true], 30]);
});

test("a tweened control tells its listeners, and a control's computed values tween too", async () => {
  const { ui, node } = await loadNode({ slider: { maxValue: 8 } });
  const values = [];
  node.on('valueChanged', ({ value }) => values.push(value));
  node.tween({ slider: { normalizedValue: 1 } }, linear);
  times(3, () => ui.frame(0.5));
  assert.deepEqual(values, [4, 8]);
});

test('a mistake names its field and starts nothing', async () => {
  const { ui, node } = await loadNode();
  const start = { rotation: 9, canvasGroup: { alpha: 0 } };
  assert.throws(
    () => node.tween({ ...start, image: { type: 'tiled' } }),
    /Canvas\/Box: tween: image\.type/,
  );
  assert.throws(() => node.tween({ ...start, pivot: 1 }), /Canvas\/Box: pivot is 1/);
  assert.throws(() => node.tween(start, { ease: 'swing' }), /Canvas\/Box: tween: ease is "swing"/);
  ui.frame(1);
  assert.deepEqual(node.toJSON(), { name: 'Box', image: {} });
});
