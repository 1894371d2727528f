import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as widgets from 'tenter/widgets';
import { serveFiles, until } from '../support/file-server.js';
import { dataUrl } from '../support/fonts.js';
import { load, png } from '../support/headless.js';

const sprites = { blank: { src: png(3, 3) } };
const widthOf = (node) => node.layoutSizes.preferredWidth;

test('an image shows its sprite until its src has loaded, and layout follows', async (t) => {
  const server = await serveFiles(t);
  const { ui } = await load();
  const image = { sprite: 'blank', src: 'held/40.png' };
  const contentSizeFitter = { horizontalFit: 'preferredSize' };
  const templates = { avatar: { image, contentSizeFitter } };
  const scene = { version: 1, sprites, templates, root: { children: [{ template: 'avatar' }] } };
  const root = await ui.load(scene, { baseUrl: server.at('/art/') });
  root.add({ template: root.children[0] });
  const widths = () => root.children.map(({ rect }) => rect.width);
  assert.deepEqual(widths(), [3, 3]);
  await server.answer('/art/held/40.png');
  await ui.whenLoaded();
  root.add({ template: 'avatar' });
  assert.deepEqual(widths(), [40, 40, 40]);
  assert.deepEqual(server.requests, ['/art/held/40.png']);
  assert.deepEqual(root.toJSON().root.children[0].image, image);
  root.children[0].image.src = '';
  assert.deepEqual(widths(), [3, 40, 40]);
});

test('a picture is aborted or freed when nothing shows it, but may pass between rows', async (t) => {
  const server = await serveFiles(t);
  const { ui, root } = await load([{ image: {} }, { image: {} }]);
  const [a, b] = root.children;
  a.image.src = server.at('/held/1.png');
  ui.frame();
  await until(() => server.held.size);
  const show = async (...widths) => {
    for (const [index, width] of widths.entries())
      [a, b][index].image.src = server.at(`/${width}.png`);
    const atOnce = [a, b].map(widthOf);
    ui.frame();
    await ui.whenLoaded();
    assert.deepEqual([a, b].map(widthOf), widths);
    return atOnce;
  };
  assert.deepEqual(await show(5, 6), [0, 0]);
  await until(() => server.aborted.length);
  assert.deepEqual(await show(7, 5), [0, 5]);
  assert.deepEqual(await show(6, 7), [0, 7]);
  assert.equal(server.requests.toSorted().join(), '/5.png,/6.png,/6.png,/7.png,/held/1.png');
  a.image.src = server.at('/held/2.png');
  await until(() => server.held.size === 2);
  ui.destroy();
  await until(() => server.aborted.length === 2);
});

test("a recycled row never has another item's picture, and memory stays level", async () => {
  const { ui, root } = await load([], { sprites });
  const bind = (node, index) =>
    node.set({ image: { src: `${png(10 + (index % 50), 1)}#${index}` } });
  const item = { image: { sprite: 'blank' } };
  const list = root.add(widgets.list({ count: 2000, itemHeight: 40, item, bind }));
  const sizes = [];
  for (let index = 0; index < 1000; index += 4) {
    widgets.itemsOf(list).scrollToIndex(index);
    ui.frame();
    const isAwaited = index % 3 === 0;
    if (isAwaited) await ui.whenLoaded();
    for (const row of widgets
      .contentOf(list)
      .children.filter(({ itemIndex, active }) => active && itemIndex >= 0)) {
      const width = widthOf(row);
      assert.ok([3, 10 + (row.itemIndex % 50)].includes(width));
    }
    sizes.push(ui.world.loads.files.entries.size);
  }
  assert.ok(Math.max(...sizes) > 3 && Math.max(...sizes) < 20, `${sizes}`);
});

test('a src that fails is reported once, with its node, and the sprite stays', async (t) => {
  const server = await serveFiles(t, { '/page': '<html><svg width="1"></svg></html>' });
  const { ui, root } = await load([], { sprites });
  const errors = [];
  ui.on('error', ({ message }) => errors.push(message));
  for (const [src, reason] of [
    [server.at('/absent'), /404/],
    [server.at('/page'), /is not a PNG/],
    ['http://', /not a valid URL/],
  ]) {
    const node = root.add({ name: 'Avatar', image: { sprite: 'blank', src } });
    for (let frame = 0; frame < 3; frame++) {
      ui.frame();
      await ui.whenLoaded();
    }
    assert.deepEqual([widthOf(node), errors.length], [3, 1]);
    assert.match(errors[0], /^Canvas\/Avatar: image\.src: /);
    assert.match(errors.pop(), reason);
    node.destroy();
  }
});

test("an SVG file's size is its width and height, or its viewBox", async () => {
  const { ui, root } = await load();
  const prolog = '\ufeff<?xml version="1.0"?>\r\n<!-- <svg width="1"> -->\r\n<!DOCTYPE svg>\r\n';
  for (const [attributes, size] of [
    ['stroke-width="2" width="30" height="20px" viewBox="0 0 3 3"', [30, 20]],
    ["viewBox='-4,-4, 24 ,12'", [24, 12]],
    ['width="100%" height="100%" viewBox="0 0 24 12"', [24, 12]],
    ['\r\nwidth="1in" viewBox="0 0 2 1"', [96, 48]],
    ['height="2em" viewBox="0 0 2 1"', [64, 32]],
    ['version="1.1"', [300, 150]],
  ]) {
    const node = root.add({
      image: { src: dataUrl(Buffer.from(`${prolog}<svg ${attributes}/>`)) },
    });
    await ui.whenLoaded();
    assert.deepEqual([widthOf(node), node.layoutSizes.preferredHeight], size, attributes);
  }
});
