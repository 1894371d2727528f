import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { inProject } from '../../tools/paths.ts';
import { assertColors, blue, lime, red, white } from '../support/colors.js';
import { test } from '../support/either-browser.js';
import { inHost, withHost } from '../support/hosts.js';

const black = [0, 0, 0, 255];

for (const watchState of [true, false]) {
  test(`F06: with watchState ${watchState}, new glyphs leave the game's next upload and draw as they were`, async () => {
    const result = await inHost(async (kit, watchState) => {
      const run = async (hasUI) => {
        const { THREE, renderer, scene, camera, canvas, ui, load, addPlane } = await kit.threeStage(
          { watchState },
        );
        const picture = kit.paint(9, 9, (context) => kit.fill(context, 'red', 0, 0, 9, 4));
        const map = new THREE.CanvasTexture(picture);
        addPlane(12, 12, [0, 0, 0], { map, transparent: true });
        const label = (await load({})).add({ text: { fontSize: 30 } });
        const states = [];
        for (const [text, color] of [
          ['Wq', '#00f8'],
          ['😀 漢', '#0f04'],
        ]) {
          renderer.render(scene, camera);
          label.text.text = text;
          states.push(kit.stateOf(renderer.getContext()));
          if (hasUI) ui.frame();
          states.push(kit.stateOf(renderer.getContext()));
          kit.fill(picture.getContext('2d'), color, 0, 3, 6, 6);
          map.needsUpdate = true;
        }
        const withLabel = kit.readPixels(canvas);
        renderer.render(scene, camera);
        return { states, withLabel, game: kit.readPixels(canvas) };
      };
      const [alone, shared] = [await run(false), await run(true)];
      return {
        states: shared.states,
        ink: kit.countDifferences(alone.withLabel, shared.withLabel),
        differences: kit.countDifferences(alone.game, shared.game),
      };
    }, watchState);
    assert.ok(result.ink > 300);
    assert.equal(result.differences, 0);
    const [first, afterFirst, second, afterSecond] = result.states;
    assert.deepEqual([afterFirst, afterSecond], [first, second]);
  });
}

for (const [name, renderer] of [
  ['ordinary depth', {}],
  ['multisampling and reversed depth', { antialias: true, reversedDepthBuffer: true }],
]) {
  test(`with ${name}, objects hide world and camera canvases, and never an overlay`, async () => {
    const pixels = await inHost(async (kit, renderer) => {
      const { load, addPlane, draw, ...stage } = await kit.threeStage({ renderer });
      addPlane(2, 40, [0, 0, 1], { color: 'red' });
      addPlane(40, 40, [0, 0, -3], { color: 'blue' });
      const strip = (y, color) => [
        { anchoredPosition: [0, y], sizeDelta: [120, 20], image: { color } },
      ];
      await load({ children: strip(-40, 'white') });
      await load({
        canvas: { renderMode: 'screenSpaceCamera', planeDistance: 10 },
        children: strip(40, 'lime'),
      });
      const masked = [
        {
          sizeDelta: [120, 20],
          image: {},
          mask: {},
          children: [{ sizeDelta: [400, 400], image: { color: 'lime' } }],
        },
      ];
      await load({
        canvas: { renderMode: 'worldSpace' },
        localScale: [0.1, 0.1],
        children: masked,
      });
      const { at } = draw();
      const pixels = [60, 100, 140].flatMap((y) => [at(100, y), at(60, y), at(30, y)]);
      // The canvases wrote no depth, so what is drawn later behind them still shows.
      stage.scene.children[1].position.z = -2;
      stage.renderer.autoClear = false;
      stage.renderer.render(stage.scene, stage.camera);
      return [...pixels, kit.readPixels(stage.canvas).at(60, 100)];
    }, renderer);
    assertColors(pixels, [white, white, blue, red, lime, blue, red, lime, blue, blue]);
  });
}

