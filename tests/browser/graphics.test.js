import assert from 'node:assert/strict';
import { colorsAt, inPage } from '../support/browser.js';
import { assertColors, blue, clear, lime, red, white } from '../support/colors.js';
import { test } from '../support/either-browser.js';

const square = (size, more) => ({ sizeDelta: [size, size], ...more });
const sprites = {
  uv: { src: '/corpus/uv64.png' },
  tile: { src: '/corpus/uv64.png', wrapMode: 'repeat' },
};

test('a rounded rectangle has a radius for each corner, a border and smooth edges', async () => {
  const roundedRect = {
    color: 'red',
    cornerRadius: [30, 0, 30, 0],
    borderWidth: 4,
    borderColor: 'blue',
  };
  const points = [
    [12, 87],
    [89, 89],
    [87, 12],
    [10, 10],
    [50, 13],
    [50, 14],
    [50, 9],
    [18, 80],
  ];
  const colors = await colorsAt([square(80, { roundedRect })], points);
  assertColors(colors.slice(0, 7), [clear, blue, clear, blue, blue, red, clear]);
  assert.ok(colors[7][3] > 20 && colors[7][3] < 235, `the edge has alpha ${colors[7][3]}`);
});

test('a gradient runs from color to gradientColor along its angle', async () => {
  const roundedRect = { color: 'red', gradient: true, gradientColor: 'blue' };
  const points = [
    [50, 99],
    [50, 50],
    [50, 0],
  ];
  assertColors(await colorsAt([{ roundedRect }], points), [red, [129, 0, 126, 255], blue]);
  const across = { ...roundedRect, gradientAngle: 0 };
  assertColors(
    await colorsAt(
      [{ roundedRect: across }],
      [
        [0, 50],
        [99, 50],
      ],
    ),
    [red, blue],
  );
});

test('a soft shadow is half dark at its edge, and shows while its owner is off screen', async () => {
  const roundedRect = { shadowColor: 'black', shadowBlur: 10, shadowOffset: [200, 0] };
  const scene = [square(51, { anchoredPosition: [-200, 0], roundedRect })];
  const colors = await colorsAt(scene, [
    [50, 50],
    [75, 50],
    [86, 50],
  ]);
  assertColors(colors, [[0, 0, 0, 255], [0, 0, 0, 128], clear]);
});

test('a soft shadow does not show through a translucent fill', async () => {
  const roundedRect = {
    color: '#f008',
    shadowColor: 'blue',
    shadowSpread: 5,
    shadowOffset: [10, 0],
  };
  const colors = await colorsAt(
    [square(40, { roundedRect })],
    [
      [50, 50],
      [68, 50],
      [72, 50],
      [50, 72],
    ],
  );
  assertColors(colors, [[136, 0, 0, 136], [136, 0, 0, 136], blue, blue]);
});

test('Shadow and Outline draw tinted copies behind, each of all that came before', async () => {
  const effects = [
    { outline: { effectColor: 'lime', effectDistance: [5, 5] } },
    { shadow: { effectColor: 'blue', effectDistance: [30, 0] } },
  ];
  const points = [
    [50, 50],
    [37, 37],
    [62, 62],
    [92, 37],
    [96, 50],
  ];
  assertColors(await colorsAt([square(20, { image: {}, effects })], points), [
    white,
    lime,
    lime,
    blue,
    clear,
  ]);
});

test("a shadow takes the graphic's alpha unless told not to", async () => {
  const scene = (useGraphicAlpha) => [
    square(20, {
      image: { color: [1, 1, 1, 0.5] },
      effects: [{ shadow: { effectDistance: [30, 0], useGraphicAlpha } }],
    }),
  ];
  assertColors(await colorsAt(scene(true), [[80, 50]]), [[0, 0, 0, 64]]);
  assertColors(await colorsAt(scene(false), [[80, 50]]), [[0, 0, 0, 128]]);
});

