import assert from 'node:assert/strict';
import { test } from 'node:test';
import { linear, loadBox, run } from '../support/animation.js';
import { assertClose } from '../support/conformance.js';
import { centerOf, load, rectOf, times } from '../support/headless.js';

const column = (more = {}) => ({
  name: 'Column',
  sizeDelta: [100, 300],
  verticalLayoutGroup: { childControlWidth: true, childControlHeight: false },
  children: ['A', 'B', 'C'].map((name) => ({ name, image: {} })),
  ...more,
});

test('offset shifts a member and its hit area, and arranges nothing', async () => {
  const { ui, root } = await load([column()]);
  const [a, b] = root.children[0].children;
  ui.frame();
  const [before, other, anchored] = [rectOf(a), rectOf(b), a.anchoredPosition];
  a.offset = [150, 10];
  ui.frame();
  assert.equal(ui.stats.groupsArranged, 0);
  assert.deepEqual(rectOf(a), [before[0] + 150, before[1] + 10, 100, 100]);
  assert.deepEqual([rectOf(b), a.anchoredPosition, a.offset], [other, anchored, [150, 10]]);
  assert.equal(ui.raycast(...centerOf(a)), a);
  a.siblingIndex = 1;
  assert.deepEqual(rectOf(a), [other[0] + 150, other[1] + 10, 100, 100]);
});

test('offset is saved, copied and taken back like any property', async () => {
  const { root, node } = await loadBox({ offset: [3, 4] });
  assert.deepEqual(root.add({ template: node }).toJSON(), { name: 'Box', offset: [3, 4] });
  assert.throws(() => node.set({ offset: [9, 9], pivot: 1 }), /pivot/);
  assert.throws(() => root.set({ offset: [1] }), /Canvas: offset is \[1\]/);
  assert.deepEqual(
    [centerOf(node), root.offset],
    [
      [403, 304],
      [0, 0],
    ],
  );
  node.offset = [0, 0];
  assert.deepEqual(node.toJSON(), { name: 'Box' });
});

test('a tween of what layout decides, or of what cannot move, says so', async () => {
  const { root } = await load([column()]);
  const a = root.find('Column/A');
  assert.throws(
    () => a.tween({ anchoredPosition: [9, 9] }),
    /Column\/A: .*anchoredPosition.*offset/,
  );
  assert.throws(() => a.tween({ sizeDelta: [50, 100] }), /sizeDelta cannot be animated/);
  assert.throws(() => a.tween({ offsetMin: [0, 0] }), /offsetMin cannot be tweened; tween offset/);
  assert.throws(() => a.tween({ active: false }), /active cannot be tweened/);
  assert.throws(() => a.tween({}, { ease: [2, 0, 0, 1] }), /ease is \[2, 0, 0, 1\]/);
  assert.throws(() => a.tween({}, { ease: { damping: 0 } }), /ease is an object/);
  a.tween({ sizeDelta: [100, 50] }).finish();
  assert.equal(a.rect.height, 50);
});

test('from shows at once, and a property that only it names returns to its value', async () => {
  const { ui, node } = await loadBox({ rotation: 8 });
  node.tween({ offset: [0, 0] }, { ...linear, delay: 1, from: { offset: [-80, 0], rotation: 0 } });
  assert.deepEqual([node.offset, node.rotation], [[-80, 0], 0]);
  ui.frame(1.5);
  assert.deepEqual([node.offset, node.rotation], [[-40, 0], 4]);
});

test('repeatDelay rests between plays, and not after the last', async () => {
  const { ui, node } = await loadBox();
  node.tween({ rotation: 10 }, { ...linear, loop: 2, repeatDelay: 1 });
  const seen = times(6, () => {
    ui.frame(0.5);
    return node.rotation;
  });
  assert.deepEqual([seen, ui.needsFrame], [[5, 10, 10, 0, 5, 10], false]);
});

