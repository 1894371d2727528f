import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { inProject } from '../../tools/paths.ts';
import { withPage } from '../support/browser.js';
import { readTree, scratchFolder, writeTree } from './disk.js';
import { canvas, gameObject, png, project, ref, unityFile, unityPackage } from './unity-files.js';

const command = inProject('dist/command.js');

const tenter = (cwd, ...words) =>
  spawnSync(process.execPath, [command, ...words], { cwd, encoding: 'utf8' });

const showing = (path) => ({ Image: { m_Sprite: ref(21300000, path) } });

const game = project({
  'Assets/Scenes/Menu.unity': unityFile(
    canvas([{ name: 'Logo', ...showing('Assets/Art/logo.png'), 'Assets/Spin.cs': {} }]),
  ),
  'Assets/Art/logo.png': png(4, 4),
  'Assets/Art/unused.png': png(4, 4),
  'Assets/Spin.cs': '',
  'Assets/Binary.prefab': Buffer.alloc(20),
});

function withGame(t) {
  const folder = scratchFolder(t);
  writeTree(join(folder, 'game'), game);
  return folder;
}

test('import finds the enclosing project, writes what check accepts, and leaves its input alone', (t) => {
  const folder = withGame(t);
  const before = readTree(join(folder, 'game'));
  const { status, stdout } = tenter(
    join(folder, 'game/Assets/Scenes'),
    'import',
    'Menu.unity',
    '--out',
    '../../../ui',
  );
  assert.equal(status, 0);
  assert.match(stdout, /Spin.cs: on Canvas\/Logo\n\nWrote .*Menu.json/);
  assert.deepEqual(
    [...readTree(join(folder, 'ui')).keys()],
    ['Menu.d.ts', 'Menu.json', 'Menu.report.txt', 'sprites/Art/logo.png'],
  );
  assert.deepEqual(readTree(join(folder, 'game')), before);
  assert.equal(tenter(folder, 'check', 'ui/Menu.json').status, 0);
});

test('--project serves a file that lies outside it, and a package that lacks an asset', (t) => {
  const folder = withGame(t);
  const menu = game.get('Assets/Scenes/Menu.unity');
  writeTree(folder, [
    ['Loose.unity', menu],
    ['a.unitypackage', unityPackage(project({ 'Assets/Packed.unity': menu }))],
  ]);
  assert.equal(
    tenter(folder, 'import', 'Loose.unity', 'a.unitypackage', '--project', 'game', '--out', 'ui')
      .status,
    0,
  );
  assert.deepEqual(
    [...readTree(join(folder, 'ui')).keys()].filter((path) => /json|png/.test(path)),
    ['Loose.json', 'Packed.json', 'sprites/Art/logo.png'],
  );
});

test('no name in a package leads outside --out, or to a file that cannot be loaded', (t) => {
  const folder = scratchFolder(t);
  const images = [
    '../../up.png',
    `${folder}/absolute.png`,
    '..\\..\\back.png',
    'Assets/CON.png',
    'Assets/a%20b?.png',
    `Assets/${'長'.repeat(200)}.png`,
  ];
  const canvases = ['../../escape', '', 'a', 'A'].map((name) =>
    gameObject({ name, Canvas: {}, children: images.map(showing) }),
  );
  const assets = {
    '../.unity': unityFile(canvases),
    ...Object.fromEntries(images.map((path) => [path, png(4, 4)])),
  };
  writeTree(folder, [['a.unitypackage', unityPackage(project(assets))]]);
  assert.equal(tenter(folder, 'import', 'a.unitypackage', '--out', 'a/b/ui').status, 0);
  const written = [...readTree(folder).keys()].filter((path) => path !== 'a.unitypackage');
  assert.deepEqual(
    written.filter((path) => !path.startsWith('a/b/ui/')),
    [],
  );
  assert.equal(new Set(written.map((path) => path.toLowerCase())).size, 4 * 3 + images.length);
  assert.equal(
    tenter(folder, 'check', ...written.filter((path) => path.endsWith('.json'))).status,
    0,
  );
});

test('import follows no link out of --out, and replaces no input', (t) => {
  const folder = withGame(t);
  const run = (out) => tenter(folder, 'import', 'game/Assets/Scenes/Menu.unity', '--out', out);
  writeTree(folder, [['elsewhere/kept', 'kept']]);
  for (const out of ['one', 'two']) mkdirSync(join(folder, out));
  symlinkSync(join(folder, 'elsewhere'), join(folder, 'one/sprites'));
  symlinkSync(join(folder, 'elsewhere/kept'), join(folder, 'two/Menu.json'));
  assert.match(run('one').stderr, /sprites leads outside --out/);
  assert.equal(run('two').status, 0);
  assert.deepEqual([...readTree(join(folder, 'elsewhere'))], [['kept', Buffer.from('kept')]]);
  symlinkSync(join(folder, 'game/Assets'), join(folder, 'game/sprites'));
  assert.match(run('game').stderr, /logo.png is one of the files being imported/);
});

