import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { demoFolders } from '../../tools/demo-site.ts';
import { serve } from '../../tools/server.ts';
import { withPage } from '../support/browser.js';
import {
  afterFrames,
  barHeight,
  capture,
  click,
  fingersOn,
  phone,
  pointIn,
  resize,
  withDemo,
} from '../support/demo.js';

const withGame = (use, options) => withDemo('game', use, options);
const inHud = (path) => `root.find('SafeArea/${path}')`;

const bufferSize = (page) => page.$eval('canvas', (canvas) => [canvas.width, canvas.height]);

const health = (page) => page.evaluate("root.find('SafeArea/Player/Health/Fill').image.fillAmount");

test('the game animates from the checkout, until reduced motion is asked for', async () => {
  const server = await serve(demoFolders);
  const watch = async (page) => {
    await page.waitForFunction('window.root');
    const first = await health(page);
    await afterFrames(page);
    assert.notEqual(await health(page), first);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await afterFrames(page);
    const last = await health(page);
    await afterFrames(page);
    assert.equal(await health(page), last);
  };
  await withPage(server.origin, watch, { viewport: { width: 480, height: 320 } }).finally(
    server.close,
  );
});

// The place name's plate is `plateWidth` CSS pixels wide, and its centre is `inset` from the top-right.
const windows = [
  { width: 1600, height: 720, ratio: 1, inset: [98, 174], plateWidth: 128 },
  { width: 390, height: 844, ratio: 2, inset: [59.2, 100.8], plateWidth: 105.6 },
];

for (const { width, height, ratio, inset, plateWidth } of windows) {
  test(`the minimap keeps to its corner after a resize to ${width}×${height} at ${ratio}x`, () =>
    withGame(
      async (page) => {
        await resize(page, width, height + barHeight);
        assert.deepEqual(await bufferSize(page), [width * ratio, height * ratio]);
        const pixel = await capture(page);
        const plate = [0x14, 0x11, 0x1c];
        const fromCentre = (offset) =>
          pixel((width + offset - inset[0]) * ratio, (barHeight + inset[1]) * ratio);
        for (const side of [-1, 1]) {
          assert.deepEqual(fromCentre(side * (plateWidth / 2 - 4)), plate);
          assert.notDeepEqual(fromCentre(side * (plateWidth / 2 + 2)), plate);
        }
      },
      { deviceScaleFactor: ratio, viewport: { width: 600, height: 560 } },
    ));
}

// The frames let the pressed button spring back.
const nextLanguage = `ui.select(${inHud('Menu/Language')}); ui.input.submit(); ui.select(null);
  for (let frame = 0; frame < 10; frame++) ui.frame(0.1)`;

test('the first picture comes back after both phone arrangements and every language', () =>
  withGame(async (page) => {
    const before = await page.screenshot();
    await page.evaluate(`${nextLanguage}; ${nextLanguage}`);
    await resize(page, 390, 844);
    await resize(page, 844, 390);
    await page.evaluate(nextLanguage);
    await resize(page, 800, 600);
    assert.ok(before.equals(await page.screenshot()));
  }));

test('a browser without WebGL2 gets a message', () =>
  withGame(async (page) => {
    await page.addInitScript(() => {
      HTMLCanvasElement.prototype.getContext = () => null;
    });
    await page.reload();
    await page.getByText('This demo needs WebGL2').waitFor();
  }));

const grid = "root.find('SafeArea/Inventory/Viewport/Grid')";
const scrolled = `${grid}.parent.scrollRect.scrollOffset[1]`;
const slot = (index) => `${grid}.children[${index}]`;
const inSettings = (path) => `menus.find('Settings/SafeArea/Content/Card/Body/Tabs/${path}')`;

