// Runs the suites that most depend on the browser again in Firefox, all in one launch of it.
import assert from 'node:assert/strict';
import { createRequire, syncBuiltinESMExports } from 'node:module';
import { findFirefox } from '../../tools/firefox.ts';
import { chromiumOnly, suites } from '../support/firefox-plan.js';

const runner = createRequire(import.meta.url)('node:test');
const { test } = runner;
const names = [];

/** Stands in for `test` as the suites are loaded. */
function testInFirefox(name, run) {
  names.push(name);
  const [, skip] = chromiumOnly.find(([start]) => name.startsWith(start)) ?? [];
  return test(`Firefox: ${name}`, { skip }, run);
}

async function loadSuites() {
  runner.test = testInFirefox;
  syncBuiltinESMExports();
  for (const suite of suites) await import(`./${suite}.test.js`);
}

if (findFirefox()) {
  process.env.TENTER_BROWSER = 'firefox';
  await import('../support/browser.js');
  const loading = loadSuites();
  test('Firefox: each test that is left to Chromium exists', async () => {
    await loading;
    const isUnused = ([start]) => !names.some((name) => name.startsWith(start));
    assert.deepEqual(chromiumOnly.filter(isUnused), []);
  });
} else {
  test('Firefox was left out', { skip: 'it needs firefox-esr and Xvfb on PATH' }, () => {});
}
