import assert from 'node:assert/strict';
import { test } from '../support/either-browser.js';
import { list, panel, withStage } from '../support/real-input.js';

const longPage = (events) =>
  `<div style="height: 3000px"><canvas id="ui" style="display: block; width: 400px; height: 500px; pointer-events: ${events}"></canvas></div>`;

test('F08: wheels in pixels, lines and pages move a list by fitting distances', () =>
  withStage([list(0, 0, 400, 150)], {}, async ({ mouse, run, until, scrolled }) => {
    await mouse.move(100, 100);
    await mouse.wheel(0, 120);
    await until(() => stage.find('Content').anchoredPosition[1] > 0);
    assert.equal(await scrolled(), 120);
    // Chromium's own wheel events are always in pixels.
    const turn = async (deltaMode, deltaY) => {
      const before = await scrolled();
      const details = { clientX: 100, clientY: 100, deltaMode, deltaY };
      await run((details) => canvas.dispatchEvent(new WheelEvent('wheel', details)), details);
      return (await scrolled()) - before;
    };
    const [lines, page] = [await turn(1, 3), await turn(2, 1)];
    assert.ok(lines >= 30 && lines < 100, `three lines moved ${lines}`);
    assert.ok(page >= 120 && page <= 150, `a page moved ${page}`);
  }));

for (const events of ['auto', 'none']) {
  for (const source of ['touch', 'mouse']) {
    test(`F14: by ${source}, a list scrolls alone, and a panel scrolls the page, with pointer-events: ${events}`, () =>
      withStage(
        [panel('Panel', 0, 0, 200, 500), list(200, 0, 200, 500)],
        { html: longPage(events) },
        async (user) => {
          const scroll = async (x) => {
            if (source === 'touch') return user.swipe([x, 300], [x, 200]);
            await user.mouse.move(x, 300);
            await user.mouse.wheel(0, 100);
          };
          await scroll(300);
          await user.until(() => stage.find('Content').anchoredPosition[1] > 50);
          await user.run(() => stage.frames(5));
          assert.equal(await user.run(() => scrollY), 0);
          const before = await user.scrolled();
          await scroll(100);
          await user.until(() => scrollY > 50);
          assert.equal(await user.scrolled(), before);
        },
      ));
  }
}

test('F14: a wheel gesture that began on the page stays there as a list slides under it', () =>
  withStage(
    [panel('Panel', 0, 0, 400, 150), list(0, 150, 400, 350)],
    { html: longPage('auto') },
    async (user) => {
      const gesture = { x: 100, y: 100, yDistance: -250, speed: 600, gestureSourceType: 'mouse' };
      await user.session.send('Input.synthesizeScrollGesture', gesture);
      await user.until(() => scrollY > 200);
      assert.equal(await user.scrolled(), 0);
    },
  ));

test('F15: one fling goes as far at 30, 60 and 120 frames a second', () =>
  withStage(
    [list(0, 0, 400, 300, { inertia: true })],
    { autoStart: false },
    async ({ mouse, run, scrolled }) => {
      const distances = [];
      for (const rate of [30, 60, 120]) {
        await run(() => stage.find('List').scrollRect.scrollTo([0, 0]));
        await mouse.move(100, 280);
        await mouse.down();
        for (let frame = 1; frame <= rate / 5; frame++) {
          await mouse.move(100, 280 - (1200 * frame) / rate);
          await run((rate) => ui.frame(1 / rate), rate);
        }
        await mouse.up();
        await run((rate) => {
          canvas.getContext('webgl2').drawElements = () => {}; // only the distance matters
          for (let frame = 0; frame < rate * 3; frame++) ui.frame(1 / rate);
        }, rate);
        distances.push(await scrolled());
      }
      const [least, most] = [Math.min(...distances), Math.max(...distances)];
      assert.ok(least > 500 && most / least < 1.1, `${distances}`);
    },
  ));
