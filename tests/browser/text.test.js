import assert from 'node:assert/strict';
import { colorsAt, inPage } from '../support/browser.js';
import { assertColors, blue, clear, lime, red, white } from '../support/colors.js';
import { test } from '../support/either-browser.js';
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

test('text stays sharp when it is moved by part of a pixel, scaled up or turned', async () => {
  const [moved, scaled, turned] = await inPage(async (kit, fonts) => {
    const text = { text: 'A', font: 'blocks', fontSize: 10 };
    const { root, draw } = await kit.show([{ sizeDelta: [10, 10], text }], { fonts });
    return [{ anchoredPosition: [0.4, 0.3] }, { localScale: [8, 8] }, { rotation: 30 }].map(
      (edit) => {
        root.children[0].set(edit);
        const { count, data } = draw();
        const area = data.reduce((sum, byte, at) => (at % 4 === 3 ? sum + byte / 255 : sum), 0);
        return { area, greys: count((...pixel) => pixel[3] > 3 && pixel[3] < 252) };
      },
    );
  }, fonts);
  assert.deepEqual(moved, { area: 25, greys: 0 });
  // The square is 40 pixels a side. A sharp edge is one pixel wide.
  for (const { area, greys } of [scaled, turned]) {
    assert.ok(Math.abs(area - 1600) < 16 && greys <= 164, `${area} covered, ${greys} grey`);
  }
});

