// The `test` of the suites that run in Firefox and WebKit as well as Chromium.
import { test as nodeTest } from 'node:test';
import { browserName, isChromium } from './browser.js';
import { leftOut } from './browser-plan.js';

/** Of every test that the browser has been given. */
export const names = [];

export function test(name, run) {
  if (isChromium) return nodeTest(name, run);
  names.push(name);
  const [, skip] = leftOut[browserName].find(([start]) => name.startsWith(start)) ?? [];
  return nodeTest(`${browserName}: ${name}`, { skip }, run);
}
