import assert from 'node:assert/strict';
import { inPage } from '../support/browser.js';
import { assertColors } from '../support/colors.js';
import { test } from '../support/either-browser.js';

test('neighbours at fractions of a pixel have no seam, and a hairline shows faintly', async () => {
  const { seams, lines } = await inPage(async (kit) => {
    const tiles = Array.from({ length: 100 }, (_, at) =>
      kit.box((at % 10) * 7, Math.floor(at / 10) * 7, 7, 7, { image: { color: '#fff8' } }),
    );
    const hairs = [0, 1, 2, 3].map((at) => kit.box(75 + at * 4.3, 0, 0.25, 50, { image: {} }));
    const { pixels } = await kit.show([...tiles, ...hairs], {
      width: 137,
      root: { canvasScaler: { scaleFactor: 1.37 } },
    });
    const row = Array.from({ length: 137 }, (_, x) => pixels.at(x, 40)[3]);
    return {
      seams: row.slice(0, 95).filter((alpha) => alpha !== 0x88),
      lines: row.slice(99).filter(Boolean),
    };
  });
  assert.deepEqual(seams, []);
  assertColors(lines, [87, 87, 87, 87]);
});

test('a turned nine-slice and a fan of triangles have smooth outlines and no seams', async () => {
  const results = await inPage(async (kit) => {
    const { defineGraphic } = await import('/dist/custom.js');
    const sprites = { frame: { ...kit.solid('#fff8', 24), border: [7, 7, 7, 7] } };
    const { ui, root, draw } = await kit.show([], { sprites });
    defineGraphic(ui, 'fan', (mesh) => {
      const middle = mesh.addVertex(0, 0);
      const rim = (step) =>
        mesh.addVertex(40 * Math.cos((step * Math.PI) / 6), 40 * Math.sin((step * Math.PI) / 6));
      for (let step = 0; step < 12; step++) mesh.addTriangle(middle, rim(step), rim(step + 1));
    });
    const graphics = [
      { image: { sprite: 'frame', type: 'sliced' } },
      { customGraphic: { name: 'fan', color: '#fff8' } },
    ];
    return graphics.flatMap((graphic) =>
      [0, 7, 45].map((rotation) => {
        const node = root.add({
          sizeDelta: [70, 70],
          anchoredPosition: [0.5, 0.5],
          rotation: rotation + 1e-3,
          ...graphic,
        });
        node.set(graphic.customGraphic ? { sizeDelta: [80, 80], rotation } : {});
        const pixels = draw();
        node.destroy();
        let seams = 0;
        for (let at = 0; at < 46 * 46; at++)
          seams += pixels.at(27 + (at % 46), 27 + at / 46)[3] !== 0x88;
        return {
          seams,
          isSmooth: pixels.count((_r, _g, _b, alpha) => alpha > 8 && alpha < 0x80) > 50,
        };
      }),
    );
  });
  assert.deepEqual(results, Array(6).fill({ seams: 0, isSmooth: true }));
});

test('no sample of a shrunken sprite comes from its neighbours or from another slice', async () => {
  const foreign = await inPage(async (kit) => {
    const src = kit
      .paint(300, 100, (context) => {
        kit.fill(context, '#f0f', 0, 0, 300, 100);
        kit.fill(context, '#0f0', 101, 3, 93, 93);
        kit.fill(context, '#00f', 200, 0, 100, 100);
        kit.fill(context, '#0f0', 227, 27, 46, 46);
      })
      .toDataURL();
    const sprites = {
      before: { src, rect: [0, 0, 93, 93] },
      cut: { src, rect: [101, 4, 93, 93] },
      after: { src, rect: [0, 0, 50, 93] },
      frame: { src, rect: [200, 0, 100, 100], border: [27, 27, 27, 27] },
    };
    const children = [
      ...[23.3, 11.7, 5.2].map((size, at) =>
        kit.box(at * 30.4, 70.3, size, size, { image: { sprite: 'cut' } }),
      ),
      kit.box(80, 40, 12, 12, { rotation: 20, image: { sprite: 'cut' } }),
      kit.box(3.4, 3.3, 60, 13, {
        image: { sprite: 'frame', type: 'sliced', pixelsPerUnitMultiplier: 7 },
      }),
    ];
    const { pixels } = await kit.show(children, { sprites });
    return pixels.count((red, green, blue) => red > 0 || (green > 0 && blue > 0));
  });
  assert.equal(foreign, 0);
});

test("a host's multisampling reads no neighbour of an atlas sprite", async () => {
  const foreign = await inPage(async (kit) => {
    const canvas = Object.assign(kit.addCanvas(100, 100), { width: 100, height: 100 });
    const gl = canvas.getContext('webgl2', { antialias: true, preserveDrawingBuffer: true });
    const ui = await kit.createUI({ gl });
    const names = ['#f0f', '#0f0', '#f0f0ff'];
    const sprites = Object.fromEntries(names.map((color, at) => [`s${at}`, kit.solid(color, 64)]));
    const children = [0, 1, 2].map((at) =>
      kit.box(at === 1 ? 40.4 : 500, 40.4, 16, 16, {
        rotation: at * 3,
        image: { sprite: `s${at}` },
      }),
    );
    await ui.load({ version: 1, sprites, root: { children } });
    ui.frame();
    const pixels = kit.readPixels(canvas);
    return [pixels.count((red) => red > 0), pixels.count((_, green) => green > 0) > 200];
  });
  assert.deepEqual(foreign, [0, true]);
});

