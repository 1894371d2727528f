import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createUI } from 'tenter';
import { MathUtils, Matrix4, Object3D, Raycaster, Vector2 } from 'three';
import { matricesOf, orthographic, perspective, project } from '../support/cameras.js';
import { centerOf, click, failOnError, load, rectOf, times } from '../support/headless.js';

const display = { width: 400, height: 400 };

function assertNear(actual, expected, tolerance = 1e-3) {
  const [got, wanted] = [[actual].flat(2), [expected].flat(2)];
  const isNear = wanted.every((value, index) => Math.abs(got[index] - value) <= tolerance);
  assert.ok(isNear && got.length === wanted.length, `${got} is not near ${wanted}`);
}

async function inWorld(camera = perspective()) {
  const ui = await createUI(display);
  failOnError(ui);
  ui.setCamera(matricesOf(camera));
  const add = ({ canvas, ...root }) =>
    ui.load({
      version: 1,
      root: { sizeDelta: [4, 4], ...root, canvas: { renderMode: 'worldSpace', ...canvas } },
    });
  return { ui, add, camera };
}

/** The three.js object that is placed as a node with these values is. */
function objectAt([x, y, z], [aboutX, aboutY, aboutZ], scale = 1, parent = null) {
  const object = new Object3D();
  object.position.set(x, y, z);
  object.rotation.set(...[aboutX, aboutY, aboutZ].map(MathUtils.degToRad), 'YXZ');
  object.scale.setScalar(scale);
  parent?.add(object);
  return object;
}

const cornersOf = (half) => [
  [-half, -half],
  [-half, half],
  [half, half],
  [half, -half],
];

const cameraMode = (planeDistance) => ({
  canvas: { renderMode: 'screenSpaceCamera', planeDistance },
});

test('camera mode on 400 by 400, at 90 degrees and a distance of 10, has a world scale of 0.05', async () => {
  const { ui, root } = await load([{ image: {} }], { display, root: cameraMode(10) });
  ui.setCamera(matricesOf(perspective()));
  assertNear(root.localScale, [0.05, 0.05], 1e-9);
  assertNear(rectOf(root.children[0]), [150, 150, 100, 100]);
  assert.equal(ui.raycast(151, 249), root.children[0]);
  assert.equal(ui.raycast(149, 249), null);
});

test('an orthographic camera gives the plane its own height, at any distance', async () => {
  const { ui, root } = await load([], { display, root: cameraMode(77) });
  ui.setCamera(matricesOf(orthographic(6)));
  assertNear(root.localScale, [12 / 400, 12 / 400], 1e-9);
});

test('camera mode is an overlay while there is no camera', async () => {
  const card = { image: {}, transform3D: { z: 100 } };
  const { ui, root } = await load([card], { display, root: cameraMode(10) });
  assertNear(rectOf(root.children[0]), [150, 150, 100, 100]);
  ui.setCamera(matricesOf(perspective()));
  // 100 units are 5 in the world, which is half of the way to the camera.
  assertNear(rectOf(root.children[0]), [100, 100, 200, 200]);
  assert.equal(ui.raycast(105, 105), root.children[0]);
  ui.setCamera(null);
  assert.equal(ui.raycast(105, 105), null);
  assertNear(root.localScale, [1, 1]);
});

test('a world root keeps its own size and pose, and its scaler gives the glyph density', async () => {
  const { add } = await inWorld();
  const root = await add({
    sizeDelta: [300, 200],
    localScale: [0.01, 0.01],
    canvasScaler: {
      uiScaleMode: 'constantPhysicalSize',
      dynamicPixelsPerUnit: 3,
      referencePixelsPerUnit: 50,
    },
  });
  assert.deepEqual([root.rect.width, root.rect.height], [300, 200]);
  assert.deepEqual(root.localScale, [0.01, 0.01]);
  assert.deepEqual(root.drivenProperties, []);
  assert.deepEqual([root.canvas.scaleFactor, root.canvas.referencePixelsPerUnit], [3, 50]);
  root.set({ canvasScaler: null, canvas: { renderMode: 'screenSpaceOverlay' } });
  assert.deepEqual(rectOf(root), [0, 0, 400, 400]);
});