test("grey-scale greys the sprite's own colours, by its amount", async () => {
  const scene = (amount) => [
    square(64, { image: { sprite: 'uv' }, effects: [{ grayscale: { amount } }] }),
  ];
  const texel = [202, 42, 255];
  const grey = 0.299 * texel[0] + 0.587 * texel[1] + 0.114 * texel[2];
  for (const amount of [1, 0.5]) {
    const expected = [...texel.map((channel) => channel + (grey - channel) * amount), 255];
    assertColors(await colorsAt(scene(amount), [[68, 28]], { sprites }), [expected]);
  }
});

test('group alpha multiplies down, until a group ignores its parents', async () => {
  const at = (x, canvasGroup) => square(20, { anchoredPosition: [x, 0], canvasGroup, image: {} });
  const scene = (alpha) => [
    {
      canvasGroup: { alpha },
      children: [at(-20, { alpha: 0.5 }), at(20, { ignoreParentGroups: true })],
    },
  ];
  assertColors(
    await colorsAt(scene(0.5), [
      [30, 50],
      [70, 50],
    ]),
    [[64, 64, 64, 64], white],
  );
  assertColors(
    await colorsAt(scene(0), [
      [30, 50],
      [70, 50],
    ]),
    [clear, white],
  );
});

test("a renderer's tint multiplies the colour, and cull hides the graphic alone", async () => {
  const child = square(10, { image: { color: 'yellow' }, canvasRenderer: { color: 'cyan' } });
  const scene = [{ image: {}, canvasRenderer: { cull: true }, children: [child] }];
  assertColors(
    await colorsAt(scene, [
      [50, 50],
      [10, 10],
    ]),
    [lime, clear],
  );
});

test('pixelPerfect makes an edge between pixels crisp', async () => {
  const scene = [square(20, { anchoredPosition: [0.4, 0], roundedRect: {} })];
  const alphas = async (pixelPerfect) =>
    (
      await colorsAt(
        scene,
        [
          [40, 50],
          [60, 50],
        ],
        { root: { canvas: { pixelPerfect } } },
      )
    ).map((pixel) => pixel[3]);
  assertColors(await alphas(false), [153, 102], 8);
  assertColors(await alphas(true), [255, 0]);
});

test('outside 0 to 1, a raw image holds its edge or repeats, as its sprite says', async () => {
  const scene = (texture) => [{ rawImage: { texture, uvRect: [-1, 0, 2, 1] } }];
  assertColors(await colorsAt(scene('uv'), [[25, 50]], { sprites }), [[2, 129, 255, 255]]);
  assertColors(await colorsAt(scene('tile'), [[25, 50]], { sprites }), [[131, 129, 255, 255]]);
});

test('F04: a trimmed nine-slice among magenta, at scale 1.37, has no fringe and no seam', async () => {
  const result = await inPage(async (kit) => {
    const src = kit
      .paint(32, 32, (context) => {
        kit.fill(context, 'magenta', 0, 0, 32, 32);
        kit.fill(context, 'lime', 8, 8, 16, 16);
      })
      .toDataURL();
    const panel = { src, rect: [8, 8, 16, 16], trim: [4, 0, 0, 6], border: [8, 4, 4, 10] };
    const { pixels } = await kit.show(
      [{ sizeDelta: [60, 60], image: { sprite: 'panel', type: 'sliced' } }],
      {
        sprites: { before: kit.solid('magenta'), panel, after: kit.solid('magenta') },
        root: { canvasScaler: { scaleFactor: 1.37 } },
      },
    );
    // The rectangle spans 8.9 to 91.1; its margins end at x = 14.4 and begin at y = 82.9.
    let seams = 0;
    for (let y = 9; y < 82; y++) for (let x = 16; x < 91; x++) seams += pixels.at(x, y)[1] < 255;
    const magenta = pixels.count((red, _green, blue) => red || blue);
    return { magenta, seams, margins: [pixels.at(11, 50), pixels.at(50, 87)] };
  });
  assert.deepEqual(result, { magenta: 0, seams: 0, margins: [clear, clear] });
});

