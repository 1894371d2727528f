// No call or event is lost or repeated when another steers its animation within the same frame.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { linear, loadBox, run } from '../support/animation.js';
import { assertClose } from '../support/conformance.js';
import {
  assertAtEachRate,
  brief,
  byClips,
  cue,
  idle,
  keyed,
  MOMENT,
  machine,
  RATES,
  ramp,
  turn,
  twoStates,
} from '../support/frame-rates.js';
import { times } from '../support/headless.js';

test('a clip that pauses itself at an event goes on from there, and sends each event once', async () => {
  const events = [MOMENT, MOMENT + 0.005].map((time, index) => ({ time, name: `${index}` }));
  for (const rate of RATES) {
    const { ui, node } = await loadBox(byClips({ turn: { ...turn, events } }));
    const heard = [];
    const playing = node.play('turn');
    node.on('animationEvent', ({ name }) => heard.push(name) === 1 && playing.pause());
    run(ui, 1, rate);
    assertClose([node.rotation], [MOMENT * 100], `at ${rate}`, 1e-5);
    playing.resume();
    run(ui, 0.5, 1000);
    assertClose([node.rotation], [MOMENT * 100 + 50], `at ${rate}`, 1e-5);
    assert.deepEqual(heard, ['0', '1']);
  }
});

test('a clip is complete for a listener of its last event, and not for one of an earlier', async () => {
  for (const rate of RATES) {
    for (const time of [MOMENT, MOMENT - 0.001]) {
      const clip = { duration: MOMENT, events: [{ time, name: 'end' }] };
      const { ui, node } = await loadBox(byClips({ clip }));
      node.on('animationEvent', () => node.destroy());
      const playing = node.play('clip');
      run(ui, 1, rate);
      assert.equal(await playing, time === MOMENT, `at ${rate}`);
    }
  }
});

test('a tween wins over an animator that a later call sets off', async () => {
  const { ui, node } = await loadBox(twoStates({}));
  node.tween({ rotation: -100 }, linear);
  ui.timeline().call(() => node.animator.set('go'), { at: 0.3 });
  ui.frame(0.5);
  assert.deepEqual([node.animator.state, node.rotation], ['B', -50]);
});

test('a node that begins to show in a frame is drawn with the first values of its animation', async () => {
  const appear = { tracks: [ramp('rotation')] };
  const rows = [
    byClips({ appear }, { animations: { autoplay: 'appear' } }),
    byClips({ appear }, { animator: machine({ A: { clip: 'appear' } }) }),
  ];
  for (const row of rows) {
    const child = { name: 'Child', active: false, rotation: 77, ...row };
    const { ui, node } = await loadBox(
      byClips({ it: keyed('active', [false, true], 0.5) }, { children: [child, child] }),
    );
    node.play('it');
    ui.on('willRender', () => node.children[1].set({ active: true }));
    ui.frame(0.5);
    assertClose(
      node.children.map((each) => each.rotation),
      [0, 0],
      'rotations',
      1e-5,
    );
  }
});

test('of two timelines that cancel each other at one moment, the older wins', async () => {
  for (const rate of RATES) {
    const { ui } = await loadBox();
    const log = [];
    const both = [0, 1].map((own) =>
      ui.timeline().call(() => [log.push(own), both[1 - own].cancel()], { at: MOMENT }),
    );
    run(ui, 1, rate);
    assert.deepEqual([log, await Promise.all(both)], [[0], [true, false]]);
  }
});

test('a tween that ended just before it is cancelled is complete', async () => {
  for (const rate of RATES) {
    const { ui, node } = await loadBox();
    ui.timeline().call(() => tween.cancel(), { at: MOMENT });
    const tween = brief(-0.002)(node);
    run(ui, 1, rate);
    assert.equal(await tween, true, `at ${rate}`);
  }
});

test('a timeline that pauses itself for less than a frame loses just that time', () => {
  const start = (ui, node) => {
    const hitStop = () => {
      timeline.pause();
      ui.timeline().call(() => timeline.resume(), { at: 0.002 });
    };
    const timeline = ui
      .timeline()
      .to(node, { rotation: 100 }, linear)
      .call(hitStop, { at: MOMENT });
    return () => node.rotation;
  };
  return assertAtEachRate({}, start, 99.8);
});

test('a flipbook that has ended stays on its last frame when it is paused', () => {
  const start = (ui, node) => {
    ui.timeline().call(() => node.set({ flipbook: { playing: false } }), { at: 0.91 });
    return () => node.flipbook.frame;
  };
  const once = { sprites: times(5, () => 'a'), loop: false };
  return assertAtEachRate({ image: {}, flipbook: once }, start, 4);
});

