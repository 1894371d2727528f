import assert from 'node:assert/strict';
import { inPage } from '../support/browser.js';
import { test } from '../support/either-browser.js';
import { button, list, panel, withStage } from '../support/real-input.js';

const scene = [
  panel('Dialog', 0, 0, 200, 200, { children: [button('Close', 0, 0)] }),
  button('Other', 300, 0),
];

for (const victim of ['Close', 'Dialog', 'the UI']) {
  test(`F35: a click handler may destroy ${victim}, by mouse, touch or key`, () =>
    withStage(scene, {}, async (user) => {
      const pressEnter = async () => {
        await user.run(() => ui.select(stage.find('Close')) ?? stage.rest());
        await user.keyboard.press('Enter');
      };
      for (const act of [() => user.mouse.click(40, 20), () => user.tap(40, 20), pressEnter]) {
        await user.run((victim) => {
          stage.watch('Other', 'click');
          stage.find('Close').on('click', () => {
            stage.watch('Close', 'pointerExit', 'pointerUp', 'pointerClick', 'deselect', 'submit');
            (stage.find(victim) ?? ui).destroy();
            stage.log.push('destroyed');
          });
        }, victim);
        await act();
        await user.mouse.click(340, 20);
        await user.run(() => stage.rest());
        assert.deepEqual(
          await user.takeLog(),
          victim === 'the UI' ? ['destroyed'] : ['destroyed', 'Other click'],
        );
        await user.run((scene) => ui.destroy() ?? stage.mount(scene), scene);
      }
    }));
}

test('F35: a click that destroys a click-through UI does not reach the page', () => {
  const cover = 'position: absolute; width: 400px; height: 300px;';
  const html = `<a href="#followed" style="${cover}"></a><canvas id="ui" style="${cover} pointer-events: none"></canvas>`;
  return withStage(scene, { html }, async (user) => {
    await user.run(() => addEventListener('click', ({ clientX }) => stage.log.push(clientX)));
    for (const click of [user.tap, (x, y) => user.mouse.click(x, y)]) {
      await user.run(() => void stage.find('Close').on('click', () => ui.destroy()));
      await click(40, 20);
      await click(300, 250);
      await user.until(() => stage.log.includes(300));
      assert.deepEqual(await user.takeLog(), [300]);
      await user.run(([scene, html]) => stage.mount(scene, { html }), [scene, html]);
    }
  });
});

test('a handler that throws is reported, and input goes on', () =>
  withStage(scene, {}, async ({ run, mouse, takeLog }) => {
    await run(() => {
      ui.on('error', ({ message }) => stage.log.push(message));
      stage.find('Close').on('pointerDown', () => {
        throw new Error('thrown');
      });
      stage.watch('Close', 'click');
    });
    await mouse.click(40, 20);
    await mouse.click(40, 20);
    assert.deepEqual(await takeLog(), ['thrown', 'Close click', 'thrown', 'Close click']);
  }));

function trackResources() {
  const gl = canvas.getContext('webgl2');
  window.alive = new Set();
  window.made = 0;
  const wrap = (owner, name, note) => {
    const original = owner[name];
    owner[name] = function (...args) {
      const result = original.apply(this, args);
      note(this, args[0], result);
      return result;
    };
  };
  const add = (object) => alive.add(object) && made++;
  for (const kind of ['Texture', 'Buffer', 'Framebuffer', 'Program', 'VertexArray', 'Shader']) {
    wrap(gl, `create${kind}`, (_gl, _argument, object) => add(object));
    wrap(gl, `delete${kind}`, (_gl, object) => alive.delete(object));
  }
  wrap(ResizeObserver.prototype, 'observe', add);
  wrap(ResizeObserver.prototype, 'disconnect', (observer) => alive.delete(observer));
  // Compiling in software would take most of the time, a hundred times over.
  gl.drawElements = () => {};
}

