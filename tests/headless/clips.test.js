import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadBox, run, track } from '../support/animation.js';
import { assertClose } from '../support/conformance.js';
import { centerOf, png, times } from '../support/headless.js';

const sprites = { a: { src: png(2, 2) }, b: { src: png(2, 2) }, c: { src: png(2, 2) } };
const withClips = (clips, more = {}) => loadBox({ animations: { clips }, ...more }, { sprites });
const icon = { name: 'Icon', image: { sprite: 'a' }, effects: [{ shadow: {} }] };

const open = {
  tracks: [
    track('rotation', [
      [0, 10],
      [1, 30],
    ]),
    track(
      'image.color',
      [
        [0, 'black'],
        [1, 'red'],
      ],
      'Icon',
    ),
    track(
      'image.sprite',
      [
        [0, 'b'],
        [0.75, null],
      ],
      'Icon',
    ),
    track(
      'active',
      [
        [0, false],
        [1, true],
      ],
      'Icon',
    ),
    track(
      'effects.0.shadow.effectDistance.y',
      [
        [0, 0],
        [1, 8],
      ],
      'Icon',
    ),
  ],
};

test('a clip moves numbers, colours, booleans and sprites of descendants', async () => {
  const { ui, node } = await withClips({ open }, { children: [icon] });
  const child = node.children[0];
  const { shadow } = child.effects[0];
  const read = () => [
    node.rotation,
    child.image.color,
    child.image.sprite,
    child.active,
    shadow.effectDistance,
  ];
  const playing = node.play('open');
  ui.frame(0.5);
  assert.deepEqual(read(), [20, [0.5, 0, 0, 1], 'b', false, [1, 4]]);
  ui.frame(0.5);
  assert.deepEqual([read(), await playing], [[30, [1, 0, 0, 1], null, true, [1, 8]], true]);
  assert.equal(ui.needsFrame, false);
  node.animations.stop();
  assert.deepEqual(read(), [0, [1, 1, 1, 1], 'a', true, [1, -1]]);
});

test('saving or copying in the middle of a clip takes the authored values', async () => {
  const { ui, root, node } = await withClips({ open }, { children: [icon] });
  const before = node.toJSON();
  assert.deepEqual(before.animations, { clips: { open } });
  node.play('open');
  ui.frame(0.5);
  assert.deepEqual([node.toJSON(), root.add({ template: node }).toJSON()], [before, before]);
  assert.deepEqual([node.rotation, node.children[0].image.sprite], [20, 'b']);
  node.rotation = 7;
  ui.frame(0.25);
  assert.deepEqual([node.rotation, node.toJSON().rotation], [25, 7]);
  const again = await ui.load(JSON.parse(JSON.stringify(root)));
  again.children[0].play('open').finish();
  assert.equal(again.children[0].rotation, 30);
});

test('assigning the very value that a clip shows makes it the authored one', async () => {
  const { ui, node } = await withClips({ open }, { children: [icon] });
  const { image } = node.children[0];
  node.play('open');
  ui.frame(0.5);
  node.rotation = 20;
  image.sprite = 'b';
  ui.frame(0.25);
  assert.equal(node.rotation, 25);
  node.animations.stop();
  assert.deepEqual([node.rotation, image.sprite], [20, 'b']);
});

test('an edit that fails during a clip leaves both the shown and the authored value', async () => {
  const { ui, node } = await withClips({ open }, { children: [icon] });
  node.play('open');
  ui.frame(0.5);
  node.rotation = 20;
  ui.frame(0.25);
  assert.throws(() => node.set({ rotation: 7, pivot: 'nowhere' }), /pivot/);
  assert.deepEqual([node.rotation, node.toJSON().rotation], [25, 20]);
});

test('keys are joined by Hermite, weighted, eased or stepped curves', async () => {
  const between = async (first, second, time) => {
    const keys = [
      { time: 1, value: 0, ...first },
      { time: 3, value: 10, ...second },
    ];
    const { ui, node } = await withClips({ clip: { tracks: [{ property: 'rotation', keys }] } });
    node.play('clip');
    ui.frame(time);
    return node.rotation;
  };
  const values = [
    await between({ outSlope: 8 }, { inSlope: -4 }, 1.5),
    await between({ outSlope: 2, outWeight: 0.25 }, { inSlope: 0, inWeight: 0.75 }, 2),
    await between({ ease: 'inQuad' }, {}, 2),
    await between({ step: true }, {}, 2.9),
    await between({ value: 4 }, {}, 0.5),
  ];
  // The second is CSS's `ease`.
  assertClose(values, [0.140625 * 16 + 1.5625 + 0.046875 * 8, 8.024, 2.5, 0, 4], 'values', 1e-3);
});

