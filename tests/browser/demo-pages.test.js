import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pages } from '../../demo/shell/pages.js';
import { inProject } from '../../tools/paths.ts';
import { afterFrames, capture, click, phone, pointIn, withDemo } from '../support/demo.js';

const figure = (page, name) => page.locator(`dt:text-is("${name}") + dd`).textContent();

test('the source viewer lists every file of every page', () => {
  for (const { folder, files } of pages) {
    const listed = ['main.js', 'view.html', ...files.filter((file) => !file.startsWith('..'))];
    const present = readdirSync(inProject('demo', folder)).filter(
      (file) => !file.endsWith('.unitypackage'),
    );
    assert.deepEqual(listed.toSorted(), present.toSorted());
  }
});

for (const { folder, title } of pages) {
  test(`${title} fits a phone, and opens its source and the inspector`, () =>
    withDemo(
      folder,
      async (page) => {
        assert.equal(await page.locator('nav [aria-current]').textContent(), title);
        assert.equal(await page.$eval('main', (main) => main.scrollWidth), phone.width);
        await page.waitForFunction('ui.stats.drawCalls > 0');

        await page.getByRole('button', { name: 'Source' }).dispatchEvent('click');
        await page.waitForSelector('#source .keyword');
        const source = readFileSync(inProject('demo', folder, 'main.js'), 'utf8');
        assert.equal(await page.locator('#source pre').textContent(), source);
        await page.keyboard.press('Escape');

        await page.locator('#inspect').dispatchEvent('click');
        const name = await page.evaluate('ui.roots[0].name');
        await page.locator('tenter-inspector').getByText(name).first().waitFor();
        await page.locator('#inspect').dispatchEvent('click');
        await page.waitForSelector('tenter-inspector', { state: 'detached' });
      },
      { viewport: phone },
    ));
}

test("the scaler lab gives the formula's numbers, and follows its corner", () =>
  withDemo('scaler', async (page) => {
    const factor = async () => Number(await figure(page, 'Scale factor'));
    // 2340 by 1080, against 1280 by 720.
    await page.locator('[name=matchWidthOrHeight]').fill('0');
    assert.equal(await factor(), 1.828);
    await page.selectOption('[name=screenMatchMode]', 'expand');
    assert.equal(await factor(), 1.5);
    assert.equal(await figure(page, 'Canvas'), '1560 × 720 units');
    await afterFrames(page);
    assert.ok(Math.abs((await page.evaluate('root.rect.height')) - 720) < 4);

    const { x, y } = await page.locator('#corner').boundingBox();
    await page.mouse.move(x + 22, y + 22);
    await page.mouse.down();
    await page.mouse.move(x - 80, y + 100);
    await page.mouse.up();
    const [width, height] = (await figure(page, 'Screen')).match(/\d+/g).map(Number);
    assert.ok(width < 1500 && height > 1500);
    assert.ok(Math.abs((await factor()) - width / 1280) < 0.001);

    await page.selectOption('[name=device]', 'Tablet');
    await page.selectOption('[name=uiScaleMode]', 'constantPhysicalSize');
    assert.equal(await factor(), 3.667); // 264 dots an inch, and 72 points
  }));

test('each batching scene is one draw call, until it is given a reason for more', () =>
  withDemo('batching', async (page) => {
    const counts = async () => (await page.locator('.ours').allTextContents()).map(Number);
    assert.deepEqual(await counts(), [1, 1, 1, 1, 1, 1]);
    await page.check('[name=stencil]');
    await page.check('[name=apart]');
    await page.waitForFunction(() =>
      [1, 3].every((index) => document.querySelectorAll('.ours')[index].textContent > 1),
    );
    assert.deepEqual((await counts()).slice(4), [1, 1]);
  }));

test('the gallery scrolls to its end, and its links and typewriter work', () =>
  withDemo(
    'gallery',
    async (page) => {
      const exhibit = (path) => `content.find('${path}')`;
      const show = async (path) => {
        await page.evaluate(
          `root.find('Gallery').scrollRect.scrollTo(${exhibit(path)}, { alignment: 0.5 })`,
        );
        await afterFrames(page);
      };
      await show('Text/Links');
      await click(page, exhibit('Text/Links/Stage/Choice'), 0.35);
      assert.equal(
        await page.evaluate(`${exhibit('Text/Links/Stage/Result')}.text.text`),
        'You chose the north road',
      );

      await page.emulateMedia({ reducedMotion: 'no-preference' });
      await show('Text/Typewriter');
      await page.waitForFunction(
        `${exhibit('Text/Typewriter/Stage/Text')}.text.maxVisibleCharacters > 0`,
      );
      // Every exhibit gets frames in view.
      const end = await page.evaluate(`{
        const { scrollRect } = root.find('Gallery');
        for (const card of content.children.flatMap((section) => section.children)) {
          scrollRect.scrollTo(card);
          if (card.siblingIndex % 4 === 0) [ui.frame(0.1), ui.frame(0.1)];
        }
        scrollRect.verticalNormalizedPosition;
      }`);
      assert.ok(end < 0.05);
    },
    { viewport: { width: 340, height: 900 } },
  ));

test('every stress workload runs, and the figures follow it', () =>
  withDemo(
    'stress',
    async (page) => {
      await page.locator('[name=size]').fill('0');
      await page.check('[name=running]');
      const picture = () => page.evaluate("JSON.stringify(root.find('Stage').toJSON())");
      for (const workload of await page.locator('[name=workload] option').allTextContents()) {
        await page.selectOption('[name=workload]', workload);
        const before = await picture();
        await afterFrames(page);
        assert.notEqual(await picture(), before, workload);
      }
      await page.uncheck('[name=running]');
      await page.selectOption('[name=workload]', 'Moving sprites');
      await page.waitForSelector('dt:text-is("Nodes") + dd:text-is("502")');
    },
    { viewport: { width: 640, height: 400 } },
  ));

