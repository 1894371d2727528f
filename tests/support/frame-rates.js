// For tests of what happens between two frames.
import assert from 'node:assert/strict';
import { linear, loadBox, run, track } from './animation.js';
import { assertClose } from './conformance.js';
import { png } from './headless.js';

export const RATES = [4, 30, 60, 144];
// On no frame's edge at any of those rates.
export const MOMENT = 0.31;
export const PLAYED = 1 - MOMENT;

const sprites = { a: { src: png(2, 2) } };
export const ramp = (property, path) =>
  track(
    property,
    [
      [0, 0],
      [1, 100],
    ],
    path,
  );
export const turn = { tracks: [ramp('rotation')] };
export const machine = (states, transitions = [], parameters = {}) => ({
  controller: { parameters, layers: [{ states, transitions }] },
});
/** Runs for a second at each rate. `start` gives what reads the result. */
export async function assertAtEachRate(description, start, expected) {
  for (const rate of RATES) {
    const { ui, node, errors } = await loadBox(description, { sprites });
    const read = start(ui, node);
    run(ui, 1, rate);
    assertClose([read()].flat(), [expected].flat(), `at ${rate}`, 1e-5);
    assert.deepEqual(errors, []);
  }
}

export const byClips = (clips, more) => ({ ...more, animations: { clips, ...more?.animations } });
export const steps = (property, ...points) => ({
  path: 'Child',
  property,
  keys: points.map(([time, value]) => ({ time, value, step: true })),
});

export const keyed = (property, [off, on], time, more) => ({
  duration: 2,
  tracks: [steps(property, [0, off], [time, on])],
  ...more,
});

export const cue = { duration: 2, events: [{ time: MOMENT, name: 'cue' }] };
export const idle = { tracks: [ramp('offset.x')] };
export const twoStates = (first, duration) =>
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
/** It turns at the same pace, and ends so long after the moment. */
export const brief = (rest) => (node) =>
  node.tween({ rotation: (MOMENT + rest) * 100 }, { ...linear, duration: MOMENT + rest });
