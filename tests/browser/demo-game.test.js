// The Game page as players meet it: by keys, on phones, and on a second visit.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { afterFrames, capture, click, pointIn, resize, withDemo } from '../support/demo.js';

const inHud = (path) => `root.find('SafeArea/${path}')`;
const slot = (index) => `${inHud('Inventory/Viewport/Grid')}.children[${index}]`;
const isOpen = (page) => page.evaluate("!!menus.find('Settings')");
const recovering = (page) =>
  page.evaluate(
    `${inHud('Abilities')}.children.filter((each) => each.find('Cooldown')?.active).map(({ name }) => name)`,
  );

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test('the game takes at most four draw calls, and each ability takes its own presses', () =>
  withDemo('game', async (page) => {
    await resize(page, 820, 600); // so that the latest frame paints everything
    const calls = await page.evaluate('ui.stats.drawCalls');
    assert.ok(calls >= 1 && calls <= 4, `${calls} calls`);

    await click(page, inHud('Abilities/Fire'), 0.9);
    await click(page, inHud('Abilities/Storm'), 0.9);
    assert.deepEqual(await recovering(page), ['Fire', 'Storm']);
  }));

test('Escape opens and closes Settings from the header, and no number casts behind a dialog', () =>
  withDemo('game', async (page) => {
    await page.locator('#show-source').focus();
    await press(page, 'Enter', '1', 'Escape');
    assert.equal(await isOpen(page), false);
    await press(page, 'Escape');
    assert.equal(await isOpen(page), true);
    await afterFrames(page);
    await press(page, '2', 'Escape');
    assert.equal(await isOpen(page), false);
    await press(page, '3');
    assert.deepEqual(await recovering(page), ['Storm']);
  }));

test('the focus stays with an item that keys move to an empty slot, and Escape cancels a move', () =>
  withDemo('game', async (page) => {
    const last = await page.evaluate(
      `${slot(0)}.parent.children.findLastIndex((each) => each.find('Icon'))`,
    );
    const name = await page.evaluate(`${slot(last)}.name`);
    const selected = async () => {
      await afterFrames(page);
      return page.evaluate(
        '[ui.selected.name, ui.selected.siblingIndex, ui.selected.canvasGroup?.alpha ?? 1]',
      );
    };
    await page.evaluate(`ui.select(${slot(last)})`);
    await afterFrames(page);
    await press(page, 'Enter', 'ArrowDown', 'Enter');
    assert.deepEqual(await selected(), [name, last + 5, 1]);

    await press(page, 'Enter', 'ArrowUp', 'Escape', 'Enter', 'ArrowDown');
    assert.deepEqual(await selected(), [name, last + 5, 1]);
    assert.equal(await isOpen(page), false);
    await press(page, 'Escape');
    assert.equal(await isOpen(page), true);
  }));

test('a theme paints the HUD, and settings last through a reload, unless they are damaged', () =>
  withDemo('game', async (page) => {
    const brightness = async () => {
      await afterFrames(page);
      const pixel = await capture(page);
      const points = ['Quests', 'Chat', 'Inventory'].map((name) =>
        pointIn(page, inHud(name), 0.025),
      );
      return (await Promise.all(points)).map((point) => pixel(...point)[2] > 180);
    };
    const reload = async () => {
      await page.reload();
      await page.waitForFunction('window.ui');
    };
    const state = `[${inHud('Minimap')}.active, document.querySelector('main').lang]`;
    assert.deepEqual(await brightness(), [false, false, false]);
    await press(page, 'Escape');
    await page.evaluate(() => {
      menus.find('**/theme').dropdown.value = 2;
      menus.find('**/language').dropdown.value = 1;
      menus.find('**/minimap').toggle.isOn = false;
      menus.find('Settings').destroy();
    });
    assert.deepEqual(await brightness(), [true, true, true]);
    await reload();
    assert.deepEqual(await brightness(), [true, true, true]);
    assert.deepEqual(await page.evaluate(state), [false, 'zh-Hans']);

    await page.evaluate(`localStorage.setItem(localStorage.key(0), '{"language":9,"minimap":0}')`);
    await reload();
    assert.deepEqual(await page.evaluate(state), [true, 'en']);
  }));

test('typing goes on after Enter in an empty box, and after the phone is turned', () =>
  withDemo(
    'game',
    async (page) => {
      const field = inHud('Chat/Message');
      await click(page, field);
      await press(page, 'Enter', 'a');
      for (const [size, key] of [
        [[390, 664], 'b'],
        [[844, 340], 'c'],
        [[390, 664], 'd'],
      ]) {
        await resize(page, ...size);
        await press(page, key);
      }
      assert.deepEqual(
        await page.evaluate(`[${field}.activeInHierarchy, ${field}.inputField.text]`),
        [true, 'abcd'],
      );
    },
    { viewport: { width: 800, height: 600 } },
  ));

/** Runs in the page. Gives what is too small, or cannot be brought wholly into view. */
function faultsOnScreen() {
  const all = (node) => (node.active ? [node, ...node.children.flatMap(all)] : []);
  const viewOf = (node) => node && (node.scrollRect ? node : viewOf(node.parent));
  const isWithin = (inner, outer) =>
    inner.x >= outer.x - 1 &&
    inner.y >= outer.y - 1 &&
    inner.x + inner.width <= outer.x + outer.width + 1 &&
    inner.y + inner.height <= outer.y + outer.height + 1;
  const top = menus.find('Settings') ?? root;
  return all(top).flatMap((node) => {
    const isControl = node.button || node.toggle || node.dropdown || node.inputField || node.slider;
    if (!isControl && !node.text?.text) return [];
    const views = [];
    for (let view = viewOf(node); view; view = viewOf(view.parent)) views.push(view);
    for (const view of views) view.scrollRect.scrollTo(node);
    const rect = node.screenRect;
    const faults = {
      text: node.text && (node.text.fontSize * rect.height) / node.rect.height < 11.99,
      target: isControl && Math.min(rect.width, rect.height) < 43.99,
      reach: ![top, ...views].every((frame) => isWithin(rect, frame.screenRect)),
    };
    return Object.keys(faults).flatMap((kind) => (faults[kind] ? `${kind}: ${node.path}` : []));
  });
}

for (const [width, height] of [
  [390, 664],
  [844, 340],
]) {
  test(`at ${width}×${height}, text is 12 px, targets are 44 px, and all can be reached`, () =>
    withDemo(
      'game',
      async (page) => {
        for (const [button, shown] of [
          ['Quest log', inHud('Quests/Content/Side/Quest/Story')],
          ['Inventory', inHud('Inventory/Card/Content/Lore/Story')],
          ['Chat', inHud('Chat/Message')],
          ['Settings', "menus.find('Settings')"],
        ]) {
          await click(page, inHud(`Menu/${button}`));
          await page.evaluate('ui.frame(1)');
          assert.equal(await page.evaluate(`${shown}.activeInHierarchy`), true);
          assert.deepEqual(await page.evaluate(faultsOnScreen), []);
        }
      },
      { viewport: { width, height } },
    ));
}