test('corners, local points and hits agree with three.js through nested turns', async () => {
  const { ui, add, camera } = await inWorld(perspective({ at: [3, 2, 9], fov: 60 }));
  const carrier = objectAt([1, -1, 0.5], [10, -15, 5], 1.5);
  const pose = objectAt([0.5, 0.25, -1], [-20, 30, 10], 0.02, carrier);
  const card = objectAt([20, -10, 15], [25, 35, -40], 0.8, pose);
  const root = await add({
    anchoredPosition: [0.5, 0.25],
    localScale: [0.02, 0.02],
    rotation: 10,
    transform3D: { z: -1, rotationX: -20, rotationY: 30 },
  });
  const node = root.add({
    anchoredPosition: [20, -10],
    localScale: [0.8, 0.8],
    rotation: -40,
    transform3D: { z: 15, rotationX: 25, rotationY: 35 },
    image: {},
  });
  carrier.updateMatrixWorld();
  ui.setWorldMatrix(root, carrier.matrixWorld.elements);
  assertNear(
    node.screenCorners,
    cornersOf(50).map((corner) => project(camera, card, corner)),
  );
  assertNear(node.screenToLocal(...project(camera, card, [12, -34])), [12, -34]);
  for (const corner of cornersOf(49))
    assert.equal(ui.raycast(...project(camera, card, corner)), node);
  for (const corner of cornersOf(51))
    assert.equal(ui.raycast(...project(camera, card, corner)), null);
});

test('an overlay shows a turned node without perspective, and a child can turn back', async () => {
  const child = { image: {}, transform3D: { rotationY: -90 } };
  const { ui, root } = await load([{ transform3D: { rotationY: 90 }, children: [child] }], {
    display,
  });
  const [card] = root.children;
  assertNear(rectOf(card.children[0]), [150, 150, 100, 100]);
  assert.equal(ui.raycast(155, 155), card.children[0]);
  card.transform3D.rotationY = 60;
  assertNear(rectOf(card), [175, 150, 50, 100]);
});

test('a graphic is not hit from behind, unless its canvas allows it, though a mirrored one is', async () => {
  const { ui, root } = await load([{ image: {}, transform3D: { rotationY: 170 } }], { display });
  const [card] = root.children;
  assert.equal(ui.raycast(200, 200), null);
  root.canvas.ignoreReversedGraphics = false;
  assert.equal(ui.raycast(200, 200), card);
  root.canvas.ignoreReversedGraphics = true;
  card.set({ localScale: [-1, 1], transform3D: { rotationY: 10 } });
  assert.equal(ui.raycast(200, 200), card);
});

test('a mask stops hits on the part of a turned child that it clips', async () => {
  const card = { sizeDelta: [400, 400], image: {}, transform3D: { rotationY: 60 } };
  const { ui, root } = await load([{ rectMask2D: {}, children: [card] }], { display });
  assert.equal(ui.raycast(245, 200), root.children[0].children[0]);
  assert.equal(ui.raycast(255, 200), null);
});

test('canvases sort by order, then far to near, with overlays last, for drawing and hits alike', async () => {
  const { ui, add } = await inWorld();
  const overlay = await add({
    canvas: { renderMode: 'screenSpaceOverlay', sortingOrder: -5 },
    image: {},
  });
  const near = await add({
    image: {},
    transform3D: { z: 2 },
    canvas: { ignoreReversedGraphics: false },
  });
  const far = await add({
    image: {},
    transform3D: { z: -2 },
    canvas: { ignoreReversedGraphics: false },
  });
  const plane = await add({ image: {}, ...cameraMode(10) });
  const assertOrder = (...roots) => {
    ui.frame();
    assert.deepEqual(
      roots.map((root) => root.canvas.renderOrder),
      [0, 1, 2, 3],
    );
    assert.deepEqual(ui.raycastAll(200, 200), roots.toReversed());
  };
  assertOrder(far, plane, near, overlay);
  ui.setCamera(matricesOf(perspective({ at: [0, 0, -10] })));
  assertOrder(near, plane, far, overlay);
  near.canvas.sortingOrder = 1;
  assertOrder(plane, far, near, overlay);
  overlay.active = false;
  assert.equal(ui.raycast(200, 200), near);
});