test('a still label keeps its pixels while another churns the glyph atlas', async () => {
  const { wrong, pages } = await inPage(async (kit) => {
    const churner = {
      text: {
        text: 'MWQ@%&#BDGHKO',
        verticalOverflow: 'overflow',
        color: '#fff0',
        glyphMode: 'bitmap',
      },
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

test('small text is as crisp as the browser draws it', async () => {
  const results = await inPage(async (kit) => {
    // 1 for ink that is all solid, and less the more of it is grey.
    const crispness = (data) => {
      const alphas = data.filter((_, at) => at % 4 === 3);
      return (
        alphas.reduce((sum, a) => sum + a * a, 0) / alphas.reduce((sum, a) => sum + a * 255, 0)
      );
    };
    const text = 'The quick brown fox jumps over 1,234 lazy dogs';
    const { root, draw } = await kit.show([kit.box(0, 0, 400, 30, { text: { text } })], {
      width: 400,
    });
    return [11, 12, 14, 16].map((fontSize) => {
      root.children[0].text.fontSize = fontSize;
      const context = kit.paint(400, 30, () => {}).getContext('2d');
      context.font = `${fontSize}px Arial`;
      context.fillText(text, 0, 20);
      return [
        fontSize,
        crispness(draw().data),
        crispness(context.getImageData(0, 0, 400, 30).data),
      ];
    });
  });
  for (const [size, ours, theirs] of results) {
    assert.ok(ours > theirs * 0.95, `at ${size} pixels, ${ours} against ${theirs}`);
  }
});

test('an outline, a shadow and a gradient lie where their fields say', async () => {
  // The square runs from 20 to 60 across, and from 26 to 66 up.
  const text = { text: 'A', font: 'blocks', fontSize: 80, color: 'red', margin: [20, 10, 0, 0] };
  const outlined = { ...text, outlineWidth: 6, outlineColor: 'lime' };
  const shadowed = { ...outlined, shadowColor: 'blue', shadowOffset: [10, 0] };
  const row = [13, 15, 19, 21, 59, 61, 65, 67, 75, 77].map((x) => [x, 45]);
  assertColors(await colorsAt([{ text: shadowed }], row, { fonts }), [
    ...[clear, lime, lime, red, red, lime, lime, blue, blue, clear],
  ]);
  const [near, middle, far] = await colorsAt(
    [{ text: { ...text, shadowColor: 'blue', shadowOffset: [20, 0], shadowBlur: 8 } }],
    [70, 80, 89].map((x) => [x, 45]),
    { fonts },
  );
  assert.ok(near[3] > 250 && Math.abs(middle[3] - 120) < 16 && far[3] === 0, `${middle}`);
  const blended = { ...text, gradient: true, gradientColor: 'blue' };
  const [top, bottom] = await colorsAt(
    [{ text: blended }],
    [
      [40, 64],
      [40, 27],
    ],
    { fonts },
  );
  // The blend runs from 0.8 em above the baseline to 0.1 em below it.
  assertColors(
    [top, bottom],
    [
      [165, 0, 90, 255],
      [34, 0, 221, 255],
    ],
    6,
  );
});

test('text that animates in size or scale does not flood the atlas', async () => {
  const { pages, rebuilt } = await inPage(async (kit) => {
    const text = {
      text: 'Critical 1234!',
      horizontalOverflow: 'overflow',
      verticalOverflow: 'overflow',
    };
    const { ui, root } = await kit.show([{ text }]);
    const [label] = root.children;
    let [pages, rebuilt] = [0, 0];
    for (let fontSize = 8.03; fontSize < 300; fontSize *= 1.031) {
      label.text.fontSize = fontSize;
      ui.frame();
      pages = Math.max(pages, ui.stats.atlasPages);
    }
    label.text.fontSize = 20;
    for (let scale = 1.01; scale < 4; scale += 0.03) {
      label.setLocalScale(scale, scale);
      ui.frame();
      rebuilt += ui.stats.meshesBuilt;
    }
    return { pages, rebuilt };
  });
  assert.equal(pages, 1);
  assert.equal(rebuilt, 2);
});

test('characters that were warmed cost no glyph upload when they first show', async () => {
  const uploads = await inPage(async (kit) => {
    const { ui, root, canvas } = await kit.show([{ text: { text: '', outlineWidth: 1 } }]);
    const { text } = root.children[0];
    text.warm('0123456789伤害');
    ui.frame();
    const calls = kit.recordCalls(canvas);
    return ['伤害 9071', '8.'].map((shown) => {
      text.text = shown;
      ui.frame();
      return calls.splice(0).filter((call) => call === 'texSubImage3D').length;
    });
  });
  assert.deepEqual(uploads, [0, 2]);
});

test('tags colour, size, raise and rule their letters, and sprites stand in the line', async () => {
  const rich = (text) => [{ text: { text, font: 'blocks', fontSize: 20, supportRichText: true } }];
  const at = (text, points) => colorsAt(rich(text), points, { fonts });
  const row = [5, 15, 25, 35].map((x) => [x, 88]);
  assertColors(await at('<color=red>A<#00f>A</color>A</color>A', row), [red, blue, red, white]);
  assertColors(await at('<color="lime">A<alpha=#80>A', row.slice(0, 2)), [lime, [0, 128, 0, 128]]);
  assertColors(
    await at('<color=red>A<sprite=disc>A', [
      [5, 88],
      [20, 91],
      [35, 88],
    ]),
    [red, white, red],
  );
  const ink = (text) => inkOf({ text, supportRichText: true });
  assert.deepEqual(await ink('<size=200%>A'), [0, 68, 20, 88]);
  assert.deepEqual(await ink('A<sup>A</sup>'), [0, 84, 16, 96]);
  assert.deepEqual(await ink('<u>A A</u>'), [0, 81, 25, 94]);
  assert.deepEqual(await ink('<b>A</b>'), [0, 84, 11, 94]);
  assert.deepEqual(await ink('<i>A</i>'), [0, 84, 12, 94]);
});

test('a typewriter reveals letters where they will stay, with no layout', async () => {
  const { areas, strays, layouts } = await inPage(async (kit, fonts) => {
    const text = { text: 'AA AAAAAA AA', font: 'blocks', fontSize: 20, alignment: 'middleCenter' };
    const fitter = { verticalFit: 'preferredSize' };
    const { ui, root, pixels, draw } = await kit.show([{ text, contentSizeFitter: fitter }], {
      fonts,
    });
    const result = { areas: [], strays: 0, layouts: 0 };
    for (const count of [0, 1, 3, 4, 11, 99]) {
      root.children[0].text.maxVisibleCharacters = count;
      const now = draw();
      result.areas.push(Math.round(now.count((...pixel) => pixel[3] > 127) / 100));
      result.strays += now.data.filter((byte, at) => byte > pixels.data[at]).length;
      result.layouts += ui.stats.layoutPasses;
    }
    return result;
  }, fonts);
  assert.deepEqual(
    { areas, strays, layouts },
    { areas: [0, 1, 2, 3, 9, 10], strays: 0, layouts: 0 },
  );
});
