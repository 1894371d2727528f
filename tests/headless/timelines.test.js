import assert from 'node:assert/strict';
import { test } from 'node:test';
import { linear, loadBox, run, track } from '../support/animation.js';
import { assertClose } from '../support/conformance.js';
import { load, times } from '../support/headless.js';

test('steps follow, overlap and stagger', async () => {
  const { ui, root } = await load(times(3, () => ({})));
  const cards = root.children;
  const timeline = ui
    .timeline()
    .to(cards, { rotation: 10 }, { ...linear, stagger: 0.5 })
    .to(cards[0], { offset: [10, 0] }, { ...linear, at: '-=0.5' })
    .to(cards[1], { offset: [10, 0] }, { ...linear, at: '<0.25' })
    .wait(0.25);
  assert.equal(timeline.duration, 3);
  ui.frame(0.75);
  assert.deepEqual(
    cards.map((card) => card.rotation),
    [7.5, 2.5, 0],
  );
  ui.frame(1.25);
  assert.deepEqual([cards[0].offset[0], cards[1].offset[0], timeline.time], [5, 2.5, 2]);
  ui.frame(5);
  assert.deepEqual([await timeline, timeline.time, ui.needsFrame], [true, 3, false]);
});

async function thereAndBack() {
  const { ui, node } = await loadBox();
  const calls = [];
  const timeline = ui
    .timeline()
    .call(() => calls.push('start'))
    .to(node, { rotation: 100 }, linear)
    .call(() => calls.push(node.rotation))
    .to(node, { rotation: 0 }, { ...linear, from: { rotation: 40 } })
    .to(node, { rotation: 60 }, { ...linear, at: '-=0.5' })
    .call(() => calls.push('end'));
  return { ui, node, timeline, calls };
}

test('a seek in any order gives the values of that moment, and makes no call', async () => {
  const { node, timeline, calls } = await thereAndBack();
  const expected = { 2: 40, 0.5: 50, 2.5: 60, 1.25: 30, 0: 0, 1.5: 20, 0.75: 75 };
  for (const time of [2, 0.5, 2.5, 1.25, 0, 1.5, 0.75]) {
    timeline.seek(time);
    assert.equal(node.rotation, expected[time], `at ${time}`);
  }
  assert.deepEqual(calls, []);
});

test('finish skips to the end and makes each call once, with the values of its moment', async () => {
  const { ui, node, timeline, calls } = await thereAndBack();
  ui.frame(0.25);
  timeline.pause();
  times(2, () => timeline.finish());
  assert.deepEqual([node.rotation, await timeline], [60, true]);
  ui.frame(1);
  assert.deepEqual(calls, ['start', 100, 'end']);
});

test('one that has ended can run backwards, and then forwards again', async () => {
  const { ui, node, timeline, calls } = await thereAndBack();
  ui.frame(9);
  await timeline;
  timeline.reverse().speed = 2;
  ui.frame(1);
  assert.equal(node.rotation, 50);
  ui.frame(1);
  assert.deepEqual([await timeline, node.rotation, calls.length], [true, 0, 3]);
  timeline.restart();
  ui.frame(9);
  assert.deepEqual([node.rotation, calls.slice(3)], [60, ['start', 100, 'end']]);
});

test('a call that pauses holds the playhead at its own moment', async () => {
  const { ui, node } = await loadBox();
  const timeline = ui.timeline().to(node, { rotation: 100 }, linear);
  timeline.call(() => timeline.pause(), { at: 0.25 });
  times(2, () => ui.frame(0.75));
  assert.deepEqual([node.rotation, timeline.time, ui.needsFrame], [25, 0.25, false]);
  timeline.cancel();
  assert.equal(await timeline, false);
});

