// Hosts that draw their scene into a target, and then process it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { build } from 'esbuild';
import { projectRoot } from '../../tools/paths.ts';
import { assertColors, blue, lime, red } from '../support/colors.js';
import { inHost } from '../support/hosts.js';

const grey = [128, 128, 128, 255];

/** Gives a script that puts these exports on `window.host`. */
async function bundle(lines, options) {
  const stdin = { contents: lines.join('\n'), resolveDir: projectRoot };
  const { outputFiles } = await build({ stdin, bundle: true, write: false, ...options });
  return outputFiles[0].text;
}

const passes = await bundle(
  ['EffectComposer', 'RenderPass', 'UnrealBloomPass', 'OutputPass'].map(
    (name) => `export * from 'three/addons/postprocessing/${name}.js';`,
  ),
  {
    format: 'esm',
    plugins: [
      {
        name: 'three',
        setup: (to) =>
          to.onResolve({ filter: /^three$/ }, () => ({ path: 'THREE_URL', external: true })),
      },
    ],
  },
);

for (const setUp of ['a composer', 'a multisampled composer', 'a smaller composer', 'setEffects']) {
  test(`with ${setUp}, walls hide world canvases, and the HUD comes last, in one update`, async () => {
    const result = await inHost(
      async (kit, [passes, setUp]) => {
        const settings = setUp === 'setEffects' ? { outputBufferType: 1016 } : {}; // HalfFloatType
        const { THREE, ui, renderer, scene, camera, canvas, load, addPlane } = await kit.threeStage(
          { renderer: settings },
        );
        const code = passes.replaceAll(
          'THREE_URL',
          `${location.origin}/node_modules/three/build/three.module.js`,
        );
        const post = await import(
          URL.createObjectURL(new Blob([code], { type: 'text/javascript' }))
        );
        Object.assign(renderer, { toneMapping: THREE.LinearToneMapping, toneMappingExposure: 4 });
        const effects = [
          new post.RenderPass(scene, camera),
          new post.UnrealBloomPass(new THREE.Vector2(200, 200), 1, 0, 2),
        ];
        const samples = setUp.includes('multi') ? 4 : 0;
        const buffer = new THREE.WebGLRenderTarget(200, 200, {
          samples,
          type: THREE.HalfFloatType,
        });
        const composer = new post.EffectComposer(renderer, buffer);
        if (setUp === 'setEffects') renderer.setEffects(effects);
        else for (const pass of [...effects, new post.OutputPass()]) composer.addPass(pass);
        if (setUp.includes('smaller')) composer.setPixelRatio(0.5);
        addPlane(2, 40, [0, 0, 1], { color: 'red' });
        await load({
          canvas: { renderMode: 'worldSpace' },
          sizeDelta: [12, 2],
          image: { color: '#009000' },
        });
        await load({
          children: [kit.box(40, 20, 120, 20, { image: { color: '#808080' } })],
        });
        const steps = [];
        ui.on('willRender', (dt) => steps.push(dt));
        const frames = [0.25, 0.5, 0.5].map((dt) => {
          if (setUp === 'setEffects') renderer.render(scene, camera);
          else composer.render();
          ui.frame(dt);
          const { at } = kit.readPixels(canvas);
          return [at(100, 100), at(60, 100), at(150, 100), at(100, 30)];
        });
        return { frames, steps, meshes: ui.stats.meshesBuilt };
      },
      [passes, setUp],
    );
    for (const pixels of result.frames) assertColors(pixels, [red, lime, lime, grey]);
    assert.deepEqual([result.steps, result.meshes], [[0, 0.25, 0.5], 0]);
  });
}

test('F71: an sRGB video is as bright as three.js shows it, and has its own size', async () => {
  const { pixels, size } = await inHost(async (kit) => {
    const { THREE, ui, load, addPlane, draw } = await kit.threeStage();
    const picture = kit.paint(32, 16, (context) => kit.fill(context, '#808080', 0, 0, 32, 16));
    const video = Object.assign(document.createElement('video'), { muted: true });
    video.srcObject = picture.captureStream();
    const map = Object.assign(new THREE.VideoTexture(video), { colorSpace: 'srgb' });
    video.play();
    while (!map.version) {
      kit.fill(picture.getContext('2d'), '#808080', 0, 0, 32, 16);
      await kit.animationFrames(1);
    }
    addPlane(2, 2, [8, 0, 0], { map });
    const texture = ui.textureOf(map);
    await load({ children: [{ rawImage: { texture } }] });
    const { at } = draw();
    return { pixels: [at(100, 100), at(180, 100)], size: [texture.width, texture.height] };
  });
  assertColors(pixels, [grey, grey]);
  assert.deepEqual(size, [32, 16]);
});

