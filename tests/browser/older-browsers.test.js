import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inPage, withKit } from '../support/browser.js';
import { features } from '../support/compatibility.js';

for (const browser of ['safari_ios', 'chrome', 'firefox']) {
  test(`a screen works without all that the oldest ${browser} lacks`, () =>
    withKit(async (page) => {
      const lacking = features.filter((feature) => feature.lacking.includes(browser));
      const result = await page.evaluate(async (lacking) => {
        for (const { owner, name } of lacking) {
          const holders = owner ? [window[owner], window[owner]?.prototype] : [window];
          for (const holder of holders) if (holder) Reflect.deleteProperty(holder, name);
        }
        const { inputField } = await import('/dist/widgets.js');
        const { ui, root, draw } = await kit.show(
          [{ image: { sprite: 'disc' } }, { text: { text: '🎉 مرحبا \ud83d' } }, inputField({})],
          { sprites: { disc: kit.disc() }, fonts: { serif: { family: 'serif' } } },
        );
        const [, label, field] = root.children;
        ui.select(field);
        ui.input.type('é👍');
        const isDrawn = draw().count((_r, _g, _b, alpha) => alpha) > 1000;
        return [typeof URL.canParse, isDrawn, label.text.text, field.inputField.text];
      }, lacking);
      const canParse = browser === 'firefox' ? 'function' : 'undefined';
      assert.deepEqual(result, [canParse, true, '🎉 مرحبا \ufffd', 'é👍']);
    }));
}

test('an older browser is refused with a code, and the element shows its fallback', async () => {
  const result = await inPage(async (kit) => {
    const failure = () => kit.createUI({ canvas: kit.addCanvas(9, 9) }).catch((error) => error);
    delete Intl.Segmenter;
    const errors = [await failure()];
    WebAssembly.validate = () => false;
    errors.push(await failure());
    await import('/dist/element.js');
    const element = document.body.appendChild(document.createElement('tenter-ui'));
    await element.ready.catch(() => {});
    return [element.getAttribute('state'), ...errors.map((e) => `${e.code} ${e.message}`)];
  });
  assert.equal(result[0], 'failed');
  assert.match(result[1], /^unsupportedBrowser .*lacks Intl.Segmenter; .*Firefox 125/);
  assert.match(result[2], /^unsupportedBrowser .*lacks WebAssembly SIMD/);
});

test('when the browser throws inside a frame, that is reported and later frames run', async () => {
  const results = await inPage(async (kit) => {
    const results = [];
    for (const [holder, method] of [
      [Intl.Segmenter.prototype, 'segment'],
      [OffscreenCanvasRenderingContext2D.prototype, 'measureText'],
      [OffscreenCanvasRenderingContext2D.prototype, 'fillText'],
      [WebGL2RenderingContext.prototype, 'drawElements'],
    ]) {
      const canvas = kit.addCanvas(50, 50);
      const ui = await kit.createUI({ canvas, autoStart: false });
      const errors = new Set();
      ui.on('error', (error) => errors.add(error.message));
      const root = await ui.load({ version: 1, root: { children: [{ text: { text: 'a👍🏽' } }] } });
      const original = holder[method];
      holder[method] = () => {
        throw new Error(method);
      };
      ui.frame(0);
      holder[method] = original;
      await null;
      root.add({ image: { color: 'red' } });
      ui.frame(0);
      results.push([...errors, ...kit.readPixels(canvas).at(25, 25)].join());
    }
    return results;
  });
  assert.deepEqual(
    results,
    ['segment', 'measureText', 'fillText', 'drawElements'].map((name) => `${name},255,0,0,255`),
  );
});
