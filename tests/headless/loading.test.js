import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { getEventListeners } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { inProject } from '../../tools/paths.ts';
import { pngBytes, serveFiles, until } from '../support/file-server.js';
import { boldTtf, dataUrl } from '../support/fonts.js';
import { load, png, times } from '../support/headless.js';
import { frames, sheetPng } from '../support/sheets.js';

const scene = (more, root = {}) => ({ version: 1, ...more, root });
const icon = (src) => ({ sprites: { icon: { src } } });

function widthOf(parent, sprite = 'icon') {
  const node = parent.add({ image: { sprite } });
  const { preferredWidth } = node.layoutSizes;
  node.destroy();
  return preferredWidth;
}

test('F53: many files are fetched 16 at a time', async (t) => {
  const server = await serveFiles(t);
  const { ui } = await load();
  const paths = times(60, (index) => `/held/${index + 1}.png`);
  const sprites = Object.fromEntries(paths.map((path) => [path, { src: server.at(path) }]));
  const loading = ui.load(scene({ sprites }));
  for (const [index, path] of paths.entries()) {
    await until(() => server.held.size >= Math.min(16, 60 - index));
    assert.ok(server.held.size <= 16);
    await server.answer(path);
  }
  assert.equal(widthOf(await loading, paths[59]), 60);
});

test('F54: declaring the same names again and again leaves as much as doing it once', async () => {
  const { ui, root } = await load();
  const counts = [];
  for (let round = 1; round <= 20; round++) {
    const shop = { children: [{ image: { sprite: 'icon' } }, { template: 'part' }] };
    await root.loadAssets({ ...icon(png(round, 4)), templates: { part: {}, shop } });
    await root.loadAssets({ templates: { part: { name: `Part ${round}` } } });
    const copy = root.add({ template: 'shop' });
    assert.equal(copy.children[0].layoutSizes.preferredWidth, round);
    copy.destroy();
    counts.push([ui.stats.nodes, ui.world.libraries.assets.size]);
  }
  assert.deepEqual(counts.at(-1), counts[0]);
});

test('F55: scenes share a file for as long as any of them holds it', async (t) => {
  const big = Buffer.concat([boldTtf, Buffer.alloc(8 << 20)]);
  const sheet = JSON.stringify({ frames, meta: { image: 'sheet' } });
  const server = await serveFiles(t, { '/font': big, '/items': sheet, '/sheet': sheetPng });
  const { ui } = await load();
  const [src, items] = [server.at('/font'), { src: server.at('/items') }];
  const screen = (index) =>
    ui.load(
      scene({
        sprites: { [`icon${index}`]: { src: server.at('/9.png') } },
        spriteSheets: { items },
        fonts: { [`font${index}`]: index % 2 ? { src } : { src, bold: src } },
      }),
    );
  const roots = await Promise.all(times(4, screen));
  for (let index = 4; index < 8; index++) roots.push(await screen(index));
  assert.deepEqual(server.requests.toSorted(), ['/9.png', '/font', '/items', '/sheet']);
  assert.ok(ui.world.bytes.length < 2 * big.length);
  for (const root of roots) root.destroy();
  await screen(0);
  assert.equal(server.requests.length, 8);
});

test("cache: 'reload' fetches a file that has changed", async (t) => {
  const files = { '/a': pngBytes(5, 5) };
  const server = await serveFiles(t, files);
  const { ui, root } = await load([], icon(server.at('/a')));
  files['/a'] = pngBytes(6, 6);
  const again = await ui.load(scene(icon(server.at('/a'))), { cache: 'reload' });
  assert.deepEqual([widthOf(root), widthOf(again)], [5, 6]);
});

