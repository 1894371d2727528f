// The viewer that the preview and the demo share.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { panelsOf, reveal } from '../../web/unity/reveal.ts';
import { withKit } from '../support/browser.js';
import { load, rectOf } from '../support/headless.js';

const box = (name, more) => ({ name, image: {}, ...more });
const panel = (name, more) => box(name, { children: [box('Title'), box('Body')], ...more });

test('a prefab that was saved off the stage, or with no size, comes into view', async () => {
  for (const [saved, expected] of [
    [{ anchoredPosition: [3000, -900] }, [350, 250, 100, 100]],
    [{ anchorMin: [0, 0], anchorMax: [0, 0] }, [350, 250, 100, 100]],
    [{ anchoredPosition: [200, 0] }, [550, 250, 100, 100]],
    [{ sizeDelta: [0, 0], layoutElement: { preferredHeight: 40 } }, [240, 280, 320, 40]],
  ]) {
    const { root } = await load([box('Prefab', saved)]);
    reveal([root]);
    assert.deepEqual(rectOf(root.children[0]), expected);
  }
});

test('a blank screen has its first panel shown, however that was hidden', async () => {
  for (const hidden of [
    { active: false },
    { canvas: { enabled: false } },
    { canvasGroup: { alpha: 0, blocksRaycasts: false } },
    { localScale: [0, 0] },
  ]) {
    const { ui, root } = await load([panel('First', hidden), panel('Second', hidden)], {
      root: hidden,
    });
    reveal([root]);
    assert.equal(ui.raycast(400, 300)?.path, 'Canvas/First/Body', JSON.stringify(hidden));
  }
  const { root } = await load([panel('Dialog', { active: false }), box('Logo')]);
  reveal([root]);
  assert.equal(root.find('Dialog').active, false);
});

test('the panels are the top nodes, the hidden subtrees and those beside them', async () => {
  const pages = [panel('Main'), panel('Options', { active: false }), box('Logo')];
  const { root } = await load([{ name: 'Pages', children: pages }, panel('Bar')]);
  const names = panelsOf(root).map(({ name }) => name);
  assert.deepEqual(names, ['Canvas', 'Pages', 'Main', 'Options', 'Bar']);
});

test('the viewer switches panels, devices and backgrounds, and outlives a bad image', () =>
  withKit(async (page) => {
    const scene = {
      version: 1,
      sprites: { bad: { src: 'data:image/png;base64,AAAA' } },
      root: {
        name: 'Canvas',
        children: [
          box('Main', { image: { color: 'red', sprite: 'bad' } }),
          box('<b>Options', { image: { color: 'blue' }, active: false }),
        ],
      },
    };
    await page.evaluate(async (scene) => {
      const { createViewer } = await import('/dist/unity.js');
      document.body.innerHTML = `<main style="position: fixed; inset: 0 auto auto 0; width: 400px; height: 400px">
        <canvas></canvas></main><aside style="margin-left: 400px"></aside>`;
      const [canvas, controls] = document.querySelectorAll('canvas, aside');
      window.ui = await kit.createUI({ canvas });
      await createViewer(ui, { canvas, controls }).show([scene], 'Scripts:');
    }, scene);
    const colorAt = async (x, y) => {
      await page.evaluate('kit.animationFrames(2)');
      const shot = await page.screenshot({ clip: { x, y, width: 1, height: 1 } });
      return [...PNG.sync.read(shot).data.subarray(0, 3)];
    };
    assert.deepEqual(await colorAt(200, 200), [255, 0, 0]);
    assert.match(await page.textContent('#report'), /bad is a plain rectangle.*\nScripts:/);
    await page.getByLabel('<b>Options').check();
    await page.getByLabel('Background').selectOption('Black');
    await page.getByLabel('Device').selectOption('Phone, 844 × 390');
    await page.waitForFunction('Math.abs(ui.roots[0].rect.width - 844) < 3');
    assert.deepEqual(await colorAt(200, 200), [0, 0, 255]);
    assert.deepEqual(await colorAt(20, 200), [0, 0, 0]);
  }));