test('an event that stops its clip holds back the later events of that frame', async () => {
  const events = [MOMENT, MOMENT + 0.001].map((time, index) => ({ time, name: `${index}` }));
  const stops = [
    [(_, playing) => playing.pause(), ['0', '1']],
    [(_, playing) => playing.cancel(), ['0']],
    [(node) => node.play('idle'), ['0']],
  ];
  for (const rate of RATES) {
    for (const [stop, expected] of stops) {
      const { ui, node } = await loadBox(byClips({ idle, turn: { ...turn, events } }));
      const heard = [];
      const playing = node.play('turn');
      node.on('animationEvent', ({ name }) => heard.push(name) === 1 && stop(node, playing));
      run(ui, 0.5, rate);
      assert.deepEqual(heard, ['0'], `${stop} at ${rate}`);
      playing.finish();
      assert.deepEqual(heard, expected, `${stop} at ${rate}`);
    }
  }
});

test('what was due before a restart or a replacement is not lost', async () => {
  const events = ['again', 'reward'].map((name) => ({ time: MOMENT, name }));
  const starts = {
    'a restart by an event': (ui, node) => {
      const timeline = ui.timeline().clip(node, 'ending');
      node.on('animationEvent', ({ name }) => name === 'again' && timeline.restart());
    },
    'a replacement by an older call': (ui, node) => {
      ui.timeline().call(() => node.play('idle'), { at: MOMENT + 0.001 });
      node.play('long');
    },
    'a restart by an older call': (ui, _, reward) => {
      ui.timeline().call(() => timeline.restart(), { at: MOMENT + 0.001 });
      const timeline = ui.timeline().call(reward, { at: MOMENT }).wait(1);
    },
  };
  for (const rate of RATES) {
    for (const [name, start] of Object.entries(starts)) {
      const clips = { idle, ending: { events }, long: { events, duration: 1 } };
      const { ui, node } = await loadBox(byClips(clips));
      let rewards = 0;
      node.on('animationEvent', (event) => event.name === 'reward' && rewards++);
      start(ui, node, () => rewards++);
      run(ui, 0.5, rate);
      assert.equal(rewards, 1, `${name} at ${rate}`);
    }
  }
});

test('a timeline loses no time to a first call that sets its speed', () => {
  const start = (ui, node) => {
    const timeline = ui
      .timeline()
      .call(() => Object.assign(timeline, { speed: 0.5 }))
      .to(node, { rotation: 100 }, linear);
    return () => node.rotation;
  };
  return assertAtEachRate({}, start, 50);
});

test('calls and events of one frame come in the order of their times', async () => {
  for (const rate of RATES) {
    const { ui, root } = await loadBox();
    const heard = [];
    for (let index = 0; index < 60; index++) {
      const place = (index * 37) % 60;
      const [time, note] = [MOMENT + place / 1e4, () => heard.push(place)];
      const node = root.add(byClips({ cue: { events: [{ time, name: 'cue' }] } }));
      node.on('animationEvent', note);
      if (index % 3 === 0) ui.timeline().call(note, { at: time });
      else if (index % 3 === 1) node.play('cue');
      else node.set({ animator: machine({ A: { clip: 'cue' } }) });
    }
    run(ui, 0.5, rate);
    assert.deepEqual(
      heard,
      times(60, (place) => place),
    );
  }
});

test('a reversal holds back the events that lay ahead in that frame', async () => {
  for (const rate of RATES) {
    const { ui, node } = await loadBox(byClips({ cue }));
    let heard = 0;
    node.on('animationEvent', () => heard++);
    const timeline = ui.timeline().clip(node, 'cue');
    ui.timeline().call(() => timeline.reverse(), { at: MOMENT - 0.001 });
    run(ui, 1, rate);
    assert.deepEqual([heard, await timeline], [0, true]);
  }
});

test('an animator that its own event stops goes on from there, and sends each event once', async () => {
  const events = [MOMENT, MOMENT + 0.001].map((time, index) => ({ time, name: `${index}` }));
  const animator = machine({ A: { clip: 'turn' } });
  for (const rate of RATES) {
    const { ui, node } = await loadBox(byClips({ turn: { ...turn, events } }, { animator }));
    const heard = [];
    node.on(
      'animationEvent',
      ({ name }) => heard.push(name) === 1 && node.set({ animator: { speed: 0 } }),
    );
    run(ui, 1, rate);
    assertClose([node.rotation, heard.length], [MOMENT * 100, 1], `at ${rate}`, 1e-5);
    node.animator.speed = 1;
    run(ui, 0.5, rate);
    assertClose([node.rotation], [MOMENT * 100 + 50], `at ${rate}`, 1e-5);
    assert.deepEqual(heard, ['0', '1']);
  }
});

