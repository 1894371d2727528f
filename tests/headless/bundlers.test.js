// The package after an app's own tools have lowered and minified it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { buildSync } from 'esbuild';
import { build } from 'rolldown';
import { inProject } from '../../tools/paths.ts';

const wasm = new WebAssembly.Module(readFileSync(inProject('dist/tenter.wasm')));
const input = inProject('tests/fixtures/bundled-app.js');

const withEsbuild = (target) =>
  buildSync({
    entryPoints: [input],
    target,
    bundle: true,
    minify: true,
    write: false,
    globalName: 'app',
    logLevel: 'silent',
  }).outputFiles[0].text;

/** Class fields become plain assignments, as in Babel's loose mode. */
async function withAssignedFields() {
  const { output } = await build({
    input,
    transform: { target: 'es2020', assumptions: { setPublicClassFields: true } },
    output: { format: 'iife', name: 'app', minify: true },
    write: false,
    logLevel: 'silent',
  });
  return output[0].code;
}

const bundlers = {
  'esbuild for ES2020': () => withEsbuild('es2020'),
  'esbuild for ES2021': () => withEsbuild('es2021'),
  'rolldown with assigned class fields': withAssignedFields,
};

for (const [name, bundle] of Object.entries(bundlers)) {
  test(`a classic script from ${name} runs, once it is told where the module is`, async () => {
    const { play } = new Function(`'use strict';${await bundle()}\nreturn app`)();
    await assert.rejects(play(), { name: 'TenterError', message: /as the wasm option/ });
    const { clicks, width, misspellings } = await play(wasm);
    assert.deepEqual([clicks, width], [1, 50]);
    assert.match(misspellings[0], /^Canvas\/Play: sizeDelt is not a known key/);
    assert.match(misspellings[1], /^Canvas\/Play: image.colour is not a known key/);
  });
}
