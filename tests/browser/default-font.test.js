// The build trims the default font. What is left must set text as the whole file does.
import assert from 'node:assert/strict';
import opentype from 'opentype.js';
import woff from 'woff2sfnt-sfnt2woff';
import { inPage } from '../support/browser.js';
import { test } from '../support/either-browser.js';
import { arimoWoff, dataUrl } from '../support/fonts.js';

const file = woff.toSfnt(arimoWoff('400-normal'));
const codes = Object.keys(opentype.parse(Uint8Array.from(file).buffer).tables.cmap.glyphIndexMap);
const given = {
  fonts: { whole: { src: dataUrl(file) } },
  // Marks would make clusters, which the browser draws.
  characters: codes
    .map((code) => String.fromCodePoint(code))
    .filter((each) => !/\p{M}/u.test(each)),
};

test('every glyph of the default font has the pixels that the whole file gives', async () => {
  const { ink, differences } = await inPage(async (kit, { fonts, characters }) => {
    const line = characters.join(' ');
    const text = { text: `<size=13>${line}</size><size=34>${line}</size>` };
    const { root, pixels, draw } = await kit.show([], { fonts, width: 700, height: 500 });
    const label = root.add(kit.box(0, 0, 700, 500, { text }));
    const trimmed = draw();
    label.text.font = 'whole';
    return {
      ink: kit.countDifferences(pixels, trimmed),
      differences: kit.countDifferences(trimmed, draw()),
    };
  }, given);
  assert.ok(ink > 20_000, `${ink} pixels of ink`);
  assert.equal(differences, 0);
});

test('every pair of the default font is kerned as in the whole file', async () => {
  const [trimmed, whole] = await inPage(async (kit, { fonts, characters }) => {
    const { root } = await kit.show([], { fonts });
    return [null, 'whole'].map((font) => {
      const label = root.add({ text: { font, fontSize: 100, supportRichText: false } });
      return characters.map((character) => {
        label.text.text = characters.join(character);
        return label.layoutSizes.preferredWidth;
      });
    });
  }, given);
  assert.ok(new Set(whole).size > 30);
  assert.deepEqual(trimmed, whole);
});