test('F71: colours are right in each output colour space', async () => {
  const pixels = await inHost(async (kit) => {
    const { THREE, renderer, load, draw } = await kit.threeStage();
    const spaces = THREE.ColorManagement.spaces;
    const outputColorSpaceConfig = { drawingBufferColorSpace: 'display-p3' };
    THREE.ColorManagement.define({ 'display-p3': { ...spaces.srgb, outputColorSpaceConfig } });
    await load({ image: { color: '#808080' }, children: [{ image: { color: 'red' } }] });
    return ['display-p3', 'srgb-linear', 'srgb'].flatMap((space) => {
      renderer.outputColorSpace = space;
      const { at } = draw();
      return [at(10, 10), at(100, 100)];
    });
  });
  assertColors(pixels, [grey, [234, 51, 35, 255], [55, 55, 55, 255], red, grey, red]);
});

test('Babylon.js: world canvases are drawn in its scene, and the HUD after its post-processing', async () => {
  const babylon = await bundle(
    [
      'Engines/engine',
      'scene',
      'Cameras/targetCamera',
      'Maths/math.vector',
      'Materials/standardMaterial',
      'Meshes/Builders/planeBuilder',
      'PostProcesses/blackAndWhitePostProcess',
    ].map((path) => `export * from '@babylonjs/core/${path}.js';`),
    { format: 'esm', minify: true },
  );
  const [plain, processed] = await inHost(async (kit, babylon) => {
    const B = await import(URL.createObjectURL(new Blob([babylon], { type: 'text/javascript' })));
    const canvas = Object.assign(kit.addCanvas(200, 200), { width: 200, height: 200 });
    const engine = new B.Engine(canvas);
    const scene = new B.Scene(engine);
    scene.clearColor.set(0, 0, 1, 1);
    const camera = new B.TargetCamera('Camera', new B.Vector3(0, 0, -10), scene);
    camera.fov = Math.PI / 2;
    const wall = B.CreatePlane('Wall', { width: 2, height: 40 }, scene);
    wall.position.z = -1;
    wall.material = new B.StandardMaterial('Red', scene);
    wall.material.emissiveColor.set(1, 0, 0);

    const gl = canvas.getContext('webgl2');
    const ui = await kit.createUI({ gl });
    ui.on('error', reportError);
    scene.onAfterDrawPhaseObservable.add(() => {
      const [view, projection] = [camera.getViewMatrix().m, camera.getProjectionMatrix().m];
      ui.setCamera({ view, projection });
      ui.advance(engine.getDeltaTime() / 1000);
      ui.draw('3d', { framebuffer: gl.getParameter(gl.FRAMEBUFFER_BINDING) ?? undefined });
    });
    scene.onAfterRenderObservable.add(() => ui.draw('overlay'));

    const image = { color: 'lime' };
    await ui.load({
      version: 1,
      root: { canvas: { renderMode: 'worldSpace' }, sizeDelta: [12, 2], image },
    });
    await ui.load({
      version: 1,
      root: { children: [{ anchoredPosition: [0, 60], sizeDelta: [120, 20], image }] },
    });
    const draw = async (isReady) => {
      await scene.whenReadyAsync();
      while (!isReady()) await kit.animationFrames(1);
      for (let frame = 0; frame < 2; frame++) scene.render();
      const { at } = kit.readPixels(canvas);
      return [at(100, 100), at(60, 100), at(20, 100), at(100, 160)];
    };
    const plain = await draw(() => true);
    const effect = new B.BlackAndWhitePostProcess('Grey', 1, camera);
    return [plain, await draw(() => effect.isReady())];
  }, babylon);
  const greyOf = (share) => [...Array(3).fill(Math.round(share * 255)), 255];
  assertColors(plain, [red, lime, blue, lime]);
  assertColors(processed, [greyOf(0.3), greyOf(0.59), greyOf(0.11), lime]);
});