test('F56: an unloaded asset is freed once no graphic uses it', async (t) => {
  const server = await serveFiles(t);
  const { ui, root } = await load();
  const { nodes } = ui.stats;
  const assets = {
    ...icon(server.at('/7.png')),
    templates: { row: { image: { sprite: 'icon' } } },
  };
  await root.loadAssets(assets);
  const shown = root.add({ template: 'row' });
  root.unloadAssets(assets);
  assert.throws(() => root.add({ template: 'row' }), /there are none/);
  assert.equal(shown.layoutSizes.preferredWidth, 7);
  shown.destroy();
  assert.throws(() => widthOf(root), /there are none/);
  assert.equal(ui.stats.nodes, nodes);

  const loading = root.loadAssets({ sprites: { ...assets.sprites, kept: { src: png(3, 3) } } });
  root.unloadAssets({ sprites: ['icon'] });
  await loading;
  assert.deepEqual(Object.keys(root.toJSON().sprites), ['kept']);
  assert.equal(server.requests.length, 2);
  assert.throws(() => root.unloadAssets({ sprites: 'kept' }), /sprites is "kept"; expected a list/);
  root.unloadAssets();
  assert.equal(root.toJSON().sprites, undefined);
});

test('F56: many names for one file take the atlas that those on show need', async () => {
  const { ui, root } = await load([{ image: {} }]);
  const src = png(128, 128);
  let most = 0;
  for (let index = 0; index < 600; index++) {
    await root.loadAssets({ sprites: { [`user${index}`]: { src } } });
    root.children[0].image.sprite = `user${index}`;
    ui.frame();
    most = Math.max(most, ui.stats.atlasPages);
  }
  assert.ok(most >= 1 && most <= 4, `${most} pages`);
});

test('F61: tenter check gives the line and column', async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'tenter-'));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'menu.json'), '{\n  "version": 1,\n  "root": { "active": ture }\n}');
  const command = [inProject('dist/command.js'), 'check', 'menu.json'];
  const { stderr } = spawnSync(process.execPath, command, { cwd: folder, encoding: 'utf8' });
  assert.match(stderr, /menu\.json is not valid JSON: line 3, column 23: /);
});

test('F57: the order of the calls decides, whichever load arrives first', async (t) => {
  const server = await serveFiles(t);
  const { ui, root } = await load();
  const hud = ui.load(scene(icon(server.at('/held/10.png')), { name: 'HUD' }));
  await ui.load(scene(icon(server.at('/20.png')), { name: 'Menu' }));
  await server.answer('/held/10.png');
  await hud;
  assert.equal(ui.roots.map(({ name }) => name).join(), 'Canvas,HUD,Menu');
  assert.equal(widthOf(root), 20);

  const row = (name) => ({ templates: { row: { name } } });
  const slow = root.loadAssets({ ...icon(server.at('/held/30.png')), ...row('slow') });
  await root.loadAssets({ ...icon(server.at('/40.png')), ...row('fast') });
  await server.answer('/held/30.png');
  await slow;
  assert.deepEqual([widthOf(root), root.add({ template: 'row' }).name], [40, 'fast']);
});

test('a load that uses the names of an earlier one waits for it, and for no other', async (t) => {
  const shared = scene({ ...icon('/12.png'), templates: { row: { image: { sprite: 'icon' } } } });
  const server = await serveFiles(t, { '/held/shared': JSON.stringify(shared) });
  const { ui } = await load();
  ui.load(scene({ sprites: { other: { src: server.at('/held/never') } } })).catch(() => {});
  ui.load(server.at('/held/shared'));
  const user = ui.load(scene({}, { children: [{ template: 'row' }] }));
  await server.answer('/held/shared');
  assert.equal((await user).children[0].layoutSizes.preferredWidth, 12);

  ui.load(scene(icon(server.at('/held/13.png'))));
  const second = ui.load(scene({}, { children: [{ image: { sprite: 'icon' } }] }));
  await ui.load(scene(icon(server.at('/14.png'))));
  await server.answer('/held/13.png');
  assert.equal((await second).children[0].layoutSizes.preferredWidth, 13);
  ui.destroy();
});

test('F57: a hung load rejects and is aborted by its signal, its node or its UI', async (t) => {
  const server = await serveFiles(t);
  const { ui, root } = await load([{}]);
  const stop = new AbortController();
  const { signal } = stop;
  const font = { fonts: { font: { src: server.at('/held/b') } } };
  for (const [path, start, end, error] of [
    [
      'a',
      () => ui.load(server.at('/held/a'), { signal }),
      () => stop.abort(),
      { name: 'AbortError' },
    ],
    ['b', () => root.children[0].loadAssets(font), () => root.children[0].destroy(), /node was/],
    ['c', () => ui.load(scene(icon(server.at('/held/c')))), () => ui.destroy(), /UI was destroyed/],
  ]) {
    const loading = start();
    await until(() => server.held.has(`/held/${path}`));
    end();
    await assert.rejects(loading, error);
    await until(() => server.aborted.includes(`/held/${path}`));
  }
  assert.equal(getEventListeners(stop.signal, 'abort').length, 0);
});

