import assert from 'node:assert/strict';
import { test } from '../support/either-browser.js';
import { button, list, panel, slider, withStage } from '../support/real-input.js';

const near = (actual, expected, tolerance = 1) =>
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not near ${expected}`);

const canvasIn = (parentStyle, style) =>
  `<div style="${parentStyle}"><canvas id="ui" style="display: block; width: 400px; height: 300px; ${style}"></canvas></div>`;

test('F07: under a turned and scaled parent, controls respond along their visible axes', () => {
  const html = canvasIn(
    'transform-origin: 0 0; transform: translate(300px) rotate(90deg) scale(0.8)',
  );
  const onPage = (x, y) => [300 - y * 0.8, x * 0.8];
  const corners = { A: [0, 0], B: [320, 0], C: [0, 260], D: [320, 260] };
  const buttons = Object.entries(corners).map(([name, place]) => button(name, ...place));
  return withStage([...buttons, slider('Slider', 100, 130)], { html }, async (user) => {
    for (const [name, [x, y]] of Object.entries(corners)) {
      await user.run((name) => stage.watch(name, 'click'), name);
      await user.tap(...onPage(x + 40, y + 20));
    }
    assert.deepEqual(await user.takeLog(), ['A click', 'B click', 'C click', 'D click']);
    await user.swipe(onPage(120, 145), onPage(250, 145));
    near(await user.run(() => stage.find('Slider').slider.value), 150);
  });
});

const frame = 'border: 7px solid; padding: 11px 5px 3px 13px;';
// Each maps the point 100 right of and 50 below the content's corner to the page.
for (const [name, parentStyle, style, place, deviceScaleFactor, expected] of [
  ['borders and padding', '', frame, [120, 68], 1, [100, 250]],
  ['CSS zoom', 'zoom: 1.5', frame, [180, 102], 1, [150, 375]],
  ['a mirror at a ratio of 2', 'width: 400px; scale: -1 1', '', [300, 50], 2, [200, 500]],
  [
    'zoom and scale at a ratio of 2',
    'zoom: 0.5; scale: 2; transform-origin: 0 0',
    frame,
    [120, 68],
    2,
    [100, 250],
  ],
]) {
  for (const events of ['auto', 'none']) {
    test(`pointers map through ${name}, with pointer-events: ${events}`, () => {
      const html = canvasIn(parentStyle, `${style} pointer-events: ${events}`);
      return withStage(
        [panel('All', 0, 0, 800, 600)],
        { html, deviceScaleFactor },
        async (user) => {
          await user.run(() => {
            for (const type of ['pointerDown', 'scroll'])
              stage.find('All').on(type, ({ position }) => stage.log.push(position));
          });
          await user.tap(...place);
          await user.mouse.click(...place);
          await user.mouse.wheel(0, 10);
          await user.until(() => stage.log.length === 3);
          for (const [x, y] of await user.takeLog()) {
            near(x, expected[0]);
            near(y, expected[1]);
          }
        },
      );
    });
  }
}

test('F09: a cancelled touch gives no click and no drop, and the next touch works', () =>
  withStage(
    [button('Play', 0, 0), panel('Item', 0, 100, 80, 80), panel('Slot', 200, 100, 80, 80)],
    {},
    async (user) => {
      const state = () => user.run(() => stage.find('Play').button.state);
      await user.run(() => {
        stage.watch('Play', 'click');
        stage.watch('Slot', 'drop');
        stage.find('Item').on('drag', () => {});
        stage
          .find('Item')
          .on('endDrag', ({ cancelled }) => stage.log.push(`cancelled ${cancelled}`));
      });
      await user.touch('touchStart', [40, 20]);
      assert.equal(await state(), 'pressed');
      await user.touch('touchCancel');
      assert.equal(await state(), 'normal');
      await user.slide([40, 140], [240, 140]);
      await user.touch('touchCancel');
      assert.deepEqual(await user.takeLog(), ['cancelled true']);
      await user.tap(40, 20);
      await user.swipe([40, 140], [240, 140]);
      assert.deepEqual(await user.takeLog(), ['Play click', 'Slot drop', 'cancelled false']);
    },
  ));

for (const gesture of ['drag', 'swipe']) {
  test(`F10: a ${gesture} from a button in a list scrolls it, and the button does not fire`, () =>
    withStage([list(0, 0, 200, 200)], {}, async (user) => {
      await user.run(() => stage.watch('Row2', 'click', 'pointerDown'));
      await user[gesture]([100, 145], [100, 85]);
      near(await user.scrolled(), 40, 10);
      assert.equal(await user.run(() => ui.raycast(100, 215).name), 'Row2');
      assert.deepEqual(await user.takeLog(), ['Row2 pointerDown']);
    }));
}

for (const events of ['auto', 'none']) {
  test(`F11: hover follows the scene and the page under a still mouse, with pointer-events: ${events}`, () => {
    const html = canvasIn('height: 3000px', `pointer-events: ${events}`);
    return withStage(
      [list(0, 0, 200, 200), button('Late', 300, 0, { active: false })],
      { html },
      async (user) => {
        const after = (change, name) =>
          user.run(`(${change})(), stage.frames(1).then(() =>
          [stage.log.splice(0), stage.find('${name}').button.state, canvas.style.cursor])`);
        await user.mouse.move(100, 25);
        await user.run(() => {
          for (const name of ['Row0', 'Row1', 'Row3', 'Late'])
            stage.watch(name, 'pointerEnter', 'pointerExit');
          return stage.rest();
        });
        assert.deepEqual(
          await after(() => stage.find('List').scrollRect.scrollTo([0, 50]), 'Row1'),
          [['Row0 pointerExit', 'Row1 pointerEnter'], 'highlighted', 'pointer'],
        );
        assert.deepEqual(await after(() => stage.find('Row1').destroy(), 'Row0'), [
          [],
          'normal',
          'default',
        ]);
        await user.run(() => scrollTo(0, 100));
        await user.until(() => stage.log.includes('Row3 pointerEnter'));
        await user.run(() => scrollTo(0, 0));
        await user.mouse.click(340, 20);
        await user.run(() => stage.rest());
        await user.takeLog();
        assert.deepEqual(await after(() => stage.find('Late').set({ active: true }), 'Late'), [
          ['Late pointerEnter'],
          'highlighted',
          'pointer',
        ]);
      },
    );
  });
}

test('F12: one thumb works a slider while another taps a button', () =>
  withStage([slider('Slider', 0, 0), button('Fire', 300, 200)], {}, async (user) => {
    await user.run(() => stage.watch('Fire', 'click'));
    await user.slide([20, 15], [100, 15]);
    await user.touch('touchStart', [100, 15], [340, 220, 1]);
    await user.touch('touchMove', [100, 15], [370, 230, 1]);
    await user.touch('touchMove', [130, 15], [370, 230, 1]);
    await user.touch('touchEnd', [370, 230, 1]);
    await user.touch('touchMove', [160, 15]);
    await user.touch('touchEnd');
    assert.deepEqual(await user.takeLog(), ['Fire click']);
    near(await user.run(() => stage.find('Slider').slider.value), 160);
  }));

test('a drag goes on outside the canvas, and ends there', () =>
  withStage([slider('Slider', 0, 0)], {}, async ({ mouse, run, drag }) => {
    const read = () =>
      run(() => [Math.round(stage.find('Slider').slider.value), ui.isPointerOverUI]);
    await drag([20, 15], [150, 500]);
    await mouse.move(160, 500);
    assert.deepEqual(await read(), [150, false]);
    await mouse.move(50, 15);
    assert.deepEqual(await read(), [150, true]);
  }));

test('clicks give their button and count, and controls act on the left one alone', () =>
  withStage([button('Play', 0, 0)], {}, async ({ mouse, run, takeLog, session }) => {
    await run(() => {
      stage.watch('Play', 'click');
      stage
        .find('Play')
        .on('pointerClick', ({ button, clickCount }) => stage.log.push(`${button}x${clickCount}`));
      addEventListener('contextmenu', (event) => Object.assign(window, { menu: event }), true);
    });
    await mouse.click(40, 20, { button: 'right' });
    assert.deepEqual([await takeLog(), await run(() => menu.defaultPrevented)], [['2x1'], true]);
    // With their own times, so that a slow machine cannot part the two clicks.
    const start = Date.now() / 1000;
    for (const [index, type] of [
      'mousePressed',
      'mouseReleased',
      'mousePressed',
      'mouseReleased',
    ].entries()) {
      const press = { x: 40, y: 20, button: 'left', clickCount: 1 + (index >> 1) };
      await session.send('Input.dispatchMouseEvent', {
        type,
        ...press,
        timestamp: start + index / 20,
      });
    }
    assert.deepEqual(await takeLog(), ['Play click', '0x1', 'Play click', '0x2']);
    await mouse.down({ button: 'right' });
    await mouse.down();
    await mouse.up({ button: 'right' });
    await mouse.up();
    assert.deepEqual(await takeLog(), ['2x1', 'Play click', '0x1']);
  }));

test('the cursor and isPointerOverUI follow what is under the mouse', () => {
  const children = [
    button('Play', 0, 0),
    button('Locked', 100, 0, { button: { interactable: false } }),
    panel('Card', 200, 0, 80, 40, { cursor: { style: 'grab' } }),
  ];
  return withStage(
    children,
    { html: canvasIn('', 'cursor: crosshair') },
    async ({ mouse, run }) => {
      const at = async (x, y) => {
        await mouse.move(x, y);
        return run(() => `${canvas.style.cursor} ${ui.isPointerOverUI}`);
      };
      assert.equal(await at(40, 20), 'pointer true');
      assert.equal(await at(40, 500), 'crosshair false');
      assert.equal(await at(140, 20), 'not-allowed true');
      assert.equal(await at(40, 200), 'crosshair false');
      await mouse.down();
      assert.equal(await at(240, 20), 'crosshair false');
      await mouse.up();
      assert.equal(await at(241, 20), 'grab true');
      await mouse.down();
      assert.equal(await at(242, 20), 'grabbing true');
      assert.equal(await run(() => ui.destroy() ?? canvas.style.cursor), 'crosshair');
    },
  );
});

test('alphaHitTestMinimumThreshold lets a click through the clear part of a sprite', () =>
  withStage([panel('Back', 0, 0, 100, 100)], {}, async ({ mouse, run, takeLog }) => {
    await run(
      async (node) => {
        const src = kit.paint(8, 8, (context) => kit.fill(context, 'red', 0, 0, 4, 4)).toDataURL();
        const top = await ui.load({
          version: 1,
          sprites: { corner: { src } },
          root: { children: [node] },
        });
        top.children[0].on('pointerClick', () => stage.log.push('Corner'));
        stage.find('Back').on('pointerClick', () => stage.log.push('Back'));
      },
      panel('Corner', 0, 0, 100, 100, {
        image: { sprite: 'corner', alphaHitTestMinimumThreshold: 0.5 },
      }),
    );
    for (const place of [
      [25, 25],
      [75, 25],
      [25, 75],
    ])
      await mouse.click(...place);
    assert.deepEqual(await takeLog(), ['Corner', 'Back', 'Back']);
  }));

test('events made by a script work the UI, with whatever defaults they have', () =>
  withStage(
    [button('Play', 300, 0), slider('Slider', 0, 0), list(0, 100, 200, 200)],
    {},
    async (user) => {
      await user.run(() => {
        stage.watch('Play', 'click');
        const point = (type, clientX, clientY, more) =>
          canvas.dispatchEvent(new PointerEvent(type, { clientX, clientY, ...more }));
        point('pointerdown', 20, 15);
        point('pointermove', 90, 15);
        point('pointermove', 120, 15);
        point('pointerup', 120, 15);
        for (const pointerType of ['touch', 'mouse']) {
          for (const type of ['pointerdown', 'pointerup'])
            point(type, 340, 20, { pointerType, bubbles: true });
        }
        canvas.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter' }));
        canvas.dispatchEvent(new WheelEvent('wheel', { clientX: 50, clientY: 150, deltaY: 30 }));
        for (const type of ['click', 'mousemove', 'touchstart'])
          canvas.dispatchEvent(new Event(type));
      });
      assert.deepEqual(await user.takeLog(), Array(3).fill('Play click'));
      near(await user.run(() => stage.find('Slider').slider.value), 120);
      assert.equal(await user.scrolled(), 30);
    },
  ));
