import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { createUI } from 'tenter';
import { inProject } from '../../tools/paths.ts';

const path = inProject('dist/tenter.wasm');
const bytes = new Uint8Array(readFileSync(path));
const start = (wasm) => createUI({ width: 300, height: 200, wasm });

test('the module can be given as a URL, bytes, a part of a buffer, or compiled', async () => {
  const part = Buffer.concat([Buffer.alloc(3), bytes]).subarray(3);
  for (const wasm of [
    pathToFileURL(path),
    bytes,
    bytes.buffer,
    part,
    await WebAssembly.compile(bytes),
  ]) {
    const root = await (await start(wasm)).load({ version: 1, root: {} });
    assert.equal(root.screenRect.width, 300);
  }
});

test('anything else is refused, with the reason', async () => {
  const fails = (wasm, message) => assert.rejects(start(wasm), { name: 'TenterError', message });
  await fails(bytes.subarray(0, 999), /the wasm option is not Tenter's WebAssembly module/);
  await fails(bytes.subarray(0, 8), /not Tenter's .*it has other exports/);
  await fails([0, 97], /wasm is \[0, 97\]; expected the URL of tenter\.wasm, its bytes/);
});