test('aborting one load leaves its file to another, and a failure aborts the rest', async (t) => {
  const server = await serveFiles(t);
  const { ui } = await load();
  const stop = new AbortController();
  const same = scene(icon(server.at('/held/8.png')));
  const [first, second] = [ui.load(same, { signal: stop.signal }), ui.load(same)];
  stop.abort('enough');
  await assert.rejects(first, (reason) => reason === 'enough');
  await assert.rejects(ui.load(same, { signal: stop.signal }), (reason) => reason === 'enough');
  await server.answer('/held/8.png');
  assert.equal(widthOf(await second), 8);

  const [bad, hung] = [{ src: server.at('/held/absent') }, { src: server.at('/held/1.png') }];
  const failures = [
    assert.rejects(ui.load(scene({ sprites: { bad, hung } })), /sprites\.bad: .* 404/),
    assert.rejects(ui.load(scene({ sprites: { worse: bad } })), /sprites\.worse: .* 404/),
  ];
  await until(() => server.held.size === 2);
  await server.answer('/held/absent');
  await Promise.all(failures);
  await until(() => server.aborted.includes('/held/1.png'));
  assert.equal(ui.roots.length, 2);
});

test('progress rises with each file, and reaches 1 when the scene is there', async (t) => {
  const server = await serveFiles(t, { '/held/font': boldTtf });
  const { ui } = await load();
  const seen = [];
  const assets = {
    ...icon(server.at('/held/1.png')),
    fonts: { a: { src: server.at('/held/font') } },
  };
  const onProgress = (progress) => seen.push([progress, ui.roots.length]);
  const loading = ui.load(scene(assets), { onProgress });
  await server.answer('/held/1.png');
  await until(() => seen.at(-1)[0] > 0.4);
  assert.ok(seen.at(-1)[0] <= 0.5);
  await server.answer('/held/font');
  await loading;
  assert.deepEqual(
    [seen[0], seen.at(-1)],
    [
      [0, 1],
      [1, 2],
    ],
  );
  assert.ok(seen.every(([progress], index) => !index || progress > seen[index - 1][0]));
});

test('F60: a sheet brings its related packs, each once', async (t) => {
  const pack = (name, related) =>
    JSON.stringify({
      frames: { [name]: { frame: { x: 0, y: 0, w: name.length, h: 1 } } },
      meta: { image: `${name.length}.png`, related_multi_packs: related },
    });
  const server = await serveFiles(t, {
    '/art/0': pack('a', ['1', '2']),
    '/art/1': pack('bb', ['0', '2']),
    '/art/2': pack('ccc', ['0', '1']),
  });
  const spriteSheets = { items: { src: server.at('/art/0') } };
  const { root } = await load([], { spriteSheets });
  assert.equal(['a', 'bb', 'ccc'].map((name) => widthOf(root, name)).join(), '1,2,3');
  assert.equal(server.requests.length, 6);
  assert.deepEqual(root.toJSON().spriteSheets, spriteSheets);
});

test('F61: an error in a scene or a sheet has its line and column', async () => {
  const { ui } = await load();
  for (const [fault, column] of [
    ['{ "a": 1, }', 11],
    ['{ "a": ture }', 8],
    ["{ 'a': 1 }", 3],
    ['[1 2]', 4],
    ['// why', 1],
  ]) {
    for (const end of ['\n', '\r\n']) {
      const text = `\ufeff[${end}${`{ "k": 1, "k": 2 },${end}`.repeat(1298)}${fault}${end}]`;
      const src = dataUrl(Buffer.from(text));
      const message = new RegExp(`is not valid JSON: line 1300, column ${column}: `);
      await assert.rejects(ui.load(src), message);
      await assert.rejects(ui.load(scene({ spriteSheets: { items: { src } } })), message);
    }
  }
});
