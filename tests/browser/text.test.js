import assert from 'node:assert/strict';
import { test } from 'node:test';
import { colorsAt, inPage } from '../support/browser.js';
import { assertColors, clear, red } from '../support/colors.js';
import { fonts } from '../support/fonts.js';

/** Left, bottom, right and top of the ink of a label in the test font, on 100 by 100 pixels. */
const inkOf = (text, node) =>
  inPage(
    async (kit, [text, node, fonts]) => {
      const { pixels } = await kit.show([{ text, ...node }], { fonts });
      const inked = [...Array(10_000).keys()].filter((at) => pixels.data[at * 4 + 3] > 127);
      const [xs, ys] = [inked.map((at) => at % 100), inked.map((at) => Math.floor(at / 100))];
      return inked.length
        ? [Math.min(...xs), Math.min(...ys), Math.max(...xs) + 1, Math.max(...ys) + 1]
        : null;
    },
    [{ font: 'blocks', fontSize: 20, ...text }, node, fonts],
  );

test('alignment places the block of lines, and each line in it', async () => {
  assert.deepEqual(await inkOf({ text: 'AA' }), [0, 84, 20, 94]);
  assert.deepEqual(await inkOf({ text: 'AA\nA', alignment: 'middleCenter' }), [40, 34, 60, 64]);
  assert.deepEqual(await inkOf({ text: 'AA', alignment: 'lowerRight' }), [80, 4, 100, 14]);
});

test('lines that do not fit the height are dropped, unless they may overflow', async () => {
  const [text, node] = ['A\nA\nA', { sizeDelta: [100, 50] }];
  assert.deepEqual(await inkOf({ text }, node), [0, 39, 10, 69]);
  assert.deepEqual(await inkOf({ text, verticalOverflow: 'overflow' }, node), [0, 19, 10, 69]);
  assert.equal(await inkOf({ text }, { sizeDelta: [100, 9] }), null);
});

test('text that overflows into view from a rectangle out of sight is drawn', async () => {
  const text = { text: 'A'.repeat(20), horizontalOverflow: 'overflow' };
  assert.deepEqual(await inkOf(text, { anchoredPosition: [-190, 0] }), [0, 84, 10, 94]);
});

test("a CFF font's curves are whole", async () => {
  const scene = [{ text: { text: 'O', font: 'blocks', fontSize: 100, color: 'red' } }];
  const points = [
    [50, 50],
    [17, 17],
    [12, 12],
    [82, 82],
    [87, 87],
  ];
  assertColors(await colorsAt(scene, points, { fonts }), [red, red, clear, red, clear]);
});

test('text stays sharp when it is scaled up or moved by part of a pixel', async () => {
  const greys = await inPage(async (kit, fonts) => {
    const text = { text: 'A', font: 'blocks', fontSize: 10 };
    const { root, draw } = await kit.show([{ sizeDelta: [10, 10], text }], { fonts });
    root.children[0].set({ localScale: [8, 8], anchoredPosition: [0.4, 0.3] });
    const pixels = draw();
    return [(alpha) => alpha > 3 && alpha < 252, (alpha) => alpha >= 252].map((test) =>
      pixels.count((...pixel) => test(pixel[3])),
    );
  }, fonts);
  assert.deepEqual(greys, [0, 40 * 40]);
});

test("a supplied TTF is as wide as the browser's own setting of it", async () => {
  const [ours, theirs] = await inPage(async (kit, fonts) => {
    const text = 'AVATAR To Wave, café';
    document.fonts.add(await new FontFace('supplied', `url(${fonts.bold.src})`).load());
    const context = Object.assign(kit.paint(1, 1, () => {}).getContext('2d'), {
      font: '200px supplied',
    });
    const { root } = await kit.show([{ text: { text, font: 'bold', fontSize: 200 } }], { fonts });
    return [root.children[0].layoutSizes.preferredWidth, context.measureText(text).width];
  }, fonts);
  assert.ok(Math.abs(ours / theirs - 1) < 0.01, `${ours} against ${theirs}`);
});

test('a still label keeps its pixels while another churns the glyph atlas', async () => {
  const { wrong, pages } = await inPage(async (kit) => {
    const churner = {
      text: { text: 'MWQ@%&#BDGHKO', verticalOverflow: 'overflow', color: '#fff0' },
      canvasRenderer: { cullTransparentMesh: false },
    };
    const { ui, root, pixels, draw } = await kit.show([{ text: { text: 'Score 120' } }, churner]);
    let wrong = 0;
    const pages = [];
    for (let fontSize = 200; fontSize < 230; fontSize++) {
      root.children[1].text.fontSize = fontSize;
      wrong += kit.countDifferences(pixels, draw());
      pages.push(ui.stats.atlasPages);
    }
    return { wrong, pages };
  });
  assert.equal(wrong, 0);
  assert.ok(
    pages.some((count, at) => count < pages[at - 1]),
    'the atlas was never emptied',
  );
});
