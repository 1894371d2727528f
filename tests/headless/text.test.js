import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertClose } from '../support/conformance.js';
import { fonts } from '../support/fonts.js';
import { load } from '../support/headless.js';

/** In the test font at size 10, an A is 5 wide, a space 2.5, and a line 10 high. */
async function preferred(text, width = 100, more = {}) {
  const label = { sizeDelta: [width, 0], text: { text, font: 'blocks', fontSize: 10, ...more } };
  const { root } = await load([label], { fonts });
  const { preferredWidth, preferredHeight } = root.children[0].layoutSizes;
  return [preferredWidth, preferredHeight].map((size) => Math.round(size * 100) / 100);
}

test('the preferred width is unwrapped, and the preferred height wrapped', async () => {
  assert.deepEqual(await preferred('AA AA AA'), [35, 10]);
  assert.deepEqual(await preferred('AA AA AA', 22.5), [35, 20]);
  assert.deepEqual(await preferred('AA AA AA', 22), [35, 30]);
  assert.deepEqual(await preferred('AA AA AA', 5, { horizontalOverflow: 'overflow' }), [35, 10]);
});

test('lines break after a hyphen, and inside a word only if it has a line to itself', async () => {
  assert.deepEqual(await preferred('A AA-AA', 23), [32.5, 20]);
  assert.deepEqual(await preferred('AAAAA', 10), [25, 30]);
  assert.deepEqual(await preferred('AAA', 0), [15, 30]);
  assert.deepEqual(await preferred('AA     ', 10), [22.5, 10]);
});

test('every kind of line end counts once, and lineSpacing acts between lines', async () => {
  assert.deepEqual(await preferred('A\nAA\r\nA\rA'), [10, 40]);
  assert.deepEqual(await preferred('A\nA\nA', 100, { lineSpacing: 1.5 }), [5, 40]);
  assert.deepEqual(await preferred(''), [0, 10]);
});

test("the default font has Arial's widths and kerning", async () => {
  const measure = (text) => preferred(text, 1e5, { font: null, fontSize: 2048 });
  // H, e, l, l and o are 1479, 1139, 455, 455 and 1139 units; the pair AV is 1366 × 2 − 152.
  assertClose(await measure('Hello'), [4667, 2355], 'Hello');
  assertClose((await measure('AV'))[0], 2580, 'AV');
});

test('a label fitted to its text never wraps it', async () => {
  const fit = { horizontalFit: 'preferredSize', verticalFit: 'preferredSize' };
  const { root } = await load([{ text: { text: 'Inventory is full' }, contentSizeFitter: fit }]);
  const [label] = root.children;
  for (let fontSize = 5; fontSize < 90; fontSize += 0.37) {
    label.text.fontSize = fontSize;
    assertClose(label.rect.height, (fontSize * 2355) / 2048, `height at ${fontSize}`);
  }
});

test('a new width changes the height of wrapped text in a group in the same frame', async () => {
  const { root } = await load(
    [
      {
        verticalLayoutGroup: {},
        contentSizeFitter: { verticalFit: 'preferredSize' },
        children: [{ text: { text: 'AA AA AA', font: 'blocks', fontSize: 10 } }],
      },
    ],
    { fonts },
  );
  const [panel] = root.children;
  assertClose(panel.rect.height, 10, 'wide');
  panel.setSizeDelta(12, 0);
  assertClose(panel.rect.height, 30, 'narrow');
});

test('text is kept as it was given', async () => {
  const { root } = await load([{ text: {} }]);
  for (const text of ['<b>a</b>', '\ufeffa\0b', '获得 😀', 'x'.repeat(10_000)]) {
    root.children[0].text.text = text;
    assert.equal(root.children[0].text.text, text);
  }
});

test('long texts read back as they were written, however they are added to or replaced', async () => {
  const { root } = await load([{ text: {} }, { text: {} }]);
  const labels = root.children.map((node) => node.text);
  const written = ['', ''];
  // The two halves of an emoji arrive apart, and the same number of bytes says something else.
  const additions = ['获得传说之剑\n'.repeat(60), '\ud83d', '\ude00', 'a', 'é'];
  for (let step = 0; step < 80; step++) {
    const which = (step >> 3) % 2;
    written[which] += additions[step % additions.length];
    if (step % 11 === 0) written[1 - which] = written[which].replace('剑', '刀');
    labels[1 - which].text = written[1 - which];
    for (const more of ['', '.']) {
      labels[which].text = written[which] + more;
      assert.equal(labels[which].text, (written[which] + more).toWellFormed());
      assert.equal(labels[1 - which].text, written[1 - which].toWellFormed());
    }
  }
});
