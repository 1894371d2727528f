// One animation sets another off in the middle of a frame. Each cause is tried with each effect.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { linear, loadBox, run, track } from '../support/animation.js';
import { assertClose } from '../support/conformance.js';
import { png, times } from '../support/headless.js';

const RATES = [4, 30, 60, 144];
// On no frame's edge at any of those rates.
const MOMENT = 0.31;
const PLAYED = 1 - MOMENT;

const sprites = { a: { src: png(2, 2) } };
const ramp = (property, path) =>
  track(
    property,
    [
      [0, 0],
      [1, 100],
    ],
    path,
  );
const turn = { tracks: [ramp('rotation')] };
const machine = (states, transitions = [], parameters = {}) => ({
  controller: { parameters, layers: [{ states, transitions }] },
});
const flipbook = { sprites: times(1000, () => 'a'), frameRate: 1001 };
const particles = { lifetime: [9, 9] };
const steps = (property, ...points) => ({
  path: 'Child',
  property,
  keys: points.map(([time, value]) => ({ time, value, step: true })),
});

/** Runs for a second at each rate. `start` gives what reads the result. */
async function assertAtEachRate(description, start, expected) {
  for (const rate of RATES) {
    const { ui, node, errors } = await loadBox(description, { sprites });
    const read = start(ui, node);
    run(ui, 1, rate);
    assertClose([read()].flat(), [expected].flat(), `at ${rate}`, 1e-5);
    assert.deepEqual(errors, []);
  }
}

const rotation = { read: (node) => node.rotation, expected: PLAYED * 100 };
const frame = { read: (node) => node.flipbook.frame, expected: Math.floor(PLAYED * 1001) };
const count = { read: (node) => node.particles.count, expected: Math.floor(PLAYED * 1001) };
const autoplayed = { animations: { clips: { turn }, autoplay: 'turn' } };

// Each has a property that changes from `off` to `on`.
const switched = {
  'an autoplay': { child: autoplayed, ...rotation },
  "a descendant's autoplay": {
    child: { children: [autoplayed] },
    ...rotation,
    read: (node) => node.children[0].rotation,
  },
  'an autoplay that activates another': {
    child: {
      animations: {
        clips: { wake: { tracks: [steps('active', [0, false], [0.002, true])] } },
        autoplay: 'wake',
      },
      children: [{ name: 'Child', active: false, ...autoplayed }],
    },
    read: (node) => node.children[0].rotation,
    expected: (PLAYED - 0.002) * 100,
  },
  'an animator': {
    child: { animations: { clips: { turn } }, animator: machine({ On: { clip: 'turn' } }) },
    ...rotation,
  },
  'a flipbook': { child: { image: {}, flipbook }, ...frame },
  'a paused flipbook': { child: { image: {}, flipbook }, property: 'flipbook.playing', ...frame },
  "a flipbook's pause": {
    child: { image: {}, flipbook },
    property: 'flipbook.playing',
    values: [true, false],
    ...frame,
    expected: Math.floor(MOMENT * 1001),
  },
  'a stream': { child: { particles: { ...particles, rate: 1001 } }, ...count },
  "a stream's rate": {
    child: { particles },
    property: 'particles.rate',
    values: [0, 1001],
    ...count,
  },
  "a stream's end": {
    child: { particles },
    property: 'particles.rate',
    values: [1001, 0],
    ...count,
    expected: Math.floor(MOMENT * 1001),
  },
  'a burst that is still alive': {
    child: { particles: { burst: 5, lifetime: [PLAYED + 0.001, PLAYED + 0.001] } },
    ...count,
    expected: 5,
  },
  'a burst that has died': {
    child: { particles: { burst: 5, lifetime: [PLAYED - 0.001, PLAYED - 0.001] } },
    ...count,
    expected: 0,
  },
};

const nested = (property, value) =>
  property.split('.').reduceRight((inner, key) => ({ [key]: inner }), value);

