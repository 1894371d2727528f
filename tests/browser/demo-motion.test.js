import assert from 'node:assert/strict';
import { test } from 'node:test';
import { afterFrames, click, fingersOn, pointIn, withDemo } from '../support/demo.js';

const options = { viewport: { width: 390, height: 500 }, reducedMotion: 'no-preference' };

/** Runs in the page. */
function rewardState() {
  const screen = root.find('Reward');
  const cards = screen.find('Cards').children;
  return {
    alphas: cards.map((card) => card.canvasGroup.alpha),
    shines: cards.map((card) => card.find('Shine').offset[0]),
    glow: screen.find('Glow').canvasGroup.alpha,
    coins: screen.find('Coins').particles.count,
    total: root.find('HUD/Purse/Total').text.text,
  };
}

const end = { alphas: [1, 1, 1], shines: [260, 260, 260], glow: 1, coins: 0 };

test('the reward plays in order, and a tap skips to the same end', () =>
  withDemo(
    'motion',
    async (page) => {
      await page.addScriptTag({ content: String(rewardState) });
      const states = await page.evaluate(() => {
        ui.select(root.find('HUD/Open'));
        ui.input.submit();
        return Array.from({ length: 16 }, () => {
          ui.frame(0.25);
          return rewardState();
        });
      });
      const first = (holds) => states.findIndex(holds);
      assert.ok(states.some(({ alphas }) => alphas[0] > alphas[1] && alphas[1] >= alphas[2]));
      const order = [
        first(({ glow }) => glow > 0),
        first(({ alphas }) => alphas[2] === 1),
        first(({ shines }) => shines[2] > 0),
        first(({ coins }) => coins > 0),
        first(({ total }) => total !== '1,250'),
        first(({ total }) => total === '1,750'),
      ];
      assert.ok(
        order.every((frame, index) => frame > (order[index - 1] ?? -1)),
        String(order),
      );
      assert.deepEqual(states.at(-1), { ...end, total: '1,750' });

      await page.mouse.click(20, 300);
      await page.waitForFunction("!root.find('Reward')");
      const skipped = await page.evaluate(() => {
        ui.select(root.find('HUD/Open'));
        ui.input.submit();
        ui.frame(0.1);
        for (const phase of ['down', 'up']) ui.input.pointer(phase, 20, 200);
        ui.frame(0);
        return rewardState();
      });
      assert.deepEqual(skipped, { ...end, total: '2,250' });
    },
    options,
  ));

test('two fingers zoom the map, the joystick walks, and the treasure opens', () =>
  withDemo(
    'motion',
    async (page) => {
      const touch = await fingersOn(page);
      await touch('touchStart', [150, 290], [230, 290]);
      for (const half of [50, 60]) await touch('touchMove', [190 - half, 290], [190 + half, 290]);
      await touch('touchEnd');
      await page.waitForFunction("Math.abs(root.find('Map').scrollRect.zoom - 1.5) < 0.01");

      const hero = "root.find('Map/World/Hero').anchoredPosition";
      const [x, y] = await pointIn(page, "root.find('HUD/Joystick')");
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(x + 4, y);
      await page.waitForFunction(`${hero}[0] > 1`);
      await page.mouse.up();
      const stopped = await page.evaluate(hero);
      await afterFrames(page);
      assert.deepEqual(await page.evaluate(hero), stopped);
      assert.ok(Math.abs(stopped[1]) < 1e-3);
      await page.waitForFunction("root.find('HUD/Joystick/Knob').offset[0] === 0");

      await click(page, "root.find('Map/World/Treasure')", 0.2);
      assert.ok(await page.evaluate("!!root.find('Reward')"));
    },
    { ...options, hasTouch: true },
  ));
