import assert from 'node:assert/strict';
import { assertColors, blue, clear, lime, red, white } from '../support/colors.js';
import { test } from '../support/either-browser.js';
import { inHost, withHost } from '../support/hosts.js';

for (const [name, attributes, options] of [
  ['no stencil buffer', { stencil: false }, {}],
  ['a stencil buffer', { stencil: true }, {}],
  ['watchState off', { stencil: false }, { watchState: false }],
]) {
  test(`with ${name}, any state that the host left gives the pixels of a context of our own`, async () => {
    const result = await inHost(
      async (kit, [attributes, options]) => {
        const trimmed = { ...kit.solid('teal'), trim: [2, 2, 2, 2] };
        const sprites = { disc: kit.disc(), trimmed, apart: { ...kit.disc(), mipmaps: true } };
        const disc = (x, children, more) =>
          kit.box(x, 40, 50, 50, { image: { sprite: 'disc' }, mask: {}, children, ...more });
        const flood = (color) => ({ sizeDelta: [200, 20], image: { color } });
        const children = [
          kit.box(0, 0, 100, 40, { text: { text: 'Ag 😀', fontSize: 24, color: 'red' } }),
          disc(0, [flood('lime'), disc(20, [flood('blue')]), flood('#f008')], {
            effects: [{ outline: {} }],
          }),
          disc(40, [flood('navy')]),
          kit.box(70, 0, 30, 30, { image: { sprite: 'trimmed' } }),
          kit.box(50, 0, 20, 20, { image: { sprite: 'apart' } }),
        ];
        const own = await kit.show(children, { sprites });
        const gl = kit.addContext(attributes);
        const ui = await kit.createUI({ gl, ...options });
        ui.on('error', reportError);
        await ui.load({ version: 1, sprites, root: { children } });
        kit.disturb(gl);
        const before = kit.stateOf(gl);
        gl.getError(); // Firefox objects to reading the stencil of an incomplete framebuffer
        ui.frame();
        const error = gl.getError();
        const after = kit.stateOf(gl);
        const differences = kit.countDifferences(own.pixels, kit.readPixels(gl.canvas), 1);
        return {
          before,
          after,
          differences,
          drawn: own.pixels.count((...rgba) => rgba[3] > 0),
          error,
        };
      },
      [attributes, options],
    );
    assert.ok(result.drawn > 3000 && Object.keys(result.before).length > 120);
    assert.deepEqual([result.differences, result.error], [0, 0]);
    assert.deepEqual(result.after, result.before);
  });
}

test("masks leave the host's stencil as it was, and an idle UI is drawn again each frame", async () => {
  const pixels = await inHost(async (kit) => {
    const gl = kit.addContext({ stencil: true });
    const ui = await kit.createUI({ gl });
    const children = [{ sizeDelta: [200, 200], image: { color: 'red' } }];
    const root = await ui.load({ version: 1, root: {} });
    root.add({ sizeDelta: [40, 40], image: {}, mask: {}, children });
    ui.frame();
    gl.clearColor(0, 0, 1, 1);
    gl.clearStencil(7);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.STENCIL_BUFFER_BIT);
    ui.frame();
    const drawn = kit.readPixels(gl.canvas);
    // The host paints white wherever its stencil still holds 7.
    const program = gl.createProgram();
    for (const [stage, code] of [
      [
        gl.VERTEX_SHADER,
        'void main() { gl_Position = vec4(gl_VertexID & 1, gl_VertexID >> 1, 0, 0) * 4.0 + vec4(-1, -1, 0, 1); }',
      ],
      [gl.FRAGMENT_SHADER, 'out lowp vec4 color; void main() { color = vec4(1); }'],
    ]) {
      const shader = gl.createShader(stage);
      gl.shaderSource(shader, `#version 300 es\n${code}`);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    }
    gl.linkProgram(program);
    gl.useProgram(program);
    gl.enable(gl.STENCIL_TEST);
    gl.stencilFunc(gl.EQUAL, 7, 255);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    return [drawn.at(50, 50), drawn.at(20, 50), kit.readPixels(gl.canvas).at(50, 50)];
  });
  assertColors(pixels, [red, blue, white]);
});