test('a turned canvas covers the pixels of a three.js plane with the same pose and texture', async () => {
  const result = await inHost(async (kit) => {
    const { THREE, ui, scene, load, addPlane, draw } = await kit.threeStage();
    const picture = kit.paint(64, 64, (context) => {
      kit.fill(context, 'blue', 0, 0, 64, 64);
      kit.fill(context, 'red', 0, 0, 32, 16);
    });
    const map = Object.assign(new THREE.CanvasTexture(picture), {
      colorSpace: 'srgb',
      magFilter: THREE.NearestFilter,
      minFilter: THREE.NearestFilter,
    });
    const plane = addPlane(12, 8, [1, -1, 0], { map });
    plane.rotation.set(0.5, -0.9, 0.2);
    const expected = draw();
    plane.material.visible = false;
    const rawImage = { texture: ui.textureOf(map) };
    ui.attach(
      await load({ canvas: { renderMode: 'worldSpace' }, sizeDelta: [12, 8], rawImage }),
      scene.children[0],
    );
    const actual = draw();
    // The canvas has a smooth outline, and the plane has none.
    const isLit = (x, y) => expected.at(x, y)[0] + expected.at(x, y)[2] > 0;
    let differences = 0;
    for (let y = 1; y < 199; y++) {
      for (let x = 1; x < 199; x++) {
        const around = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => isLit(x + dx, y + dy)));
        const differs = actual.at(x, y).some((it, at) => Math.abs(it - expected.at(x, y)[at]) > 2);
        if (differs && new Set(around).size === 1) differences++;
      }
    }
    return {
      differences,
      drawn: expected.count((r, _, b) => r + b > 0),
    };
  });
  assert.ok(result.drawn > 4000 && result.differences < 20, JSON.stringify(result));
});

test('camera mode has the pixels of an overlay: text, shapes, clips and masks', async () => {
  const result = await inHost(async (kit) => {
    const { load, draw } = await kit.threeStage();
    const label = { text: { text: 'Sharp text', fontSize: 13 } };
    const children = [
      kit.box(10.3, 10, 80, 60, {
        roundedRect: { cornerRadius: 14, borderWidth: 2, color: 'teal' },
        children: [label],
      }),
      kit.box(110, 10, 80, 60, { rectMask2D: { cornerRadius: 20 }, children: [{ image: {} }] }),
      kit.box(60, 100, 80, 80, {
        image: { sprite: 'disc', color: 'red' },
        mask: {},
        children: [label],
      }),
    ];
    const root = await load({ children }, { sprites: { disc: kit.disc() } });
    const overlay = draw();
    root.set({ canvas: { renderMode: 'screenSpaceCamera', planeDistance: 7 } });
    return [overlay.count((r, g) => r + g > 0) > 10000, kit.countDifferences(overlay, draw(), 2)];
  });
  assert.deepEqual(result, [true, 0]);
});

test('1,000 health bars are one draw; the camera uploads only indices, and one bar only its row', async () => {
  const stats = await inHost(async (kit) => {
    const { THREE, ui, camera, load, draw } = await kit.threeStage();
    const carriers = [];
    for (let index = 0; index < 1000; index++) {
      const carrier = new THREE.Object3D();
      carrier.position.set((index % 10) - 5, (index % 7) - 3, -index / 20);
      const children = [
        { sizeDelta: [0.8, 0.1], image: { type: 'filled', fillMethod: 'horizontal' } },
      ];
      ui.attach(
        await load({
          canvas: { renderMode: 'worldSpace', faceCamera: true },
          sizeDelta: [1, 0.2],
          image: {},
          children,
        }),
        carrier,
      );
      carriers.push(carrier);
    }
    const step = (change) => {
      change();
      draw();
      return [ui.stats.drawCalls, ui.stats.quads, ui.stats.meshesBuilt, ui.stats.uploadBytes];
    };
    draw();
    return [
      step(() => camera.position.set(0.5, 0.5, 12)),
      step(() => carriers[500].translateX(0.25).updateMatrixWorld()),
      step(() => camera.translateZ(-90).rotateY(Math.PI)),
    ];
  });
  assert.deepEqual(stats, [
    [1, 2000, 0, 0],
    [1, 2000, 0, 32],
    [1, 2000, 0, 2000 * 8],
  ]);
});

test('a visible object stops a click on the panel behind it', () =>
  withHost(async (page) => {
    await page.evaluate(async () => {
      const { THREE, ui, scene, load, addPlane, draw } = await kit.threeStage();
      window.stage = { clicks: [], pillar: addPlane(2, 40, [0, 0, 2], {}) };
      addPlane(40, 40, [0, 0, 0], {}); // the wall that the panel lies on
      const panel = await load({
        canvas: { renderMode: 'worldSpace' },
        sizeDelta: [10, 4],
        image: {},
      });
      panel.on('pointerClick', ({ position }) => stage.clicks.push(position[0]));
      ui.blockRays(new THREE.Raycaster(), scene);
      draw();
    });
    for (const x of [60, 100, 20]) await page.mouse.click(x, 100);
    await page.evaluate('stage.pillar.visible = false');
    await page.mouse.click(101, 100);
    assert.deepEqual(await page.evaluate('stage.clicks'), [60, 101]);
  }));

