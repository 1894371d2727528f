import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { inPage, withKit } from '../support/browser.js';

const markup = '<img src=x onerror=console.error(1)>';

async function start(markup) {
  const canvas = kit.addCanvas(400, 300);
  const ui = await kit.createUI({ canvas });
  const own = (color) => ({ ...kit.solid(color), wrapMode: 'repeat' });
  const label = { name: markup, sizeDelta: [60, 20], text: { text: markup, raycastTarget: false } };
  const root = await ui.load({
    version: 1,
    sprites: { red: own('red'), blue: own('blue'), green: kit.solid('#0f0', 40) },
    root: {
      name: 'Canvas',
      children: [
        kit.box(0, 200, 100, 100, {
          name: 'Play',
          image: { sprite: 'red' },
          button: { transition: 'none' }, // or its colour would depend on when it is read
          children: [label],
        }),
        kit.box(200, 200, 100, 100, { name: 'Blue', image: { sprite: 'blue' } }),
        kit.box(0, 200, 30, 100, { name: 'Cover', image: { sprite: 'green' } }),
        kit.box(0, 0, 100, 100, {
          name: 'List',
          verticalLayoutGroup: {},
          children: [{ name: 'Row' }],
        }),
        { name: 'Secret', inputField: { contentType: 'password', text: 'hunter2' } },
      ],
    },
  });
  const inspector = (await import('/dist/inspector.js')).inspect(ui);
  const colorAt = async (x, y) => {
    await kit.animationFrames(2);
    return kit.readPixels(canvas).at(x, y).join();
  };
  Object.assign(window, { ui, root, inspector, colorAt, heard: [] });
  root.find('Play').on('click', () => heard.push('click'));
  addEventListener('keydown', ({ key }) => heard.push(key));
  await kit.animationFrames(2);
}

const withInspector = (use) =>
  withKit(
    async (page) => {
      page.setDefaultTimeout(15_000);
      await page.evaluate(start, markup);
      const press = (name, role = 'button') => page.getByRole(role, { name, exact: true }).click();
      const row = (name) => page.getByRole('treeitem').filter({ hasText: name });
      await use({ page, press, row });
    },
    { viewport: { width: 900, height: 800 } },
  );

test('a picked node is edited live, and exported; the game hears none of it', () =>
  withInspector(async ({ page, press, row }) => {
    await press('Pick');
    await page.mouse.click(90, 10);
    assert.match(await page.getByRole('treeitem', { selected: true }).textContent(), /^Play/);
    await page.getByLabel('anchoredPosition Y', { exact: true }).fill('150');
    await page.getByLabel('image.sprite', { exact: true }).selectOption('blue');
    assert.equal(await page.evaluate('colorAt(90, 110)'), '0,0,255,255');
    await page.getByLabel('image.color R', { exact: true }).fill('7');
    assert.match(
      await page.locator('.status').textContent(),
      /Canvas\/Play: image\.color is \[7, 1, 1, 1\]/,
    );
    for (const added of ['canvasGroup', 'shadow', 'outline'])
      await page.getByLabel('Add a component').selectOption(added);
    await press('Remove shadow');
    await page.getByLabel('canvasGroup.blocksRaycasts').uncheck();
    const [download] = await Promise.all([page.waitForEvent('download'), press('Export')]);
    const text = readFileSync(await download.path(), 'utf8');
    const [{ anchoredPosition, canvasGroup, effects }] = JSON.parse(text).root.children;
    assert.deepEqual(
      [anchoredPosition, canvasGroup, effects],
      [[50, 150], { blocksRaycasts: false }, [{ outline: {} }]],
    );

    await page.getByLabel('Search').pressSequentially('row');
    await row('Row').click();
    await page.getByText('Driven by verticalLayoutGroup on List').first().click();
    assert.deepEqual(await page.evaluate('[inspector.selected.name, heard]'), ['List', []]);
  }));

test('names stay text, passwords stay hidden, and the tree follows keys and the scene', () =>
  withInspector(async ({ page, row }) => {
    await row('Play').click();
    for (const key of ['ArrowRight', 'ArrowDown']) await page.keyboard.press(key);
    assert.equal(await page.getByLabel('text.text', { exact: true }).inputValue(), markup);
    assert.deepEqual([await row(markup).count(), await page.locator('img').count()], [1, 0]);
    await row('Secret').click();
    await page.getByText('Hidden: password field').waitFor();
    const everything = await page.evaluate(() => {
      const { shadowRoot } = inspector.element;
      return shadowRoot.innerHTML + [...shadowRoot.querySelectorAll('*')].map(({ value }) => value);
    });
    assert.doesNotMatch(everything, /hunter2/);
    await page.evaluate(() => {
      inspector.selected.destroy();
      const children = Array.from({ length: 5000 }, (_, index) => ({ name: `Cell ${index}` }));
      inspector.selected = root.add({ children }).children[4000];
    });
    await row('Cell 4000').waitFor();
    assert.ok((await page.getByRole('treeitem').count()) < 30);
  }));

