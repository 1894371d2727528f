// Runs the suites that most depend on the browser again in Firefox, all in one launch of it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { findFirefox } from '../../tools/firefox.ts';
import { chromiumOnly, suites } from '../support/firefox-plan.js';

async function loadSuites() {
  for (const suite of suites) await import(`./${suite}.test.js`);
}

if (findFirefox()) {
  process.env.TENTER_BROWSER = 'firefox';
  const { names } = await import('../support/either-browser.js');
  const loading = loadSuites();
  test('Firefox: each test that is left to Chromium exists', async () => {
    await loading;
    const isUnused = ([start]) => !names.some((name) => name.startsWith(start));
    assert.deepEqual(chromiumOnly.filter(isUnused), []);
  });
} else {
  test('Firefox was left out', { skip: 'it needs firefox-esr and Xvfb on PATH' }, () => {});
}
