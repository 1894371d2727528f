// TGA and PSD files, written here byte by byte from their specifications.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { importedCanvas, ref } from './unity-files.js';

async function pixelsOf(path, bytes) {
  const { files, notes } = await importedCanvas([{ Image: { m_Sprite: ref(21300000, path) } }], {
    [path]: Buffer.from(bytes),
  });
  const file = files.get(`sprites/${path}.png`);
  return file ? [...PNG.sync.read(Buffer.from(file)).data] : notes.join();
}

const tga = (type, bits, layout, ...data) => [
  ...[0, 0, type, ...Array(9).fill(0), 2, 0, 2, 0, bits, layout],
  ...data.flat(),
];

test('a TGA becomes a PNG, packed or not, from the bottom or the top', async () => {
  const [red, blue] = [
    [255, 0, 0, 255],
    [0, 0, 255, 128],
  ];
  const expected = [blue, red, red, red].flat();
  const [r, b] = [
    [0, 0, 255, 255],
    [255, 0, 0, 128],
  ];
  assert.deepEqual(await pixelsOf('a.tga', tga(2, 32, 8, r, r, b, r)), expected);
  assert.deepEqual(await pixelsOf('a.tga', tga(10, 32, 40, 0, b, 130, r)), expected);
  assert.deepEqual(
    await pixelsOf('a.tga', tga(11, 8, 0, 131, 9)),
    Array(4).fill([9, 9, 9, 255]).flat(),
  );
  assert.match(await pixelsOf('a.tga', tga(2, 32, 8, r)), /a.tga is cut off or damaged/);
});

const psd = (channels, depth, layers, ...image) => [
  ...[...Buffer.from('8BPS'), 0, 1, ...Array(6).fill(0), 0, channels, 0, 0, 0, 1, 0, 0, 0, 2],
  ...[0, depth, 0, 3, ...Array(8).fill(0), 0, 0, 0, layers.length, ...layers],
  ...image.flat(),
];

test("a PSD's flattened image becomes a PNG, without the white behind it", async () => {
  assert.deepEqual(
    await pixelsOf('a.psd', psd(3, 8, [], 0, 0, 1, 2, 3, 4, 5, 6)),
    [1, 3, 5, 255, 2, 4, 6, 255],
  );
  const clearLayer = [0, 0, 0, 2, 255, 255];
  const rows = [
    [255, 255],
    [1, 0, 204],
    [1, 0, 204],
    [1, 255, 51],
  ];
  const lengths = rows.flatMap((row) => [0, row.length]);
  assert.deepEqual(
    await pixelsOf('a.psd', psd(4, 8, clearLayer, 0, 1, lengths, ...rows)),
    [255, 0, 0, 255, 255, 0, 0, 51],
  );
  assert.match(await pixelsOf('a.psd', psd(3, 16, [], 0, 0)), /save it as PNG/);
});
