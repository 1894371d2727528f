import assert from 'node:assert/strict';
import { withKit } from '../support/browser.js';
import { assertColors, blue, clear, lime, red, white } from '../support/colors.js';
import { test } from '../support/either-browser.js';

/** The script also gets defineMaterial, and `stage`: an empty canvas whose errors are listed. */
const withMaterials = (script) =>
  withKit((page) =>
    page.evaluate(`(async () => {
      const { defineMaterial } = await import('/dist/materials.js');
      const canvas = kit.addCanvas(100, 100);
      const ui = await kit.createUI({ canvas, autoStart: false });
      const errors = [];
      ui.on('error', (error) => errors.push(error.message));
      const sprites = { disc: kit.disc(), blue: kit.solid('blue') };
      const root = await ui.load({ version: 1, sprites, root: { name: 'Canvas' } });
      const draw = () => (ui.frame(), kit.readPixels(canvas));
      const define = (...values) => defineMaterial(ui, ...values);
      return (${script})({ ui, root, canvas, errors, draw, define }, kit);
    })()`),
  );

test('uniforms and parameters change the picture with no mesh rebuilt, in one batch', async () => {
  const result = await withMaterials(({ ui, root, draw, define }, kit) => {
    const fragment =
      'vec4 shade(Fragment f) { return f.uv.x < edge + f.parameters.x ? color : f.color; }';
    const wipe = define('wipe', { fragment, uniforms: { edge: 0.25, color: 'red' } });
    const bar = (y) =>
      root.add(kit.box(0, y, 100, 50, { image: { color: 'blue' }, material: { name: 'wipe' } }));
    const [, upper] = [bar(0), bar(50)];
    const read = ({ at }) => [at(10, 25), at(40, 25), at(60, 25), at(60, 75)];
    const pixels = read(draw());
    wipe.uniforms.edge = 0.5;
    wipe.uniforms.color = [0, 1, 0, 1];
    pixels.push(...read(draw()));
    const stats = [ui.stats.meshesBuilt, ui.stats.uploadBytes];
    upper.material.parameters = [0.25, 0, 0, 0];
    pixels.push(...read(draw()));
    stats.push(ui.stats.meshesBuilt, ui.stats.drawCalls);
    upper.set({ material: null });
    pixels.push(draw().at(10, 75));
    return { pixels, stats: [...stats, ui.stats.drawCalls] };
  });
  assertColors(result.pixels, [
    red,
    blue,
    blue,
    blue,
    lime,
    lime,
    blue,
    blue,
    lime,
    lime,
    blue,
    lime,
    blue,
  ]);
  assert.deepEqual(result.stats, [0, 0, 0, 1, 2]);
});

test('a material that ignores its input still obeys masks, clips and group alpha, and can shape a mask', async () => {
  const pixels = await withMaterials(({ root, draw, define }, kit) => {
    define('red', { fragment: 'vec4 shade(Fragment f) { return vec4(1, 0, 0, 1); }' });
    define('half', { fragment: 'vec4 shade(Fragment f) { return vec4(f.position.x > 0.0); }' });
    const children = [{ image: {}, material: { name: 'red' } }];
    const mask = { showMaskGraphic: false };
    root.add(kit.box(0, 0, 40, 40, { image: { sprite: 'disc' }, mask, children }));
    root.add(
      kit.box(60, 0, 40, 40, {
        rectMask2D: { cornerRadius: 20 },
        canvasGroup: { alpha: 0.5 },
        children,
      }),
    );
    root.add(kit.box(0, 60, 40, 40, { image: {}, material: { name: 'half' }, mask, children }));
    const { at } = draw();
    return [at(20, 20), at(2, 2), at(80, 20), at(62, 2), at(30, 80), at(10, 80)];
  });
  assertColors(pixels, [red, clear, [128, 0, 0, 128], clear, red, clear]);
});

test('secondary textures are read upright, can be replaced, and return with a lost context', async () => {
  const pixels = await withMaterials(async ({ root, canvas, draw, define }, kit) => {
    const top = kit.paint(8, 8, (context) => kit.fill(context, 'white', 0, 0, 8, 4));
    const fragment = 'vec4 shade(Fragment f) { return vec4(paint(f.uv).rgb, cover(f.uv).a); }';
    const { textures } = define('two', { fragment, textures: { paint: 'blue', cover: top } });
    root.add({ image: {}, material: { name: 'two' } });
    const read = ({ at }) => [at(50, 80), at(50, 20)];
    const pixels = read(draw());
    textures.paint = top;
    pixels.push(...read(draw()));
    const extension = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    const event = (name) => new Promise((resolve) => canvas.addEventListener(name, resolve));
    extension.loseContext();
    await event('webglcontextlost');
    setTimeout(() => extension.restoreContext());
    await event('webglcontextrestored');
    return [...pixels, ...read(draw())];
  });
  assertColors(pixels, [blue, clear, white, clear, white, clear]);
});