const byClips = (clips, more) => ({ ...more, animations: { clips, ...more?.animations } });
const still = (property, value) => ({ duration: 1, tracks: [steps(property, [0, value])] });
const keyed = (property, [off, on], time, more) => ({
  duration: 2,
  tracks: [steps(property, [0, off], [time, on])],
  ...more,
});

// Each gives the parent's description, and what starts it.
const switchers = {
  'a key of an autoplay': (property, values) => [
    byClips({ it: keyed(property, values, MOMENT) }, { animations: { autoplay: 'it' } }),
  ],
  'a key of a clip at double speed': (property, values) => [
    byClips({ it: keyed(property, values, MOMENT * 2) }),
    (_, node) => node.play('it', { speed: 2 }),
  ],
  "the last key of a timeline's clip": (property, values) => [
    byClips({ it: keyed(property, values, 0.11, { duration: 0.11 }) }),
    (ui, node) => ui.timeline().wait(0.2).clip(node, 'it'),
  ],
  'the first key of a delayed clip': (property, [, on]) => [
    byClips({ it: still(property, on) }),
    (_, node) => node.play('it', { delay: MOMENT }),
  ],
  'a key of a state that plays backwards': (property, [off, on]) => [
    byClips(
      { it: keyed(property, [on, off], 2 - MOMENT / 2) },
      { animator: { ...machine({ A: { clip: 'it', speed: -0.25 } }), speed: 2 } },
    ),
  ],
  'a transition': (property, [off, on]) => [
    byClips(
      { off: still(property, off), on: still(property, on) },
      {
        animator: machine({ A: { clip: 'off' }, B: { clip: 'on' } }, [
          { from: 'A', to: 'B', exitTime: MOMENT },
        ]),
      },
    ),
  ],
  "a timeline's call": (property, [, on]) => [
    {},
    (ui, node) =>
      ui.timeline().call(() => node.children[0].set(nested(property, on)), { at: MOMENT }),
  ],
};

for (const [cause, make] of Object.entries(switchers)) {
  test(`${cause} starts other animation at its own moment`, async (context) => {
    for (const [name, effect] of Object.entries(switched)) {
      const { property = 'active', values = [false, true] } = effect;
      const [parent, start] = make(property, values);
      const [key, off] = Object.entries(nested(property, values[0]))[0];
      const child = { name: 'Child', ...effect.child };
      child[key] = key === 'active' ? off : { ...child[key], ...off };
      await context.test(name, () =>
        assertAtEachRate(
          { ...parent, children: [child] },
          (ui, node) => {
            start?.(ui, node);
            return () => effect.read(node.children[0]);
          },
          effect.expected,
        ),
      );
    }
  });
}

test('a cross-fade activates a child at its middle', () => {
  const animator = machine({ A: { clip: 'off' }, B: { clip: 'on' } }, [
    { from: 'A', to: 'B', exitTime: MOMENT - 0.1, duration: 0.2 },
  ]);
  const clips = { off: still('active', false), on: still('active', true) };
  return assertAtEachRate(
    byClips(clips, { animator, children: [{ name: 'Child', ...autoplayed }] }),
    (_, node) => () => node.children[0].rotation,
    PLAYED * 100,
  );
});

const cue = { duration: 2, events: [{ time: MOMENT, name: 'cue' }] };
const listening = (description, start) => (ui, root, callback) => {
  const node = root.add(byClips({ cue }, description));
  node.on('animationEvent', callback);
  start?.(ui, node);
};
const callers = {
  "a timeline's call": (ui, _, callback) => ui.timeline().call(callback, { at: MOMENT }),
  "a clip's event": listening({}, (_, node) => node.play('cue')),
  "an event in a timeline's clip": listening({}, (ui, node) =>
    ui
      .timeline()
      .clip(node, 'cue')
      .call(() => {}, { at: MOMENT + 0.002 }),
  ),
  "an animator's event": listening({ animator: machine({ A: { clip: 'cue' } }) }),
};

