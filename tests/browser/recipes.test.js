// Each recipe of docs/recipes.md does what its page says. The page is 800 by 600.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { recipes, withRecipe } from '../support/recipes.js';

const tested = new Set();

function testRecipe(heading, behaviour, use, options) {
  tested.add(heading);
  test(`${heading}: ${behaviour}`, () => withRecipe(heading, use, options));
}

const clear = [0, 0, 0, 0];
const white = [255, 255, 255, 255];
const crimson = [220, 20, 60, 255];

testRecipe(
  'A HUD that fits any screen',
  'it scales, avoids a notch and leaves the keys to the game',
  async ({ page, run, session, click, advance, logged }) => {
    await session.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 40, bottom: 20 } });
    await page.setViewportSize({ width: 400, height: 700 }); // the phone is turned upright
    await run(() => kit.animationFrames(2));
    await advance();
    // A unit is half a CSS pixel, and so one device pixel.
    const [score, jump] = await run(() => [find('Score').screenRect, find('Jump').screenRect]);
    assert.deepEqual([score.x, score.y + score.height], [16, 1400 - 80 - 16]);
    assert.deepEqual([jump.x + jump.width, jump.y], [800 - 16, 40 + 16]);
    await click('Jump');
    assert.deepEqual(logged, ['Jump']);
    assert.equal(await run(() => ui.selected), null);
  },
  { viewport: { width: 700, height: 400 }, deviceScaleFactor: 2 },
);

testRecipe('A health bar', 'the white part follows the red', async ({ run, advance, colorAt }) => {
  const colorsAt = (...shares) => Promise.all(shares.map((at) => colorAt([16 + 240 * at, 18])));
  const empty = [34, 34, 34, 255];
  assert.deepEqual(await colorsAt(0, 0.68, 0.72), [clear, crimson, white]);
  await advance(1);
  assert.deepEqual(await colorsAt(0.68, 0.72), [crimson, empty]);
  await run(() => setHealth(90, 100));
  await advance();
  assert.deepEqual(await colorsAt(0.88, 0.92), [crimson, empty]);
  assert.equal(await run(() => find('Amount').text.text), '90 / 100');
  assert.equal(await run(() => ui.raycast(100, 572)), null);
});

testRecipe(
  'Damage numbers',
  'they rise from the pointer, block no click and are destroyed',
  async ({ page, run, advance, centerOf }) => {
    await run(() => root.set({ canvasScaler: { scaleFactor: 2 } }));
    await page.mouse.dblclick(200, 400);
    assert.equal(await run(() => root.children.length), 2);
    assert.deepEqual((await centerOf(() => root.children[1])).map(Math.round), [200, 400]);
    await advance(0.4);
    assert.deepEqual((await centerOf(() => root.children[1])).map(Math.round), [200, 370]);
    await advance(0.5);
    assert.equal(await run(() => root.children.length), 0);
  },
);

testRecipe('A minimap', 'it is round, and turns with the player', async (player) => {
  const { run, advance, colorAt } = player;
  const [x, y, red] = [800 - 86, 86, [255, 0, 0, 255]];
  assert.deepEqual([await colorAt([x, y]), await colorAt([x + 40, y])], [white, red]);
  assert.equal((await colorAt([x - 45, y - 45]))[3], 255);
  assert.deepEqual(await colorAt([x - 55, y - 55]), clear);
  await run(() => follow(60, 40, 90)); // facing east, where the enemy is
  await advance();
  assert.deepEqual(await colorAt([x, y - 40]), red);
  await run(() => follow(20, 40, 90));
  await advance();
  assert.deepEqual(await colorAt([x, y - 80]), clear);
});

testRecipe(
  'A cooldown button',
  'it refuses clicks and keys until the sweep ends',
  async (player) => {
    const { click, press, advance, centerOf, colorAt, logged } = player;
    const [x, y] = await centerOf('Fireball');
    await click('Fireball');
    await advance(0.95);
    const [left, right] = [await colorAt([x - 20, y - 20]), await colorAt([x + 20, y - 20])];
    assert.ok(left[2] < right[2] / 2, `half of it is dark: ${left}, ${right}`);
    await click('Fireball');
    await press('1');
    assert.deepEqual(logged, ['Fireball']);
    await advance(1);
    await press('1');
    assert.deepEqual(logged, ['Fireball', 'Fireball']);
    await player.run(() => fireball.destroy()); // in mid-sweep, which must log no error
    await advance();
  },
);

testRecipe('A touch joystick', 'it follows one finger while another presses', async (player) => {
  const { run, touch, centerOf, logged } = player;
  await run(
    () => void root.add({ image: {}, button: {}, on: { click: () => console.log('Fire') } }),
  );
  const [x, y] = await centerOf('Stick');
  await touch('touchStart', [x + 30, y]);
  assert.deepEqual(await run(() => direction), [0.5, 0]);
  await touch('touchMove', [x, y - 160]);
  await touch('touchStart', [x, y - 160], [400, 300, 1]);
  await touch('touchEnd', [400, 300, 1]);
  assert.deepEqual([await run(() => direction), logged], [[0, 1], ['Fire']]);
  await touch('touchEnd');
  assert.deepEqual(await run(() => direction), [0, 0]);
});

