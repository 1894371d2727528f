import assert from 'node:assert/strict';
import { inPage } from '../support/browser.js';
import { test } from '../support/either-browser.js';
import { fonts } from '../support/fonts.js';

/**
 * Draws each label in turn. At size 40, A is a square of 20 from (20, 48). Gives the box round what
 * is more than half opaque, and the colours at the points.
 */
const draw = (labels, points = []) =>
  inPage(
    async (kit, { labels, points, fonts }) => {
      const { root, draw } = await kit.show([], { fonts });
      return labels.map(({ text, ...more }) => {
        const settings = {
          text: 'A',
          font: 'blocks',
          fontSize: 40,
          supportRichText: true,
          ...text,
        };
        const label = root.add(kit.box(20, 0, 80, 80, { text: settings, ...more }));
        const { at } = draw();
        label.destroy();
        const [xs, ys] = [[], []];
        for (let index = 0; index < 10_000; index++) {
          if (at(index % 100, index / 100)[3] < 128) continue;
          xs.push(index % 100);
          ys.push(Math.floor(index / 100));
        }
        const box = [Math.min(...xs), Math.min(...ys), Math.max(...xs) + 1, Math.max(...ys) + 1];
        return { box, colors: points.map(([x, y]) => at(x, y)) };
      });
    },
    { labels, points, fonts },
  );

test('dilation, spread, scale and offsets move the edges of letters by what they say', async () => {
  const shadow = { shadowColor: 'red', shadowOffset: [10, 0] };
  const cases = [
    [{}, [20, 48, 40, 68]],
    [{ textStyle: { faceDilate: 3 } }, [17, 45, 43, 71]],
    [{ textStyle: { faceDilate: -3 } }, [23, 51, 37, 65]],
    [{ text: { outlineWidth: 2 }, textStyle: { faceDilate: 3 } }, [15, 43, 45, 73]],
    [{ text: shadow, textStyle: { shadowSpread: 4 } }, [20, 44, 54, 72]],
    [{ text: shadow, textStyle: { shadowSpread: -4 } }, [20, 48, 46, 68]],
    [{ text: { text: 'AA' }, textStyle: { characterHorizontalScale: 1.5 } }, [20, 48, 80, 68]],
    [{ text: { text: 'A<voffset=-10>A' } }, [20, 38, 60, 68]],
    [{ text: { text: '<align=right>A' } }, [80, 48, 100, 68]],
  ];
  const drawn = await draw(cases.map(([label]) => label));
  assert.deepEqual(
    drawn.map(({ box }) => box),
    cases.map(([, box]) => box),
  );
});

test('a colorGradient runs across each character, and leaves the outline alone', async () => {
  const colorGradient = {
    topLeft: 'red',
    bottomLeft: 'red',
    topRight: 'blue',
    bottomRight: 'lime',
  };
  const points = [
    [21, 58],
    [38, 66],
    [38, 49],
    [41, 58],
    [18, 58],
  ];
  const drawn = await draw(
    [{}, { glyphMode: 'distanceField' }].map((more) => ({
      text: { text: 'AA', outlineWidth: 3, outlineColor: 'white', ...more },
      textStyle: { colorGradient },
    })),
    points,
  );
  for (const { colors } of drawn) {
    const strongest = colors.map((color) => 'rgb'[color.indexOf(Math.max(...color.slice(0, 3)))]);
    assert.equal(strongest.slice(0, 4).join(''), 'rbgr');
    assert.deepEqual(colors[4], [255, 255, 255, 255]);
  }
});

test("named colours are CSS's unless the style asks for TextMeshPro's", async () => {
  const labels = ['green', 'purple', 'orange', 'teal'].flatMap((name) =>
    ['css', 'textMeshPro'].map((colorNames) => ({
      text: { text: `<color=${name}>A` },
      textStyle: { colorNames },
    })),
  );
  const hex = ({ colors }) => Buffer.from(colors[0].slice(0, 3)).toString('hex');
  assert.equal(
    (await draw(labels, [[30, 58]])).map(hex).join(' '),
    '008000 00ff00 800080 a020f0 ffa500 ff8000 008080 008080',
  );
});

test('a mark is one box over its letters, whatever tags lie inside it', async () => {
  const text = '<mark=#0000ff80>A<color=red> </color>A</mark>A';
  const [{ box, colors }] = await draw(
    [{ text: { text } }],
    [
      [30, 58],
      [45, 75],
      [80, 58],
      [80, 75],
    ],
  );
  assert.deepEqual(box, [20, 40, 90, 80]);
  assert.deepEqual(colors, [
    [127, 127, 255, 255],
    [0, 0, 128, 128],
    [255, 255, 255, 255],
    [0, 0, 0, 0],
  ]);
});
