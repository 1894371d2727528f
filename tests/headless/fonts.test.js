import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createUI } from 'tenter';
import { assertClose } from '../support/conformance.js';
import { blocksOtf, boldTtf, damaged, dataUrl, fonts, sourceOf } from '../support/fonts.js';
import { load } from '../support/headless.js';

async function widthIn(font, text, more) {
  const label = { text: { text, font: 'font', fontSize: 2048, ...more } };
  const { root } = await load([label], { fonts: { font } });
  return root.children[0].layoutSizes.preferredWidth;
}

// In Arial's 2,048 units, b is 1139 wide, and 1251 in bold.
test('a character comes from the first typeface that has it, then from the default', async () => {
  assertClose(
    await widthIn({ ...fonts.blocks, fallbacks: [fonts.bold] }, 'Ab'),
    1024 + 1251,
    'chain',
  );
  assertClose(await widthIn(fonts.blocks, 'Ab'), 1024 + 1139, 'default');
});

test("a style takes the font's own face, or the nearest", async () => {
  const font = { src: sourceOf('arimo', 'ttf'), bold: fonts.bold.src };
  assertClose(await widthIn(font, 'b', { fontStyle: 'bold' }), 1251, 'bold');
  assertClose(await widthIn(font, 'b', { fontStyle: 'boldAndItalic' }), 1251, 'both');
  assertClose(await widthIn(font, 'b', { fontStyle: 'italic' }), 1139, 'italic');
});

test('headless, what only a browser reads is measured in the next typeface', async () => {
  for (const font of [{ src: sourceOf('inter', 'woff2') }, { family: 'serif' }]) {
    assertClose(await widthIn({ ...font, fallbacks: [fonts.bold] }, 'b'), 1251, 'fallback');
  }
});

test('a wrong description names its place', async () => {
  const cases = [
    [{}, /fonts\.font\.src is undefined; expected a URL/],
    [null, /fonts\.font is null; expected an object/],
    [{ family: 'serif', bold: 'b.ttf' }, /fonts\.font has both family and bold/],
    [{ ...fonts.bold, weight: 0 }, /fonts\.font\.weight is 0/],
    [
      { ...fonts.bold, fallbacks: ['x.ttf'] },
      /fonts\.font\.fallbacks\[0\] is "x\.ttf"; expected an object/,
    ],
    [{ ...fonts.bold, fallbacks: Array(16).fill(fonts.bold) }, /at most 15 typefaces/],
    [
      { ...fonts.bold, fallbacks: [{ ...fonts.bold, italic: dataUrl([1]) }] },
      /fonts\.font\.fallbacks\[0\]\.italic: .* is damaged/,
    ],
  ];
  for (const [font, message] of cases) await assert.rejects(widthIn(font, ''), message);
});

test('toJSON keeps a font whole, with URLs that work from its scene', async () => {
  const { root } = await load([{ text: {} }], { fonts: { own: fonts.blocks } });
  const other = {
    family: 'serif',
    weight: 600,
    fallbacks: [{ src: 'arimo-latin-400-normal.woff' }],
  };
  const baseUrl = new URL('../../node_modules/@fontsource/arimo/files/', import.meta.url);
  await root.children[0].loadAssets({ fonts: { other } }, { baseUrl });
  const fallbacks = [{ src: `${baseUrl}arimo-latin-400-normal.woff` }];
  const saved = root.toJSON();
  assert.deepEqual(saved.fonts, { own: fonts.blocks });
  assert.deepEqual(saved.root.children[0].assets.fonts, { other: { ...other, fallbacks } });
});

test('a damaged font is refused by name or works, and never traps', async () => {
  const ui = await createUI({ width: 800, height: 600 });
  const text = { text: 'AVO To café Å', font: 'hurt', fontStyle: 'boldAndItalic' };
  let refused = 0;
  for (let seed = 0; seed < 400; seed++) {
    const hurt = { src: dataUrl(damaged(seed % 4 < 2 ? boldTtf : blocksOtf, seed)) };
    try {
      const root = await ui.load({ version: 1, fonts: { hurt }, root: { children: [{ text }] } });
      ui.frame();
      root.destroy();
    } catch (error) {
      assert.match(error.message, /^scene: fonts\.hurt: .* is damaged/);
      refused++;
    }
  }
  assert.ok(refused > 100 && refused < 400, `${refused} were refused`);
});
