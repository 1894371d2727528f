import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inPage, withKit } from '../support/browser.js';

const red = [255, 0, 0, 255];

/** A field above a button, on 100 by 100 pixels at the page's top-left corner. */
async function mount({ place, pointerEvents }) {
  const holder = document.body.appendChild(document.createElement(place));
  holder.style.cssText = 'display: block; border: 0';
  const parent = holder.contentDocument?.body ?? holder.attachShadow({ mode: 'open' });
  if (parent.style) parent.style.margin = '0';
  const canvas = parent.appendChild(parent.ownerDocument.createElement('canvas'));
  canvas.style.cssText = `display: block; width: 100px; height: 100px; pointer-events: ${pointerEvents}`;
  const ui = await kit.createUI({ canvas });
  const field = { image: {}, inputField: { textComponent: 'Text', contentType: 'integerNumber' } };
  const children = [
    kit.box(0, 50, 100, 50, { ...field, children: [{ name: 'Text', text: {} }] }),
    kit.box(0, 0, 100, 50, { image: {}, button: {} }),
  ];
  const root = await ui.load({ version: 1, root: { children } });
  const log = [];
  root.children[0].on('submit', () => log.push(root.children[0].inputField.text));
  root.children[1].on('click', () => log.push('click'));
  Object.assign(window, { ui, root, canvas, log });
  await kit.animationFrames(2);
}

for (const [name, place] of [
  ['a shadow root', 'div'],
  ["another document's iframe", 'iframe'],
]) {
  for (const pointerEvents of ['auto', 'none']) {
    test(`in ${name} it takes clicks, keys and sizes, with pointer-events: ${pointerEvents}`, () =>
      withKit(async (page) => {
        await page.evaluate(mount, { place, pointerEvents });
        await page.mouse.click(50, 75);
        await page.keyboard.press('Enter');
        await page.mouse.click(50, 25);
        await page.keyboard.insertText('1a2');
        await page.keyboard.press('Enter');
        const result = await page.evaluate(async () => {
          canvas.style.width = '120px';
          await kit.animationFrames(3);
          return [...log, root.screenRect.width];
        });
        assert.deepEqual(result, ['click', 'click', '12', 120]);
      }));
  }
}

/** Moves the canvas to a document, and gives what the UI then shows there by itself. */
async function moveCanvas({ to, width, isDetachedFirst }) {
  const target = (window[to] ?? window).document;
  const view = target.defaultView;
  const left = canvas.ownerDocument;
  if (isDetachedFirst) {
    canvas.remove();
    await kit.animationFrames(3);
  }
  // A hidden or closed window runs no frames, so none may be asked of the one that is left.
  const { requestAnimationFrame } = left.defaultView;
  if (!isDetachedFirst) left.defaultView.requestAnimationFrame = () => 0;
  root.children[1].image.color = 'blue';
  target.body.style.margin = '0';
  target.body.prepend(canvas);
  canvas.style.width = `${width}px`;
  const mirrored = (document) =>
    document.querySelectorAll('tenter-overlay :is([role=button], button, input)').length;
  for (let frame = 0; frame < 300 && (frame < 4 || !mirrored(target)); frame++)
    await new Promise(view.requestAnimationFrame);
  root.children[1].image.color = 'red';
  for (let frame = 0; frame < 3; frame++) await new Promise(view.requestAnimationFrame);
  left.defaultView.requestAnimationFrame = requestAnimationFrame;
  return [canvas.width, kit.readPixels(canvas).at(5, 5), mirrored(target), mirrored(left)];
}

for (const [name, isDetachedFirst, pointerEvents] of [
  ['an iframe', false, 'none'],
  ['an iframe, after a while in none', true, 'auto'],
  ['another window', false, 'auto'],
]) {
  test(`a live canvas keeps its size, frames, input and mirror in ${name}, and back`, () =>
    withKit(async (page) => {
      await page.evaluate(mount, { place: 'div', pointerEvents });
      const popup = name === 'another window' && page.waitForEvent('popup');
      await page.evaluate((isPopup) => {
        const frame = document.createElement('iframe');
        frame.style.cssText = 'display: block; border: 0';
        window.other = isPopup ? open('') : document.body.appendChild(frame).contentWindow;
        root.children[1].button.transition = 'none';
      }, !!popup);
      await page.mouse.move(50, 75);
      await page.mouse.down();
      for (const [to, width, { mouse, keyboard }] of [
        ['other', 120, (await popup) || page],
        ['window', 140, page],
      ]) {
        const shown = await page.evaluate(moveCanvas, { to, width, isDetachedFirst });
        assert.deepEqual(shown, [width, red, 2, 0]);
        assert.notEqual(await page.evaluate('root.children[1].button.state'), 'pressed');
        await page.mouse.up();
        await mouse.click(50, 75);
        await keyboard.press('Enter');
        await mouse.click(50, 25);
        await keyboard.press('ControlOrMeta+A');
        await keyboard.insertText(`${width}a`);
        await keyboard.press('Enter');
        assert.deepEqual(await page.evaluate('log.splice(0)'), ['click', 'click', `${width}`]);
      }
    }));
}

