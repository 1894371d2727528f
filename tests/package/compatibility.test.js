import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { inProject } from '../../tools/paths.ts';
import { tooNewIn } from '../support/compatibility.js';

/** What the code goes without where a browser lacks it. */
const optional = [
  'cancelVideoFrameCallback',
  'changedTouches',
  'currentCSSZoom',
  'displayHeight',
  'displayWidth',
  'drawingBufferColorSpace',
  'pointerLockElement',
  'requestVideoFrameCallback',
  // In the editor's CodeMirror.
  'getComposedRanges',
  'targetTouches',
  'timeRemaining',
];

/** Members of objects that come from WebAssembly or from other libraries. */
const wasm = new WebAssembly.Module(readFileSync(inProject('dist/tenter.wasm')));
const unrelated = [
  'projectionMatrix',
  'startViewTransition', // of the React reconciler's host config
  'toArray', // of React's Children
  ...WebAssembly.Module.exports(wasm).map(({ name }) => name),
];

test('the search finds features that are too new, and passes over tests for them', () => {
  const script = `URL.canParse(a); a.toWellFormed(); new Float16Array(1); Promise.withResolvers();
    a.checkVisibility?.(); Object.hasOwn(a, b); a.findLast(b); /a/v`;
  assert.deepEqual(tooNewIn([script]).sort(), [
    'Float16Array',
    'Promise.withResolvers',
    'URL.canParse',
    'the v flag',
    'toWellFormed',
  ]);
});

test('dist/ uses nothing that Chrome 110, Firefox 125 or Safari 16.4 lacks', () => {
  const scripts = readdirSync(inProject('dist'))
    .filter((file) => file.endsWith('.js') && !/^command|standalone/.test(file))
    .map((file) => readFileSync(inProject('dist', file), 'utf8'));
  assert.deepEqual(
    tooNewIn(scripts).filter((name) => !optional.includes(name) && !unrelated.includes(name)),
    [],
  );
});
