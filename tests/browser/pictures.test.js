import assert from 'node:assert/strict';
import { crc32 } from 'node:zlib';
import { inPage } from '../support/browser.js';
import { test } from '../support/either-browser.js';
import { pngBytes } from '../support/file-server.js';
import { dataUrl } from '../support/fonts.js';
import { load } from '../support/headless.js';

const [red, green, blue, clear] = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
  [0, 0, 255, 255],
  [0, 0, 0, 0],
];

test('pictures by address replace their sprite, in one draw call', async () => {
  const result = await inPage(async (kit) => {
    const image = (x, color) =>
      kit.box(x, 0, 50, 50, { image: { sprite: 'blank', ...kit.solid(color) } });
    const { ui, root, draw } = await kit.show([], { sprites: { blank: kit.solid('#00f') } });
    const [first] = [root.add(image(0, '#f00')), root.add(image(50, '#0f0'))];
    const colors = () => [draw()].flatMap(({ at }) => [at(25, 25), at(75, 25)]);
    const before = colors();
    await ui.whenLoaded();
    const after = colors();
    const { drawCalls } = ui.stats;
    first.image.src = kit.solid('#fff').src;
    return [before, after, drawCalls, colors()];
  });
  assert.deepEqual(result, [[blue, blue], [red, green], 1, [blue, green]]);
});

test('cover crops evenly and contain fits, in pixels and in hit tests, as the size changes', async () => {
  const result = await inPage(async (kit) => {
    const stripes = kit.paint(90, 30, (context) => {
      kit.fill(context, '#f00', 0, 0, 30, 30);
      kit.fill(context, '#0f0', 30, 0, 15, 30);
      kit.fill(context, '#00f', 60, 0, 30, 30);
    });
    const image = {
      src: stripes.toDataURL(),
      objectFit: 'cover',
      alphaHitTestMinimumThreshold: 0.5,
    };
    const { ui, root, draw } = await kit.show([{ sizeDelta: [90, 30], image }]);
    await ui.whenLoaded();
    const read = (y) => [10, 40, 60, 90].map((x) => [draw().at(x, y), !!ui.raycast(x, y)]);
    const wide = read(50);
    root.children[0].sizeDelta = [90, 90];
    const square = read(10);
    root.children[0].image.objectFit = 'contain';
    return [wide, square, read(50), draw().at(10, 10)];
  });
  const hits = (...colors) => colors.map((color) => [color, color !== clear]);
  const whole = hits(red, green, clear, blue);
  assert.deepEqual(result, [whole, hits(green, green, clear, clear), whole, clear]);
});

test('an SVG file is as sharp at every size as the browser draws it', async () => {
  const differences = await inPage(async (kit) => {
    const shapes = '<circle cx="4" cy="4" r="3" fill="red"/><path d="M8 0h7L8 7z" fill="#00f8"/>';
    const src = `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 8">${shapes}</svg>`)}`;
    const element = Object.assign(new Image(), { src });
    await element.decode();
    const sprites = { whole: { src }, half: { src, rect: [8, 0, 8, 8] } };
    const { ui, root, draw } = await kit.show([], { width: 256, height: 128, sprites });
    const compare = async (description, ...rect) => {
      const node = root.add(kit.box(0, 0, 32, 16, description));
      draw();
      await ui.whenLoaded();
      draw();
      node.set(kit.box(0, 0, ...rect.slice(4)));
      if (description.pivot)
        node.set({ anchoredPosition: [0, 0], sizeDelta: [32, 16], localScale: [8, 8] });
      const ours = draw();
      node.destroy();
      const theirs = kit.paint(256, 128, (context) => {
        context.setTransform(1, 0, 0, -1, 0, rect[3]);
        context.drawImage(element, ...rect.slice(0, 4));
      });
      const { data } = theirs.getContext('2d').getImageData(0, 0, 256, 128);
      return data.filter((value, at) => at % 4 === 3 && Math.abs(value - ours.data[at]) > 80)
        .length;
    };
    return [
      await compare({ image: { src } }, 0, 0, 250, 125, 250, 125),
      await compare({ image: { sprite: 'whole' } }, 0, 0, 22, 11, 22, 11),
      await compare({ image: { sprite: 'whole' }, pivot: [0, 0] }, 0, 0, 256, 128, 1, 1),
      await compare({ image: { sprite: 'half' } }, -100, 0, 200, 100, 100, 100),
    ];
  });
  assert.deepEqual(differences, [0, 0, 0, 0]);
});

test('streaming pictures and resizing an SVG file leave bitmaps and memory level', async () => {
  const rounds = 300 * Number(process.env.TENTER_FUZZ ?? 1);
  const samples = await inPage(async (kit, rounds) => {
    const svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle r="2"/></svg>';
    const vector = { image: { src: `data:image/svg+xml,${encodeURIComponent(svg)}` } };
    const children = [{ image: {} }, { image: {} }, { image: {} }, vector];
    const { ui, root } = await kit.show(children, { width: 16, height: 16 });
    const { sources } = ui.world.textures;
    const { src } = kit.disc(200);
    const seen = new Set();
    const samples = [];
    for (let round = 1; round <= rounds; round++) {
      root.children[round % 3].image.src = `${src}#${round}`;
      root.children[3].sizeDelta = [20 + (round % 97), 20 + (round % 89)];
      ui.frame(1 / 60);
      if (round % 5) await ui.whenLoaded();
      for (const bitmap of sources.values()) seen.add(bitmap);
      for (const bitmap of seen) if (!bitmap.width) seen.delete(bitmap);
      samples.push([seen.size, ui.stats.atlasPages, ui.world.bytes.length]);
    }
    ui.destroy();
    return [...samples, [[...seen].filter(({ width }) => width).length]];
  }, rounds);
  assert.deepEqual(samples.pop(), [0]);
  const most = (column) => Math.max(...samples.map((sample) => sample[column]));
  assert.ok(most(0) >= 4 && most(0) <= 8, `${most(0)} bitmaps`);
  assert.ok(most(1) <= 4, `${most(1)} atlas pages`);
  assert.equal(most(2), samples[50][2]);
});

