// The `test` of the suites that run in Firefox as well as Chromium.
import { test as nodeTest } from 'node:test';
import { isFirefox } from './browser.js';
import { chromiumOnly } from './firefox-plan.js';

/** Of every test that Firefox has been given. */
export const names = [];

export function test(name, run) {
  if (!isFirefox) return nodeTest(name, run);
  names.push(name);
  const [, skip] = chromiumOnly.find(([start]) => name.startsWith(start)) ?? [];
  return nodeTest(`Firefox: ${name}`, { skip }, run);
}
