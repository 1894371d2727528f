// Nodes that leave their parent's plane, on an overlay.
import assert from 'node:assert/strict';
import { colorsAt, inPage } from '../support/browser.js';
import { assertColors, clear, red } from '../support/colors.js';
import { test } from '../support/either-browser.js';

const turned = (rotationY, more) => ({ transform3D: { rotationY }, ...more });
const flood = { sizeDelta: [400, 400], image: { color: 'red' } };

test('a turned node narrows, with its own clip, in the same draw call as the rest', async () => {
  const result = await inPage(async (kit) => {
    const children = [{ sizeDelta: [400, 400], image: { color: 'red' } }];
    const card = { sizeDelta: [80, 80], rectMask2D: {}, transform3D: { rotationY: 60 }, children };
    const { ui, root, draw, pixels } = await kit.show([card, kit.box(0, 0, 2, 2, { image: {} })]);
    const area = ({ count }) => count((r, g) => r && !g);
    const facts = [area(pixels), ui.stats.drawCalls];
    root.children[0].transform3D.rotationY = 120;
    facts.push(area(draw()), ui.stats.meshesBuilt, ui.stats.uploadBytes);
    root.children[0].transform3D.rotationY = 0;
    return [...facts, area(draw())];
  });
  assert.deepEqual(result, [40 * 80, 1, 40 * 80, 0, 32, 80 * 80]);
});

test('the clips and masks above hold a child that is turned, and one that is turned back', async () => {
  const points = [
    [50, 50],
    [78, 50],
    [82, 50],
    [77, 77],
  ];
  for (const child of [turned(60, flood), turned(90, { children: [turned(-90, flood)] })]) {
    const holder = (more) => [{ sizeDelta: [60, 60], ...more, children: [child] }];
    const disc = { image: { sprite: 'disc' }, mask: { showMaskGraphic: false } };
    assertColors(await colorsAt(holder({ rectMask2D: {} }), points), [red, red, clear, red]);
    for (const round of [{ rectMask2D: { cornerRadius: 30 } }, disc]) {
      assertColors(await colorsAt(holder(round), points), [red, red, clear, clear]);
    }
  }
});

test('a child follows a turn of its parent that looks the same from the front', async () => {
  const pixels = await inPage(async (kit) => {
    const children = [{ sizeDelta: [10, 10], image: { color: 'red' }, transform3D: { z: 40 } }];
    const { root, draw, pixels } = await kit.show([{ transform3D: { rotationY: 30 }, children }]);
    root.children[0].transform3D.rotationY = -30;
    return [pixels, draw()].flatMap(({ at }) => [at(30, 50), at(70, 50)]);
  });
  assertColors(pixels, [clear, red, red, clear]);
});

test('random edits in 3D give the pixels of a fresh load in reference mode', async () => {
  const failures = await inPage(async (kit) => {
    let seed = 7;
    const random = () => {
      seed = (seed * 48271) % 2147483647;
      return seed / 2147483647;
    };
    const pick = (list) => list[Math.floor(random() * list.length)];
    const within = (reach) => Math.round((random() * 2 - 1) * reach);
    const nodeEdits = [
      () => ({ anchoredPosition: [within(30), within(30)] }),
      () => ({
        transform3D: pick([
          null,
          { rotationX: within(70), rotationY: within(70) },
          { z: within(20) },
        ]),
      }),
      () => ({ transform3D: { z: 0, rotationX: 0, rotationY: 0 } }),
      () => ({ rectMask2D: pick([null, {}]) }),
      () => ({ canvas: pick([null, { overrideSorting: true, sortingOrder: within(1) }]) }),
      () => ({ active: random() > 0.2, rotation: within(90) }),
    ];
    const rootEdits = [
      () => ({
        canvas: { renderMode: pick(['screenSpaceOverlay', 'screenSpaceCamera', 'worldSpace']) },
      }),
      () => ({ canvas: { faceCamera: random() > 0.5, planeDistance: 100 + within(50) } }),
      () => ({
        anchoredPosition: [within(150), within(40)],
        transform3D: { z: within(40), rotationY: within(50) },
      }),
    ];
    const cameraAt = (x, zoom) => ({
      view: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, x, 0, -100, 1],
      projection: [zoom, 0, 0, 0, 0, zoom, 0, 0, 0, 0, -1.002, -1, 0, 0, -2, 0],
    });
    const tree = (depth) => ({
      sizeDelta: [40, 30],
      anchoredPosition: [within(30), within(30)],
      image: { color: [random(), random(), random(), 1] },
      children: depth ? [tree(depth - 1), tree(depth - 1)] : [],
    });
    const start = (referenceMode) =>
      kit.createUI({ canvas: kit.addCanvas(100, 100), autoStart: false, referenceMode });
    const [edited, fresh] = [await start(false), await start(true)];
    const [editedCanvas, freshCanvas] = document.querySelectorAll('canvas');
    for (let count = 0; count < 3; count++)
      await edited.load({ version: 1, root: { children: [tree(2)] } });
    const below = (node) => node.children.flatMap((child) => [child, ...below(child)]);
    const failures = [];
    let camera = null;
    for (let step = 0; step < 150; step++) {
      const kind = random();
      if (kind < 0.2) camera = random() < 0.1 ? null : cameraAt(within(80), pick([1, 1, 1.5]));
      else if (kind < 0.45) pick(edited.roots).set(pick(rootEdits)());
      else pick(edited.roots.flatMap(below)).set(pick(nodeEdits)());
      for (const root of fresh.roots) root.destroy();
      for (const root of edited.roots) await fresh.load(root.toJSON());
      for (const ui of [edited, fresh]) {
        ui.setCamera(camera);
        ui.frame();
      }
      if (kit.countDifferences(kit.readPixels(editedCanvas), kit.readPixels(freshCanvas), 2))
        failures.push(step);
    }
    return failures;
  });
  assert.deepEqual(failures, []);
});