test('it goes on without a node that is destroyed or a property that is taken over', async () => {
  const { ui, root } = await load([{}, {}]);
  const [a, b] = root.children;
  const timeline = ui.timeline().to([a, b], { rotation: 100, offset: [8, 0] }, linear);
  ui.frame(0.5);
  a.destroy();
  b.tween({ rotation: 0 }, { duration: 0.1 });
  ui.frame(0.5);
  assert.deepEqual([await timeline, b.rotation, b.offset], [true, 0, [8, 0]]);
  timeline.seek(0.25);
  assert.equal(b.rotation, 25);
});

test('a mistake adds nothing', async () => {
  const { ui, root } = await load([{}, { name: 'Fixed', safeArea: {} }]);
  const timeline = ui.timeline();
  const goal = { canvasGroup: { alpha: 0 }, anchoredPosition: [1, 1] };
  assert.throws(() => timeline.to(root.children, goal), /Canvas\/Fixed: .*offset/);
  assert.throws(() => timeline.to(null, {}), /timeline.to: the node is null/);
  assert.throws(() => timeline.to(root, {}, { loop: true }), /loop is true/);
  assert.throws(() => timeline.call(() => {}, { at: 'soon' }), /at is "soon"/);
  assert.deepEqual([timeline.duration, root.children[0].toJSON()], [0, {}]);
});

async function resultsAt(rate) {
  const spin = {
    loop: 'pingPong',
    tracks: [
      track('rotation', [
        [0, 0],
        [0.37, 90],
      ]),
    ],
  };
  const grow = {
    tracks: [
      track('localScale.x', [
        [0, 1],
        [0.21, 3],
      ]),
    ],
    events: [{ time: 0.2, name: 'x' }],
  };
  const transitions = [
    { from: 'Grow', to: 'Spin', exitTime: 0.9, duration: 0.33 },
    { from: 'Spin', to: 'Grow', exitTime: 1.3, duration: 0.17 },
  ];
  const states = { Grow: { clip: 'grow' }, Spin: { clip: 'spin' } };
  const { ui, root } = await load([
    {},
    {
      animations: { clips: { spin, grow } },
      animator: { controller: { layers: [{ states, transitions }] } },
    },
    { horizontalLayoutGroup: {}, layoutTransition: { duration: 1.4 }, children: [{}, {}] },
    { particles: { rate: 37, burst: 5, lifetime: [0.2, 0.9] } },
  ]);
  const [tweened, animated, group, sparks] = root.children;
  let events = 0;
  animated.on('animationEvent', () => events++);
  ui.frame(0);
  group.children[0].siblingIndex = 1;
  tweened.tween({ rotation: 50 }, { duration: 3 });
  tweened.tween({ rotation: -50 }, { delay: 0.31, ease: { stiffness: 20, damping: 2 } });
  ui.timeline()
    .to(tweened, { offset: [100, 0] }, { duration: 0.45 })
    .to(tweened, { offset: [0, 70] }, { duration: 0.4, at: 0.23, loop: 5, yoyo: true })
    .call(() => tweened.tween({ pivot: [0, 0] }, { duration: 2 }), { at: 0.111 });
  return times(9, () => {
    run(ui, 1 / 6, rate);
    const moved = [
      tweened.rotation,
      ...tweened.offset,
      ...tweened.pivot,
      group.children[0].screenRect.x,
    ];
    return [...moved, animated.rotation, animated.localScale[0], events, sparks.particles.count];
  }).flat();
}

test('results are the same at 30, 60 and 144 frames a second', async () => {
  const expected = await resultsAt(6);
  for (const rate of [30, 60, 144])
    assertClose(await resultsAt(rate), expected, `at ${rate}`, 1e-6);
});