test("code that does not compile is reported once with the user's line, and everything still draws", async () => {
  const result = await withMaterials(({ root, errors, draw, define }, kit) => {
    const code = (color) => `// A comment.\nvec4 shade(Fragment f) {\n  return ${color};\n}`;
    define('broken', { fragment: code('missing'), uniforms: { one: 1, two: [1, 2] } });
    define('empty', { fragment: 'float other() { return 1.0; }' });
    define('good', { fragment: code('vec4(0, 1, 0, 1)') });
    for (const [index, name] of ['broken', 'empty', 'good', 'later'].entries()) {
      root.add(
        kit.box(index * 25, 0, 25, 100, { name, image: { color: 'red' }, material: { name } }),
      );
    }
    const read = ({ at }) => [10, 35, 60, 85].map((x) => at(x, 50));
    const pixels = read(draw());
    root.add({ sizeDelta: [2, 2], roundedRect: {} }); // which needs another program
    draw();
    for (const name of ['broken', 'later']) define(name, { fragment: code('vec4(0, 0, 1, 1)') });
    return { pixels: [...pixels, ...read(draw())], errors };
  });
  assertColors(result.pixels, [red, red, lime, red, blue, red, lime, blue]);
  const expected = [
    /^material broken does not compile.* Line 3: 'missing' : undeclared identifier\nreturn missing;$/,
    /^material empty does not compile.*must define vec4 shade/,
    /^Canvas\/later: .*names a material that is not defined/,
  ];
  assert.equal(result.errors.length, 3);
  for (const pattern of expected)
    assert.ok(
      result.errors.some((text) => pattern.test(text)),
      `${result.errors}`,
    );
});

test('a material with every feature of the shader in use compiles, and bad values change nothing', async () => {
  const result = await withMaterials(({ root, errors, draw, define }, kit) => {
    const fragment = 'vec4 shade(Fragment f) { return turn * vec4(shape, coverage, 1); }';
    const turn = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
    const { uniforms } = define('all', {
      fragment,
      uniforms: { turn, shape: [0, 1], coverage: 0 },
    });
    const corner = (more) => root.add(kit.box(0, 0, 9, 9, more));
    corner({
      roundedRect: {},
      mask: {},
      rectMask2D: { softness: [2, 2] },
      children: [{ text: { text: 'a' }, transform3D: { z: 1 } }],
    });
    corner({
      rawImage: { texture: kit.paint(2, 2, () => {}), uvRect: [0, 0, 2, 2] },
      effects: [{ grayscale: {} }],
    });
    root.add({ sizeDelta: [20, 20], image: {}, material: { name: 'all' } });
    const attempts = [
      () => Object.assign(uniforms, { shape: 1 }),
      () => Object.assign(uniforms, { coverage: Number.NaN }),
      () => Object.assign(uniforms, { shap: 1 }),
      () => define('all', { fragment: 'x', textures: { noise: 'absent' } }),
      () => define('all', { fragment: 'x', uniforms: { 'a b': 1 } }),
    ];
    for (const attempt of attempts) {
      try {
        attempt();
      } catch (error) {
        errors.push(error.message);
      }
    }
    return { pixel: draw().at(50, 50), errors };
  });
  assertColors([result.pixel], [lime]);
  const expected = [
    /uniforms.shape .* another size/,
    /coverage is NaN/,
    /shap is not a known key/,
    /noise is "absent"/,
    /a key is "a b"/,
  ];
  assert.equal(result.errors.length, expected.length);
  for (const [index, pattern] of expected.entries()) assert.match(result.errors[index], pattern);
});

test("a layer's material keeps the light that is added inside it, and can fade that", async () => {
  const colors = await withMaterials(({ root, draw, define }) => {
    const fragment = 'vec4 shade(Fragment f) { return f.color * vec4(1, 1, 1, f.parameters.x); }';
    define('fade', { fragment });
    root.add({ image: { color: 'blue' } });
    const glow = { image: { color: 'red' }, canvasRenderer: { blend: 'add' } };
    const { material } = root.add({ layer: {}, material: { name: 'fade' }, children: [glow] });
    return [1, 0].map((share) => {
      material.parameters = [share, 0, 0, 0];
      return draw().at(50, 50);
    });
  });
  assertColors(colors, [[255, 0, 255, 255], blue]);
});
