import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { createUI } from 'tenter';
import { arimoWoff, boldTtf, dataUrl, fonts } from '../support/fonts.js';
import { png } from '../support/headless.js';

const folder = mkdtempSync(join(tmpdir(), 'tenter-'));
after(() => rmSync(folder, { recursive: true }));

function save(name, content) {
  writeFileSync(join(folder, name), content);
  return pathToFileURL(join(folder, name));
}

save('a panel.png', Buffer.from(png(16, 16).split(',')[1], 'base64'));
const ui = await createUI({ width: 800, height: 600 });

const scene = {
  version: 1,
  sprites: {
    panel: { src: 'a panel.png', border: [4, 4, 4, 4] },
    unused: { src: 'a panel.png', rect: [1, 2, 3, 4], trim: [1, 0, 0, 0], filterMode: 'point' },
  },
  fonts: { bold: fonts.bold },
  root: {
    name: 'Canvas',
    canvas: { sortingOrder: 3 },
    children: [
      {
        name: 'Menü',
        sizeDelta: [400.1, 600],
        image: { sprite: 'panel', type: 'sliced', color: [1, 0.5, 0, 1], enabled: false },
        verticalLayoutGroup: { padding: { left: 1, right: 2, top: 3, bottom: 4 } },
        children: [{ text: { text: '"Paused"\n', font: 'bold' }, effects: [{ shadow: {} }] }],
      },
    ],
  },
};

async function assertFails(load, message) {
  const before = [ui.roots, ui.stats];
  await assert.rejects(load(), { name: 'TenterError', message });
  assert.deepEqual([ui.roots, ui.stats], before);
}

test('a scene file comes back from toJSON as it was written', async () => {
  const root = await ui.load(save('scene.json', JSON.stringify(scene)));
  ui.frame();
  assert.deepEqual(root.toJSON(), scene);
});

test('a byte order mark and CRLF line ends make no difference', async () => {
  const text = `\ufeff${JSON.stringify(scene, null, '\t').replaceAll('\n', '\r\n')}`;
  assert.deepEqual((await ui.load(save('windows.json', text))).toJSON(), scene);
});

test('a file that is not a scene says what it is instead', async () => {
  const text = JSON.stringify(scene);
  const fails = (content, message) =>
    assertFails(() => ui.load(save('bad.json', content)), message);
  await fails(Buffer.from(`\ufeff${text}`, 'utf16le'), /bad\.json is not UTF-8/);
  await fails(Buffer.from(text, 'latin1'), /bad\.json is not UTF-8/);
  await fails(text.slice(0, -1), /bad\.json is not valid JSON/);
  await fails('[]', /bad\.json is \[\]; expected an object/);
  await fails('{ "version": 2, "layers": [] }', /bad\.json: version is 2; expected 1/);
  await fails('{ "version": 1 }', /bad\.json: root is undefined/);
  await assertFails(() => ui.load(join(folder, 'absent.json')), /absent\.json: ENOENT/);
});

test('one bad asset names itself, and nothing of its scene is kept', async () => {
  const fails = (kind, bad, message) => {
    const broken = { ...scene, [kind]: { ...scene[kind], bad } };
    return assertFails(() => ui.load(broken, { baseUrl: `${pathToFileURL(folder)}/` }), message);
  };
  const src = 'a panel.png';
  await fails('sprites', { src: 'gone.png' }, /sprites\.bad: could not read .*gone\.png/);
  await fails('sprites', { src: 'scene.json' }, /sprites\.bad: .* is not a PNG/);
  await fails(
    'sprites',
    { src, rect: [8, 8, 9, 1] },
    /sprites\.bad \(in 16×16 pixels\) has a rect/,
  );
  await fails('sprites', { src, border: [9, 0, 9, 0] }, /sprites\.bad .* has a border/);
  await fails('sprites', { src, boarder: [] }, /sprites\.bad\.boarder is not a known key/);
  await fails('sprites', src, /sprites\.bad is "a panel\.png"; expected an object/);
  await fails('fonts', { src }, /fonts\.bad: .* is damaged, or is not a TTF/);
  await fails('fonts', { src: dataUrl(boldTtf.subarray(0, 9000)) }, /fonts\.bad: .* is damaged/);
  await fails(
    'fonts',
    { src: dataUrl(arimoWoff('400-normal').subarray(0, 9000)) },
    /fonts\.bad: .* is damaged/,
  );
});

test('a file over 64 MB is refused', async () => {
  const url = save('huge', '');
  truncateSync(url, 64 * 2 ** 20 + 1);
  await assertFails(() => ui.load(url), /huge: it is larger than the limit of 64 MB/);
  const withFont = { version: 1, fonts: { big: { src: url.href } }, root: {} };
  await assertFails(() => ui.load(withFont), /fonts\.big: .* limit of 64 MB/);
});

test('a scene that arrives after destroy is refused', async () => {
  const doomed = await createUI({ width: 1, height: 1 });
  const loading = doomed.load({ version: 1, fonts, root: {} });
  doomed.destroy();
  await assert.rejects(loading, /the UI was destroyed/);
});
