import assert from 'node:assert/strict';
import { PNG } from 'pngjs';
import { launchChromium } from '../../tools/chromium.ts';
import { inPage, withKit } from '../support/browser.js';
import { test } from '../support/either-browser.js';
import { fonts } from '../support/fonts.js';

async function measureSharpness(kit, fonts) {
  const line = kit.box(10, 10.3, 100, 1, { image: {} });
  const label = kit.box(20.3, 30.6, 100, 30, { text: { text: 'A', font: 'blocks', fontSize: 12 } });
  const { canvas, draw } = await kit.show([line, label], { width: 333, fonts });
  await kit.animationFrames(2);
  const pixels = draw();
  const column = [...Array(Math.floor(20 * devicePixelRatio)).keys()].map(
    (y) => pixels.at(60, y)[3],
  );
  return {
    width: canvas.width,
    line: column.filter(Boolean),
    blurred: pixels.count((...pixel) => pixel[3] > 3 && pixel[3] < 252),
  };
}

for (const ratio of [1.25, 1.5, 2.625]) {
  test(`F01: at a ratio of ${ratio}, real or emulated, the buffer matches and edges are crisp`, async () => {
    const browser = await launchChromium([`--force-device-scale-factor=${ratio}`]);
    const real = inPage(measureSharpness, fonts, { browser, viewport: null }).finally(() =>
      browser.close(),
    );
    for (const result of [
      await real,
      await inPage(measureSharpness, fonts, { deviceScaleFactor: ratio }),
    ]) {
      assert.ok(Math.abs(result.width - 333 * ratio) <= 0.5, `${result.width} pixels wide`);
      assert.ok(
        Math.abs(result.line.length - ratio) < 1 && result.line.every((alpha) => alpha === 255),
      );
      // The glyph starts on a pixel, so only its top and right sides can be partly covered.
      assert.ok(result.blurred <= 2 * Math.ceil(6 * ratio), `${result.blurred} blurred pixels`);
    }
  });
}

for (const [name, parentStyle, canvasStyle, expected] of [
  ['no CSS size', '', '', [600, 300]],
  ['a flex parent of automatic height', 'display: flex', '', [600, 300]],
  ['a share of a flex row', 'display: flex; width: 500px', 'flex: 1', [1000, 500]],
  ['a flex column', 'display: flex; flex-direction: column; width: 400px', '', [800, 400]],
  ['percentages of an automatic height', 'width: 333px', 'width: 100%; height: 100%', [666, 333]],
]) {
  test(`F02: a canvas with ${name} settles within two frames at a ratio of 2`, async () => {
    const sizes = await inPage(
      async (kit, [parentStyle, canvasStyle]) => {
        addEventListener('error', ({ message }) => console.error(message));
        document.body.innerHTML = `<div style="${parentStyle}"><canvas style="${canvasStyle}"></canvas></div>`;
        const canvas = document.querySelector('canvas');
        await kit.createUI({ canvas });
        const sizes = [];
        for (const frames of [2, 10]) {
          await kit.animationFrames(frames);
          sizes.push([canvas.width, canvas.height]);
        }
        return sizes;
      },
      [parentStyle, canvasStyle],
      { deviceScaleFactor: 2 },
    );
    assert.deepEqual(sizes, [expected, expected]);
  });
}

test('the UI follows the element, the pixel ratio and the safe area with no help', () =>
  withKit(async (page) => {
    await page.evaluate(async () => {
      const corner = {
        anchorMin: [1, 1],
        anchorMax: [1, 1],
        pivot: [1, 1],
        sizeDelta: [10, 10],
        image: {},
      };
      window.shown = await kit.show([{ safeArea: {}, children: [corner] }], {
        options: { autoStart: true },
      });
      Object.assign(shown.canvas.style, { width: '100vw', height: '100vh' });
    });
    const session = await page.context().newCDPSession(page);
    await session.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 20 } });
    const metrics = { width: 300, height: 200, deviceScaleFactor: 2, mobile: false };
    await session.send('Emulation.setDeviceMetricsOverride', metrics);
    const result = await page.evaluate(async () => {
      await kit.animationFrames(4);
      const pixels = kit.readPixels(shown.canvas);
      return [
        pixels.width,
        pixels.height,
        pixels.count(Boolean),
        pixels.at(599, 359)[3],
        pixels.at(599, 360)[3],
      ];
    });
    assert.deepEqual(result, [600, 400, 400, 255, 0]);
  }));

test('forceUpdate sees a new size at once, and a canvas with no box keeps its size', async () => {
  const widths = await inPage(async (kit) => {
    const { ui, root, canvas } = await kit.show([]);
    canvas.style.width = '150px';
    ui.forceUpdate();
    const widths = [root.screenRect.width];
    ui.frame();
    canvas.style.display = 'none';
    await kit.animationFrames(2);
    ui.frame();
    const detached = await kit.createUI({
      canvas: Object.assign(document.createElement('canvas'), { width: 64 }),
    });
    return [
      ...widths,
      root.screenRect.width,
      (await detached.load({ version: 1, root: {} })).screenRect.width,
    ];
  });
  assert.deepEqual(widths, [150, 150, 64]);
});

