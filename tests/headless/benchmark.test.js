// The benchmark's arithmetic, on readings and runs whose truth is known.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fillMarkers, makeReport } from '../../bench/report.ts';
import { groupedMedian, trimmedMean } from '../../bench/statistics.ts';
import { inProject } from '../../tools/paths.ts';

/** What a timer with this step reads, as each duration starts at every phase of a tick. */
const readings = (durations, step) =>
  durations.flatMap((duration) =>
    Array.from(
      { length: 100 },
      (_, phase) => Math.floor((phase + 0.5) / 100 + duration / step) * step,
    ),
  );

test('the grouped median resolves a tenth of the timer’s step', () => {
  for (const middle of [0.011, 0.0135, 0.0182, 0.02, 0.0224]) {
    const durations = [-3, -2, -1, 0, 1, 2, 3].map((offset) => middle + offset / 1000);
    const { value } = groupedMedian([...readings(durations, 0.005), 4, 9], 0.005);
    assert.ok(Math.abs(value - middle) < 0.0005, `${value} for ${middle}`);
  }
});

test('the mean finds work that is far shorter than the step, and leaves out stalls', () => {
  const { value, margin } = trimmedMean([...readings([0.02, 0.04], 1), 40], 1);
  assert.ok(Math.abs(value - 0.03) < 1e-9);
  assert.ok(margin > 0.02 && margin < 0.03, `six ticks in 200 readings give ±${margin}`);
  assert.ok(trimmedMean(Array(100).fill(0), 1).margin >= 0.03, 'no tick at all is not certainty');
});

const figures = (script) => ({ script, draws: 1, glCalls: 5, uploadBytes: 100 });
const run = ({ move = 1, fade = [1, 1], floor = 0.01 }) => ({
  floor: { script: floor, whole: 1 },
  results: [{ workload: 'move', tenter: figures(move), pixi: figures(10) }],
  wide: [{ name: 'fade', tenter: fade[0], peer: { library: 'pixi', time: fade[1] } }],
});
const reportOf = (...runs) => makeReport({ browserVersion: '1', runs: runs.map(run) });
const cells = (table, name) =>
  table
    .split('\n')
    .map((line) => line.split('|').map((cell) => cell.trim()))
    .find((row) => row[1] === name)
    .slice(3, -1);

test('a target is judged by the middle run, and a near miss does not read as the target', () => {
  const { script } = reportOf({ move: 1 }, { move: 2.001 }, { move: 4 });
  assert.deepEqual(cells(script, 'move'), [
    '2',
    '10',
    '4.99×',
    '2.50× to 10.0×',
    '5×',
    '**missed**',
  ]);
  assert.equal(cells(reportOf({ move: 4 }, { move: 1 }, { move: 2 }).script, 'move').at(-1), 'met');
});

test('other work is met by twice the peer, or by twice the floor of its own run', () => {
  const result = (settings) => cells(reportOf(settings).wide, 'fade').at(-1);
  assert.equal(result({ fade: [1, 2] }), 'met');
  assert.equal(result({ fade: [1, 1.9] }), '**missed**');
  assert.equal(result({ fade: [0.02, 0.01] }), 'met');
  assert.equal(result({ fade: [0.02, 0.01], floor: 0.009 }), '**missed**');
  assert.match(reportOf({ fade: [1, 1] }).summary, /1 of 2 targets/);
});

test('docs/performance.md has a place for every table, and keeps nothing of an earlier run', () => {
  const page = readFileSync(inProject('docs/performance.md'), 'utf8');
  const [first, second] = [reportOf({ move: 1.23 }), reportOf({ move: 4.56 })];
  const filled = fillMarkers(page, second);
  assert.ok(filled.includes(second.script));
  assert.equal(fillMarkers(fillMarkers(page, first), second), filled);
});