test('the innermost of 255 masks still clips', async () => {
  const pixels = await inHost(async (kit) => {
    let root = { sizeDelta: [400, 400], image: { color: 'red' } };
    for (let level = 0; level < 255; level++) {
      const image = level ? {} : { sprite: 'disc' };
      root = { sizeDelta: [20, 20], image, mask: { showMaskGraphic: false }, children: [root] };
    }
    const gl = kit.addContext({}, 20);
    const ui = await kit.createUI({ gl });
    await ui.load({ version: 1, sprites: { disc: kit.disc() }, root });
    ui.frame();
    const { at } = kit.readPixels(gl.canvas);
    return [at(10, 10), at(1, 1)];
  });
  assertColors(pixels, [red, clear]);
});

test("it draws into a host's texture or framebuffer, in sRGB or linear light", async () => {
  const result = await inHost(async (kit) => {
    const gl = kit.addContext();
    const ui = await kit.createUI({ gl });
    const root = await ui.load({ version: 1, root: {} });
    const half = root.add(kit.box(0, 0, 16, 8, { image: { color: '#808080' } }));
    const draw = (format, choose, colorSpace) => {
      const [texture, framebuffer] = [gl.createTexture(), gl.createFramebuffer()];
      gl.bindTexture(gl.TEXTURE_2D, texture);
      gl.texStorage2D(gl.TEXTURE_2D, 1, format, 32, 16);
      gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
      gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
      gl.clearColor(0, 0, 1, 1);
      gl.clear(gl.COLOR_BUFFER_BIT);
      ui.setTarget({
        [choose]: { texture, framebuffer }[choose],
        width: 32,
        height: 16,
        colorSpace,
        devicePixelRatio: 1,
      });
      ui.frame();
      const { at } = kit.readPixels(gl.canvas);
      return [at(4, 4), at(4, 12)];
    };
    const pixels = [
      ...draw(gl.RGBA8, 'texture', 'srgb'),
      ...draw(gl.RGBA8, 'framebuffer', 'linear'),
      ...draw(gl.SRGB8_ALPHA8, 'framebuffer', 'linear'),
    ];
    const size = half.root.canvas.renderingDisplaySize;
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    pixels.push(kit.readPixels(gl.canvas).at(4, 4));
    ui.setTarget(null);
    ui.frame();
    return { pixels: [...pixels, kit.readPixels(gl.canvas).at(4, 4)], size };
  });
  const gray = (level) => [level, level, level, 255];
  assertColors(result.pixels, [
    gray(128),
    clear,
    gray(55),
    blue,
    gray(128),
    blue,
    clear,
    gray(128),
  ]);
  assert.deepEqual(result.size, [32, 16]);
});

test("a rawImage shows the host's texture the right way up, as it changes, and never deletes it", async () => {
  const result = await inHost(async (kit) => {
    const gl = kit.addContext();
    const texture = gl.createTexture();
    const fill = (...bytes) => {
      gl.bindTexture(gl.TEXTURE_2D, texture);
      gl.texImage2D(
        gl.TEXTURE_2D,
        0,
        gl.RGBA8,
        1,
        2,
        0,
        gl.RGBA,
        gl.UNSIGNED_BYTE,
        Uint8Array.from(bytes),
      );
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
    };
    const ui = await kit.createUI({ gl });
    const image = (await ui.load({ version: 1, root: {} })).add({ rawImage: {} });
    const pixels = [];
    const draw = () => {
      gl.clear(gl.COLOR_BUFFER_BIT);
      ui.frame();
      pixels.push(kit.readPixels(gl.canvas).at(50, 20), kit.readPixels(gl.canvas).at(50, 80));
    };
    const size = { width: 1, height: 2 };
    image.rawImage.texture = ui.wrapTexture(texture, size);
    fill(255, 0, 0, 255, 0, 0, 255, 255);
    draw();
    fill(55, 55, 55, 255, 0, 255, 0, 128);
    image.rawImage.texture.dispose();
    const options = { ...size, bottomUp: false, colorSpace: 'linear', premultipliedAlpha: false };
    image.rawImage.texture = ui.wrapTexture(() => texture, options);
    draw();
    ui.destroy();
    return { pixels, isAlive: gl.isTexture(texture) };
  });
  assertColors(result.pixels, [red, blue, [0, 128, 0, 128], [128, 128, 128, 255]]);
  assert.ok(result.isAlive);
});