test('an ease may be a function or a Bézier, and onUpdate sees each written step', async () => {
  const { ui, node } = await loadBox();
  const seen = [];
  const onUpdate = (progress) => seen.push([progress, node.rotation]);
  node.tween({ rotation: 100 }, { duration: 1, ease: (t) => t * t, onUpdate });
  node.tween({ offset: [1, 0] }, { duration: 1, ease: [0.25, 0.1, 0.25, 1] });
  ui.frame(0.5);
  assertClose([node.offset[0]], [0.8024], "CSS's ease, half-way", 1e-4);
  times(2, () => ui.frame(0.5));
  assert.deepEqual(seen, [
    [0.25, 25],
    [1, 100],
  ]);
});

test('an ease that fails is reported, and its tween stops where it was', async () => {
  const { ui, node, errors } = await loadBox();
  const tween = node.tween({ rotation: 100 }, { duration: 1, ease: (t) => (t < 0.6 ? t : NaN) });
  times(2, () => ui.frame(0.5));
  assert.deepEqual([await tween, node.rotation], [false, 50]);
  assert.match(errors.join(), /ease\(1\) is NaN/);
});

test('a callback may destroy its node or the UI', async () => {
  const { ui, root, node } = await loadBox();
  const first = node.tween({ rotation: 1, pivot: [0, 0] }, { ease: (t) => node.destroy() ?? t });
  ui.frame(0.1);
  const second = root.tween({ pivot: [0, 0] }, { onUpdate: () => ui.destroy() });
  ui.frame(0.1);
  assert.deepEqual(await Promise.all([first, second]), [false, false]);
});

for (const damping of [8, 20, 50]) {
  test(`a spring with damping ${damping} follows its equation, through a change of goal`, async () => {
    const { ui, node } = await loadBox();
    const ease = { stiffness: 100, damping };
    let [position, velocity] = [0, 0];
    for (const goal of [100, -50]) {
      node.tween({ rotation: goal }, { ease });
      run(ui, 0.2);
      for (let step = 0; step < 20_000; step++) {
        velocity += (100 * (goal - position) - damping * velocity) * 1e-5;
        position += velocity * 1e-5;
      }
      assertClose([node.rotation], [position], `towards ${goal}`, 0.02);
    }
    run(ui, 6);
    assert.deepEqual([node.rotation, ui.needsFrame], [-50, false]);
  });
}

test('plain values, waits and empty tweens take their time', async () => {
  const { ui, node } = await loadBox();
  const seen = [];
  const onUpdate = (value) => seen.push(value);
  const all = [
    ui.tween(500, 750, { ...linear, onUpdate }),
    ui.tween([0, 2], [4, 0], { ...linear, onUpdate }),
    ui.wait(1),
    node.tween({}, linear),
  ];
  let ended = 0;
  for (const each of all) each.then(() => ended++);
  ui.frame(0.5);
  await new Promise(setImmediate);
  assert.equal(ended, 0);
  ui.frame(0.5);
  assert.deepEqual(await Promise.all(all), [true, true, true, true]);
  assert.deepEqual(seen, [625, [2, 1], 750, [4, 0]]);
  assert.throws(() => ui.tween(0, [1]), /ui.tween: to is \[1\]/);
  assert.throws(() => ui.wait(-1), /ui.wait: the time is -1/);
});

test('an assignment lasts until the next frame, and is where a new tween starts', async () => {
  const { ui, node } = await loadBox();
  node.tween({ rotation: 100 }, linear);
  ui.frame(0.25);
  node.rotation = -5;
  assert.equal(node.rotation, -5);
  ui.frame(0.25);
  assert.equal(node.rotation, 50);
  node.rotation = 0;
  node.tween({ rotation: 10 }, linear);
  ui.frame(0.5);
  assert.equal(node.rotation, 5);
});

test('a tween can be paused, hurried and finished, and a paused one needs no frames', async () => {
  const { ui, node } = await loadBox();
  const tween = node.tween({ rotation: 100 }, linear);
  tween.pause();
  ui.frame(0.25);
  assert.deepEqual([node.rotation, ui.needsFrame], [0, false]);
  tween.speed = 2;
  tween.resume();
  ui.frame(0.25);
  assert.equal(node.rotation, 50);
  tween.finish();
  assert.deepEqual([node.rotation, await tween], [100, true]);
  const endless = node.tween({ rotation: 0 }, { loop: true });
  endless.finish();
  assert.deepEqual([node.rotation, await endless], [0, true]);
});