test('a world canvas that is out of view, or has no camera, is not meshed, drawn or hit', async () => {
  const { ui, add } = await inWorld();
  const root = await add({ image: {}, transform3D: { z: 20 } });
  ui.frame();
  assert.deepEqual([ui.stats.meshesBuilt, ui.stats.quads, ui.raycast(200, 200)], [0, 0, null]);
  ui.setCamera(matricesOf(perspective({ at: [0, 0, 30] })));
  ui.frame();
  assert.deepEqual([ui.stats.meshesBuilt, ui.stats.quads, ui.raycast(200, 200)], [1, 1, root]);
  ui.setCamera(null);
  root.image.color = 'red';
  ui.frame();
  assert.deepEqual([ui.stats.quads, root.canvas.renderOrder, ui.raycast(200, 200)], [0, -1, null]);
  ui.setCamera(matricesOf(perspective({ at: [0, 0, 30] })));
  ui.frame();
  assert.deepEqual([ui.stats.meshesBuilt, ui.stats.quads], [1, 1]);
});

test('a camera that circles 300 canvases keeps them in one sorted draw, and builds nothing', async () => {
  const { ui, add } = await inWorld();
  const roots = await Promise.all(
    times(300, (index) =>
      add({
        canvas: { faceCamera: true },
        anchoredPosition: [((index * 7) % 19) - 9, 0],
        transform3D: { z: ((index * 11) % 23) - 11 + index / 1000 },
        children: [{ sizeDelta: [1, 0.2], image: {} }],
      }),
    ),
  );
  for (let step = 0; step < 8; step++) {
    const at = [50 * Math.sin(step + 0.3), 0, 50 * Math.cos(step + 0.3)];
    ui.setCamera(matricesOf(perspective({ at })));
    ui.frame();
    const nearness = (root) => root.anchoredPosition[0] * at[0] + root.transform3D.z * at[2];
    const drawn = roots.toSorted((a, b) => a.canvas.renderOrder - b.canvas.renderOrder);
    assert.ok(drawn.every((root, i) => !i || nearness(root) > nearness(drawn[i - 1]) - 1e-3));
    const { drawCalls, quads, meshesBuilt } = ui.stats;
    assert.deepEqual([drawCalls, quads, meshesBuilt], [1, 300, step ? 0 : 300]);
  }
});

test('faceCamera keeps a canvas square on, at its carrier’s place and scale', async () => {
  const { ui, add } = await inWorld(perspective({ at: [6, 0, 8] }));
  const root = await add({ canvas: { faceCamera: true } });
  const carrier = objectAt([0, 0, 0], [40, 50, 60], 2);
  carrier.updateMatrixWorld();
  ui.setWorldMatrix(root, carrier.matrixWorld.elements);
  assertNear(rectOf(root), [120, 120, 160, 160]);
});

for (const [name, camera] of [
  ['perspective', perspective({ at: [2, 3, 9] })],
  ['orthographic', orthographic(5)],
]) {
  test(`the blocker gets the ${name} ray and its distance, and can stop a click`, async () => {
    const { ui, add } = await inWorld(camera);
    const root = await add({ image: {}, button: {} });
    const [rays, clicks] = [[], []];
    root.on('click', () => clicks.push('click'));
    ui.rayBlocker = (ray) => rays.push(ray) && false;
    const point = project(camera, new Object3D(), [1, -0.5]);
    click(ui, point);
    const caster = new Raycaster();
    caster.setFromCamera(new Vector2(point[0] / 200 - 1, point[1] / 200 - 1), camera);
    const { origin, direction } = caster.ray;
    assertNear(rays[0].origin, origin.toArray());
    assertNear(rays[0].direction, direction.toArray());
    assertNear(rays[0].distance, origin.distanceTo({ x: 1, y: -0.5, z: 0 }));
    assert.equal(rays[0].node, root);
    ui.rayBlocker = () => true;
    click(ui, point);
    assert.deepEqual(clicks, ['click']);
  });
}

test('an overlay is never blocked, and a blocker may throw or destroy the node', async () => {
  const { ui, root } = await load([{ image: {} }], { display });
  const errors = [];
  ui.on('error', (error) => errors.push(error.message));
  ui.setCamera(matricesOf(perspective()));
  ui.rayBlocker = () => {
    throw new Error('no physics');
  };
  assert.deepEqual([ui.raycast(200, 200), errors.length], [root.children[0], 0]);
  root.set(cameraMode(10));
  assert.deepEqual([ui.raycast(200, 200), errors], [root.children[0], ['no physics']]);
  ui.rayBlocker = ({ node }) => node.destroy();
  assert.equal(ui.raycast(200, 200), null);
});