test('loops send each event once in each play, and a later clip replaces an earlier', async () => {
  const events = [
    { time: 1, name: 'end' },
    { time: 0, name: 'start', data: { n: 1 } },
  ];
  const tracks = [
    track('rotation', [
      [0, 0],
      [1, 8],
    ]),
  ];
  const clips = {
    round: { loop: true, tracks, events },
    swing: { loop: 'pingPong', tracks, events },
  };
  const { ui, node } = await withClips(clips);
  const heard = [];
  node.on('animationEvent', ({ name, data }) => heard.push(data?.n ?? name));
  const round = node.play('round');
  times(3, () => ui.frame(0.75));
  assert.deepEqual([heard.splice(0), node.rotation], [[1, 'end', 1, 'end', 1], 2]);
  node.play('swing', { speed: 2 });
  ui.frame(1.625);
  assert.deepEqual([heard, node.rotation, await round], [[1, 'end', 1, 'end'], 6, false]);
});

test('autoplay runs while the node is active', async () => {
  const clips = {
    spin: {
      loop: true,
      tracks: [
        track('rotation', [
          [0, 0],
          [1, 8],
        ]),
      ],
    },
  };
  const { ui, node } = await loadBox({ animations: { clips, autoplay: 'spin' } });
  ui.frame(0.5);
  node.set({ animations: { clips: structuredClone(clips), autoplay: 'spin' } });
  ui.frame(0.25);
  assert.equal(node.rotation, 6);
  node.active = false;
  ui.frame(0.1);
  assert.equal(ui.needsFrame, false);
  node.active = true;
  ui.frame(0.25);
  assert.equal(node.rotation, 2);
  node.set({ animations: null });
  assert.equal(node.rotation, 0);
});

test('a bad clip is refused with its place and cause', async () => {
  const { node } = await withClips({ open });
  const bad = (tracks, pattern) =>
    assert.throws(() => node.set({ animations: { clips: { Bad: { tracks } } } }), pattern);
  bad(
    [track('image.colour', [[0, 1]])],
    /Box: animations.clips.Bad.tracks\[0\].property is "image.colour"/,
  );
  bad([track('text.text', [[0, 'a']])], /expected a stored number/);
  bad([track('offset.z', [[0, 1]])], /property is "offset.z"/);
  bad([track('rotation', [])], /keys is \[\]/);
  bad(
    [
      track('rotation', [
        [1, 0],
        [0, 0],
      ]),
    ],
    /keys\[1\].time is 0; expected 1 or later/,
  );
  bad([track('offset', [[0, 1]])], /keys\[0\].value is 1; expected 2 numbers/);
  bad([track('image.sprite', [[0, 'z']])], /value is "z"/);
  bad([null], /tracks\[0\] is null/);
  assert.deepEqual(node.animations.clips, { open });
  assert.throws(() => node.play('shut'), /Box: play: the clip is "shut"; expected one of open/);
  assert.throws(
    () => node.play('open'),
    /open.tracks\[1\] \(Icon: image.color\) .* leads to no node/,
  );
});

const pose = (property, value) => ({ tracks: [track(property, [[0, value]])] });
const animate = (clips, parameters, ...layers) =>
  withClips(clips, { animator: { controller: { parameters, layers } } });
const statesFor = (...names) => Object.fromEntries(names.map((clip) => [clip, { clip }]));
const when = (parameter, more) => [{ parameter, ...more }];

