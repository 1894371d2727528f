// The modules that are fetched on first use.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createUI } from '../../dist/index.js';
import { inPage, withKit } from '../support/browser.js';

const start = (page) =>
  page.evaluate(async () => {
    window.ui = await kit.createUI({ canvas: kit.addCanvas(200, 200) });
    window.root = await ui.load({ version: 1, root: { image: { color: 'gold' }, button: {} } });
    const sprites = { plain: { src: document.createElement('canvas').toDataURL() } };
    window.loadSprite = () =>
      ui.load({ version: 1, sprites, root: { image: { sprite: 'plain' } } }).then(
        ({ image }) => image.sprite,
        (error) => `${error.name}: ${error.message}`,
      );
    ui.frame();
  });

test('a page fetches only the lazy modules that it uses', () =>
  withKit(async (page) => {
    const fetched = [];
    page.on('request', (request) => fetched.push(...(request.url().match(/lazy-\w+/) ?? [])));
    await start(page);
    assert.deepEqual(fetched, []);
    assert.equal(await page.evaluate('loadSprite()'), 'plain');
    assert.deepEqual(fetched, ['lazy-assets']);
    await page.evaluate('ui.load({ version: 1, root: { inputField: {} } }).then(() => {})');
    assert.deepEqual(fetched, ['lazy-assets', 'lazy-editing']);
  }));

test('a lazy module that cannot be fetched fails the load, which adds nothing and can be tried again', () =>
  withKit(async (page, problems) => {
    await start(page);
    await page.route('**/lazy-assets.js', (route) => route.abort(), { times: 1 });
    const message = await page.evaluate('loadSprite()');
    assert.match(message, /^TenterError: scene: could not fetch .*lazy-assets\.js/);
    assert.equal(await page.evaluate('ui.roots.length'), 1);
    assert.equal(await page.evaluate('loadSprite()'), 'plain');
    assert.match(problems.splice(0).join(), /^Failed to load resource/);
  }));

test('a field that is activated before the editor arrives has the focus, and then takes text', () =>
  withKit(async (page) => {
    await start(page);
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await page.route('**/lazy-editing.js', (route) => held.then(() => route.continue()));
    await page.evaluate(() => {
      window.field = root.add({ inputField: {} });
      field.inputField.activateInputField();
    });
    await page.waitForFunction("document.activeElement.localName === 'input'");
    await page.keyboard.type('ab');
    release();
    await page.evaluate('ui.whenLoaded()');
    await page.keyboard.type('c');
    assert.equal(await page.evaluate('field.inputField.text'), 'abc');
  }));

test("the browser's colours are those of a headless UI", async () => {
  // biome-ignore format: a list
  const colors = [
    '#f80', '#F808', 'ff8800', '#ff880040', ' RebeccaPurple ', 'transparent', 'rgba(200, 3, 77, 0)',
    'rgba(1, 2, 3, 0.333)', 'rgb(100% 0% none / 50%)', 'rgb(1.5 300 -2)', 'color(srgb 0.1 0.2 0.3)',
    'hsl(10 50% 33%)', 'hwb(200 10% 20% / 0.5)', 'lab(54 40 -30)', 'lch(54 60 200)',
    'oklab(0.6 0.1 0.1)', 'oklch(70% 0.4 140)', 'contrast-color(navy)',
    '', 'reddish', '#12345', 'rgb(1, 2)', 'red blue', 'currentcolor', 'var(--tint)', 'inherit',
  ];
  const read = async ({ createUI }, colors) => {
    const ui = await createUI({ width: 1, height: 1 });
    const { image } = await ui.load({ version: 1, root: { image: {} } });
    return colors.map((color) => {
      try {
        image.color = color;
        return image.color;
      } catch {
        return [-1];
      }
    });
  };
  const [actual, expected] = [await inPage(read, colors), await read({ createUI }, colors)];
  assert.deepEqual(actual.slice(0, 7), expected.slice(0, 7));
  for (const [index, color] of colors.entries()) {
    const isNear = actual[index].every((it, at) => Math.abs(it - expected[index][at]) < 0.002);
    assert.ok(isNear, `${color}: ${actual[index]}, not ${expected[index]}`);
  }
});