test('outlined text fades as one, by a group or by its colour, in the one draw call', async () => {
  const results = await inPage(async (kit) => {
    const text = {
      text: 'Will',
      fontSize: 40,
      color: 'white',
      outlineWidth: 5,
      outlineColor: 'black',
    };
    const label = { sizeDelta: [90, 60], text };
    const opaque = (await kit.show([label])).pixels;
    const faded = [
      { canvasGroup: { alpha: 0.5 }, children: [label] },
      { ...label, text: { ...text, color: '#ffffff80' } },
    ];
    const results = [];
    for (const node of faded) {
      const { pixels, ui } = await kit.show([node]);
      const halved = { data: opaque.data.map((value) => value / 2) };
      results.push([kit.countDifferences(pixels, halved, 3), ui.stats.drawCalls]);
    }
    return [opaque.count((red) => red > 250) > 200, ...results];
  });
  assert.deepEqual(results, [true, [0, 1], [0, 1]]);
});

for (const lines of [1, 12]) {
  test(`${lines} lines of credits glide by eighths of a pixel, and are sharp at rest`, async () => {
    const { steps, blurred } = await inPage(async (kit, lines) => {
      const children = Array.from({ length: lines }, (_, at) => ({
        sizeDelta: [90, 20],
        anchoredPosition: [0, at * -200],
        text: { text: 'Credits' },
      }));
      const { root, draw, pixels } = await kit.show([{ children }]);
      const middleOf = ({ data }) => {
        let [sum, weight] = [0, 0];
        for (let at = 3; at < data.length; at += 4) {
          sum += data[at] * Math.floor(at / 400);
          weight += data[at];
        }
        return sum / weight;
      };
      const heights = Array.from({ length: 19 }, (_, frame) => {
        root.children[0].setAnchoredPosition(0, (frame + 1) / 8);
        return middleOf(draw());
      });
      const rested = [1, 2, 3, 4].map(draw).at(-1);
      const full = (picture) => picture.count((_r, _g, _b, alpha) => alpha > 0);
      return {
        steps: heights.slice(2).map((height, at) => height - heights[at + 1]),
        blurred: full(rested) - full(pixels),
      };
    }, lines);
    for (const step of steps) assert.ok(Math.abs(step - 1 / 8) < 0.04, `steps of ${steps}`);
    assert.equal(blurred, 0);
  });
}

test('a soft clip fades alike all round its rounded corners', async () => {
  const alphas = await inPage(async (kit) => {
    const clip = { softness: [40, 40], cornerRadius: 100 };
    const scene = [
      { sizeDelta: [200, 200], rectMask2D: clip, children: [{ sizeDelta: [300, 300], image: {} }] },
    ];
    const { pixels } = await kit.show(scene, { width: 200, height: 200 });
    return [
      [190, 100],
      [100, 9],
      [163, 164],
      [36, 35],
    ].map(([x, y]) => pixels.at(x, y)[3]);
  });
  assertColors(alphas, [121, 121, 121, 121]);
});

test('large, pixel-art and mipmapped sprites all show inside one text', async () => {
  const counts = await inPage(async (kit) => {
    const kinds = [
      [600],
      [1500],
      [16, { mipmaps: true }],
      [16, { filterMode: 'point' }],
      [16, { wrapMode: 'repeat' }],
    ];
    const { root, draw } = await kit.show([{ text: { fontSize: 30, supportRichText: true } }]);
    const counts = [];
    for (const [index, [size, more]] of kinds.entries()) {
      const [r, b] = ['red', 'blue'].map((color) => ({ ...kit.solid(color, size), ...more }));
      await root.loadAssets({ sprites: { [`r${index}`]: r, [`b${index}`]: b } });
      root.children[0].text.text = `<sprite=r${index}> <sprite=b${index}>`;
      const pixels = draw();
      counts.push([
        pixels.count((red) => red === 255),
        pixels.count((_r, _g, blue) => blue === 255),
      ]);
    }
    return counts;
  });
  assert.deepEqual(counts, Array(5).fill([900, 900]));
});

test('trimmed frames take only their own room, and 200 pixel-art slots one draw call', async () => {
  const result = await inPage(async (kit) => {
    const { src } = kit.solid('red', 1024);
    const sprites = {};
    const children = [];
    for (let at = 0; at < 200; at++) {
      const rect = [(at % 6) * 160, Math.floor((at % 36) / 6) * 160, 160, 160];
      sprites[`frame${at % 36}`] = { src, rect, trim: [170, 170, 182, 182] };
      sprites[`slot${at}`] = { src, rect: [at, 0, 16, 16], filterMode: 'point' };
      children.push(kit.box(at / 4, 90, 4, 4, { image: { sprite: `slot${at}` } }));
      children.push(kit.box(0, 0, 64, 64, { image: { sprite: `frame${at % 36}` } }));
    }
    const { ui, pixels } = await kit.show(children, { sprites });
    const row = [20, 22, 40, 42].map((x) => pixels.at(x, 30)[3]);
    return { pages: ui.stats.atlasPages, draws: ui.stats.drawCalls, row };
  });
  assert.deepEqual(result, { pages: 2, draws: 1, row: [0, 255, 255, 0] });
});

test('outlined text that is turned or scaled stays sharp as it begins to fade', async () => {
  const shares = await inPage(async (kit) => {
    const text = { text: 'Hit 128', fontSize: 18, alignment: 'middleCenter', outlineWidth: 1.5 };
    const { root, draw } = await kit.show([{ text, canvasGroup: {} }], { width: 200 });
    return [{ rotation: 5 }, { rotation: 0, localScale: [1.9, 1.9] }].map((pose) => {
      const [opaque, faded] = [1, 0.99].map((alpha) => {
        root.children[0].set({ ...pose, canvasGroup: { alpha } });
        return draw().count((red) => red > 235);
      });
      return faded / opaque;
    });
  });
  for (const share of shares) assert.ok(share > 0.9, `${shares} of the white pixels are left`);
});
