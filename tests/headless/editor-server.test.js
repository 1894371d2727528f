import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { test } from 'node:test';
import { inProject } from '../../tools/paths.ts';
import { startEditing } from '../support/editing.js';

/** Asks as the editor's own page would, unless `headers` says otherwise. */
async function clientOf({ url }) {
  const { origin, port } = new URL(url);
  const ask = (method, path, body, headers = { origin }) =>
    new Promise((resolve, reject) => {
      const options = { host: '127.0.0.1', port, method, path, headers, agent: false };
      const read = async (response) => [
        response.statusCode,
        `${Buffer.concat(await response.toArray())}`,
      ];
      request(options, (response) => resolve(read(response)))
        .on('error', reject)
        .end(body);
    });
  const api = `/.tenter/${/data-scene="(\w+)"/.exec((await ask('GET', '/'))[1])[1]}`;
  const save = (text, expected, headers) =>
    ask('PUT', `${api}/scene`, JSON.stringify({ text, expected }), headers);
  return { ask, api, save, port };
}

const tenter = (...words) =>
  spawnSync(process.execPath, [inProject('dist/command.js'), ...words], { encoding: 'utf8' });

test('it makes a valid scene where there is none, and refuses what it could not save whole', async (t) => {
  const { file, folder, url } = await startEditing(t, undefined, 'new/my scene.json');
  assert.match(url, /^http:\/\/127\.0\.0\.1:/);
  assert.equal(tenter('check', file).status, 0);
  writeFileSync(join(folder, 'wide.json'), Buffer.from('\ufeff{}', 'utf16le'));
  assert.match(tenter('edit', join(folder, 'wide.json')).stderr, /wide\.json is not UTF-8/);
  assert.equal(tenter('edit', join(folder, 'notes.txt')).status, 2);
});

test('only its own page can read or write', async (t) => {
  const editing = await startEditing(t, '{}');
  const { ask, api, save, port } = await clientOf(editing);
  const rebound = `other.test:${port}`;
  const strangers = [
    { origin: 'https://other.test' },
    { origin: 'http://127.0.0.1:1' },
    { origin: 'null' },
    { origin: `http://${rebound}`, host: rebound },
    { 'sec-fetch-site': 'same-site' },
  ];
  for (const headers of strangers) {
    assert.equal((await save('[]', '{}', headers))[0], 403);
    assert.equal((await ask('PUT', `${api}/file?a.png`, 'x', headers))[0], 403);
    assert.equal((await ask('GET', '/scene.json', '', headers))[0], 403);
  }
  assert.equal((await save('[]', '{}', {}))[0], 403);
  assert.equal((await ask('PUT', '/.tenter/0123/scene', '{"text":"[]","expected":"{}"}'))[0], 404);
  assert.deepEqual([editing.read(), readdirSync(editing.folder)], ['{}', ['scene.json']]);
});

test("saving replaces only the version that the page knew, and keeps the file's mark, line ends, mode and link", async (t) => {
  const editing = await startEditing(t, '\ufeff{\r\n}\r\n');
  const link = join(editing.folder, 'link.json');
  symlinkSync(editing.file, link);
  chmodSync(editing.file, 0o640);
  await editing.stop();
  await editing.start(link);
  const { ask, api, save } = await clientOf(editing);
  const { ino } = statSync(editing.file);
  assert.equal(JSON.parse((await ask('GET', `${api}/scene`))[1]), '{\n}\n');
  assert.deepEqual(await save('[]', 'an older text'), [200, 'false']);
  assert.deepEqual(await save('[\n]\n', '{\n}\n'), [200, 'true']);
  assert.equal(editing.read(), '\ufeff[\r\n]\r\n');
  assert.notEqual(statSync(editing.file).ino, ino, 'a whole new file took its place');
  assert.deepEqual(
    [statSync(editing.file).mode & 0o777, lstatSync(link).isSymbolicLink()],
    [0o640, true],
  );
});

test('pictures and fonts go beside the scene, over nothing; no other file is written or served', async (t) => {
  const editing = await startEditing(t, undefined, 'ui/scene.json');
  const { folder } = editing;
  const { ask, api } = await clientOf(editing);
  const add = (name, body) => ask('PUT', `${api}/file?${encodeURIComponent(name)}`, body);
  assert.deepEqual(await add('../../a.png', 'one'), [200, '"sprites/_a.png"']);
  assert.deepEqual(await add('../../a.png', 'two'), [200, '"sprites/_a-2.png"']);
  assert.deepEqual(await add('../../a.png', 'one'), [200, '"sprites/_a.png"']);
  assert.equal(readFileSync(join(folder, 'ui/sprites/_a.png'), 'utf8'), 'one');
  assert.equal((await add('page.html', 'x'))[0], 400);
  mkdirSync(join(folder, 'outside'));
  symlinkSync(join(folder, 'outside'), join(folder, 'ui/fonts'));
  assert.equal((await add('a.ttf', 'x'))[0], 400);
  assert.deepEqual(readdirSync(join(folder, 'outside')), []);

  for (const file of ['ui/notes.json', 'outside/b.png']) writeFileSync(join(folder, file), 'x');
  assert.deepEqual(await ask('GET', '/sprites/_a.png'), [200, 'one']);
  for (const path of ['/notes.json', '/..%2Foutside/b.png', '/fonts/b.png']) {
    assert.equal((await ask('GET', path))[0], 404, path);
  }
});