test('overlays land on their nodes, wherever CSS puts the canvas', () =>
  withInspector(async ({ page, press }) => {
    await page.evaluate(
      "document.querySelector('canvas').style.cssText += 'margin: 50px; rotate: 180deg'",
    );
    const inkAt = (x, y) =>
      page.evaluate(
        async (point) => {
          await kit.animationFrames(2);
          const overlay = inspector.element.shadowRoot.querySelector('canvas');
          return overlay.getContext('2d').getImageData(...point, 1, 1).data[3] > 0;
        },
        [x, y],
      );
    // Turned over, Blue covers x from 150 to 250 and y from 250 to 350.
    for (const [name, x, y] of [
      ['Rects', 150, 320],
      ['Pivots', 200, 300],
      ['Raycast targets', 170, 330],
      ['Anchors', 445, 54],
    ]) {
      assert.equal(await inkAt(x, y), false, name);
      await press(name);
      assert.equal(await inkAt(x, y), true, name);
      await press(name);
    }
  }));

test('the other tabs step through the frame, plot it, show the atlas and explain a click', () =>
  withInspector(async ({ page, press }) => {
    const colors = () => page.evaluate('Promise.all([colorAt(90, 290), colorAt(250, 250)])');
    const [red, blue] = ['255,0,0,255', '0,0,255,255'];
    await press('Draws', 'tab');
    await press('Next call');
    assert.deepEqual(await colors(), [red, '0,0,0,0']);
    await page.getByRole('button', { name: 'Texture blue' }).click();
    await page.getByText('Canvas/Blue needs blue').waitFor();
    await press('Previous call');
    await press('Profile', 'tab');
    assert.deepEqual(await colors(), [red, blue]);

    await page.evaluate("inspector.mark('physics'); root.find('Blue').rotation = 5");
    await page.getByRole('cell', { name: 'physics' }).waitFor();
    assert.ok(await page.evaluate('inspector.frames.at(-1).uploadBytes > 0'));

    await press('Atlas', 'tab');
    await page.getByRole('button', { name: /sprites/ }).click();
    const texel = await page.evaluate(() => {
      const { x, y } = inspector.atlasPages().flatMap(({ sprites }) => sprites)[0].rect;
      const shown = inspector.element.shadowRoot.querySelector('.page');
      return shown
        .getContext('2d')
        .getImageData(x + 9, y + 9, 1, 1)
        .data.join();
    });
    assert.equal(texel, '0,255,0,255');

    await press('Clicks', 'tab');
    await press('Choose a point');
    await page.mouse.click(10, 10);
    await page.getByText('Canvas/Play cannot be clicked: Canvas/Cover is in front').waitFor();

    await press('Close the inspector');
    await page.mouse.click(90, 10);
    assert.deepEqual(await page.evaluate("[document.querySelector('tenter-inspector'), heard]"), [
      null,
      ['click'],
    ]);
  }));

test("in a host's context it steps past a mask's two passes, and reads the atlas", async () => {
  const result = await inPage(async (kit) => {
    const canvas = kit.addCanvas(300, 150);
    const gl = canvas.getContext('webgl2');
    const ui = await kit.createUI({ gl });
    const masked = {
      image: {},
      mask: { showMaskGraphic: false },
      children: [{ image: { color: 'red' } }],
    };
    await ui.load({
      version: 1,
      sprites: { a: kit.solid('white', 8) },
      root: { children: [masked, { image: { sprite: 'a', color: 'blue' } }] },
    });
    const inspector = (await import('/dist/inspector.js')).inspect(ui);
    const colors = [0, 1, 2].map((index) => {
      inspector.lastDrawCall = index;
      gl.clear(gl.COLOR_BUFFER_BIT);
      ui.frame();
      return kit.readPixels(canvas).at(150, 75).join();
    });
    const { x, y } = inspector.atlasPages()[0].sprites[0].rect;
    const at = ((y + 2) * 1024 + x + 2) * 4;
    const white = inspector
      .readAtlasPage(0)
      ?.data.slice(at, at + 4)
      .join();
    ui.destroy();
    return [
      colors,
      white,
      gl.getParameter(gl.READ_FRAMEBUFFER_BINDING),
      gl.getError(),
      inspector.element,
    ];
  });
  assert.deepEqual(result, [
    ['0,0,0,0', '255,0,0,255', '0,0,255,255'],
    '255,255,255,255',
    null,
    0,
    null,
  ]);
});

test("JSON data is edited as JSON, and a text's margin by its own sides", () =>
  withInspector(async ({ page }) => {
    await page.evaluate(() => {
      const customEffect = { enabled: false, data: { spokes: [1, 2] } };
      inspector.selected = root.add({ text: {}, effects: [{ customEffect }] });
    });
    const data = page.getByLabel('effects.0.customEffect.data');
    assert.equal(await data.inputValue(), '{"spokes":[1,2]}');
    await data.fill('{ "spokes": [3] }');
    await page.getByLabel('text.margin T').fill('7');
    assert.deepEqual(
      await page.evaluate(() => {
        const { effects, text } = inspector.selected;
        return [effects[0].customEffect.data, text.margin];
      }),
      [{ spokes: [3] }, [0, 7, 0, 0]],
    );
  }));