test('calls that are added in any order are made in the order of their times, once', async () => {
  const { ui, node } = await loadBox();
  const made = [];
  const timeline = ui.timeline().to(node, { rotation: 100 }, { ...linear, duration: 100 });
  const callAt = (at) => timeline.call(() => made.push(at), { at });
  for (let step = 0; step < 50; step++) callAt(((step * 37) % 50) * 2);
  ui.frame(21);
  // One among those that were made, and one just ahead of the playhead.
  callAt(7);
  callAt(21.5);
  ui.frame(10);
  const evens = (from, to) => times((to - from) / 2 + 1, (index) => from + index * 2);
  assert.deepEqual(made.splice(0), [...evens(0, 20), 7, 21.5, ...evens(22, 30)]);
  timeline.seek(5);
  ui.frame(4);
  assert.deepEqual(made, [6, 7, 8]);
});

const turn = (to, more) => ({
  tracks: [
    track('rotation', [
      [0, to / 2],
      [1, to],
    ]),
  ],
  ...more,
});

test("a clip's events come before the calls that follow it, whether it plays or is skipped", async () => {
  for (const advance of [(ui) => run(ui, 2), (ui) => ui.frame(2), (_, it) => it.finish()]) {
    const log = [];
    const { ui, node } = await loadBox({
      animations: { clips: { Turn: turn(9, { events: [{ time: 0.9, name: 'grant' }] }) } },
    });
    node.on('animationEvent', ({ name }) => log.push(name));
    const timeline = ui
      .timeline()
      .clip(node, 'Turn')
      .call(() => log.push('close') && node.destroy());
    advance(ui, timeline);
    assert.deepEqual(log, ['grant', 'close']);
  }
});

test('winding back through a tween and a clip of one property leaves the authored value', async () => {
  const { ui, node } = await loadBox({ rotation: 5, animations: { clips: { Turn: turn(300) } } });
  const timeline = ui.timeline().wait(0.5).clip(node, 'Turn').to(node, { rotation: 10 }, linear);
  run(ui, 3);
  timeline.reverse();
  run(ui, 3);
  node.animations.stop();
  assert.equal(node.rotation, 5);
});

test('a call that restarts it loops at the same pace at any frame rate, and finish ends that', async () => {
  for (const rate of [2, 30, 60, 144]) {
    const { ui } = await loadBox();
    let passes = 0;
    const timeline = ui
      .timeline()
      .wait(0.11)
      .call(() => ++passes && timeline.restart());
    run(ui, 5, rate);
    assert.equal(passes, 45);
    timeline.finish();
    ui.frame(1);
    assert.deepEqual([passes, await timeline, ui.needsFrame], [46, true, false]);
  }
});

test('finish makes the calls that lie beyond a loop', async () => {
  const { ui } = await loadBox();
  const log = [];
  const timeline = ui
    .timeline()
    .wait(1)
    .call(() => log.push('spin') && timeline.seek(0))
    .call(() => log.push('reward'));
  timeline.finish();
  assert.deepEqual([log, await timeline], [['spin', 'reward'], true]);
});

test('a clip is complete though its last event destroys its node', async () => {
  for (const advance of [(ui) => run(ui, 2), (_, it) => it.finish()]) {
    const { ui, node } = await loadBox({
      animations: { clips: { Turn: turn(9, { events: [{ time: 1, name: 'end' }] }) } },
    });
    node.on('animationEvent', () => node.destroy());
    const playing = node.play('Turn');
    advance(ui, playing);
    assert.deepEqual([await playing, node.destroyed], [true, true]);
  }
});

test('a loop that takes no time makes one pass in a frame', async () => {
  const { ui } = await loadBox();
  let passes = 0;
  const timeline = ui.timeline().call(() => ++passes && timeline.restart());
  run(ui, 1, 10);
  assert.equal(passes, 10);
});

test('steps that only name a start all return to the value that the node had', async () => {
  const { ui, node } = await loadBox({ localScale: [2, 2] });
  ui.timeline()
    .to(node, {}, { from: { localScale: [0, 0] } })
    .to(node, {}, { from: { localScale: [3, 3] } });
  run(ui, 1);
  assert.deepEqual(node.localScale, [2, 2]);
});