const idle = { tracks: [ramp('offset.x')] };
const twoStates = (first, duration) =>
  byClips(
    { idle, turn },
    {
      animator: machine(
        { A: first, B: { clip: 'turn' } },
        [{ from: 'A', to: 'B', conditions: [{ parameter: 'go' }], duration }],
        { go: 'trigger' },
      ),
    },
  );
const spin = (node) => node.tween({ rotation: 100 }, linear);

/** It turns at the same pace, and ends so long after the moment. */
const brief = (rest) => (node) =>
  node.tween({ rotation: (MOMENT + rest) * 100 }, { ...linear, duration: MOMENT + rest });

// Each has a node, what is begun with it at once, what is done at the moment, and its rotation.
const actions = {
  'a tween': [{}, null, spin, PLAYED * 100],
  'a clip': [byClips({ turn }), null, (node) => node.play('turn'), PLAYED * 100],
  'a trigger at rest': [twoStates({}), null, (node) => node.animator.set('go'), PLAYED * 100],
  'a trigger in play': [
    twoStates({ clip: 'idle' }, 1),
    null,
    (node) => node.animator.set('go'),
    PLAYED * PLAYED * 100,
  ],
  'a state': [
    twoStates({ clip: 'idle' }),
    null,
    (node) => node.animator.play('B', 0),
    PLAYED * 100,
  ],
  'a pause': [{}, spin, (_, tween) => tween.pause(), MOMENT * 100],
  'a cancel': [{}, spin, (_, tween) => tween.cancel(), MOMENT * 100],
  'a pause just before the end': [{}, brief(0.002), (_, tween) => tween.pause(), MOMENT * 100],
  'a pause just after the end': [{}, brief(-0.002), (_, it) => it.pause(), (MOMENT - 0.002) * 100],
  'a finish just before the end': [
    {},
    brief(0.002),
    (_, it) => it.finish(),
    (MOMENT + 0.002) * 100,
  ],
  'a tween after a finish': [
    {},
    spin,
    (node, tween) => [tween.finish(), node.tween({ rotation: 0 }, linear)],
    100 - PLAYED * 100,
  ],
  'a pause on the way back': [
    {},
    (node, ui) => {
      const timeline = ui.timeline().to(node, { rotation: 100 }, linear);
      timeline.finish();
      timeline.reverse();
      return timeline;
    },
    (_, timeline) => timeline.pause(),
    100 - MOMENT * 100,
  ],
  'a new speed': [
    {},
    spin,
    (_, tween) => Object.assign(tween, { speed: 0.5 }),
    (MOMENT + PLAYED / 2) * 100,
  ],
  'a restart': [
    {},
    (node, ui) => ui.timeline().to(node, { rotation: 100 }, linear),
    (_, timeline) => timeline.restart(),
    PLAYED * 100,
  ],
  'a reversal': [
    {},
    (node, ui) => Object.assign(ui.timeline().to(node, { rotation: 100 }, linear), { speed: 3 }),
    (_, timeline) => Object.assign(timeline, { speed: 0.5 }).reverse(),
    (MOMENT * 3 - PLAYED / 2) * 100,
  ],
};

for (const [cause, call] of Object.entries(callers)) {
  test(`what is done in ${cause} counts from its moment`, async (context) => {
    for (const [name, [description, begin, act, expected]] of Object.entries(actions)) {
      for (const isOlder of [true, false]) {
        const start = (ui, node) => {
          let handle = isOlder ? begin?.(node, ui) : null;
          call(ui, node.parent, () => act(node, handle));
          handle ??= begin?.(node, ui);
          return () => node.rotation;
        };
        await context.test(`${name}, ${isOlder ? 'older' : 'newer'} than the cause`, () =>
          assertAtEachRate(description, start, expected),
        );
      }
    }
  });
}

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
