// Text that the browser draws: other scripts and emoji.
import assert from 'node:assert/strict';
import { inPage, withKit } from '../support/browser.js';
import { test } from '../support/either-browser.js';

test('with no font supplied, each script looks as the browser itself sets it', async () => {
  const samples = [
    '获得传说之剑',
    '日本語のテキスト',
    '한국어 텍스트',
    'مرحبا بالعالم',
    'שָׁלוֹם עולם',
    'नमस्ते क्षत्रिय हिन्दी',
    'สวัสดีชาวโลก',
    'Привет żółć e\u0301',
    '👨‍👩‍👧👍🏽🇯🇵❤️',
  ];
  const overlaps = await inPage(async (kit, samples) => {
    const { root, draw } = await kit.show([kit.box(0, 0, 400, 60, { text: { fontSize: 40 } })], {
      width: 400,
      height: 60,
    });
    return samples.map((text) => {
      root.children[0].text.text = text;
      const lang = /[ぁ-ヺ]/.test(text) ? 'ja' : 'zh-CN';
      return kit.inkOverlap(draw(), text, { font: '40px Arial', lang }, 37);
    });
  }, samples);
  for (const [index, overlap] of overlaps.entries())
    assert.ok(overlap > 0.8, `${samples[index]}: ${overlap}`);
});

test('F17: emoji stay whole and in colour when wrapped, spaced or cut', async () => {
  const emoji = ['👨‍👩‍👧‍👦', '👍🏽', '🇯🇵'];
  const { count, alone, found } = await inPage(async (kit, emoji) => {
    const { root, draw } = await kit.show([{ text: { fontSize: 20, color: 'blue' } }]);
    const [label] = root.children;
    const inkOf = (text, width = 100) => {
      label.set({
        sizeDelta: [width, 100],
        text: { characterSpacing: 0, horizontalOverflow: 'wrap', ...text },
      });
      const { count } = draw();
      return [count((...pixel) => pixel[3] > 0), count((red) => red > 0)];
    };
    const alone = emoji.map((text) => inkOf({ text }));
    const text = emoji.join('');
    const found = [inkOf({ text }, 30), inkOf({ text }, 5), inkOf({ text, characterSpacing: 40 })];
    found.push(inkOf({ text, horizontalOverflow: 'truncate' }, 60));
    return { count: label.text.characterCount, alone, found };
  }, emoji);
  const sum = (parts) => [0, 1].map((index) => parts.reduce((all, part) => all + part[index], 0));
  assert.equal(count, 3);
  assert.ok(alone.every(([, reddish]) => reddish > 100));
  assert.deepEqual(found, [sum(alone), sum(alone), sum(alone), sum(alone.slice(0, 2))]);
});

const rightToLeftLines = (parts, width) =>
  inPage(
    async (kit, [parts, width]) => {
      const { linesOf } = await import('/tests/support/lines.js');
      const text = { fontSize: 20, isRightToLeftText: true };
      const { root } = await kit.show([kit.box(0, 0, width, 100, { text })], { width });
      const [label] = root.children;
      const lines = linesOf(label, parts);
      return { lines, topRight: parts[label.text.linkAt(width - 2, 90)] };
    },
    [parts, width],
  );

test('F18: Arabic wraps from the top right, with a name and a number left to right', async () => {
  const parts = [
    'مرحبا',
    ' ',
    'Ada',
    ' ',
    'Byron',
    ' ',
    'لديك',
    ' ',
    '2',
    '5',
    ' ',
    'رسالة',
    ' ',
    'جديدة',
    ' ',
    'في',
    ' ',
    'صندوقك',
  ];
  const { lines, topRight } = await rightToLeftLines(parts, 160);
  assert.equal(topRight, 'مرحبا');
  assert.equal(lines.length, 3);
  assert.deepEqual(lines[0], ['Ada', 'Byron', 'مرحبا']);
  assert.deepEqual(lines[1].slice(-4), ['رسالة', '2', '5', 'لديك']);
});

test('F19: in a right-to-left label, the Arabic is rightmost and the mark leftmost', async () => {
  const { lines } = await rightToLeftLines(['مرحبا', ' ', 'World', '!'], 300);
  assert.deepEqual(lines, [['!', 'World', 'مرحبا']]);
});

test('a word of a shaped script that is wider than its line loses no letter', async () => {
  const { inks, lines } = await inPage(async (kit) => {
    const text = { text: 'กขคงจฉชซ'.repeat(5), fontSize: 16, horizontalOverflow: 'overflow' };
    const { root, draw } = await kit.show([kit.box(0, 0, 50, 300, { text })], {
      width: 600,
      height: 300,
    });
    const ink = () => draw().data.reduce((sum, byte) => sum + byte, 0);
    const inks = [ink()];
    root.children[0].text.horizontalOverflow = 'wrap';
    return { inks: [...inks, ink()], lines: root.children[0].text.lineCount };
  });
  assert.ok(lines >= 7 && Math.abs(inks[0] / inks[1] - 1) < 0.02, `${lines} lines, ${inks}`);
});

