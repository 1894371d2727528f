// No work is lost: not by a reload, a stopped server, a change on disk or another example.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { afterFrames, capture, withDemo } from '../support/demo.js';
import { eventually } from '../support/editing.js';
import { sceneOf, withEditor } from '../support/editor-page.js';

const sceneAt = (x) => sceneOf([{ name: 'A', anchoredPosition: [x, 0], image: {} }]);

const reload = (page) => page.reload().then(() => page.waitForFunction('window.editor'));

test('work outlives a reload, a stopped server and a change on disk', (t) =>
  withEditor(t, sceneAt(0), async ({ page, row, press, editing, saved, problems }) => {
    const shows = (text) =>
      eventually(async () => assert.equal(await page.evaluate('editor.text'), text));
    const nudge = async () => {
      await row('A').click();
      await page.locator('.stage').press('Shift+ArrowRight');
    };
    await page.evaluate("editor.text = '{ half a thought'");
    await reload(page);
    await shows('{ half a thought');
    assert.equal(editing.read(), sceneAt(0), 'a scene that does not load is not saved');
    await press('Undo');

    writeFileSync(editing.file, sceneAt(50));
    await page.waitForFunction("ui.roots[0]?.find('A').anchoredPosition[0] === 50");

    const { url } = editing;
    await editing.stop();
    await nudge();
    await page.getByText('is not running').waitFor();
    await page.goto('about:blank');
    await editing.start();
    assert.equal(editing.url, url);
    await page.goto(url);
    await eventually(() => assert.equal(editing.read(), sceneAt(60)));

    await editing.stop();
    await nudge();
    writeFileSync(editing.file, sceneAt(200));
    await editing.start();
    await page.getByRole('button', { name: 'Keep mine' }).waitFor();
    assert.equal(editing.read(), sceneAt(200), 'neither version wins by itself');
    await press('Keep mine');
    await saved();
    assert.equal(editing.read(), sceneAt(70));
    await press('Undo');
    await shows(sceneAt(200));
    problems.splice(0, Infinity, ...problems.filter((each) => !/net::ERR_/.test(each)));
  }));

test('the playground draws what is typed, and keeps it through a mistake, a reload and other examples', () =>
  withDemo('playground', async (page) => {
    const type = async (image) => {
      await page.locator('.cm-content').press('Control+a');
      await page.keyboard.insertText(
        JSON.stringify({ version: 1, root: { name: 'Mine', children: [{ image }] } }),
      );
    };
    const middle = async () => {
      await afterFrames(page);
      const { x, y, width, height } = await page.locator('.screen').boundingBox();
      return (await capture(page))(x + width / 2, y + height / 2);
    };
    const choose = async (index, path) => {
      await page.getByLabel('Example').selectOption({ index });
      await page.waitForFunction(`ui.roots.length === 1 && ui.roots[0].find('${path}')`);
    };
    await page.getByRole('button', { name: 'JSON' }).click();
    await type({ color: 'red' });
    await page.waitForFunction("ui.roots[0].name === 'Mine'");
    assert.deepEqual(await middle(), [255, 0, 0]);
    await type({ color: 'blue', type: '<b>slice' });
    await page.locator('.problem', { hasText: 'image.type is "<b>slice"' }).waitFor();
    assert.equal(await page.evaluate('ui.roots[0].children[0].image.color.join()'), '1,0,0,1');

    await choose(1, 'Footer');
    await choose(2, '[5]/Price');
    await choose(3, 'SafeArea');
    await page.locator('.problem').waitFor({ state: 'detached' });
    await reload(page);
    assert.ok(await page.evaluate("!!ui.roots[0].find('SafeArea')"));
    await page.getByLabel('Example').selectOption({ index: 0 });
    await page.locator('.problem', { hasText: '<b>slice' }).waitFor();
    await page.getByRole('button', { name: 'Reset' }).click();
    await page.waitForFunction("ui.roots[0]?.find('Menu')");
  }));