test('a slider and a scroll view follow a pointer across a slanted panel', async () => {
  const { ui, add, camera } = await inWorld();
  const pose = objectAt([0, 0, 0], [0, 50, 0], 0.05);
  const root = await add({ localScale: [0.05, 0.05], transform3D: { rotationY: 50 } });
  const fill = { name: 'Fill', sizeDelta: [0, 0], image: {} };
  const slider = root.add({
    anchoredPosition: [0, 100],
    sizeDelta: [200, 40],
    image: {},
    slider: { fillRect: 'Fill' },
    children: [fill],
  });
  click(ui, project(camera, pose, [50, 100]));
  assertNear(slider.slider.value, 0.75);

  const view = root.add({
    image: {},
    scrollRect: { content: 'Content', inertia: false },
    children: [{ name: 'Content', sizeDelta: [1000, 100] }],
  });
  ui.input.pointer('down', ...project(camera, pose, [-40, 0]));
  for (const x of [-10, 10, 40]) ui.input.pointer('move', ...project(camera, pose, [x, 0]));
  assertNear(view.children[0].anchoredPosition, [50, 0]);
});

test('a resting pointer enters a canvas that the camera brings under it', async () => {
  const { ui, add } = await inWorld(perspective({ at: [9, 0, 10], towards: [9, 0, 0] }));
  const root = await add({ image: {} });
  let entered = 0;
  root.on('pointerEnter', () => entered++);
  ui.input.pointer('move', 200, 200);
  ui.frame();
  ui.setCamera(matricesOf(perspective()));
  ui.frame();
  assert.equal(entered, 1);
});

test('a left-handed camera sees what lies along its positive z', async () => {
  const { ui, add } = await inWorld();
  const flipZ = new Matrix4().makeScale(1, 1, -1);
  const projection = perspective().projectionMatrix.multiply(flipZ).elements;
  ui.setCamera({ view: new Matrix4().makeTranslation(0, 0, 10).elements, projection });
  const near = await add({ image: {}, transform3D: { z: -5 } });
  await add({ image: {} });
  assertNear(rectOf(near), [120, 120, 160, 160]);
  assert.equal(ui.raycast(...centerOf(near)), near);
});

test('a bad matrix is refused, and the camera and pose stay as they were', async () => {
  const { ui, add, camera } = await inWorld();
  const root = await add({});
  const good = matricesOf(camera);
  const before = rectOf(root);
  assert.throws(
    () => ui.setCamera({ ...good, view: [1, 2] }),
    /setCamera: view is \[1, 2\]; expected 16/,
  );
  assert.throws(() => ui.setCamera({ view: good.view }), /projection is undefined/);
  for (const value of [0, Number.NaN]) {
    assert.throws(
      () => ui.setCamera({ ...good, view: Array(16).fill(value) }),
      /16 finite numbers/,
    );
    assert.throws(() => ui.setWorldMatrix(root, Array(16).fill(value)), /the world matrix must be/);
  }
  assert.throws(() => ui.setWorldMatrix({}, null), /a live node of this UI/);
  assert.throws(() => ui.setTarget(null), /needs a host's context/);
  assert.deepEqual(rectOf(root), before);
});

test('1,000 levels of turned, clipped nodes are laid out, drawn and hit', async () => {
  const { ui, add } = await inWorld();
  let node = await add({});
  for (let level = 1; level < 1000; level++) {
    const rotationY = level % 2 ? 10 : -10;
    node = node.add({ sizeDelta: [4, 4], image: {}, rectMask2D: {}, transform3D: { rotationY } });
  }
  ui.frame();
  assert.deepEqual([ui.stats.quads, ui.raycast(200, 200)], [999, node]);
});

test("relativeDepth counts the graphics of a node's nearest canvas alone", async () => {
  const nested = { canvas: {}, children: [{ image: {} }, { image: {} }] };
  const { ui, root } = await load([{ image: {} }, nested, { image: {} }]);
  ui.frame();
  const [first, inner, last] = root.children;
  const depths = [first, inner, inner.children[1], last].map((node) => [
    node.absoluteDepth,
    node.relativeDepth,
  ]);
  assert.deepEqual(depths, [
    [0, 0],
    [-1, -1],
    [2, 1],
    [3, 1],
  ]);
});
