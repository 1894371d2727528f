// Cases of the uGUI conformance corpus. A slice of it is in tests/fixtures; TENTER_CONFORMANCE
// names a folder with all of it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

export const corpus = resolve(
  process.env.TENTER_CONFORMANCE ?? join(import.meta.dirname, '../fixtures/conformance'),
);

export function casesOf(name) {
  const lines = readFileSync(join(corpus, `${name}.jsonl`), 'utf8')
    .trim()
    .split('\n');
  return lines.map((line) => JSON.parse(line));
}

export function assertClose(actual, expected, label, absolute = 0.02, relative = 1e-5) {
  const [got, wanted] = [[actual].flat(2), [expected].flat(2)];
  const isClose =
    got.length === wanted.length &&
    wanted.every((value, at) => Math.abs(got[at] - value) <= absolute + relative * Math.abs(value));
  assert.ok(isClose, `${label}: got ${got}, expected ${wanted}`);
}