test('with reduced motion things fade, but jump to their places', async () => {
  const { ui, node } = await loadBox();
  assert.equal(ui.reducedMotion, false);
  ui.reducedMotion = true;
  node.tween({ offset: [80, 0], canvasGroup: { alpha: 0 } }, linear);
  node.tween({ rotation: 10 }, { ...linear, essential: true });
  ui.frame(0.5);
  assert.deepEqual([node.offset, node.canvasGroup.alpha, node.rotation], [[80, 0], 0.5, 5]);
  assert.throws(() => Object.assign(ui, { reducedMotion: 'yes' }), /ui.reducedMotion is "yes"/);
});

test('a punch that is started again on its way still returns to the resting value', async () => {
  const { ui, node } = await loadBox();
  for (let tap = 0; tap < 4; tap++) {
    node.tween({}, { from: { localScale: [1.5, 1.5] } });
    ui.frame(0.05);
  }
  ui.frame(1);
  assert.deepEqual(node.localScale, [1, 1]);
  for (const scale of [2, 3]) {
    node.set({ localScale: [scale, scale] }).tween({}, { from: { localScale: [0, 0] } });
    ui.frame(0.05);
  }
  ui.frame(1);
  assert.deepEqual(node.localScale, [3, 3], 'a value that is assigned is the new resting one');
});

test('nothing inside an exiting node is hit or selected, whatever it ignores', async () => {
  const escapes = { canvas: { overrideSorting: true }, canvasGroup: { ignoreParentGroups: true } };
  const { ui, node } = await loadBox({ children: [{ image: {}, button: {}, ...escapes }] });
  node.exit();
  ui.select(node.children[0]);
  assert.deepEqual([ui.raycast(...centerOf(node)), ui.selected], [null, null]);
});

test('a tween of what layout will decide is refused while the node is inactive too', async () => {
  const { node } = await loadBox({ verticalLayoutGroup: {}, children: [{ active: false }] });
  assert.throws(() => node.children[0].tween({ anchoredPosition: [9, 0] }), /animate offset/);
  assert.throws(() => node.children[0].tween({ sizeDelta: [9, 0] }), /sizeDelta/);
  node.set({ verticalLayoutGroup: { childControlHeight: false } });
  assert.doesNotThrow(() => node.children[0].tween({ sizeDelta: [100, 9] }));
});

test('an endless tween needs no frames while it is hidden or stands still', async () => {
  const { ui, root, node } = await loadBox();
  node.tween({ rotation: 360 }, { ...linear, loop: true });
  const movesAfter = (change) => {
    change();
    ui.frame(0.125);
    return ui.needsFrame;
  };
  const changes = [
    () => node.set({ active: false }),
    () => node.set({ active: true }),
    () => Object.assign(ui, { reducedMotion: true }),
    () => Object.assign(ui, { reducedMotion: false }),
    () => root.set({ active: false }),
  ];
  assert.deepEqual(changes.map(movesAfter), [false, true, false, true, false]);
});

test('an exiting node loses a press that has begun, and its name to a namesake', async () => {
  const { ui, root, node } = await loadBox();
  const log = [];
  for (const type of ['pointerUp', 'longPress', 'drag', 'pointerClick'])
    node.on(type, () => log.push(type));
  ui.input.pointer('down', ...centerOf(node));
  node.exit({ rotation: 9 }, { duration: 5 });
  ui.frame(1);
  ui.input.pointer('move', centerOf(node)[0] + 30, centerOf(node)[1]);
  assert.deepEqual(log, ['pointerUp']);
  assert.equal(root.find('Box'), node);
  const namesake = root.add({ name: 'Box' });
  assert.equal(root.find('Box'), namesake);
});

test('an exit that would loop for ever plays once', async () => {
  const { ui, node } = await loadBox();
  const exit = node.exit({ rotation: 9 }, { ...linear, loop: true });
  ui.frame(1);
  assert.deepEqual([node.destroyed, await exit], [true, true]);
});