test('F36: a hundred UIs leave no listeners, observers, frames, elements or GL objects', () =>
  withStage([], {}, async ({ run, session }) => {
    const census = async () => {
      const listeners = [];
      for (const expression of ['window', 'document', 'canvas', 'screen.orientation']) {
        const { result } = await session.send('Runtime.evaluate', { expression });
        const found = await session.send('DOMDebugger.getEventListeners', {
          objectId: result.objectId,
        });
        listeners.push(found.listeners.length);
      }
      const rest = await run(() => [
        alive.size,
        stage.pendingFrames.size,
        document.querySelectorAll('*').length,
        canvas.style.cssText,
        canvas.tabIndex,
      ]);
      return [listeners, rest];
    };
    await run(() => ui.destroy());
    await run(trackResources);
    const before = await census();
    await run(async (children) => {
      for (let round = 0; round < 100; round++) {
        canvas.style.pointerEvents = round % 2 ? 'none' : '';
        const ui = await kit.createUI({ canvas });
        const root = await ui.load({ version: 1, root: { children } });
        ui.select(root.find('Other'));
        canvas.dispatchEvent(new PointerEvent('pointerdown', { clientX: 40, clientY: 20 }));
        ui.frame(0);
        ui.destroy();
      }
      canvas.style.removeProperty('pointer-events');
    }, scene);
    assert.deepEqual(await census(), before);
    assert.ok((await run(() => made)) > 300);
  }));

test('frames run through a fade, a fling and a tween, and then rest', () => {
  const colors = { highlightedColor: '#f00', fadeDuration: 0.3 };
  const children = [
    list(0, 0, 200, 300, { inertia: true, decelerationRate: 0.001 }),
    button('Play', 300, 0, { button: { colors } }),
  ];
  return withStage(children, {}, async ({ run, mouse, scrolled }) => {
    await mouse.move(340, 20);
    assert.deepEqual(
      await run(() => stage.rest().then(() => kit.readPixels(canvas).at(340, 280))),
      [255, 0, 0, 255],
    );
    // The release is scripted into the last move's frame, or a slow machine would let the speed die.
    await mouse.move(100, 280);
    await mouse.down();
    await mouse.move(100, 250);
    await run(() => {
      addEventListener(
        'pointermove',
        ({ pointerId, clientX, clientY }) => {
          const stop = stage
            .find('List')
            .on(
              'valueChanged',
              () =>
                stop() ??
                canvas.dispatchEvent(
                  new PointerEvent('pointerup', { pointerId, clientX, clientY }),
                ),
            );
        },
        { capture: true, once: true },
      );
    });
    await mouse.move(100, 150);
    await run(() => stage.rest());
    assert.ok((await scrolled()) > 110, 'it coasts beyond the 100 pixels of the drag');
    assert.deepEqual(await run(() => stage.find('List').scrollRect.velocity), [0, 0]);
    assert.equal(
      await run(() => stage.find('Play').tween({ rotation: 90 }, { duration: 0.3 })),
      true,
    );
    await run(() => stage.rest());
  });
});

test('a change made too late for a frame gets another', () =>
  withStage([button('Play', 0, 0), panel('Lamp', 200, 0, 50, 50)], {}, async ({ run }) => {
    const color = await run(async () => {
      // The canvas takes the focus after layout, in the frame that follows a selection.
      canvas.addEventListener('focus', () => stage.find('Lamp').set({ image: { color: '#00f' } }));
      ui.select(stage.find('Lamp')); // not a control, whose transition would keep frames coming
      await stage.rest();
      return kit.readPixels(canvas).at(225, 275);
    });
    assert.deepEqual(color, [0, 0, 255, 255]);
  }));

test('a paused UI runs no frame until it is resumed', async () => {
  const [whilePaused, graphics] = await inPage(async (kit) => {
    const { ui, root } = await kit.show([], { options: { autoStart: true } });
    const steps = [];
    ui.paused = true;
    ui.on('willRender', (dt) => steps.push(dt));
    root.add({ image: {} });
    await kit.animationFrames(3);
    // A report of its size may come at any time. That runs a frame in which no time passes.
    const whilePaused = steps.filter((dt) => dt > 0);
    ui.paused = false;
    await kit.animationFrames(3);
    return [whilePaused, ui.stats.graphics];
  });
  assert.deepEqual([whilePaused, graphics], [[], 1]);
});