test('a raw image with no width at the edge of its texture shows that edge, not a neighbour', async () => {
  const colors = await inPage(async (kit) => {
    const sprites = Object.fromEntries(
      ['blue', 'red', 'lime'].map((it) => [it, kit.solid(it, 16)]),
    );
    const parts = [
      ['blue', 0],
      ['red', 0],
      ['red', 1],
      ['lime', 1],
    ];
    const children = parts.map(([texture, edge], at) =>
      kit.box(at * 20, 0, 20, 20, { rawImage: { texture, uvRect: [edge, edge, 0, 0] } }),
    );
    const { pixels } = await kit.show(children, { sprites });
    return parts.map((_, at) => pixels.at(at * 20 + 10, 10).join());
  });
  assert.deepEqual(colors, ['0,0,255,255', '255,0,0,255', '255,0,0,255', '0,255,0,255']);
});

test('a raw image shows an image, a bitmap and a canvas the right way up', async () => {
  const results = await inPage(async (kit) => {
    const canvas = kit.paint(8, 8, (context) => {
      kit.fill(context, 'red', 0, 0, 8, 4);
      kit.fill(context, 'rgb(0 0 255 / 50%)', 0, 4, 8, 4);
    });
    const image = Object.assign(new Image(), { src: canvas.toDataURL() });
    await image.decode();
    const { root, draw } = await kit.show([{ rawImage: {} }]);
    const showing = (texture) => {
      root.children[0].rawImage.texture = texture;
      const pixels = draw();
      return [pixels.at(50, 90), pixels.at(50, 10)];
    };
    const results = [image, await createImageBitmap(canvas), canvas].flatMap(showing);
    kit.fill(canvas.getContext('2d'), 'lime', 0, 0, 8, 8);
    return [...results, ...showing(canvas)];
  });
  const half = [0, 0, 128, 128];
  assertColors(results, [red, half, red, half, red, half, lime, lime]);
});

test('a raw image follows a video, and an image that loads late, by itself', async () => {
  const colors = await inPage(async (kit) => {
    const { root, canvas } = await kit.show([{ rawImage: {} }], { options: { autoStart: true } });
    const until = async (channel, repaint) => {
      for (
        let tries = 0;
        tries < 300 && kit.readPixels(canvas).at(50, 50)[channel] < 200;
        tries++
      ) {
        repaint();
        await kit.animationFrames(1);
      }
      return kit.readPixels(canvas).at(50, 50);
    };
    const film = kit.paint(16, 16, () => {});
    const shoot = (color) => () => kit.fill(film.getContext('2d'), color, 0, 0, 16, 16);
    const video = Object.assign(document.createElement('video'), {
      muted: true,
      srcObject: film.captureStream(),
    });
    root.children[0].rawImage.texture = video;
    video.play();
    await kit.animationFrames(2);
    const colors = [await until(0, shoot('red')), await until(2, shoot('blue'))];
    const image = new Image();
    root.children[0].rawImage.texture = image;
    await kit.animationFrames(2);
    image.src = kit.solid('lime').src;
    return [...colors, await until(1, () => {})];
  });
  assertColors(colors, [red, blue, lime], 30);
});

test('a nested canvas inherits pixelPerfect, unless it overrides it', async () => {
  const nested = (y, canvas) => square(20, { anchoredPosition: [0.4, y], roundedRect: {}, canvas });
  const scene = [nested(0, {}), nested(30, { overridePixelPerfect: true })];
  const points = [50, 80].map((y) => [40, y]);
  const edges = await colorsAt(scene, points, { root: { canvas: { pixelPerfect: true } } });
  assertColors(
    edges.map((pixel) => pixel[3]),
    [255, 153],
    8,
  );
});