test('the settings screen changes the HUD, by mouse and keys', () =>
  withGame(async (page) => {
    await click(page, "root.find('SafeArea/Menu/Settings')");
    await click(page, inSettings('Pages/[0]/opacity/Track'), 0.01);
    assert.equal(await page.evaluate("root.find('SafeArea').canvasGroup.alpha"), 0.3);
    await click(page, inSettings('Pages/[0]/scale/Track'), 0.01);
    await afterFrames(page);
    assert.ok(Math.abs((await page.evaluate('root.canvas.scaleFactor')) - 0.6 * 0.625) < 1e-6);

    await click(page, inSettings('Pages/[0]/theme'), 0.8);
    for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
    const surface = "menus.find('Settings/SafeArea/Content/Card').roundedRect.color";
    assert.deepEqual(await page.evaluate(surface), [1, 1, 1, 1]);
    assert.equal(await page.evaluate('ui.selected.name'), 'theme');

    await click(page, inSettings('Bar'), 0.8);
    await click(page, inSettings('Pages/[1]/minimap'));
    assert.equal(await page.evaluate("root.find('SafeArea/Minimap').active"), false);

    await page.keyboard.press('Escape');
    await page.waitForFunction('menus.children.length === 0');
    assert.equal(await page.evaluate('ui.selected.path'), 'Canvas/SafeArea/Menu/Settings');
    await page.keyboard.press('Escape');
    assert.equal(await page.evaluate(`${inSettings('Pages/[1]/minimap')}.toggle.isOn`), false);
  }));