const inventory = 'An inventory with drag and drop';
const slot = (index) =>
  find('Bag/Viewport/Content').children.find((item) => item.active && item.itemIndex === index);

testRecipe(inventory, 'a mouse swaps two slots', async ({ run, drag, centerOf }) => {
  await drag(await centerOf(slot, 0), await centerOf(slot, 2));
  await drag(await centerOf(slot, 1), await centerOf(slot, 5));
  await drag(await centerOf(slot, 5), [20, 20]); // outside the bag
  await drag(await centerOf(slot, 3), await centerOf(slot, 0)); // an empty slot
  const expected = ['🍎', '', '🗡️', '', '', '🛡️'];
  assert.deepEqual(await run(() => slots.slice(0, 6)), expected);
  for (const [index, text] of expected.entries())
    assert.equal(await run(`(at) => (${slot})(at).find('Label').text.text`, index), text);
});

testRecipe(inventory, 'a second finger does not take the item from the first', async (player) => {
  const { run, touch, advance, centerOf } = player;
  const [sword, shield, empty] = [
    await centerOf(slot, 0),
    await centerOf(slot, 1),
    await centerOf(slot, 6),
  ];
  await touch('touchStart', [...sword, 0]);
  await advance(0.3);
  await touch('touchStart', [...sword, 0], [...shield, 1]);
  await advance(0.3);
  await touch('touchMove', [...empty, 0], [...shield, 1]);
  await touch('touchEnd');
  assert.deepEqual(await run(() => [slots[0], slots[1], slots[6]]), ['', '🛡️', '🗡️']);
});

testRecipe(inventory, 'a finger scrolls, or holds an item and carries it far', async (player) => {
  const { run, touch, advance, centerOf } = player;
  const [x, y] = await centerOf(slot, 0);
  await touch('touchStart', [x, y]);
  await advance(0.3);
  await touch('touchMove', [x + 100, y + 30]);
  assert.deepEqual((await centerOf('Held')).map(Math.round), [x + 100, y + 30].map(Math.round));
  await run(() => itemsOf(bag).scrollToIndex(100));
  await advance(1);
  await touch('touchMove', await centerOf(slot, 101));
  await touch('touchEnd');
  assert.deepEqual(await run(() => [slots[0], slots[101], held.text.text]), ['', '🗡️', '']);

  const [, before] = await centerOf(slot, 101);
  await touch('touchStart', await centerOf(slot, 101));
  for (const rise of [20, 40]) await touch('touchMove', [x + 66, before - rise]);
  assert.ok((await centerOf(slot, 101))[1] < before - 10);
  assert.equal(await run(() => held.text.text), '');
});

testRecipe(
  'Dialogue that types itself',
  'a press finishes a line, then goes on',
  async (player) => {
    const { run, advance, click, press } = player;
    const shown = () =>
      run(() => {
        const { plainText, maxVisibleCharacters } = find('Dialogue').children[0].text;
        return plainText.slice(0, maxVisibleCharacters);
      });
    await advance(0.25);
    assert.match(await shown(), /^The gate.{0,2}$/);
    await click('Dialogue');
    assert.equal(await shown(), 'The gate is open.');
    await press('Enter');
    assert.match(await shown(), /^Do?$/);
    await advance(1);
    assert.equal(await shown(), 'Do not look back.');
    await click('Dialogue');
    assert.equal(await run(() => root.children.length), 0);
  },
);

testRecipe('A chat log', 'it escapes tags, wraps, follows and keeps its place', async (player) => {
  const { page, run, click, press, advance } = player;
  const lines = () =>
    run(() => {
      const { y, height } = find('Log/Viewport').screenRect;
      return find('Log/Viewport/Content')
        .children.filter(({ active }) => active)
        .map((line) => ({ ...line.screenRect, text: line.text.plainText }))
        .filter((line) => line.y + line.height > y && line.y < y + height)
        .sort((a, b) => b.y - a.y);
    });
  await click('Message');
  for (const text of ['<size=900>hi', 'word '.repeat(12)]) {
    await page.keyboard.type(text);
    await press('Enter');
  }
  await advance();
  const [first, tagged, long] = await lines();
  assert.deepEqual([first.text, tagged.text], ['Ada: Meet me at the gate.', 'You: <size=900>hi']);
  assert.ok(long.height > first.height * 1.5);

  const flood = (count) =>
    run((count) => {
      for (let index = 0; index < count; index++) receive('Bot', `${index} of ${count}`);
    }, count).then(() => advance());
  await flood(600);
  assert.equal((await lines()).at(-1).text, 'Bot: 599 of 600');
  await run(() => itemsOf(log).scrollToIndex(300));
  await advance(1);
  const reading = await lines();
  await flood(20);
  assert.deepEqual(await lines(), reading);
});