test('F03: after a context loss the same picture returns, with changes made meanwhile', async () => {
  const result = await inPage(async (kit, fonts) => {
    const children = [
      kit.box(0, 0, 40, 40, {
        image: { sprite: 'disc' },
        mask: {},
        children: [{ image: { sprite: 'large' } }],
      }),
      kit.box(50, 0, 40, 40, { rawImage: {} }),
      kit.box(0, 50, 100, 50, { text: { text: 'Hi 😀', font: 'bold', fontSize: 30 } }),
    ];
    const sprites = { disc: kit.disc(), large: kit.solid('blue', 600) };
    const { root, canvas, draw } = await kit.show(children, {
      sprites,
      fonts,
      options: { autoStart: true },
    });
    const texture = kit.paint(4, 4, (context) => kit.fill(context, 'lime', 0, 0, 4, 4));
    root.children[1].rawImage.texture = texture;
    const before = draw();
    root.children[2].active = false;
    const extension = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    const event = (name) => new Promise((resolve) => canvas.addEventListener(name, resolve));
    const wrong = [];
    for (let round = 0; round < 2; round++) {
      extension.loseContext();
      await event('webglcontextlost');
      root.children[2].active = true;
      await kit.animationFrames(2);
      extension.restoreContext();
      await event('webglcontextrestored');
      await kit.animationFrames(2);
      wrong.push(kit.countDifferences(before, kit.readPixels(canvas)));
    }
    return {
      wrong,
      hasEmoji: before.count((red, green, blue) => red > 200 && green > 150 && blue < 100) > 100,
    };
  }, fonts);
  assert.deepEqual(result, { wrong: [0, 0], hasEmoji: true });
});

test('F05: a soft white sprite, turned and enlarged, darkens no pixel of a white page', () =>
  withKit(async (page) => {
    const partlyClear = await page.evaluate(async () => {
      const scene = [
        { sizeDelta: [8, 8], rotation: 30, localScale: [9, 9], image: { sprite: 'disc' } },
      ];
      const { pixels } = await kit.show(scene, { sprites: { disc: kit.disc(8) } });
      return pixels.count((...pixel) => pixel[3] > 10 && pixel[3] < 245);
    });
    assert.ok(partlyClear > 500);
    const clip = { x: 0, y: 0, width: 100, height: 100 };
    const { data } = PNG.sync.read(await page.screenshot({ clip }));
    assert.equal(
      data.reduce((darkest, value) => Math.min(darkest, value)),
      255,
    );
  }));

test('a resting UI asks for no animation frames, and a change asks for one', async () => {
  const requests = await inPage(async (kit) => {
    const { root } = await kit.show([{ image: {} }], { options: { autoStart: true } });
    await kit.animationFrames(3);
    const original = requestAnimationFrame;
    let count = 0;
    window.requestAnimationFrame = (callback) => ++count && original(callback);
    const rest = () => new Promise((resolve) => setTimeout(() => resolve(count), 150));
    const atRest = await rest();
    root.children[0].set({ rotation: 5 }).image.color = 'red';
    return [atRest, await rest()];
  });
  assert.deepEqual(requests, [0, 1]);
});

test('destroy deletes every GL object and leaves the canvas fit for another UI', async () => {
  const result = await inPage(async (kit) => {
    const canvas = kit.addCanvas(50, 50);
    const style = canvas.style.cssText;
    await (await kit.createUI({ canvas })).destroy();
    const calls = kit.recordCalls(canvas);
    const ui = await kit.createUI({ canvas, autoStart: false });
    const second = await kit.createUI({ canvas }).catch(({ message }) => message);
    const children = [{ image: { sprite: 'small' } }, { image: { sprite: 'large' } }];
    const sprites = { small: kit.solid('red'), large: kit.solid('red', 600) };
    await ui.load({ version: 1, sprites, root: { children } });
    const gl = canvas.getContext('webgl2');
    const made = [];
    for (const kind of ['Texture', 'Buffer', 'Framebuffer', 'Program', 'VertexArray', 'Shader']) {
      const create = gl[`create${kind}`];
      gl[`create${kind}`] = (...args) => made[made.push([kind, create(...args)]) - 1][1];
    }
    ui.frame();
    const drawn = kit.readPixels(canvas).at(25, 25);
    ui.destroy();
    const alive = made.filter(([kind, object]) => gl[`is${kind}`](object)).map(([kind]) => kind);
    return {
      drawn,
      alive,
      second,
      drew: calls.includes('drawElements'),
      restored: canvas.style.cssText === style,
    };
  });
  const second = 'createUI: the canvas already shows a UI; destroy that one first';
  assert.deepEqual(result, {
    drawn: [255, 0, 0, 255],
    alive: [],
    second,
    drew: true,
    restored: true,
  });
});

test('without WebGL2, createUI rejects with a code that an app can test', async () => {
  const browser = await launchChromium(['--disable-webgl2']);
  const [code, message] = await inPage(
    (kit) =>
      kit.createUI({ canvas: kit.addCanvas(9, 9) }).catch(({ code, message }) => [code, message]),
    null,
    { browser },
  ).finally(() => browser.close());
  assert.equal(code, 'noWebGL2');
  assert.match(message, /WebGL2 is not available/);
});