test('an animator cross-fades on its parameters, can be interrupted, and then rests', async () => {
  const { ui, node } = await animate(
    { Open: pose('rotation', 80) },
    { isOpen: false },
    {
      states: { Shut: {}, ...statesFor('Open') },
      transitions: [
        { from: 'Shut', to: 'Open', conditions: when('isOpen'), duration: 1 },
        { from: 'Open', to: 'Shut', conditions: when('isOpen', { equals: false }), duration: 1 },
      ],
    },
  );
  ui.frame(1);
  assert.deepEqual([node.animator.state, ui.needsFrame], ['Shut', false]);
  node.animator.set('isOpen', true);
  ui.frame(0.25);
  assert.deepEqual([node.animator.state, node.rotation], ['Open', 20]);
  node.animator.set('isOpen', false);
  ui.frame(0.25);
  assert.equal(node.rotation, 30);
  ui.frame(1);
  assert.deepEqual([node.rotation, ui.needsFrame], [0, false]);
  node.animator.set('isOpen', true);
  ui.frame(2);
  node.active = false;
  node.active = true;
  ui.frame(0);
  assert.deepEqual([node.animator.get('isOpen'), node.rotation], [false, 0]);
});

test('every layer sees a trigger once, exit times wait, and layers blend by weight', async () => {
  const hit = {
    tracks: [
      track('rotation', [
        [0, 0],
        [1, 40],
      ]),
    ],
  };
  const any = (to) => ({ to, conditions: when('go'), toSelf: true });
  const { ui, node } = await animate(
    { hit, tilt: pose('rotation', 100) },
    { go: 'trigger', level: 0 },
    {
      states: { idle: { writeDefaults: false }, hit: { clip: 'hit' } },
      transitions: [
        { from: 'hit', to: 'idle', exitTime: 0.75, conditions: when('level', { less: 1 }) },
        any('hit'),
      ],
    },
    { weight: 0.5, states: { off: {}, ...statesFor('tilt') }, transitions: [any('tilt')] },
  );
  node.animator.set('go');
  ui.frame(0.5);
  assert.deepEqual(
    [node.animator.states, node.animator.get('go'), node.rotation],
    [['hit', 'tilt'], false, 60],
  );
  node.animator.play('off');
  ui.frame(0.5);
  assert.deepEqual([node.animator.states, node.rotation], [['idle', 'off'], 30]);
});

test('a bad controller is refused, and a state that cannot play is reported', async () => {
  const { ui, root, node, errors } = await animate(
    { open },
    { n: 0 },
    { states: statesFor('open') },
  );
  const bad = (layer, pattern) => {
    const controller = { parameters: { n: 0 }, layers: [{ states: { A: {} }, ...layer }] };
    assert.throws(() => root.add({ animator: { controller }, animations: { clips: {} } }), pattern);
  };
  bad(
    { transitions: [{ to: 'B', exitTime: 1 }] },
    /layers\[0\].transitions\[0\].to is "B"; expected one of A/,
  );
  bad({ transitions: [{ to: 'A' }] }, /needs a condition or an exitTime/);
  bad({ transitions: [{ to: 'A', conditions: when('m') }] }, /conditions\[0\].parameter is "m"/);
  bad({ transitions: [{ to: 'A', conditions: when('n') }] }, /needs exactly one of/);
  bad({ states: statesFor('Gone') }, /states.Gone.clip is "Gone"/);
  assert.throws(() => node.animator.set('n', true), /Box: animator.set: n is true/);
  assert.throws(() => node.animator.set('m', 1), /the parameter is "m"; expected one of n/);
  ui.frame(0.5);
  assert.equal(node.rotation, 20);
  assert.match(errors.join('\n'), /^Canvas\/Box: .*Icon: image.color.* leads to no node$/);
});

test('no edit leaves a state without its clip, so what is saved loads again', async () => {
  const spin = {
    tracks: [
      track('rotation', [
        [0, 0],
        [1, 90],
      ]),
    ],
  };
  const playing = (clip) => ({ layers: [{ states: { A: { clip } } }] });
  const animator = { controller: playing('Spin') };
  const { ui, node } = await withClips({ Spin: spin }, { animator });
  const saved = JSON.stringify(node.root);
  const edits = [
    () => (node.animations.clips = { Turn: spin }),
    () => (node.animator.controller = playing('Turn')),
    () => node.set({ rotation: 5, animations: { clips: { Turn: spin } } }),
    () => node.update({ name: node.name, animations: { clips: { Turn: spin } }, animator }),
  ];
  for (const edit of edits) {
    assert.throws(edit, /Box: .*states\.A\.clip is "(Spin|Turn)"; expected one of/);
    assert.equal(JSON.stringify(node.root), saved);
  }
  node.set({ animations: { clips: { Turn: spin } }, animator: { controller: playing('Turn') } });
  ui.frame(0.5);
  assertClose(node.rotation, 45);
  await ui.load(node.root.toJSON());
});