test('help exits with 0, failure with 1 and misuse with 2, and none shows a stack', (t) => {
  const folder = withGame(t);
  writeTree(folder, [
    ['bad.json', '{ "version": 1, "root": { "name": "Canvas", "image": { "type": "slice" } } }'],
    ['shaded.json', '{ "version": 1, "root": { "image": {}, "material": { "name": "glow" } } }'],
    ['custom.json', '{ "version": 1, "root": { "customGraphic": { "name": "radar" } } }'],
  ]);
  for (const [words, status, message] of [
    ['--help', 0, /import.*\n.*preview.*\n.*check/],
    ...['import', 'preview', 'check'].map((name) => [
      `${name} --help`,
      0,
      new RegExp(`^Usage: tenter ${name}`),
    ]),
    ['--version', 0, /^\d+\.\d+\.\d+/],
    ['export', 2, /export is not a command/],
    ['import game/Assets/Binary.prefab', 2, /--out is needed/],
    ['check --strict bad.json', 2, /--strict/],
    ['preview bad.json --port x', 2, /--port is "x"/],
    ['import gone.unity --out ui', 1, /gone.unity does not exist/],
    ['import game/Assets/Binary.prefab --out ui', 1, /Force Text/],
    [
      'import game/Assets/Binary.prefab game/Assets/Scenes/Menu.unity --out ui',
      1,
      /Force Text[\s\S]*Wrote/,
    ],
    ['check shaded.json custom.json', 0, /shaded.json is valid\ncustom.json is valid/],
    ['check bad.json', 1, /^bad.json: Canvas: image.type is "slice"; expected one of/],
  ]) {
    const result = tenter(folder, ...words.split(' '));
    assert.equal(result.status, status, words);
    assert.match(result.stdout + result.stderr, message);
    assert.doesNotMatch(result.stderr, /^\s+at /m);
  }
});

test('preview draws a scene, follows its changes, shows its errors and serves nothing else', async (t) => {
  const folder = scratchFolder(t);
  const save = (image) => {
    const scene = {
      version: 1,
      sprites: { dot: { src: '../art/点.png' } },
      spriteSheets: { icons: { src: 'sheets/icons.json' } },
      root: { children: [{ image }] },
    };
    writeTree(folder, [['ui/菜单.json', JSON.stringify(scene)]]);
  };
  writeTree(folder, [
    ['art/点.png', png(4, 4)],
    ['ui/private.txt', 'private'],
    ['ui/菜单.report.txt', 'Scripts:\n  Spin.cs'],
    [
      'ui/sheets/icons.json',
      JSON.stringify({
        frames: { a: { frame: { x: 0, y: 0, w: 4, h: 4 } } },
        meta: { image: 'icons.png' },
      }),
    ],
    ['ui/sheets/icons.png', png(4, 4)],
  ]);
  save({ color: 'red' });
  const preview = spawn(process.execPath, [command, 'preview', 'ui/菜单.json', '--port', '0'], {
    cwd: folder,
  });
  t.after(() => preview.kill());
  const [url] = /http:\/\/127\.0\.0\.1:\d+\//.exec(await once(preview.stdout, 'data'));

  await withPage(url, async (page) => {
    const centre = async () => [
      ...PNG.sync.read(await page.screenshot({ clip: { x: 400, y: 300, width: 1, height: 1 } }))
        .data,
    ];
    const until = (color) =>
      page.waitForFunction(
        (wanted) => `${window.ui?.roots.map((root) => root.children[0].image.color)}` === wanted,
        color,
      );
    await until('1,0,0,1');
    assert.deepEqual(await centre(), [255, 0, 0, 255]);
    assert.match(await page.textContent('#report'), /Spin.cs/);
    save({ type: 'slice' });
    assert.match(await page.getByRole('alert').textContent(), /image.type is "slice"/);
    assert.deepEqual(await centre(), [255, 0, 0, 255]);
    save({ color: 'blue' });
    await until('0,0,1,1');
    assert.deepEqual(await centre(), [0, 0, 255, 255]);
    assert.ok(await page.locator('pre').isHidden());
  });

  const statusOf = async (path, headers) =>
    (await once(get(url + path, { headers }), 'response'))[0].resume().statusCode;
  assert.equal(await statusOf('private.txt'), 404);
  assert.equal(await statusOf(encodeURI('菜单.json')), 200);
  assert.equal(await statusOf(encodeURI('菜单.json'), { host: 'example.com' }), 403);
});

test('the Node sample in the Unity page runs', (t) => {
  const folder = withGame(t);
  const [, sample] = /^```mjs\n([\s\S]*?)^```/m.exec(
    readFileSync(inProject('docs/unity.md'), 'utf8'),
  );
  const code = sample.replace(
    "'tenter/unity'",
    JSON.stringify(import.meta.resolve('tenter/unity')),
  );
  const { stdout } = spawnSync(process.execPath, ['--input-type=module', '--eval', code], {
    cwd: folder,
    encoding: 'utf8',
  });
  assert.match(stdout, /"name": "Logo"[\s\S]*Spin.cs/);
});