test('F60: a photo with an EXIF rotation has the same size headless and in a browser', async () => {
  const jpeg = await inPage((kit) => kit.paint(40, 20, () => {}).toDataURL('image/jpeg'));
  const [photo, drawing] = [Buffer.from(jpeg.split(',')[1], 'base64'), pngBytes(40, 20)];
  const hex = (text) => Buffer.from(text, 'hex');
  const files = [3, 6, 8].flatMap((turn) => {
    const big = hex(`4d4d002a000000080001011200030000000100${`0${turn}`}000000000000`);
    const little = hex(`49492a000800000001001201030001000000${`0${turn}`}00000000000000`);
    const chunk = Buffer.concat([Buffer.from('eXIf'), big]);
    const sum = hex(crc32(chunk).toString(16).padStart(8, '0'));
    return [
      ...[big, little].map((exif) => [
        photo.subarray(0, 2),
        hex('ffe10022457869660000'),
        exif,
        photo.subarray(2),
      ]),
      [drawing.subarray(0, 33), hex('0000001a'), chunk, sum, drawing.subarray(33)],
    ].map((parts) => ({ src: dataUrl(Buffer.concat(parts)) }));
  });
  const sprites = { ...files };
  const children = files.map((_, index) => ({ image: { sprite: `${index}` } }));
  const inBrowser = await inPage(
    async (kit, [children, sprites]) => {
      const { root } = await kit.show(children, { sprites });
      return root.children.map(({ layoutSizes }) => layoutSizes.preferredWidth);
    },
    [children, sprites],
  );
  const { root } = await load(children, { sprites });
  assert.deepEqual(inBrowser, [40, 40, 40, 20, 20, 20, 20, 20, 20]);
  assert.deepEqual(
    root.children.map(({ layoutSizes }) => layoutSizes.preferredWidth),
    inBrowser,
  );
});

test('a file with a colour profile has the colours that the page gives it', async () => {
  const colors = await inPage(async (kit) => {
    const canvas = new OffscreenCanvas(4, 4);
    kit.fill(canvas.getContext('2d', { colorSpace: 'display-p3' }), 'rgb(200 60 30)', 0, 0, 4, 4);
    const { ui, root, draw } = await kit.show([{ image: {} }]);
    const colors = [];
    for (const type of ['image/png', 'image/jpeg']) {
      root.children[0].image.src = URL.createObjectURL(
        await canvas.convertToBlob({ type, quality: 1 }),
      );
      await ui.whenLoaded();
      colors.push(draw().at(50, 50));
    }
    return colors;
  });
  for (const color of colors) {
    assert.ok(
      [200, 60, 30].every((value, at) => Math.abs(color[at] - value) <= 3),
      `${color}`,
    );
  }
});