test('a canvas that starts empty, is hidden, detached or moved draws when it is back', async () => {
  const colors = await inPage(async (kit) => {
    const children = [{ image: { color: 'red' }, mask: {}, button: {}, children: [{ text: {} }] }];
    const { canvas, draw } = await kit.show(children, { width: 0, height: 0 });
    const shadow = document.body.appendChild(document.createElement('div'));
    const colors = [];
    for (const change of [
      () => Object.assign(canvas.style, { width: '40px', height: '0' }),
      () => Object.assign(canvas.style, { display: 'none' }),
      () => canvas.remove(),
    ]) {
      change();
      await kit.animationFrames(2);
      draw();
      Object.assign(canvas.style, { display: 'block', height: `${30 + colors.length}px` });
      (colors.length === 2 ? shadow.attachShadow({ mode: 'closed' }) : document.body).append(
        canvas,
      );
      await kit.animationFrames(2);
      colors.push([draw().at(20, 15), canvas.height]);
    }
    return colors;
  });
  assert.deepEqual(colors, [
    [red, 30],
    [red, 31],
    [red, 32],
  ]);
});

test('a tab that comes back after minutes moves on by one short step', async () => {
  const rotation = await inPage(async (kit) => {
    const pending = [];
    window.requestAnimationFrame = (callback) => pending.push(callback);
    const { root } = await kit.show([{ image: {} }], { options: { autoStart: true } });
    const [node] = root.children;
    node.tween({ rotation: 100 }, { duration: 10, ease: 'linear' });
    for (const time of [0, 600_000]) for (const callback of pending.splice(0)) callback(time);
    return node.rotation;
  });
  assert.ok(rotation > 0.5 && rotation < 2, `${rotation}`);
});

test('assets that fail, or arrive after their node or UI has gone, leave nothing', async () => {
  const { messages, left } = await inPage(async (kit) => {
    const { ui, root } = await kit.show([{ name: 'Gone' }]);
    const sprites = { disc: kit.disc() };
    const fonts = { body: { src: 'data:font/ttf,nonsense' } };
    const bad = { bad: { src: 'data:image/png,nonsense' } };
    const late = root.find('Gone').loadAssets({ sprites });
    root.find('Gone').destroy();
    const reasons = await Promise.allSettled([
      late,
      root.loadAssets({ sprites: { ...sprites, ...bad } }),
      root.loadAssets({ sprites, fonts }),
    ]);
    const left = [ui.world.textures.sources.size, document.fonts.size];
    const last = ui.load({ version: 1, sprites, root: {} });
    ui.destroy();
    reasons.push(...(await Promise.allSettled([last])));
    return { messages: reasons.map(({ reason }) => reason?.message), left };
  });
  const expected = [
    /Gone: loadAssets .* destroyed/,
    /sprites\.bad/,
    /fonts\.body/,
    /UI was destroyed/,
  ];
  for (const [index, pattern] of expected.entries()) assert.match(messages[index], pattern);
  assert.deepEqual(left, [0, 0]);
});

test('1,000 levels of controls are drawn and mirrored', async () => {
  const result = await inPage(async (kit) => {
    let node = { image: { color: 'red' }, button: {}, accessibility: { label: 'Deepest' } };
    for (let level = 0; level < 998; level++) node = { scrollRect: {}, children: [node] };
    const { pixels } = await kit.show([node]);
    const isMirrored = () => /Deepest/.test(document.body.innerHTML);
    for (let turn = 0; turn < 300 && !isMirrored(); turn++) await kit.animationFrames(1);
    return [pixels.at(50, 50), isMirrored()];
  });
  assert.deepEqual(result, [red, true]);
});

test('assets are loaded as they were described at the call', async () => {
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