test('it follows the buffer that the host sizes, takes clicks, and survives a lost context', () =>
  withHost(async (page) => {
    await page.evaluate(async () => {
      const gl = kit.addContext({ preserveDrawingBuffer: true });
      const ui = await kit.createUI({ gl });
      const root = await ui.load({ version: 1, root: {} });
      const children = [{ image: { color: 'lime' } }];
      const button = root.add(
        kit.box(60, 60, 30, 30, { image: {}, mask: {}, button: {}, children }),
      );
      window.stage = { gl, ui, button, clicks: 0 };
      button.on('click', () => stage.clicks++);
      ui.frame();
      Object.assign(gl.canvas, { width: 200, height: 200 });
      ui.frame();
    });
    await page.mouse.click(75, 25);
    const result = await page.evaluate(async () => {
      const { gl, ui, button, clicks } = stage;
      const extension = gl.getExtension('WEBGL_lose_context');
      const event = (name) => new Promise((resolve) => gl.canvas.addEventListener(name, resolve));
      extension.loseContext();
      await event('webglcontextlost');
      ui.frame();
      setTimeout(() => extension.restoreContext());
      await event('webglcontextrestored');
      ui.frame();
      const { at } = kit.readPixels(gl.canvas);
      const { x, width } = button.screenRect;
      ui.destroy();
      return { facts: [clicks, x, width, gl.canvas.width], pixels: [at(170, 170), at(110, 170)] };
    });
    assert.deepEqual(result.facts, [1, 120, 60, 200]);
    assertColors(result.pixels, [lime, clear]);
  }));

test('PixiJS draws the same with a UI in its context, and its stencil mask and ours both hold', async () => {
  const result = await inHost(async (kit) => {
    const PIXI = await import('/node_modules/pixi.js/dist/pixi.min.mjs');
    const run = async (hasUI) => {
      const renderer = new PIXI.WebGLRenderer();
      await renderer.init({ canvas: kit.addCanvas(100, 100), width: 100, height: 100 });
      const picture = kit.paint(50, 100, (context) => kit.fill(context, 'red', 0, 0, 50, 50));
      const sprite = PIXI.Sprite.from(picture);
      const stage = new PIXI.Container();
      sprite.mask = stage.addChild(new PIXI.Graphics().circle(25, 50, 24).fill(0xffffff));
      stage.addChild(sprite);
      const ui = hasUI && (await kit.createUI({ gl: renderer.gl }));
      const label = { text: { text: 'a' } };
      const children = [{ image: { color: 'lime' } }, label];
      const panel = kit.box(55, 30, 40, 40, { image: { sprite: 'disc' }, mask: {}, children });
      const root =
        ui &&
        (await ui.load({ version: 1, sprites: { disc: kit.disc() }, root: { children: [panel] } }));
      for (const color of ['blue', 'white', '#0f08']) {
        kit.fill(picture.getContext('2d'), color, 0, 50, 50, 30);
        sprite.texture.source.update();
        renderer.render(stage);
        if (ui) root.children[0].children[1].text.text = color;
        if (ui) ui.frame();
      }
      return kit.readPixels(renderer.canvas);
    };
    const [alone, shared] = [await run(false), await run(true)];
    const left = ({ data }) => ({ data: data.filter((_, index) => (index >> 2) % 100 < 52) });
    const pixels = [shared.at(25, 60), shared.at(75, 50), shared.at(57, 32)];
    return { differences: kit.countDifferences(left(alone), left(shared)), pixels };
  });
  assert.equal(result.differences, 0);
  assertColors(result.pixels, [red, lime, [0, 0, 0, 255]]);
});

