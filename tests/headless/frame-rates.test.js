// One animation sets another off in the middle of a frame. Each cause is tried with each effect.
import { test } from 'node:test';
import { linear } from '../support/animation.js';
import {
  assertAtEachRate,
  brief,
  byClips,
  cue,
  keyed,
  MOMENT,
  machine,
  PLAYED,
  steps,
  turn,
  twoStates,
} from '../support/frame-rates.js';
import { times } from '../support/headless.js';

const flipbook = { sprites: times(1000, () => 'a'), frameRate: 1001 };
const particles = { lifetime: [9, 9] };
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

const still = (property, value) => ({ duration: 1, tracks: [steps(property, [0, value])] });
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

const spin = (node) => node.tween({ rotation: 100 }, linear);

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
