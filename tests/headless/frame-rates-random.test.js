// Calls and events steer other animations at random moments. A slow display must agree with a fast one.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRandom } from '../../demo/art/random.ts';
import { loadBox, run, track } from '../support/animation.js';
import { assertClose } from '../support/conformance.js';
import { times } from '../support/headless.js';
import { forSeeds } from './fuzzing.js';

const commands = [
  (it) => it.pause(),
  (it) => it.resume(),
  (it) => it.cancel(),
  (it) => it.finish(),
  (it) => it.restart?.(),
  (it) => it.reverse?.(),
  (it, share) => it.seek?.(share * it.duration),
  (it, share) => Object.assign(it, { speed: 0.5 + 2 * share }),
];

async function playAt(rate, seed) {
  const random = createRandom(seed * 7919 + 1);
  const pick = (list) => list[Math.floor(random(0, list.length))];
  const { ui, root, errors } = await loadBox();
  const log = [];
  const addPlayer = (name) => {
    const duration = random(0.2, 0.5);
    const events = times(2, (index) => ({ time: random(0, duration), name: `${name} ${index}` }));
    events.sort((a, b) => a.time - b.time);
    const keys = [
      [0, 0],
      [duration, 100],
    ];
    const node = root.add({
      animations: { clips: { It: { tracks: [track('rotation', keys)], events } } },
    });
    node.on('animationEvent', (event) => log.push(event.name));
    const timeline = () => ui.timeline().call(() => log.push(name), { at: random(0, duration) });
    const start = pick([
      () => node.tween({ rotation: 100 }, { duration }),
      () => node.play('It'),
      () => timeline().to(node, { rotation: 100 }, { duration, at: 0 }),
      () => timeline().clip(node, 'It', { at: 0 }),
    ]);
    return { node, handle: start() };
  };
  const players = times(2, addPlayer);
  times(5, () => {
    const [{ handle }, command, share] = [pick(players), pick(commands), random(0, 1)];
    const [time, act] = [random(0.05, 0.55), () => command(handle, share)];
    const node = root.add({ animations: { clips: { It: { events: [{ time, name: 'now' }] } } } });
    node.on('animationEvent', act);
    pick([() => node.play('It'), () => ui.timeline().call(act, { at: time })])();
  });
  run(ui, 2 / 3, rate);
  const rotations = players.map(({ node }) => node.rotation);
  run(ui, 3, 6);
  assert.deepEqual([errors, ui.needsFrame], [[], false]);
  const results = await Promise.all(
    players.map(({ handle }) => Promise.race([handle.finished, 'pending'])),
  );
  ui.destroy();
  return { rotations, log, results };
}

test('values, results and the order of calls and events are the same at any frame rate', () =>
  forSeeds(150, async (seed) => {
    const expected = await playAt(1440, seed);
    for (const rate of [6, 30, 144]) {
      const { rotations, log, results } = await playAt(rate, seed);
      assert.deepEqual([log, results], [expected.log, expected.results], `at ${rate}`);
      assertClose(rotations, expected.rotations, `at ${rate}`, 1e-4);
    }
  }));
