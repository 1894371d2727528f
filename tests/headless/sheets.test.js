import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { dataUrl } from '../support/fonts.js';
import { load, png } from '../support/headless.js';
import { frames, jsonUrl, sheetOf, sheetPng } from '../support/sheets.js';

function nativeSize(root, sprite, image) {
  const node = root.add({ image: { sprite, ...image } });
  const { preferredWidth, preferredHeight } = node.layoutSizes;
  node.destroy();
  return [preferredWidth, preferredHeight];
}

const asArray = Object.entries(frames).map(([filename, frame]) => ({ filename, ...frame }));

test('the hash, array and multi-pack forms give upright sprites of the untrimmed size', async () => {
  const multiPack = { src: jsonUrl({ textures: [{ image: dataUrl(sheetPng), frames: asArray }] }) };
  for (const items of [sheetOf(), sheetOf(asArray), multiPack]) {
    const { root } = await load([], { spriteSheets: { items } });
    assert.deepEqual(
      Object.keys(frames)
        .map((name) => nativeSize(root, name))
        .join(' '),
      '20,10 30,20 30,20',
    );
  }
});

test("borders and scale come from the file, unless the scene's settings say otherwise", async () => {
  const frame = frames['turned.png'];
  const list = {
    pixi: { ...frame, borders: { left: 1, top: 2, right: 3, bottom: 4 } },
    phaser: { ...frame, scale9Borders: { x: 5, y: 3, w: 15, h: 10 } },
    set: frame,
  };
  const items = { ...sheetOf(list), frames: { set: { border: [6, 1, 6, 1] } } };
  const sharp = { ...sheetOf(list, { scale: '2' }), prefix: '2x/' };
  const { root } = await load([], { spriteSheets: { items, sharp } });
  const borders = Object.keys(list).map((name) => nativeSize(root, name, { type: 'sliced' }));
  assert.equal(borders.join(' '), '4,6 15,10 12,2');
  assert.deepEqual(nativeSize(root, '2x/set'), [15, 10]);
});

test("a sheet's picture is found beside it, and the scene is saved as it was written", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'tenter-'));
  t.after(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, 'art'));
  writeFileSync(join(folder, 'art/items.png'), sheetPng);
  writeFileSync(
    join(folder, 'art/items.json'),
    JSON.stringify({ frames, meta: { image: 'items.png' } }),
  );
  const scene = {
    version: 1,
    sprites: { 'plain.png': { src: png(7, 7) } },
    spriteSheets: { items: { src: 'art/items.json', filterMode: 'point' } },
    root: { canvas: {}, children: [{ image: { sprite: 'turned.png' } }] },
  };
  const { ui } = await load();
  const root = await ui.load(scene, { baseUrl: `${pathToFileURL(folder)}/` });
  assert.deepEqual(root.toJSON(), scene);
  assert.deepEqual(nativeSize(root, 'plain.png'), [7, 7]);
});

test('frames of one name from two scenes are saved apart', async () => {
  const { ui, root } = await load([{ image: { sprite: 'turned.png' } }], {
    spriteSheets: { items: sheetOf() },
  });
  const other = await ui.load({
    version: 1,
    spriteSheets: { items: sheetOf(frames, { scale: 2 }) },
    root: { children: [{ image: { sprite: 'turned.png' } }] },
  });
  other.children[0].parent = root;
  const again = await (await load()).ui.load(root.toJSON());
  assert.deepEqual(
    again.children.map((node) => node.layoutSizes.preferredWidth),
    [30, 15],
  );
});

test('a bad sheet names the place, and nothing is loaded', async () => {
  const { ui } = await load();
  const fails = async (spriteSheets, message) => {
    await assert.rejects(ui.load({ version: 1, spriteSheets, root: {} }), {
      name: 'TenterError',
      message,
    });
    assert.equal(ui.roots.length, 1);
  };
  await fails({ a: { src: jsonUrl(null) } }, /spriteSheets\.a: .* frames is undefined/);
  await fails({ a: { src: png(1, 1) } }, /is not UTF-8/);
  await fails({ a: { src: jsonUrl({ frames }) } }, /meta\.image is undefined/);
  await fails(
    { a: sheetOf({ b: { frame: { x: 0, y: 0, w: 1 } } }) },
    /frames\.b\.frame\.h is undefined/,
  );
  await fails({ a: sheetOf([frames['plain.png']]) }, /frames\[0\]\.filename is undefined/);
  const outside = { frame: { x: 0, y: 0, w: 60, h: 10 }, rotated: true };
  await fails(
    { a: sheetOf({ outside }) },
    /spriteSheets\.a: outside \(in 64×48 pixels\) has a rect/,
  );
  await fails({ a: sheetOf(), b: sheetOf() }, /plain\.png is also in spriteSheets\.a; give one/);
  await fails({ a: { ...sheetOf(), frames: { plian: {} } } }, /frames\.plian is not a known key/);
});
