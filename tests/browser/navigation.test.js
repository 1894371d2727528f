import assert from 'node:assert/strict';
import { isSmallBuild } from '../support/browser.js';
import { test } from '../support/either-browser.js';
import { button, list, withStage } from '../support/real-input.js';

const row = [button('A', 20, 20), button('B', 120, 20), button('C', 220, 20)];
const html =
  '<input id="before"><canvas id="ui" style="display: block; width: 400px; height: 300px"></canvas><input id="after">';

async function clickCanvas(page, x, y) {
  const box = await page.evaluate(() => canvas.getBoundingClientRect().toJSON());
  await page.mouse.click(box.x + x, box.y + y);
}

test('arrows, Enter, Space and Escape act on the selection, and other keys are the game’s', () =>
  withStage(row, {}, async ({ run, mouse, keyboard, takeLog, selected }) => {
    await mouse.click(60, 40);
    await run(() => {
      stage.watch('B', 'click');
      stage.watch('Canvas', 'cancel');
      for (const type of ['keydown', 'keyup'])
        addEventListener(type, ({ key }) => stage.log.push(`${type} ${key}`));
    });
    for (const key of ['ArrowRight', 'Enter', 'Space', 'Escape', 'w']) await keyboard.press(key);
    assert.equal(await selected(), 'B');
    assert.deepEqual(await takeLog(), [
      'B click',
      'B click',
      'Canvas cancel',
      'keydown w',
      'keyup w',
    ]);
    await keyboard.down('Enter');
    await keyboard.down('Enter');
    await keyboard.up('Enter');
    await mouse.click(200, 200);
    await keyboard.press('ArrowLeft');
    assert.deepEqual(await takeLog(), ['B click', 'keydown ArrowLeft', 'keyup ArrowLeft']);
  }));

test('Tab goes into, through and out of the canvas in both directions', () =>
  withStage(row, { html }, async ({ page, run, keyboard }) => {
    const walk = async (key) => {
      const stops = [];
      for (let step = 0; step < 4; step++) {
        await keyboard.press(key);
        stops.push(
          await run(
            () =>
              `${document.activeElement.id || document.activeElement.textContent} ${ui.selected?.name ?? '-'}`,
          ),
        );
      }
      return stops;
    };
    await page.focus('#before');
    // tenter/core has no mirror, so the canvas itself keeps the focus.
    const [a, b, c] = [...'ABC'].map((name) => `${isSmallBuild ? 'ui' : name} ${name}`);
    assert.deepEqual(await walk('Tab'), [a, b, c, 'after -']);
    assert.deepEqual(await walk('Shift+Tab'), [c, b, a, 'before -']);
  }));

test('the focus ring shows for keys, and goes with a pointer or with the focus', () =>
  withStage(
    [button('A', 20, 20, { button: { focusColor: '#f00' } })],
    { html },
    async ({ page, run, keyboard }) => {
      // Three pixels left of the button, between its gap and its halo.
      const ring = () => run(() => stage.rest().then(() => kit.readPixels(canvas).at(16, 260)));
      const [red, clear] = [
        [255, 0, 0, 255],
        [0, 0, 0, 0],
      ];
      await page.focus('#before');
      await keyboard.press('Tab');
      assert.deepEqual(await ring(), red);
      await clickCanvas(page, 60, 40);
      assert.deepEqual(await ring(), clear);
      await keyboard.press('Enter');
      assert.deepEqual(await ring(), red);
      await page.focus('#after');
      assert.deepEqual(await ring(), clear);
    },
  ));

test('the selection is scrolled into view, and the page stays still', () =>
  withStage(
    [list(0, 0, 200, 120)],
    { html: `${html}<div style="height: 3000px"></div>` },
    async (user) => {
      await clickCanvas(user.page, 50, 25);
      for (let step = 0; step < 5; step++) await user.keyboard.press('ArrowDown');
      await user.run(() => stage.rest());
      assert.deepEqual(
        [await user.selected(), await user.scrolled(), await user.run(() => scrollY)],
        ['Row5', 6 * 50 - 120, 0],
      );
    },
  ));

function connectPad() {
  window.pad = {
    mapping: 'standard',
    axes: [0, 0],
    buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
  };
  navigator.getGamepads = () => [null, pad];
  dispatchEvent(new Event('gamepadconnected'));
}

test('a held gamepad direction moves at once, after half a second, and then every tenth', () =>
  withStage([list(0, 0, 200, 300)], { autoStart: false }, async ({ run, takeLog }) => {
    await run(connectPad);
    const rows = await run(() => {
      const step = () => ui.frame(0.05) ?? ui.selected.name.at(-1);
      stage.watch('Row3', 'click', 'cancel');
      ui.select(stage.find('Row0'));
      step();
      pad.buttons[13].pressed = true;
      const held = Array.from({ length: 15 }, step).join('');
      pad.buttons[13].pressed = false;
      const stick = [-0.3, -0.9, 0].map((y) => Object.assign(pad, { axes: [0, y] }) && step());
      for (const index of [0, 1]) {
        pad.buttons[index].pressed = true;
        step();
        step();
      }
      return [held, stick.join('')];
    });
    assert.deepEqual(rows, ['111111111122334', '433']);
    assert.deepEqual(await takeLog(), ['Row3 click', 'Row3 cancel']);
  }));

test('a gamepad is polled while there is a selection, even one made during a frame', () =>
  withStage(row, {}, async ({ run, until }) => {
    await run(connectPad);
    await run(async () => {
      await stage.rest();
      // Not a control, whose fade would keep frames coming.
      stage.watch('Canvas', 'submit');
      const stop = ui.on('willRender', () => stop() ?? ui.select(root));
      await stage.frames(4);
      pad.buttons[0].pressed = true;
    });
    await until(() => stage.log.includes('Canvas submit'));
    await run(() => ui.select(null) ?? stage.rest());
  }));
