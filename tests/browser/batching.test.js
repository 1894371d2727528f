import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inPage } from '../support/browser.js';
import { assertColors, blue, clear, lime, red } from '../support/colors.js';

/** A strip 10 high, from x to x + width. */
const strip = (x, width, sprite, more) => ({
  anchorMin: [0, 0],
  anchorMax: [0, 0],
  pivot: [0, 0],
  anchoredPosition: [x, 0],
  sizeDelta: [width, 10],
  ...(sprite && { image: { sprite } }),
  ...more,
});

/** Gives the draw calls that GL saw, and the colours at x = 5, 15, 25 and 35. */
const draw = (...roots) =>
  inPage(async (kit, roots) => {
    const sprites = { red: kit.solid('red'), lime: kit.solid('lime'), blue: kit.solid('blue') };
    sprites.large = kit.solid('blue', 1100);
    sprites.larger = kit.solid('lime', 1200);
    const { ui, canvas, draw } = await kit.show([]);
    for (const root of roots) await ui.load({ version: 1, sprites, root });
    const calls = kit.recordCalls(canvas);
    const pixels = draw();
    return {
      draws: calls.filter((name) => name.startsWith('draw')).length,
      counted: ui.stats.drawCalls,
      colors: [5, 15, 25, 35].map((x) => pixels.at(x, 5)),
    };
  }, roots);

const scenes = {
  'three adjacent images of one texture': [
    [{ children: [0, 10, 20].map((x) => strip(x, 10, 'red')) }],
    [red, red, red, clear],
  ],
  'texture A, then B, then A': [
    [{ children: [strip(0, 30, 'red'), strip(10, 30, 'lime'), strip(20, 10, 'red')] }],
    [red, lime, red, lime],
  ],
  'two buttons with a pop-up of another texture between them': [
    [{ children: [strip(0, 20, 'red'), strip(10, 20, 'blue'), strip(20, 20, 'red')] }],
    [red, blue, red, red],
  ],
  'two rows inside a rectMask2D and one outside': [
    [
      {
        children: [
          strip(0, 20, null, {
            rectMask2D: {},
            children: [strip(0, 10, 'red'), strip(10, 20, 'lime')],
          }),
          strip(30, 10, 'red'),
        ],
      },
    ],
    [red, lime, clear, red],
  ],
  'a nested canvas with overrideSorting': [
    [
      {
        children: [
          strip(10, 20, 'lime', { canvas: { overrideSorting: true, sortingOrder: 1 } }),
          strip(0, 20, 'red'),
        ],
      },
    ],
    [red, lime, lime, clear],
  ],
  'two overlay canvases, of sortingOrder 100 and 0': [
    [
      { canvas: { sortingOrder: 100 }, children: [strip(10, 20, 'lime')] },
      { children: [strip(0, 20, 'red')] },
    ],
    [red, lime, lime, clear],
  ],
  'sorting layers, which come before sortingOrder and the hierarchy': [
    [
      { canvas: { sortingLayerID: 1, sortingOrder: -9 }, children: [strip(0, 10, 'blue')] },
      { canvas: { sortingOrder: 9 }, children: [strip(0, 30, 'red')] },
      { canvas: { sortingOrder: 9 }, children: [strip(20, 20, 'lime')] },
    ],
    [blue, red, lime, lime],
  ],
  'one sprite that is too large for the atlas, among others': [
    [{ children: [strip(0, 20, 'red'), strip(10, 20, 'large'), strip(20, 10, 'red')] }],
    [red, blue, red, clear],
  ],
};

for (const [name, [roots, expected]] of Object.entries(scenes)) {
  test(`one draw call paints ${name}`, async () => {
    const { draws, counted, colors } = await draw(...roots);
    assert.deepEqual([draws, counted], [1, 1]);
    assertColors(colors, expected);
  });
}

test('a second texture outside the atlas begins a second call', async () => {
  const { draws, colors } = await draw({
    children: [strip(0, 20, 'large'), strip(10, 20, 'larger')],
  });
  assert.equal(draws, 2);
  assertColors(colors, [blue, lime, lime, clear]);
});

test('an idle frame, or a change out of sight, makes no GL call', async () => {
  const calls = await inPage(async (kit) => {
    const { ui, root, canvas } = await kit.show([
      { text: { text: 'Idle' } },
      kit.box(500, 0, 9, 9, { image: {} }),
    ]);
    const calls = kit.recordCalls(canvas);
    ui.frame();
    root.children[1].image.color = 'red';
    ui.frame();
    return calls;
  });
  assert.deepEqual(calls, []);
});

test('a changed or moved graphic uploads its own 32 bytes, and the list of its neighbours', async () => {
  const uploads = await inPage(async (kit) => {
    const cells = Array.from({ length: 2500 }, (_, at) =>
      kit.box((at % 50) * 2, Math.floor(at / 50) * 2, 2, 2, { image: {} }),
    );
    const { ui, root, canvas } = await kit.show(cells);
    const sent = kit.recordArguments(canvas, 'texSubImage2D');
    return [{ image: { color: 'red' } }, { anchoredPosition: [5, 5] }].map((change) => {
      root.children[1234].set(change);
      ui.frame();
      return sent.splice(0).map(([, , , , texels, lines]) => texels * lines * 16);
    });
  });
  for (const [own, neighbours, ...others] of uploads) {
    assert.deepEqual([own, others], [32, []]);
    assert.ok(neighbours <= 512, `${neighbours} bytes list what is painted again`);
  }
});

test('a scrolling list uploads one row in most frames, and its pixels stay exact', async () => {
  const { quiet, wrong } = await inPage(async (kit) => {
    const rows = Array.from({ length: 60 }, (_, at) =>
      kit.box(3, at * -21.3, 150, 20, {
        roundedRect: { color: 'navy', cornerRadius: 5 },
        children: [{ text: { text: `Row ${at}` } }],
      }),
    );
    const scene = [{ sizeDelta: [180, 150], rectMask2D: {}, children: [{ children: rows }] }];
    const size = { width: 200, height: 200, root: { canvasScaler: { scaleFactor: 1.1 } } };
    const both = [
      await kit.show(scene, size),
      await kit.show(scene, { ...size, options: { referenceMode: true } }),
    ];
    const result = { quiet: 0, wrong: 0 };
    for (let frame = 0; frame < 60; frame++) {
      for (const { root } of both) {
        const content = root.children[0].children[0];
        content.setAnchoredPosition(0, frame * 7.37);
        if (frame === 30) content.children[10].roundedRect.color = 'red';
      }
      result.wrong += kit.countDifferences(both[0].draw(), both[1].draw(), 1);
      result.quiet += both[0].ui.stats.uploadBytes === 32;
    }
    return result;
  });
  assert.equal(wrong, 0);
  assert.ok(quiet >= 50, `only ${quiet} of 60 frames uploaded one row`);
});

test('sprites stay right as the atlas grows by pages', async () => {
  const { wrong, pages } = await inPage(async (kit) => {
    const { ui, root, draw } = await kit.show([]);
    for (let index = 0; index < 20; index++) {
      await root.loadAssets({ sprites: { next: kit.solid(`rgb(${index * 10} 0 255)`, 500) } });
      root.add(kit.box(index * 5, 0, 5, 5, { image: { sprite: 'next' } }));
      ui.frame();
    }
    const pixels = draw();
    const wrong = root.children.filter(
      (_, at) => `${pixels.at(at * 5, 0)}` !== `${at * 10},0,255,255`,
    );
    return { wrong: wrong.length, pages: ui.stats.atlasPages };
  });
  assert.deepEqual([wrong, pages], [0, 5]);
});