test('a call is made though an event of the same moment pauses its timeline', async () => {
  for (let hundredths = 1; hundredths <= 20; hundredths++) {
    const ending = { events: [{ time: 0.1, name: 'end' }] };
    const { ui, node } = await loadBox(byClips({ ending }));
    let rewards = 0;
    const timeline = ui
      .timeline()
      .wait(hundredths / 100)
      .clip(node, 'ending')
      .call(() => rewards++);
    node.on('animationEvent', () => timeline.pause());
    run(ui, 0.5);
    assert.equal(rewards, 0);
    timeline.resume();
    run(ui, 0.5);
    assert.equal(rewards, 1, `after ${hundredths}`);
  }
});

test('a timeline makes its calls while an onUpdate changes its speed in every frame', async () => {
  for (const isOwn of [true, false]) {
    const { ui } = await loadBox();
    let calls = 0;
    const timeline = ui.timeline().call(() => calls++, { at: MOMENT });
    const options = { duration: 3, onUpdate: (speed) => Object.assign(timeline, { speed }) };
    if (isOwn) timeline.value(1, 0.9, { ...options, at: 0 });
    else ui.tween(1, 0.9, options);
    run(ui, 0.5);
    assert.equal(calls, 1);
    if (!isOwn) assert.equal(await Promise.race([timeline.finished, 'pending']), true);
  }
});

test('events that restart their clip at its start do not hang the frame', async () => {
  const events = ['a', 'b'].map((name) => ({ time: 0, name }));
  const { ui, node } = await loadBox(byClips({ turn: { ...turn, events } }));
  let heard = 0;
  const timeline = ui.timeline().clip(node, 'turn');
  node.on('animationEvent', () => ++heard && timeline.restart());
  ui.frame(0.1);
  assert.ok(heard >= 2 && heard < 100, `${heard}`);
});

test('a clip that is stopped or taken over sends no later event of that frame', async () => {
  const stops = [
    (timeline, node) => timeline.call(() => node.animations.stop(), { at: MOMENT - 0.001 }),
    (timeline, node) => timeline.clip(node, 'idle', { at: MOMENT - 0.001 }),
  ];
  for (const stop of stops) {
    const { ui, node } = await loadBox(byClips({ cue, idle }));
    let heard = 0;
    node.on('animationEvent', () => heard++);
    node.play('cue');
    stop(ui.timeline(), node);
    run(ui, 1, 4);
    assert.equal(heard, 0);
  }
});

test("a skip from an onUpdate sends a clip's events before the calls that follow", async () => {
  const { ui, node } = await loadBox(byClips({ cue }));
  const log = [];
  node.on('animationEvent', () => log.push('event'));
  ui.timeline().call(() => {}, { at: 0.05 });
  const timeline = ui
    .timeline()
    .clip(node, 'cue')
    .call(() => log.push('call'));
  ui.tween(0, 1, { onUpdate: () => timeline.finish() });
  ui.frame(0.1);
  assert.deepEqual(log, ['event', 'call']);
});

test('a call is made though an onUpdate cancels its timeline later in that frame', async () => {
  for (const rate of RATES) {
    const { ui } = await loadBox();
    let calls = 0;
    const timeline = ui
      .timeline()
      .call(() => calls++, { at: MOMENT })
      .wait(1);
    ui.tween(0, 1, { duration: MOMENT + 0.001, onUpdate: (at) => at === 1 && timeline.cancel() });
    run(ui, 0.5, rate);
    assert.deepEqual([calls, await timeline], [1, false]);
  }
});

test('events that play their own state again do not hang the frame', async () => {
  const events = [0, 0.001].map((time) => ({ time, name: 'again' }));
  const animator = machine({ A: { clip: 'turn' } });
  const { ui, node } = await loadBox(byClips({ turn: { ...turn, events } }, { animator }));
  let heard = 0;
  node.on('animationEvent', () => ++heard && node.animator.play('A'));
  run(ui, 0.1);
  assert.ok(heard >= 6 && heard < 5000, `${heard}`);
});

test('a timeline that has ended in a frame is not played again by changes of speed', async () => {
  const { ui } = await loadBox();
  let calls = 0;
  const timeline = ui.timeline().call(() => calls++, { at: MOMENT });
  for (const speed of [2, 3, 0, 4])
    ui.timeline().call(() => Object.assign(timeline, { speed }), { at: MOMENT + 0.01 });
  run(ui, 1, 2);
  assert.deepEqual([calls, await timeline], [1, true]);
});