test('the mouse shows a tooltip, swaps two items and scrolls the inventory', () =>
  withGame(
    async (page) => {
      await page.mouse.move(...(await pointIn(page, slot(0))));
      await page.waitForFunction(`${slot(0)}.find('Tooltip')?.canvasGroup.alpha === 1`);
      await page.mouse.down();
      await page.mouse.move(...(await pointIn(page, slot(10))), { steps: 3 });
      await page.mouse.up();
      const names = `[${slot(0)}.name, ${slot(10)}.name]`;
      assert.deepEqual(await page.evaluate(names), ['Axe', 'Sword']);
      assert.ok(Math.abs(await page.evaluate(scrolled)) < 1e-6);
      for (const key of ['Enter', 'ArrowUp', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
      assert.deepEqual(await page.evaluate(names), ['Sword', 'Axe']);
      await page.mouse.wheel(0, 100);
      await page.waitForFunction(`${scrolled} > 50`);
    },
    { viewport: { width: 960, height: 600 } },
  ));

test('a held finger carries an item, and a swipe scrolls', () =>
  withGame(
    async (page) => {
      const touch = await fingersOn(page);
      const [top, middle, bottom] = await Promise.all(
        [0, 6, 7].map((index) => pointIn(page, slot(index))),
      );
      await touch('touchStart', top);
      await page.waitForTimeout(400);
      await touch('touchMove', middle);
      await touch('touchMove', bottom);
      await touch('touchEnd');
      await page.waitForFunction(`${slot(7)}.name === 'Sword'`);

      // A stopped clock keeps a slow machine from turning the swipe into a hold.
      await page.evaluate('{ const now = performance.now(); performance.now = () => now; }');
      await touch('touchStart', bottom);
      for (const rise of [30, 80]) await touch('touchMove', [bottom[0], bottom[1] - rise]);
      await touch('touchEnd');
      await page.waitForFunction(`${scrolled} > 30`);
      assert.equal(await page.evaluate(`${slot(7)}.name`), 'Sword');
    },
    { viewport: phone, hasTouch: true },
  ));

test('the card shows the selected item, and an ability recovers after a click', () =>
  withGame(async (page) => {
    const card = () =>
      page.evaluate(`{
        const card = ${inHud('Inventory/Card/Content')};
        [card.find('Heading/Names/Name').text.text, card.find('Heading/Glow/Icon').image.sprite, card.find('Stat2').active];
      }`);
    await click(page, slot(5));
    assert.deepEqual(await card(), ['Healing draught', 'healing', false]);
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('ArrowUp');
    assert.deepEqual(await card(), ['Star of the Vale', 'shield', true]);

    await click(page, inHud('Abilities/Storm'));
    const cooldown = inHud('Abilities/Storm/Cooldown');
    assert.equal(await page.evaluate(`${cooldown}.active`), true);
    await page.evaluate('ui.frame(5)');
    assert.equal(await page.evaluate(`${cooldown}.active`), false);
  }));

/** Runs in the page. */
function textsIn(node) {
  if (!node.active) return [];
  return [...(node.text ? [node.text.plainText] : []), ...node.children.flatMap(textsIn)];
}

/** Counts them along the middle of a node. */
async function brightPixelsAcross(page, node) {
  await afterFrames(page);
  const pixel = await capture(page);
  const [[left, y], [right]] = [await pointIn(page, node, 0), await pointIn(page, node, 1)];
  const reds = Array.from({ length: right - left }, (_, index) => pixel(left + index, y + 1)[0]);
  return reds.filter((red) => red > 110).length;
}

test('Chinese and Arabic leave no English, and Arabic runs from the right', () =>
  withGame(async (page) => {
    await page.addScriptTag({ content: String(textsIn) });
    const isLeftOf = (one, other) => page.evaluate(`${one}.screenRect.x < ${other}.screenRect.x`);
    for (const [script, isLeftToRight] of [
      [/\p{sc=Han}/u, true],
      [/\p{sc=Arabic}/u, false],
    ]) {
      await click(page, inHud('Menu/Language'));
      await page.keyboard.press('Escape');
      const texts = await page.evaluate(`${grid}.children.flatMap((slot) => {
        ui.select(slot);
        return textsIn(${inHud('Inventory/Card')});
      }).concat((ui.frame(), ui.roots.flatMap(textsIn)))`);
      assert.deepEqual(
        texts.filter((text) => /[a-z]/i.test(text)),
        [],
      );
      assert.ok(new Set(texts.filter((text) => script.test(text))).size > 100);
      assert.equal(await isLeftOf(slot(0), slot(1)), isLeftToRight);
      assert.equal(await isLeftOf(inHud('Quests'), inHud('Minimap')), isLeftToRight);
      assert.equal(
        await page.evaluate(`${inHud('Quests/Content/Main/Story')}.text.isRightToLeftText`),
        !isLeftToRight,
      );
      await page.evaluate("menus.find('Settings').destroy()");
      assert.ok((await brightPixelsAcross(page, inHud('Quests/Content/Main/Title'))) > 8);
    }
  }));

test("the chat shows a player's tags as typed, and takes the keys from the game", () =>
  withGame(
    async (page) => {
      await page.addScriptTag({ content: String(textsIn) });
      const hasLine = (line) =>
        page.waitForFunction(
          `textsIn(${inHud('Chat/Log')}).some((text) => text.replace(/\\p{Cf}/gu, '') === ${JSON.stringify(line)})`,
        );
      await click(page, inHud('Menu/Chat'));
      assert.equal(await page.evaluate(`${inHud('Inventory')}.active`), false);
      await click(page, inHud('Chat/Message'));
      const words = '</noparse><size=90><b>你好';
      await page.keyboard.insertText(words);
      await page.keyboard.press('Enter');
      await hasLine(`You  ${words}`);

      await page.keyboard.press('1');
      await click(page, inHud('Chat/Send'));
      await hasLine('You  1');
      assert.equal(await page.evaluate(`${inHud('Abilities/Fire/Cooldown')}.active`), false);
      await hasLine('Mira  Meet us at the beacon.');
    },
    { viewport: phone },
  ));

test('axe-core finds no violation in the game or on its settings screen', () =>
  withGame(async (page) => {
    await page.addScriptTag({ path: createRequire(import.meta.url).resolve('axe-core') });
    const violations = () =>
      page.evaluate(async () =>
        (await axe.run()).violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)]),
      );
    const settings = page.getByRole('button', { name: 'Settings' });
    await settings.waitFor({ state: 'attached' });
    assert.deepEqual(await violations(), []);

    await settings.press('Enter');
    await page.getByRole('slider', { name: 'HUD scale' }).waitFor({ state: 'attached' });
    assert.deepEqual(await violations(), []);
    await click(page, inSettings('Bar'), 0.8);
    await page
      .getByRole('checkbox', { name: 'Minimap' })
      .or(page.getByRole('switch', { name: 'Minimap' }))
      .waitFor({ state: 'attached' });
    assert.deepEqual(await violations(), []);
  }));
