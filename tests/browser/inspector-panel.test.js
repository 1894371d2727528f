// The panel, used as a newcomer would use it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { withKit } from '../support/browser.js';

async function start(children) {
  const ui = await kit.createUI({ canvas: kit.addCanvas(400, 300) });
  const root = await ui.load({ version: 1, root: { name: 'Canvas', children } });
  const { inspect } = await import('/dist/inspector.js');
  Object.assign(window, { ui, root, inspect, inspector: inspect(ui) });
  await kit.animationFrames(2);
}

const withPanel = (children, use) =>
  withKit(
    async (page) => {
      await page.evaluate(start, children);
      const press = (name, role = 'button') => page.getByRole(role, { name, exact: true }).click();
      await use({ page, press });
    },
    { viewport: { width: 900, height: 700 } },
  );

test('Pick goes behind a node only on a second pick at the same point', () => {
  const panel = {
    name: 'Panel',
    sizeDelta: [200, 200],
    image: {},
    children: [{ name: 'Icon', sizeDelta: [50, 50], image: {} }],
  };
  return withPanel([{ name: 'Back', sizeDelta: [400, 300], image: {} }, panel], async (tools) => {
    const picked = [];
    for (const x of [120, 200, 200, 200, 120, 130]) {
      await tools.press('Pick');
      await tools.page.mouse.click(x, 150);
      picked.push(await tools.page.evaluate('inspector.selected.name'));
    }
    assert.deepEqual(picked, ['Panel', 'Icon', 'Panel', 'Back', 'Panel', 'Panel']);
  });
});

test("Export holds the edits to every canvas, and those to a list's rows", () => {
  const list = {
    name: 'List',
    scrollRect: { content: 'Content' },
    children: [
      { name: 'Content', recycledList: { template: '../Row', count: 3 } },
      { name: 'Row', active: false, children: [{ name: 'Label', text: {} }] },
    ],
  };
  return withPanel([list], async ({ page, press }) => {
    await page.evaluate(async () => {
      const other = await ui.load({ version: 1, root: { name: 'HUD', children: [{}] } });
      inspector.setProperty(other.children[0], 'rotation', 30);
      inspector.selected = root.find('List/Content').children[0].find('Label');
    });
    await page.getByText('This is a copy of').waitFor();
    await page.getByLabel('text.fontSize', { exact: true }).fill('33');
    const downloads = [];
    const both = new Promise((resolve) =>
      page.on('download', (download) => downloads.push(download) === 2 && resolve()),
    );
    await press('Export');
    await both;
    const roots = {};
    for (const download of downloads) {
      roots[download.suggestedFilename()] = JSON.parse(readFileSync(await download.path())).root;
    }
    assert.equal(roots['1 Canvas.json'].children[0].children[1].children[0].text.fontSize, 33);
    assert.equal(roots['2 HUD.json'].children[0].rotation, 30);
  });
});

test('a driven field shows the value that the node has, whatever is typed', () => {
  const group = { verticalLayoutGroup: { childControlWidth: true, childControlHeight: false } };
  return withPanel([{ ...group, children: [{}] }], async ({ page }) => {
    await page.evaluate("void (inspector.selected = root.find('[0]/[0]'))");
    const [width, height] = ['X', 'Y'].map((axis) => page.getByLabel(`sizeDelta ${axis}`));
    for (const field of [height, width]) {
      await field.selectText();
      await page.keyboard.type('77');
    }
    assert.deepEqual([await width.inputValue(), await height.inputValue()], ['100', '77']);
    assert.deepEqual(await page.evaluate('inspector.selected.sizeDelta'), [100, 77]);
  });
});

test('Draws keeps the current step in view', () => {
  const masks = Array.from({ length: 30 }, () => ({
    image: {},
    mask: {},
    children: [{ image: {} }],
  }));
  return withPanel(masks, async ({ page, press }) => {
    await press('Draws', 'tab');
    for (const step of ['25', '2']) {
      await page.getByLabel('Last draw call').fill(step);
      const list = await page.locator('.calls').boundingBox();
      const row = await page.locator('.call[aria-pressed=true]').boundingBox();
      assert.ok(row.y >= list.y && row.y + row.height <= list.y + list.height, step);
    }
  });
});

test('the panel leaves the button that opened it uncovered', () =>
  withPanel([], async ({ page, press }) => {
    await page.evaluate(() => {
      inspector.close();
      const button = Object.assign(document.createElement('button'), { textContent: 'Inspect' });
      button.style.cssText = 'position: fixed; top: 10px; right: 20px; height: 40px';
      button.onclick = () => {
        if (inspector.closed) window.inspector = inspect(ui);
        else inspector.close();
      };
      document.body.append(button);
    });
    await press('Inspect');
    await page.getByRole('tab', { name: 'Nodes' }).waitFor();
    await page.mouse.click(860, 30);
    assert.equal(await page.evaluate('inspector.closed'), true);
  }));

test('Draws says why a sprite is outside the atlas, and Repaints marks what changed', () =>
  withPanel([{ name: 'Dot', sizeDelta: [20, 20], image: {} }], async ({ page, press }) => {
    const reasons = await page.evaluate(async () => {
      const wide = Object.assign(document.createElement('canvas'), { width: 1100, height: 2 });
      wide.getContext('2d').fillRect(0, 0, 1100, 2);
      const sprites = {
        wide: { src: wide.toDataURL() },
        tile: { ...kit.solid('red'), wrapMode: 'repeat' },
      };
      await root.loadAssets({ sprites });
      const graphics = [
        { image: { sprite: 'wide' } },
        { rawImage: { texture: 'tile' } },
        { rawImage: { texture: wide } },
      ];
      const group = root.add({
        children: graphics.map((each) => ({ ...each, anchoredPosition: [-140, 90] })),
      });
      await kit.animationFrames(2);
      window.group = group;
      return inspector.drawCalls().map(({ textureReason }) => textureReason);
    });
    assert.match(
      reasons.join('|'),
      /more than 1024 pixels.*\|.*wrapMode is repeat\|.*live element/,
    );
    await press('Draws', 'tab');
    await page.getByRole('button', { name: 'Texture tile' }).click();
    await page.getByText('tile: its wrapMode is repeat').waitFor();

    await press('All');
    await page.evaluate(() => {
      group.destroy();
      ui.frame();
      const overlay = inspector.element.shadowRoot.querySelector('canvas');
      // From a copy, since a blank overlay is one pixel wide.
      window.inkAt = (x, y) =>
        kit
          .paint(1, 1, (context) => context.drawImage(overlay, -x, -y))
          .getContext('2d')
          .getImageData(0, 0, 1, 1).data[3] > 0;
    });
    await press('Repaints');
    const seen = await page.evaluate(async () => {
      root.find('Dot').image.color = 'blue';
      ui.frame();
      const regions = inspector.repaintedRegions();
      await new Promise(requestAnimationFrame);
      const ink = [inkAt(200, 150), inkAt(350, 250)];
      ui.frame();
      return { regions, ink, atRest: inspector.repaintedRegions() };
    });
    const [{ x, y, width, height }] = seen.regions;
    assert.ok(x <= 190 && y <= 140 && x + width >= 210 && y + height >= 160 && width < 100);
    assert.deepEqual([seen.ink, seen.atRest], [[true, false], []]);
    await page.waitForFunction(() => !inkAt(200, 150));
  }));
