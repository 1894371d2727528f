import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, withStage } from '../support/real-input.js';

const html =
  '<a id="link" href="#">Home</a><input id="field"><canvas id="ui" style="display: block; width: 400px; height: 300px"></canvas>';

test('a dialog that a key on a link opens takes the focus, but not from a field or unasked', () =>
  withStage([button('A', 20, 20)], { html }, async ({ page, run, keyboard }) => {
    await run(() => {
      window.openDialog = () => {
        window.box = ui.roots[0].add({
          focusScope: {},
          on: { cancel: ({ node }) => node.destroy() },
          children: [{ image: {}, button: {} }],
        });
      };
      addEventListener('keydown', ({ key }) => key === 'p' && openDialog());
    });
    const state = async () => {
      await run(() => stage.frames(2));
      return run(() => [ui.isDialogOpen, document.activeElement.id]);
    };

    await page.focus('#field');
    await keyboard.press('p');
    assert.deepEqual(await state(), [true, 'field']);
    assert.equal(await run('box.active = false; ui.isDialogOpen'), false);

    await page.focus('#link');
    assert.equal(await run('openDialog(); ui.isDialogOpen'), true);
    assert.deepEqual(await state(), [true, 'link']);
    await run(() => box.destroy());
    assert.deepEqual(await state(), [false, 'link']);

    await keyboard.press('p');
    const [isOpen, focused] = await state();
    assert.ok(isOpen && focused !== 'link');
    await keyboard.press('Escape');
    assert.equal(await run(() => box.destroyed), true);
  }));
