import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { inPage } from '../support/browser.js';
import { withStage } from '../support/real-input.js';

test('a screen that changes to sprites and back has the pixels of one that was built so', async () => {
  const result = await inPage(async (kit) => {
    const w = await import('/dist/widgets.js');
    const art = Object.assign(document.createElement('canvas'), { width: 8, height: 8 });
    const context = Object.assign(art.getContext('2d'), { fillStyle: '#c80' });
    context.fillRect(0, 0, 8, 8);
    const options = { width: 240, height: 200, sprites: { gold: { src: art.toDataURL() } } };
    const parts = ['button', 'field', 'switchOn', 'handle', 'tab', 'activeTab'];
    const golden = {
      sprites: Object.fromEntries(parts.map((part) => [part, 'gold'])),
      textStyles: { button: { outlineWidth: 1 } },
    };
    const screen = () => {
      const rest = [
        w.toggle(),
        w.slider(),
        w.inputField(),
        w.tabs({ pages: [{ text: 'A' }, { text: 'B' }] }),
      ];
      return [
        w.column({ place: 'stretch', gap: 0, children: [w.button({ text: 'Go' }), ...rest] }),
      ];
    };
    const settled = ({ ui, draw }) => {
      for (let frame = 0; frame < 4; frame++) ui.frame(0.1);
      return draw();
    };
    const live = await kit.show(screen(), options);
    const seen = [];
    for (const theme of [golden, w.lightTheme]) {
      w.setTheme(theme, live.root);
      const fresh = await kit.show(screen(), options);
      const [now, wanted] = [settled(live), settled(fresh)];
      let differing = 0;
      for (let y = 0; y < 200; y++)
        for (let x = 0; x < 240; x++) differing += `${now.at(x, y)}` !== `${wanted.at(x, y)}`;
      seen.push([differing, now.at(20, 180)]);
    }
    return seen;
  });
  assert.deepEqual(result, [
    [0, [0xcc, 0x88, 0, 255]],
    [0, [0xf4, 0xf6, 0xfa, 255]],
  ]);
});

test('a screen reader gets a table, a list to reorder and a toast, and axe finds nothing', () => {
  const html =
    '<main><h1>Game</h1><canvas id="ui" style="width: 400px; height: 400px"></canvas></main>';
  return withStage([], { html }, async ({ page, run, until, keyboard, takeLog }) => {
    await run(async () => {
      const w = await import('/dist/widgets.js');
      const scores = w.table({
        columns: [{ text: 'Name' }, { text: 'Score' }],
        rows: [['Ada', 9]],
      });
      const party = w.reorderableList({
        children: ['Knight', 'Archer', 'Healer'].map((text) => w.label({ text })),
        onReorder: (from, to) => window.stage.log.push(`${from} to ${to}`),
      });
      root.add(w.column({ place: 'top', children: [scores, party] }));
      w.showToast(root, { text: 'Saved', duration: Number.POSITIVE_INFINITY });
    });
    await until(() => document.querySelector('[role=alert]')?.textContent === 'Saved');
    assert.deepEqual(await page.getByRole('columnheader').allTextContents(), ['Name', 'Score']);
    assert.deepEqual(await page.getByRole('row').nth(1).getByRole('cell').allTextContents(), [
      'Ada',
      '9',
    ]);
    const handle = (name) => page.getByRole('button', { name: `Move ${name}` });
    await handle('Knight').focus();
    for (const key of ['Enter', 'ArrowDown']) await keyboard.press(key);
    await until(
      () => document.querySelector('[aria-live=assertive]').textContent === 'Knight 2 / 3',
    );
    await keyboard.press('Enter');
    for (const name of ['Healer', 'Archer']) await handle(name).dispatchEvent('click');
    assert.deepEqual(await takeLog(), ['0 to 1', '2 to 0']);
    await page.addScriptTag({ path: createRequire(import.meta.url).resolve('axe-core') });
    assert.deepEqual(await run(async () => (await axe.run()).violations.map(({ id }) => id)), []);
  });
});
