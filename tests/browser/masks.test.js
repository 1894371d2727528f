import assert from 'node:assert/strict';
import { colorsAt, inPage } from '../support/browser.js';
import { assertColors, blue, clear, lime, red, white } from '../support/colors.js';
import { test } from '../support/either-browser.js';

const flood = (color, more) => ({ sizeDelta: [400, 400], image: { color, ...more } });
const hidden = { showMaskGraphic: false };

test("a mask takes the shape of its graphic's alpha, and can show that graphic", async () => {
  const scene = (mask) => [
    {
      image: { sprite: 'disc' },
      mask,
      children: [{ sizeDelta: [400, 60], image: { color: 'red' } }],
    },
  ];
  const points = [
    [50, 50],
    [2, 21],
    [50, 90],
    [3, 97],
  ];
  assertColors(await colorsAt(scene({}), points), [red, clear, white, clear]);
  assertColors(await colorsAt(scene(hidden), points), [red, clear, clear, clear]);
});

test('nested masks intersect, and what follows an inner one is masked by the outer alone', async () => {
  const inner = {
    anchoredPosition: [50, 0],
    image: { sprite: 'disc' },
    mask: hidden,
    children: [flood('red')],
  };
  const after = { anchoredPosition: [0, 20], sizeDelta: [400, 6], image: { color: 'blue' } };
  const scene = [{ image: { sprite: 'disc' }, mask: hidden, children: [inner, after] }];
  const points = [
    [75, 50],
    [25, 50],
    [97, 90],
    [25, 70],
    [75, 70],
    [1, 70],
  ];
  assertColors(await colorsAt(scene, points), [red, clear, clear, blue, blue, clear]);
});

test('the innermost of 255 masks still clips', async () => {
  let scene = flood('red');
  for (let level = 0; level < 255; level++) {
    scene = { sizeDelta: level ? [90, 90] : [20, 20], image: {}, mask: hidden, children: [scene] };
  }
  assertColors(
    await colorsAt(
      [scene],
      [
        [50, 50],
        [35, 50],
      ],
    ),
    [red, clear],
  );
});

for (const [name, clip] of Object.entries({
  mask: { image: {}, mask: hidden },
  rectMask2D: { rectMask2D: {} },
})) {
  test(`maskable: false and overrideSorting escape a ${name}, even one that is off screen`, async () => {
    const at = (x, more) => ({ anchoredPosition: [x + 500, 0], sizeDelta: [20, 20], ...more });
    const children = [
      at(-30, { image: { color: 'red', maskable: false } }),
      at(0, { image: { color: 'lime' }, canvas: { overrideSorting: true } }),
      at(30, { image: { color: 'blue' } }),
    ];
    const scene = [{ anchoredPosition: [-500, 0], ...clip, children }];
    assertColors(
      await colorsAt(scene, [
        [20, 50],
        [50, 50],
        [80, 50],
      ]),
      [red, lime, clear],
    );
  });
}

test('a grid of masked avatars with frames and labels shares its draws', async () => {
  const { draws, wrong } = await inPage(async (kit) => {
    const cells = Array.from({ length: 100 }, (_, at) =>
      kit.box((at % 10) * 20, Math.floor(at / 10) * 20, 19, 19, {
        image: { color: 'navy' },
        children: [
          {
            sizeDelta: [16, 16],
            image: { sprite: 'disc' },
            mask: {},
            children: [{ image: { color: [at / 99, 1, 0, 1] } }],
          },
          { sizeDelta: [12, 4], image: { color: '#f008' } },
        ],
      }),
    );
    const settings = { width: 200, height: 200, sprites: { disc: kit.disc() } };
    const shared = await kit.show(cells, settings);
    const plain = await kit.show(cells, { ...settings, options: { referenceMode: true } });
    return {
      draws: shared.ui.stats.drawCalls,
      wrong: kit.countDifferences(shared.pixels, plain.pixels),
    };
  });
  assert.deepEqual([draws, wrong], [4, 0]);
});

test('a rectMask2D clips inside its padding, and nested ones intersect', async () => {
  const inner = { anchoredPosition: [0, 50], rectMask2D: {}, children: [flood('red')] };
  const scene = [{ rectMask2D: { padding: [10, 0, 20, 30] }, children: [inner] }];
  const points = [
    [9, 60],
    [10, 60],
    [79, 60],
    [80, 60],
    [50, 49],
    [50, 50],
    [50, 69],
    [50, 70],
  ];
  assertColors(await colorsAt(scene, points), [clear, red, red, clear, clear, red, red, clear]);
});

test('softness fades an edge over half its distance', async () => {
  const scene = [{ rectMask2D: { softness: [40, 0] }, children: [flood('white')] }];
  const alphas = (
    await colorsAt(scene, [
      [0, 50],
      [10, 50],
      [20, 50],
      [50, 0],
    ])
  ).map((pixel) => pixel[3]);
  assertColors(alphas, [6, 134, 255, 255]);
});

test('rounded and rotated clips cut their own shape, through a chain', async () => {
  const diamond = {
    sizeDelta: [90, 90],
    rotation: 45,
    anchoredPosition: [40, 0],
    rectMask2D: {},
    children: [flood('red')],
  };
  const scene = [{ rectMask2D: { cornerRadius: [0, 40, 0, 0] }, children: [diamond] }];
  const points = [
    [50, 50],
    [30, 80],
    [96, 96],
    [96, 3],
  ];
  assertColors(await colorsAt(scene, points), [red, clear, clear, red]);
  const [[, , , edge]] = await colorsAt(scene, [[88, 87]]);
  assert.ok(edge > 20 && edge < 235, `the corner's edge has alpha ${edge}`);
});

test('a click follows the picture through fills, hollow frames and raw images', async () => {
  const wrong = await inPage(async (kit) => {
    const sprites = { disc: kit.disc(), frame: { ...kit.solid('#fff', 30), border: [9, 9, 9, 9] } };
    const shapes = [
      { image: { type: 'filled', fillMethod: 'horizontal', fillAmount: 0.3 } },
      { image: { type: 'filled', sprite: 'disc', fillAmount: 0.62 } },
      { image: { type: 'filled', fillMethod: 'radial90', fillAmount: 0.4, fillClockwise: false } },
      { image: { type: 'sliced', sprite: 'frame', fillCenter: false } },
      { rawImage: { texture: 'disc' } },
      { rawImage: { texture: 'disc', uvRect: [0.5, 0, 0.5, 0.75] } },
    ];
    const { ui, root, draw } = await kit.show([], { sprites });
    const wrong = [];
    for (const [index, shape] of shapes.entries()) {
      for (const mask of [{ invert: true }, { mode: 'alpha' }]) {
        const node = root.add({
          sizeDelta: [80, 80],
          ...shape,
          mask: { ...mask, showMaskGraphic: false },
          children: [{ name: 'Flood', sizeDelta: [400, 400], image: {} }],
        });
        const pixels = draw();
        for (let at = 0; at < 400; at++) {
          const [x, y] = [(at % 20) * 5 + 2.5, Math.floor(at / 20) * 5 + 2.5];
          const around = [-2, 2].flatMap((dx) => [-2, 2].map((dy) => pixels.at(x + dx, y + dy)[3]));
          const isHit = ui.raycast(x, y)?.name === 'Flood';
          if (around.every((alpha) => alpha === (isHit ? 0 : 255))) wrong.push([index, x, y]);
        }
        node.destroy();
      }
    }
    return wrong;
  });
  assert.deepEqual(wrong, []);
});