test('the Unity page takes a dropped package, and refuses another file', () =>
  withDemo('unity', async (page) => {
    await page.setInputFiles('#drop input', {
      name: 'notes.txt',
      mimeType: 'text/plain',
      buffer: Buffer.from('Buy herbs'),
    });
    await page.locator('.problem', { hasText: 'notes.txt is not a whole .unitypackage' }).waitFor();
    assert.equal(await page.evaluate('ui.roots.length'), 1);

    const dataTransfer = await page.evaluateHandle(async () => {
      const transfer = new DataTransfer();
      transfer.items.add(
        new File([await (await fetch('unity/sample.unitypackage')).blob()], 'mine.unitypackage'),
      );
      return transfer;
    });
    await page.dispatchEvent('#drop', 'drop', { dataTransfer });
    await page.getByText('mine.unitypackage has 1 canvas.').waitFor();
    await page.waitForSelector('.problem', { state: 'hidden' });
    assert.match(await page.locator('#report').textContent(), /OptionsMenu\.cs/);
    const toggle = "ui.roots[0].find('Panel/Subtitles/Toggle')";
    await click(page, toggle);
    assert.equal(await page.evaluate(`${toggle}.toggle.isOn`), false);

    const [download] = await Promise.all([page.waitForEvent('download'), page.click('#save')]);
    assert.equal(JSON.parse(readFileSync(await download.path(), 'utf8')).root.name, 'Options');
  }));

test('the 3D panel can be clicked, but not through a golem', () =>
  withDemo(
    'world',
    async (page) => {
      const health = () => page.evaluate('golems.map(({ health }) => Math.round(health * 100))');
      const smite = "panel.find('Body/Actions/Smite')";
      const pixel = await capture(page);
      assert.deepEqual(pixel(...(await pointIn(page, smite, 0.12))), [0xf0, 0xcf, 0x86]);
      await click(page, smite);
      assert.deepEqual(await health(), [80, 65, 50, 35, 20]);

      // From here the first golem's chest is in line with the button.
      await page.evaluate(() => {
        const chest = golems[0].body.position.clone().setY(1.1);
        const button = chest.clone().set(-0.8, 1.45, 0.27);
        camera.position.lerpVectors(button, chest, 2);
        camera.lookAt(button);
        frame();
      });
      const hidden = await pointIn(page, smite);
      assert.notDeepEqual(
        (await capture(page))(...(await pointIn(page, smite, 0.3))),
        [0xf0, 0xcf, 0x86],
      );
      for (let strike = 0; strike < 3; strike++) await page.mouse.click(...hidden);
      assert.deepEqual(await health(), [0, 65, 50, 35, 20]);
      assert.equal(
        await page.evaluate("root.find('SafeArea/Status/Tally').text.text"),
        'Golems felled: 1',
      );
    },
    { viewport: { width: 560, height: 440 } },
  ));

test('the 3D HUD keeps its presses from the world, and five Smites fell a golem', () =>
  withDemo(
    'world',
    async (page) => {
      await page.evaluate(() => {
        window.presses = 0;
        renderer.domElement.addEventListener('pointerdown', () => presses++);
      });
      const place = () => page.evaluate('camera.position.toArray()');
      const before = await place();
      for (const part of ['Player/Portrait', 'Player/Health', 'Status']) {
        const [x, y] = await pointIn(page, `root.find('SafeArea/${part}')`);
        await page.mouse.move(x, y);
        await page.mouse.down();
        await page.mouse.move(x + 60, y);
        await page.mouse.up();
      }
      assert.deepEqual([await page.evaluate('presses'), await place()], [0, before]);

      for (let smite = 0; smite < 5; smite++) await click(page, "panel.find('Body/Actions/Smite')");
      assert.equal(await page.evaluate('golems[0].health'), 0);
    },
    { viewport: { width: 560, height: 440 } },
  ));

test('the gallery blends, fades a layer as one, and cuts a spotlight', () =>
  withDemo(
    'gallery',
    async (page) => {
      const colorsOf = async (exhibit, ...offsets) => {
        const stage = `content.find('${exhibit}/Stage')`;
        await page.evaluate(`root.find('Gallery').scrollRect.scrollTo(${stage})`);
        await afterFrames(page);
        const [[x, y], pixel] = [await pointIn(page, stage), await capture(page)];
        return offsets.map(([right, down]) => pixel(x + right, y + down));
      };
      // Where all three discs overlap. Screen is 1 - (1 - 0.8)(1 - 0.267)².
      assert.deepEqual(await colorsOf('Blending/Add', [0, 0]), [[255, 255, 255]]);
      assert.deepEqual(await colorsOf('Blending/Multiply', [0, 0]), [[0, 0, 0]]);
      const [screened] = await colorsOf('Blending/Screen', [0, 0]);
      assert.ok(screened.every((channel) => Math.abs(channel - 228) <= 2));

      // The blue plate shows through the sword only when each fades by itself.
      const [apart, asOne] = await colorsOf('Layers/Fading as one', [-60, -14], [60, -14]);
      assert.ok(apart[2] > asOne[2] + 15);
      const [lit, dimmed] = await colorsOf('Masks/Tutorial spotlight', [-32, 0], [-42, 0]);
      assert.ok(Math.abs(dimmed[2] - 0.2 * lit[2]) <= 2 && lit[2] > 40);
    },
    { viewport: { width: 340, height: 400 } },
  ));