test("it draws into a multisampled render target, and shows a target's texture", async () => {
  const pixels = await inHost(async (kit) => {
    const { THREE, ui, renderer, scene, camera, load, addPlane, draw } = await kit.threeStage();
    const target = new THREE.WebGLRenderTarget(64, 64, { samples: 4, type: THREE.HalfFloatType });
    const plane = addPlane(20, 10, [0, 5, 0], { color: '#804020' });
    const root = await load({});
    const corner = root.add({
      anchorMin: [0, 0],
      anchorMax: [0.5, 0.5],
      sizeDelta: [0, 0],
      image: { color: '#208040' },
    });
    renderer.setRenderTarget(target);
    renderer.render(scene, camera);
    ui.frame();
    renderer.setRenderTarget(null);
    plane.visible = corner.active = false;
    root.set({ rawImage: { texture: ui.textureOf(target.texture) } });
    const { at } = draw();
    return [at(50, 150), at(50, 50), at(150, 50)];
  });
  assertColors(pixels, [[128, 64, 32, 255], [32, 128, 64, 255], black]);
});

test('in the world, edges stay smooth and clips exact where a unit is a metre', async () => {
  const result = await inHost(async (kit) => {
    const { load, draw } = await kit.threeStage();
    const disc = { anchoredPosition: [0, 5], sizeDelta: [6, 6], roundedRect: { cornerRadius: 3 } };
    const clip = {
      anchoredPosition: [0, -5],
      sizeDelta: [2.6, 2.6],
      rectMask2D: {},
      children: [{ image: { color: 'red' } }],
    };
    await load({ canvas: { renderMode: 'worldSpace' }, children: [disc, clip] });
    const { count } = draw();
    return [
      count((r, g) => r && !g),
      count((_, g) => g === 255),
      count((_, g) => g > 0 && g < 255),
    ];
  });
  const [clipped, solid, soft] = result;
  assert.equal(clipped, 26 * 26);
  // A disc of 30 pixels, with a rim one pixel wide.
  assert.ok(
    Math.abs(solid + soft / 2 - Math.PI * 900) < 30 && soft > 140 && soft < 240,
    `${result}`,
  );
});

test('the three.js sample of docs/3d.md puts a bar above its enemy', async () => {
  const [, sample] = /^```javascript\n([\s\S]*?)^```/m.exec(
    readFileSync(inProject('docs/3d.md'), 'utf8'),
  );
  const pixels = await inHost(async (kit, sample) => {
    const { ui, canvas, renderer, scene, camera, addPlane } = await kit.threeStage({
      renderer: { preserveDrawingBuffer: true },
    });
    ui.destroy();
    Object.assign(window, { renderer, scene, camera, enemy: addPlane(1, 1, [5, 0, 0], {}) });
    const code = sample.replace('tenter/three', `${location.origin}/dist/three.js`);
    await import(URL.createObjectURL(new Blob([code], { type: 'text/javascript' })));
    await kit.animationFrames(3);
    const { at } = kit.readPixels(canvas);
    return [at(150, 100), at(135, 120), at(125, 120)];
  }, sample);
  assertColors(pixels, [white, red, black]);
});

test('dynamicPixelsPerUnit decides how fine the glyphs of a world canvas are', async () => {
  const [coarse, fine] = await inHost(async (kit) => {
    const { ui, load, draw } = await kit.threeStage();
    const root = await load({
      canvas: { renderMode: 'worldSpace' },
      canvasScaler: {},
      localScale: [0.2, 0.2],
      image: {},
    });
    draw();
    root.add({ text: { text: 'Wg', fontSize: 20, color: 'red' } });
    return [1, 8].map((density) => {
      root.canvasScaler.dynamicPixelsPerUnit = density;
      return { ink: draw().count((r, g) => r > 200 && g < 128), bytes: ui.stats.uploadBytes };
    });
  });
  assert.ok(fine.bytes > coarse.bytes * 2, `${fine.bytes} against ${coarse.bytes}`);
  assert.ok(coarse.ink > 200 && Math.abs(fine.ink / coarse.ink - 1) < 0.1);
});

test('a camera with no aspect is reported, and stops neither the game nor the overlay', async () => {
  const { errors, color } = await inHost(async (kit) => {
    const { ui, camera, load, draw } = await kit.threeStage();
    const errors = [];
    addEventListener('error', (event) => {
      event.preventDefault();
      errors.push(event.error.message);
    });
    const root = await load({ children: [{ image: { color: 'red' } }] });
    camera.aspect = Number.NaN;
    camera.updateProjectionMatrix();
    const color = draw().at(100, 100);
    try {
      ui.attach(root, {});
    } catch (error) {
      errors.push(error.message);
    }
    return { errors, color };
  });
  assert.deepEqual(color, red);
  assert.match(errors.join('\n'), /16 finite numbers.*\nui.attach: expected .*THREE.Object3D/);
});