test('transitions that lead round in a circle do not hang', async () => {
  const transitions = ['A', 'B'].map((to) => ({ to, conditions: when('on'), duration: 0.1 }));
  const { ui, node } = await animate({}, { on: true }, { states: { A: {}, B: {} }, transitions });
  ui.frame(1e6);
  assert.match(node.animator.state, /A|B/);
});

test('a selectable shows its states through its animator', async () => {
  const names = ['Normal', 'Highlighted', 'Pressed', 'Disabled'];
  const { ui, node } = await animate(
    Object.fromEntries(names.map((name, index) => [name, pose('rotation', index)])),
    Object.fromEntries(names.map((name) => [name, 'trigger'])),
    {
      states: statesFor(...names),
      transitions: names.map((to) => ({ to, conditions: when(to), duration: 0.1 })),
    },
  );
  node.set({ image: {}, button: { transition: 'animation' } });
  const seen = [
    () => ui.input.pointer('move', ...centerOf(node)),
    () => ui.input.pointer('down', ...centerOf(node)),
    () => node.set({ button: { interactable: false } }),
  ].map((act) => {
    act();
    run(ui, 0.5);
    return node.rotation;
  });
  assert.deepEqual([seen, ui.needsFrame], [[1, 2, 3], false]);
});

test('a flipbook turns its pages, stops at its end, and saves the authored sprite', async () => {
  const flipbook = { sprites: ['b', 'c', 'a'], frameRate: 2 };
  const { ui, node, errors } = await loadBox({ image: { sprite: 'c' }, flipbook }, { sprites });
  const turn = () => {
    ui.frame(0.5);
    return node.image.sprite;
  };
  assert.deepEqual(times(3, turn), ['c', 'a', 'b']);
  assert.deepEqual(node.toJSON(), { name: 'Box', image: { sprite: 'c' }, flipbook });
  node.flipbook.loop = false;
  assert.deepEqual([times(3, turn), ui.needsFrame], [['c', 'a', 'a'], false]);
  assert.throws(() => node.set({ flipbook: { sprites: ['z'] } }), /flipbook.sprites\[0\] is "z"/);
  node.set({ image: null });
  node.flipbook.frame = 0;
  ui.frame(0);
  assert.match(errors.join(), /Box: .*no image/);
});

const spin = (more) => ({
  tracks: [
    track('rotation', [
      [0, 0],
      [1, 50],
    ]),
  ],
  ...more,
});
const playing = (clip) => ({ controller: { layers: [{ states: { Only: { clip } } }] } });

test('an animator at rest takes its property back once a tween or a clip has ended', async () => {
  const clips = { Spin: spin(), Flat: { tracks: [track('rotation', [[0, 7]])] } };
  for (const start of [
    (it) => it.tween({ rotation: 7 }),
    (it) => it.play('Flat'),
    (it, ui) => ui.timeline().to(it, { rotation: 7 }).wait(5),
  ]) {
    const { ui, node } = await loadBox({ animations: { clips }, animator: playing('Spin') });
    run(ui, 2);
    start(node, ui);
    run(ui, 1);
    assert.equal(node.rotation, 50);
    run(ui, 5);
    assert.equal(ui.needsFrame, false);
  }
});

test('a loop that reduced motion holds still needs frames only for its events', async () => {
  for (const events of [[], [{ time: 0.5, name: 'tick' }]]) {
    const clips = { Spin: spin({ loop: true, events }) };
    for (const description of [
      { animations: { clips, autoplay: 'Spin' } },
      { animations: { clips }, animator: playing('Spin') },
    ]) {
      const { ui } = await loadBox(description);
      const needs = [true, false].map((isReduced) => {
        ui.reducedMotion = isReduced;
        run(ui, 0.1);
        return ui.needsFrame;
      });
      assert.deepEqual(needs, [events.length > 0, true]);
    }
  }
});

test("the last event of an exit's clip arrives before the node is destroyed", async () => {
  const clips = { Spin: spin({ events: [{ time: 1, name: 'gone' }] }) };
  const { ui, node } = await loadBox({ animations: { clips } });
  const log = [];
  node.on('animationEvent', ({ name }) => log.push(name));
  node.exit('Spin');
  run(ui, 1);
  assert.deepEqual([log, node.destroyed], [['gone'], true]);
});
