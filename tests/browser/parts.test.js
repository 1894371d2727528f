// The scripts that the core fetches on first use.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inPage, withKit } from '../support/browser.js';

const partsOf = (page) =>
  page.evaluate(() =>
    performance.getEntriesByType('resource').flatMap(({ name }) => /part-.*/.exec(name) ?? []),
  );

const addSprite = (page) =>
  page.evaluate(async () => {
    try {
      await shown.root.loadAssets({ sprites: { blue: kit.solid('blue') } });
      Object.assign(shown.root.children[0].image, { sprite: 'blue', color: 'white' });
    } catch (error) {
      return [shown.draw().at(50, 50), error.name, error.message];
    }
    return [shown.draw().at(50, 50)];
  });

const showRed = (page) =>
  page.evaluate(async () => {
    window.shown = await kit.show([{ image: { color: 'red' } }], { sprites: {} });
  });

test('a part is fetched only once something needs it', () =>
  withKit(async (page) => {
    await showRed(page);
    assert.deepEqual(await partsOf(page), []);
    assert.deepEqual(await addSprite(page), [[0, 0, 255, 255]]);
    assert.deepEqual(await partsOf(page), ['part-asset-files.js']);
    await page.evaluate(async () => {
      await kit.createUI({ gl: kit.addCanvas(10, 10).getContext('webgl2') });
    });
    assert.deepEqual(await partsOf(page), ['part-asset-files.js', 'part-shared-surface.js']);
  }));

test('a part that cannot be fetched is named, the UI goes on, and a later call gets it', () =>
  withKit(async (page, problems) => {
    await showRed(page);
    await page.context().setOffline(true);
    const [color, name, message] = await addSprite(page);
    assert.deepEqual([color, name], [[255, 0, 0, 255], 'TenterError']);
    assert.match(message, /^loadAssets: could not load a script.*part-asset-files\.js/);
    await page.context().setOffline(false);
    assert.deepEqual(await addSprite(page), [[0, 0, 255, 255]]);
    problems.length = 0; // the browser logs the failed request
  }));

test('assets are loaded as they were described at the call, though a part arrives later', async () => {
  const borders = await inPage(async (kit) => {
    const { root } = await kit.show([]);
    const sprite = { ...kit.solid('blue'), border: [0, 0, 0, 0] };
    const assets = {};
    const loads = ['thin', 'thick'].map((name, index) => {
      sprite.border.fill(index + 1);
      assets.sprites = { [name]: sprite };
      return root.loadAssets(assets);
    });
    await Promise.all(loads);
    const { thin, thick } = root.toJSON().sprites;
    return [thin?.border[0], thick?.border[0]];
  });
  assert.deepEqual(borders, [1, 2]);
});
