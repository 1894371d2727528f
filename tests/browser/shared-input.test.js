import assert from 'node:assert/strict';
import { hasTouch } from '../support/browser.js';
import { test } from '../support/either-browser.js';
import { button, panel, withStage } from '../support/real-input.js';

const cover = 'position: absolute; left: 0; top: 0; width: 400px; height: 300px;';
const overlay = (beneath, events) =>
  `${beneath}<canvas id="ui" style="${cover} pointer-events: ${events}"></canvas><div style="height: 3000px"></div>`;
const game = `<canvas id="game" style="${cover} touch-action: none"></canvas>`;
const hud = [panel('Panel', 0, 0, 150, 300), button('Play', 0, 0)];

/** Logs all but hovering, on the game's canvas and on the window. */
function listenAsGame(captures) {
  const surface = document.querySelector('#game') ?? canvas;
  const types =
    'pointerdown pointermove pointerup pointercancel mousedown mousemove mouseup click touchstart touchmove touchend';
  for (const [name, target] of Object.entries({ game: surface, window })) {
    for (const type of types.split(' ')) {
      target.addEventListener(type, ({ buttons, pointerId }) => {
        if (captures && type === 'pointerdown') surface.setPointerCapture(pointerId);
        if (!type.endsWith('move') || buttons !== 0) stage.log.push(`${name} ${type}`);
      });
    }
  }
}

const layouts = {
  'a shared canvas': `<canvas id="ui" style="${cover} touch-action: none"></canvas>`,
  'an overlay': overlay(game, 'auto'),
  'a click-through overlay': overlay(game, 'none'),
};

for (const [name, html] of Object.entries(layouts)) {
  for (const captures of [false, true]) {
    test(`F13: on ${name}, a game that ${captures ? 'captures' : 'listens'} gets only drags that begin on empty space`, () =>
      withStage(hud, { html }, async (user) => {
        await user.run(listenAsGame, captures);
        for (const [gesture, ends, move] of [
          ['drag', ['mousedown', 'mouseup'], 'mousemove'],
          ...(hasTouch ? [['swipe', ['touchstart', 'touchend'], 'touchmove']] : []),
        ]) {
          await user[gesture]([100, 200], [300, 200]);
          assert.deepEqual(await user.takeLog(), [], gesture);
          await user[gesture]([300, 250], [100, 100]);
          const log = await user.takeLog();
          for (const listener of ['game', 'window']) {
            const count = (type) => log.filter((entry) => entry === `${listener} ${type}`).length;
            const counts = [
              'pointerdown',
              'pointerup',
              ...ends,
              'pointermove',
              move,
              'pointercancel',
            ].map(count);
            assert.deepEqual(counts, [1, 1, 1, 1, 4, 4, 0], `${gesture}: ${log}`);
          }
        }
        await user.run(() => stage.watch('Play', 'click'));
        await user.tap(40, 20);
        await user.mouse.click(40, 20);
        assert.deepEqual(await user.takeLog(), ['Play click', 'Play click']);
      }));
  }

  test(`F13: two fingers that land together on ${name} go their own ways`, () =>
    withStage(hud, { html }, async ({ run, touch, takeLog }) => {
      await run(listenAsGame, false);
      await touch('touchStart', [300, 200, 0], [100, 200, 1]);
      await takeLog();
      await touch('touchMove', [300, 200, 0], [100, 150, 1]);
      assert.deepEqual(await takeLog(), []);
      await touch('touchMove', [300, 150, 0], [100, 150, 1]);
      assert.deepEqual(await takeLog(), [
        'game pointermove',
        'window pointermove',
        'game touchmove',
        'window touchmove',
      ]);
    }));
}

for (const events of ['auto', 'none']) {
  test(`F13: links work beside a panel but not under it, with pointer-events: ${events}`, () => {
    const link = `<a href="#followed" draggable="false" style="${cover} top: 100px; height: 50px"></a>`;
    return withStage(hud, { html: overlay(link, events) }, async (user) => {
      await user.run(() =>
        document.querySelector('a').addEventListener('click', () => stage.log.push('link')),
      );
      await user.mouse.click(100, 125);
      await user.tap(100, 125);
      await user.drag([300, 125], [300, 250]);
      await user.run(() => canvas.click());
      assert.deepEqual([await user.takeLog(), await user.run(() => location.hash)], [[], '']);
      await user.mouse.click(300, 125);
      await user.until(() => location.hash === '#followed');
      await user.tap(250, 125);
      await user.until(() => stage.log.length >= 2);
      assert.deepEqual(await user.takeLog(), ['link', 'link']);
    });
  });
}

test('a locked mouse is the game’s, even where it was over a button', () =>
  withStage(hud, { isIsolated: true }, async ({ run, mouse, until, takeLog }) => {
    await run(() => stage.find('Play').on('click', () => canvas.requestPointerLock()));
    await mouse.click(40, 20);
    await until(() => document.pointerLockElement);
    await run(listenAsGame, false);
    await run(() => stage.watch('Play', 'pointerDown'));
    await mouse.down();
    assert.deepEqual(await takeLog(), [
      'game pointerdown',
      'window pointerdown',
      'game mousedown',
      'window mousedown',
    ]);
  }));

test('a click-through overlay leaves alone what covers it, and rests while the mouse is elsewhere', () => {
  const html = `${overlay('', 'none')}<button style="${cover} height: 100px" onclick="stage.log.push('page')"></button>`;
  return withStage(hud, { html }, async ({ run, mouse, takeLog }) => {
    await run(() => stage.watch('Play', 'click'));
    await mouse.click(40, 20);
    assert.deepEqual(await takeLog(), ['page']);
    const wakes = async (x, y) => {
      await run(() => stage.rest().then(() => stage.causes.splice(0)));
      await mouse.move(x, y, { steps: 5 });
      return run(() => stage.causes.some((type) => /^(pointer|mouse)/.test(type)));
    };
    assert.deepEqual([await wakes(600, 50), await wakes(40, 200)], [false, true]);
  });
});