testRecipe('A tutorial spotlight', 'only its target can be clicked', async (player) => {
  const { run, click, advance, colorAt, logged } = player;
  await run(() => {
    for (const name of ['Quit', 'Shop']) find(name).on('click', () => console.log(name));
  });
  await advance();
  assert.deepEqual(await colorAt([700, 500]), [0, 0, 0, 187]);
  await click('Quit');
  await click('Spotlight/Label');
  assert.deepEqual(logged, []);
  await click('Shop');
  await advance(0.3);
  assert.deepEqual(await colorAt([700, 500]), clear);
  await click('Quit');
  assert.deepEqual(logged, ['Shop', 'Quit']);
});

testRecipe('A tutorial spotlight', 'it goes if its target does', async (player) => {
  await player.run(() => find('Shop').destroy());
  await player.advance(0.4);
  assert.deepEqual(await player.colorAt([700, 500]), clear);
});

testRecipe('A tutorial spotlight', 'it follows a target in a scroll view', async (player) => {
  const { run, click, drag, advance, centerOf, colorAt } = player;
  await click('Shop');
  await run(async () => {
    const { scrollView } = await import(`${location.origin}/dist/widgets.js`);
    const children = [...'ABCDEFGH'].map((name) => button({ name, text: name }));
    root.add(scrollView({ children }));
    spotlight(find('G'), 'Far down');
  });
  await advance(1);
  const target = await centerOf('G');
  assert.deepEqual(await colorAt([700, 500]), [0, 0, 0, 187]);
  await drag([700, 100], [700, 500]);
  await player.page.mouse.wheel(0, -200);
  await advance(1);
  assert.deepEqual(await centerOf('G'), target);
  await click('G');
  await advance(0.3);
  assert.deepEqual(await colorAt([700, 500]), clear);
});

testRecipe(
  'A pause menu for a gamepad',
  'a pad or Escape opens, works and closes it',
  async (player) => {
    const { run, press, advance } = player;
    const [bottom, right, start, down, left] = [0, 1, 9, 13, 14];
    await run(() => {
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
      window.pad = { connected: true, mapping: 'standard', axes: [0, 0], buttons };
      navigator.getGamepads = () => [null, pad];
      dispatchEvent(new Event('gamepadconnected'));
      ui.paused = false;
    });
    const push = (index) =>
      run(async (index) => {
        for (const pressed of [true, false]) {
          pad.buttons[index].pressed = pressed;
          await kit.animationFrames(2);
        }
      }, index);
    const state = () => run(() => [menu !== null, ui.selected?.name]);
    await push(start);
    assert.deepEqual(await state(), [true, 'Resume']);
    await push(down);
    await push(left);
    await advance(0.3);
    assert.ok((await run(() => find('Volume').slider.value)) < 0.8);
    await push(right);
    assert.deepEqual(await state(), [false, undefined]);
    await push(start);
    await push(bottom);
    assert.deepEqual(await state(), [false, undefined]);
    for (const isOpen of [true, false, true, false]) {
      await press('Escape');
      assert.equal((await state())[0], isOpen);
    }
  },
);

testRecipe('Saving settings', 'they outlive the UI, and can be reset', async (player) => {
  const { run, click, press, restart, advance } = player;
  const shown = () =>
    run(() => [
      find('music').toggle.isOn,
      +find('volume').slider.value.toFixed(2),
      find('quality').dropdown.value,
    ]);
  await click('music');
  for (const key of ['Tab', 'ArrowLeft', 'Tab', 'Enter', 'ArrowDown', 'Enter']) await press(key);
  await restart();
  await advance();
  assert.deepEqual(await shown(), [false, 0.7, 2]);
  await click('Reset');
  assert.deepEqual(await shown(), [true, 0.8, 1]);
  await restart();
  assert.deepEqual(await shown(), [true, 0.8, 1]);
});

testRecipe('Switching language', 'the words change, and Arabic is mirrored', async (player) => {
  const { run, click, centerOf } = player;
  const shown = async () => [
    await run(() => find('Play/Label').text.text),
    (await centerOf('en'))[0] < (await centerOf('ar'))[0],
    await run(() => ui.selected.name),
  ];
  await click('ja');
  assert.deepEqual(await shown(), ['プレイ', true, 'ja']);
  await click('ar');
  assert.deepEqual(await shown(), ['العب', false, 'ar']);
  await click('en');
  assert.deepEqual(await shown(), ['Play', true, 'en']);
  assert.equal(await run(() => find('Gold').text.text), 'Gold: 12,500');
});

test('every recipe has a test', () => {
  assert.deepEqual(recipes.map(({ heading }) => heading).sort(), [...tested].sort());
});
