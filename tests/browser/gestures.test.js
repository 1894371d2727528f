import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, list, panel, withStage } from '../support/real-input.js';

const html =
  '<div style="height: 3000px"><canvas id="ui" style="display: block; width: 400px; height: 300px"></canvas></div>';
const zoom = () => stage.find('List').scrollRect.zoom;

test('two fingers and Ctrl with the wheel zoom a view, and not the page', () =>
  withStage([list(0, 0, 400, 300, { zoomRange: [1, 4] })], { html }, async (user) => {
    await user.touch('touchStart', [150, 150, 1], [250, 150, 2]);
    for (const reach of [75, 100])
      await user.touch('touchMove', [200 - reach, 150, 1], [200 + reach, 150, 2]);
    await user.touch('touchEnd');
    assert.equal(await user.run(zoom), 2);
    await user.mouse.move(200, 150);
    await user.keyboard.down('Control');
    await user.mouse.wheel(0, -100);
    await user.until(() => stage.find('List').scrollRect.zoom > 2.2);
    assert.deepEqual(await user.run(() => [visualViewport.scale, scrollY]), [1, 0]);
  }));

test('a finger at rest keeps frames coming until its hold, and then drags in place of the page', () =>
  withStage(
    [panel('Card', 0, 0, 400, 300, { gestures: { holdToDrag: 'touch' } })],
    { html },
    async (user) => {
      await user.run(() => stage.watch('Card', 'longPress', 'beginDrag', 'drag', 'endDrag'));
      await user.touch('touchStart', [200, 250]);
      await user.until(() => stage.log.length === 2);
      await user.run(() => stage.rest());
      for (const y of [200, 100]) await user.touch('touchMove', [200, y]);
      await user.touch('touchEnd');
      const events = ['longPress', 'beginDrag', 'drag', 'drag', 'endDrag'];
      assert.deepEqual(
        await user.takeLog(),
        events.map((type) => `Card ${type}`),
      );
      assert.equal(await user.run(() => scrollY), 0);
    },
  ));

const text = panel('List', 0, 0, 400, 300, {
  rectMask2D: {},
  scrollRect: { content: 'Content', horizontal: false },
  children: [panel('Content', 0, 0, 400, 2000)],
});

test('keys scroll a view of plain text after a click or Tab, and not the page', async () => {
  for (const enter of [
    ({ mouse }) => mouse.click(100, 100),
    ({ keyboard }) => keyboard.press('Tab'),
  ]) {
    await withStage([text], { html }, async (user) => {
      await enter(user);
      const offsets = [];
      for (const key of ['PageDown', 'ArrowDown', 'End', 'End', 'PageUp', 'Home']) {
        await user.keyboard.press(key);
        offsets.push(await user.scrolled());
      }
      assert.deepEqual(offsets, [270, 310, 1700, 1700, 1430, 0]);
      assert.equal(await user.run(() => scrollY), 0);
    });
  }
});

test('a wheel that goes on turning keeps its view, though another slides under it', () =>
  withStage([list(0, 0, 400, 300)], {}, async ({ run }) => {
    const offsets = await run(() => {
      const tall = {
        name: 'Tall',
        pivot: [0.5, 1],
        anchorMin: [0.5, 1],
        anchorMax: [0.5, 1],
        sizeDelta: [400, 900],
      };
      const inner = stage.find('Content').add({
        ...tall,
        anchoredPosition: [0, -150],
        sizeDelta: [400, 300],
        image: {},
        scrollRect: { content: 'Tall' },
        children: [tall],
      });
      for (const clientX of [100, 100, 100, 150]) {
        const event = new WheelEvent('wheel', { clientX, clientY: 100, deltaY: 100 });
        canvas.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: 1000 }));
      }
      return [stage.find('List'), inner].map(({ scrollRect }) => scrollRect.scrollOffset[1]);
    });
    assert.deepEqual(offsets, [300, 100]);
  }));

test('a device that is no standard gamepad is ignored', () =>
  withStage([button('A', 0, 0), button('B', 0, 50)], { autoStart: false }, async ({ run }) => {
    const selected = await run(() =>
      ['', 'standard'].map((mapping) => {
        navigator.getGamepads = () => [{ mapping, axes: [0, -1], buttons: [] }];
        dispatchEvent(new Event('gamepadconnected'));
        ui.select(stage.find('B'));
        for (let frame = 0; frame < 12; frame++) ui.frame(0.1);
        return ui.selected.name;
      }),
    );
    assert.deepEqual(selected, ['B', 'A']);
  }));

test('a screen reader can focus a view of plain text, and click a node that only listens', () =>
  withStage([text, panel('Card', 0, 0, 50, 50)], {}, async (user) => {
    await user.run(() => {
      stage.watch('Card', 'pointerClick');
      stage.find('Card').add({ text: { text: 'Ace' } });
    });
    await user.page.getByRole('button', { name: 'Ace' }).dispatchEvent('click');
    assert.deepEqual(await user.takeLog(), ['Card pointerClick']);
    await user.page.getByRole('group', { name: 'List' }).focus();
    await user.keyboard.press('PageDown');
    assert.deepEqual([await user.selected(), await user.scrolled()], ['List', 270]);
  }));

test('the wheel scrolls an element under an overlay', () => {
  const place = 'position: absolute; left: 0; top: 0; width: 400px; height: 300px';
  const html = `<div id="log" style="${place}; overflow: auto"><p style="height: 900px"></p></div>
    <canvas id="ui" style="${place}"></canvas>`;
  return withStage([], { html }, async (user) => {
    await user.mouse.move(100, 100);
    await user.mouse.wheel(0, 120);
    await user.until(() => document.querySelector('#log').scrollTop === 120);
  });
});