test('a steady frame asks the GPU process nothing, yet follows the host, and the methods go back', async () => {
  const result = await inHost(async (kit) => {
    const gl = kit.addContext();
    const uis = [await kit.createUI({ gl }), await kit.createUI({ gl })];
    const children = [{ image: {}, mask: {}, children: [{ image: {}, layer: {} }] }];
    for (const ui of uis) await ui.load({ version: 1, root: { children } });
    const states = [];
    const frame = (change) => {
      // Painting the layer again takes the scissor.
      for (const ui of uis)
        ui.roots[0].children[0].children[0].image.color = [states.length / 4, 0, 0, 1];
      change();
      const before = kit.stateOf(gl);
      const asked = [];
      const { getParameter } = WebGL2RenderingContext.prototype;
      gl.getParameter = (setting) => asked.push(setting) && getParameter.call(gl, setting);
      for (const ui of uis) ui.frame();
      delete gl.getParameter;
      states.push([before, kit.stateOf(gl)]);
      return [gl.BLEND_SRC_RGB, gl.SCISSOR_BOX, gl.COLOR_WRITEMASK].filter((each) =>
        asked.includes(each),
      ).length;
    };
    const asked = [
      frame(() => {}),
      frame(() => {
        gl.blendFunc(gl.DST_COLOR, gl.SRC_ALPHA);
        gl.blendEquation(gl.MAX);
        gl.scissor(-3, 1, 4, 1);
        gl.colorMask(1, 0, 0, 1);
      }),
      frame(() => {
        delete gl.blendFunc; // as a tool that unwraps a context does
        gl.blendFunc(gl.ZERO, gl.ONE);
      }),
      frame(() => kit.disturb(gl)),
    ];
    for (const ui of uis) ui.destroy();
    return { asked, states, left: Object.keys(gl) };
  });
  assert.deepEqual([result.asked.slice(0, 3), result.left], [[3, 0, 3], []]);
  for (const [before, after] of result.states) assert.deepEqual(after, before);
});

test("what the browser draws for a font reaches the atlas, whatever the host's pixel store", async () => {
  const ink = await inHost(async (kit) => {
    const gl = kit.addContext();
    const ui = await kit.createUI({ gl });
    await ui.load({ version: 1, root: { text: { text: 'Ж', fontSize: 60 } } });
    kit.disturb(gl);
    ui.frame();
    return kit.readPixels(gl.canvas).count((...rgba) => rgba[3] > 128);
  });
  assert.ok(ink > 300, `${ink}`);
});

test('bad options name what is wrong', async () => {
  const messages = await inHost(async (kit) => {
    const gl = kit.addContext();
    const ui = await kit.createUI({ gl });
    const attempts = [
      () => kit.createUI({ gl: document.createElement('canvas').getContext('webgl') }),
      () => ui.setTarget({ texture: gl.createTexture() }),
      () => ui.setTarget({ colorSpace: 'p3' }),
      () => ui.wrapTexture(7, { width: 1, height: 1 }),
    ];
    return Promise.all(
      attempts.map(async (attempt) => attempt()).map((result) => result.catch(String)),
    );
  });
  const expected = [
    /gl is an object; expected .* WebGL2/,
    /width is undefined/,
    /srgb, linear/,
    /texture is 7/,
  ];
  for (const [index, pattern] of expected.entries()) assert.match(messages[index], pattern);
});