test('F20: 8,000 Chinese characters stream past a score with bounded memory', async () => {
  const { wrong, pages } = await inPage(async (kit) => {
    const size = { width: 420, height: 300 };
    const chat = (frame) => ({
      text: String.fromCodePoint(
        ...Array.from({ length: 100 }, (_, at) => 0x4e00 + (frame % 80) * 100 + at),
      ),
      fontSize: [30, 34, 38][frame % 3],
    });
    const scene = (frame) => [
      kit.box(0, 0, 420, 270, { text: chat(frame) }),
      kit.box(0, 270, 420, 30, { text: { text: 'Score 得分 120' } }),
    ];
    const { ui, root, pixels, draw } = await kit.show(scene(0), size);
    const scoreOf = ({ data }) => ({ data: data.subarray(420 * 280 * 4) });
    let [wrong, pages] = [0, 0];
    for (let frame = 1; frame <= 80; frame++) {
      root.children[0].set({ text: chat(frame) });
      const [before, now] = [ui.stats.atlasPages, draw()];
      wrong += kit.countDifferences(scoreOf(pixels), scoreOf(now));
      pages = Math.max(pages, ui.stats.atlasPages);
      // Whenever the atlas has grown or been emptied, and at the end.
      if (ui.stats.atlasPages === before && frame < 80) continue;
      const fresh = await kit.show(scene(frame), size);
      wrong += kit.countDifferences(fresh.pixels, now);
      fresh.ui.destroy();
    }
    return { wrong, pages };
  });
  assert.equal(wrong, 0);
  assert.ok(pages <= 4, `${pages} pages`);
});

test('F24: noise in what is read from a canvas leaves no speck', () =>
  withKit(async (page) => {
    const { strays, changed } = await page.evaluate(async () => {
      const label = (y, more) =>
        kit.box(0, y, 200, 100, { text: { text: '小ب😀', fontSize: 50, ...more } });
      const picture = async () =>
        (
          await kit.show([label(0), label(100, { glyphMode: 'distanceField', outlineWidth: 4 })], {
            width: 200,
            height: 200,
          })
        ).pixels;
      const clean = await picture();
      const { prototype } = OffscreenCanvasRenderingContext2D;
      const { getImageData } = prototype;
      let reads = 0;
      prototype.getImageData = function (...area) {
        const image = getImageData.apply(this, area);
        for (const at of image.data.keys()) image.data[at] += ((at * 7919 + reads) % 9) - 4;
        reads++;
        return image;
      };
      const noisy = await picture();
      const strays = noisy.data.filter((byte, at) => at % 4 === 3 && byte > 8 && !clean.data[at]);
      return {
        strays: reads ? strays.length : -1,
        changed: kit.countDifferences(clean, noisy, 40),
      };
    });
    assert.deepEqual({ strays, changed }, { strays: 0, changed: 0 });
  }));

test('new characters are uploaded together, and look as they do when they come one by one', async () => {
  const { uploads, differences, ink } = await inPage(async (kit) => {
    const characters = Array.from({ length: 120 }, (_, index) =>
      String.fromCharCode(index % 4 ? 0x4e00 + index * 31 : 0x41 + index / 4),
    );
    const show = () =>
      kit.show([kit.box(0, 0, 400, 200, { text: { fontSize: 16 } })], { width: 400, height: 200 });
    const [together, apart] = [await show(), await show()];
    const calls = kit.recordArguments(together.canvas, 'texSubImage3D');
    together.root.children[0].text.text = characters.join('');
    const picture = together.draw();
    for (const character of characters) {
      apart.root.children[0].text.text += character;
      apart.ui.frame(0);
    }
    return {
      uploads: calls.length,
      differences: kit.countDifferences(picture, apart.draw()),
      ink: picture.count((...pixel) => pixel[3] > 0),
    };
  });
  assert.ok(ink > 5000, `${ink} pixels`);
  assert.equal(differences, 0);
  assert.ok(uploads > 0 && uploads < 20, `${uploads} uploads`);
});

test('ideographs that share a square lose no ink, in any size or weight', async () => {
  const found = await inPage(async (kit) => {
    const text = String.fromCharCode(...Array.from({ length: 60 }, (_, at) => 0x4e00 + at * 347));
    // A named family has each character measured and drawn by itself.
    const fonts = { named: { family: 'Arimo' } };
    // The two fonts have other baselines, so the text keeps clear of the edges.
    const { root, draw } = await kit.show([kit.box(20, 20, 560, 360, { text: { text } })], {
      width: 600,
      height: 400,
    });
    await root.loadAssets({ fonts });
    const [label] = root.children;
    const inkIn = (style) => {
      label.set({ text: style });
      return draw().data.reduce((sum, value, at) => (at % 4 === 3 ? sum + value : sum), 0);
    };
    return [
      { fontSize: 11, fontStyle: 'normal' },
      { fontSize: 17.5, fontStyle: 'bold' },
      { fontSize: 44, fontStyle: 'normal' },
    ].map((style) => [inkIn({ ...style, font: null }), inkIn({ ...style, font: 'named' })]);
  });
  for (const [shared, measured] of found)
    assert.ok(measured > 1e5 && Math.abs(shared / measured - 1) < 0.001, `${shared}, ${measured}`);
});
