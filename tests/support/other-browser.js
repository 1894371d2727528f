// Runs the suites that most depend on the browser again in another one, all in one process.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { leftOut, suites } from './browser-plan.js';

async function loadSuites() {
  for (const suite of suites) await import(`../browser/${suite}.test.js`);
}

/** `program` is the browser's if it was found, and `needs` says what was looked for. */
export async function runSuitesIn(browserName, program, needs) {
  if (!program) {
    test(`${browserName} was left out`, { skip: `it needs ${needs} and Xvfb on PATH` }, () => {});
    return;
  }
  process.env.TENTER_BROWSER = browserName;
  const { names } = await import('./either-browser.js');
  const loading = loadSuites();
  test(`${browserName}: each test that it is spared exists`, async () => {
    await loading;
    const isUnused = ([start]) => !names.some((name) => name.startsWith(start));
    assert.deepEqual(leftOut[browserName].filter(isUnused), []);
  });
}
