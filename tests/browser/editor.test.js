import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { inProject } from '../../tools/paths.ts';
import { eventually } from '../support/editing.js';
import { sceneOf, withEditor } from '../support/editor-page.js';

const box = (name, x, y, more) => ({
  name,
  anchoredPosition: [x, y],
  sizeDelta: [200, 100],
  image: {},
  ...more,
});

const handle = (kind, at = '0,0') => `[data-handle=${kind}][data-at="${at}"]`;

test('a node is moved, resized and turned, its pivot and anchors move without it, and all is undone', (t) => {
  const text = sceneOf([box('A', -300, 100, { image: { color: 'red' } }), box('B', 300, -151)]);
  return withEditor(t, text, async (tools) => {
    const { page, at, drag, pull, written, cornersOf, press, editing, saved } = tools;
    await drag(await at(-340, 100), await at(-240, -148), async () =>
      assert.ok(await page.locator('.guide').count(), 'a guide shows'),
    );
    assert.deepEqual((await written('A')).anchoredPosition, [-200, -151], 'it lines up with B');
    const [x, y] = (await at(-260, -170)).map(Math.round);
    const shot = await page.screenshot({ clip: { x, y, width: 1, height: 1 } });
    assert.deepEqual([...PNG.sync.read(shot).data], [255, 0, 0, 255]);
    await saved();
    assert.equal(editing.read(), text.replace('[-300, 100]', '[-200, -151]'));

    await pull(handle('resize', '1,1'), [40, 60]);
    assert.deepEqual(await cornersOf('A'), [
      [-300, -201],
      [-300, -41],
      [-60, -41],
      [-60, -201],
    ]);
    await pull(handle('rotate'), [-122, -122]);
    assert.equal((await written('A')).rotation, 90);

    const corners = await cornersOf('A');
    await pull(handle('pivot'), [78, -118]);
    assert.deepEqual((await written('A')).pivot, [0, 0]);
    await pull(handle('anchor', '1,1'), [320, 180]);
    assert.deepEqual((await written('A')).anchorMax, [0.75, 0.75]);
    await press('Anchor bottom stretch');
    assert.deepEqual((await written('A')).anchorMax, [1, 0]);
    assert.deepEqual(await cornersOf('A'), corners);

    await pull(handle('resize', '1,1'), [30, 30], () => page.keyboard.press('Escape'));
    assert.deepEqual(await cornersOf('A'), corners, 'Escape cancels a drag');
    for (let step = 0; step < 6; step++) await page.keyboard.press('Control+z');
    await saved();
    assert.equal(editing.read(), text);
    await press('Redo');
    assert.deepEqual((await written('A')).anchoredPosition, [-200, -151]);
  });
});

test('several nodes are selected, nudged and dragged at any zoom; a driven one says why it stays', (t) => {
  const list = box('List', 0, -200, { verticalLayoutGroup: {}, children: [box('Row', 0, 0)] });
  const text = sceneOf([box('A', -300, 200), box('B', 0, 200), box('C', 300, 200), list]);
  return withEditor(t, text, async ({ page, at, drag, click, written, selected, press }) => {
    await drag(await at(-500, 300), await at(150, 100));
    assert.deepEqual(await selected(), ['A', 'B']);
    await page.keyboard.down('Shift');
    await click(300, 200);
    await click(0, 200);
    await page.keyboard.press('ArrowDown');
    await page.keyboard.up('Shift');
    await page.keyboard.press('ArrowLeft');
    const places = () =>
      Promise.all(['A', 'B', 'C'].map(async (each) => (await written(each)).anchoredPosition));
    assert.deepEqual(await places(), [
      [-301, 190],
      [0, 200],
      [299, 190],
    ]);

    await page.getByTitle('Zoom to 100%').click();
    const [x, y] = await at(0, 0);
    await page.locator('.stage').focus();
    await page.keyboard.down(' ');
    await drag([x, y], [x + 20, y + 40]);
    await page.keyboard.up(' ');
    assert.deepEqual(await at(0, 0), [x + 20, y + 40]);
    await eventually(async () =>
      assert.equal(await page.evaluate('ui.roots[0].screenRect.width'), 1280),
    );
    await page.keyboard.down('Shift'); // along one axis
    await drag(await at(-280, 190), await at(-270, 70));
    await page.keyboard.up('Shift');
    assert.deepEqual(await places(), [
      [-301, 70],
      [0, 200],
      [299, 70],
    ]);

    await press('Fit');
    const before = await page.evaluate('editor.text');
    await drag(await at(40, -200), await at(140, -100));
    await page.getByText('The position of Row is driven by verticalLayoutGroup on List.').waitFor();
    assert.equal(await page.evaluate('editor.text'), before);
  });
});

test('the tree adds, renames, moves, copies and deletes, and references follow', (t) => {
  const text = sceneOf([
    box('Play', -300, 0, { button: { targetGraphic: '../Glow' } }),
    box('Glow', 0, 200, { offset: [10, 20] }),
    box('Panel', 300, -100, { rotation: 30, localScale: [2, 2] }),
  ]);
  return withEditor(t, text, async (tools) => {
    const { page, drag, row, middleOf, written, scene, cornersOf, press } = tools;
    const target = async (name = 'Play') => (await written(name)).button.targetGraphic;
    await row('Glow').dblclick();
    await page.keyboard.type('Halo');
    await page.keyboard.press('Enter');
    assert.equal(await target(), '../Halo');

    const corners = await cornersOf('Halo');
    await drag(await middleOf(row('Halo')), await middleOf(row('Panel')));
    assert.equal(await target(), '../Panel/Halo');
    assert.deepEqual(await cornersOf('Panel/Halo'), corners);
    const [x, y] = await middleOf(row('Play'));
    await drag(await middleOf(row('Panel')), [x, y - 9]);

    await row('Play').click();
    await page.keyboard.press('Control+d');
    await page.keyboard.press('Control+c');
    await row('Halo').click();
    await page.keyboard.press('Control+v');
    assert.equal((await written('Panel')).children[1].button.targetGraphic, '../Halo');
    assert.deepEqual(
      (await scene()).root.children.map(({ name }) => name),
      ['Panel', 'Play', 'Play 2'],
    );
    await row('Halo').click({ button: 'right' });
    await press('Delete', 'menuitem');
    assert.deepEqual([await target(), await target('Play 2')], [undefined, undefined]);

    await press('Add');
    await press('Text', 'menuitem');
    await press('Add');
    await page.keyboard.type('canvasGr');
    await page.keyboard.press('Enter');
    await page.getByLabel('text.text', { exact: true }).selectText();
    await page.keyboard.type('Hi there');
    const { text: label, canvasGroup } = await written('Text');
    assert.deepEqual([label.text, canvasGroup], ['Hi there', {}]);

    await row('Canvas').click();
    await press('Add');
    await press('Button', 'menuitem');
    await page.getByLabel('Option text').fill('Go');
    assert.deepEqual((await written('Button')).widget, { type: 'button', options: { text: 'Go' } });
  });
});

test('a dropped picture and font are saved beside the scene, and borders are dragged', (t) =>
  withEditor(t, undefined, async (tools) => {
    const { page, at, drag, middleOf, written, scene, press, editing, saved } = tools;
    const drop = async (name, bytes, place) => {
      const [clientX, clientY] = await at(...place);
      const make = ([name, base64]) => {
        const data = new DataTransfer();
        data.items.add(new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], name));
        return data;
      };
      const dataTransfer = await page.evaluateHandle(make, [name, bytes.toString('base64')]);
      await page.locator('.stage').dispatchEvent('drop', { dataTransfer, clientX, clientY });
    };
    const picture = PNG.sync.write(new PNG({ width: 100, height: 50 }));
    await drop('my frame.png', picture, [200, 100]);
    await eventually(async () =>
      assert.deepEqual(await written('my frame'), {
        name: 'my frame',
        image: { sprite: 'my frame' },
        sizeDelta: [100, 50],
        anchoredPosition: [200, 100],
      }),
    );
    assert.deepEqual(readFileSync(join(editing.folder, 'sprites/my_frame.png')), picture);

    await press('Assets', 'tab');
    await page.getByText('100 × 50 px').waitFor();
    const [x, y] = await middleOf(page.getByTitle('Drag the left border'));
    await drag([x, y], [x + 50, y]);
    assert.deepEqual((await scene()).sprites['my frame'].border, [20, 0, 0, 0]);
    assert.equal((await written('my frame')).image.type, 'sliced');

    const font = inProject('node_modules/@fontsource/inter/files/inter-latin-400-normal.woff');
    await drop('Inter.woff', readFileSync(font), [-300, -100]);
    await page.waitForFunction("ui.roots[0].find('Inter')?.text.font === 'Inter'");
    await saved();
    const before = editing.read();
    await drop('broken.png', Buffer.from('not a picture'), [0, 0]);
    await page.getByText('broken.png is damaged').waitFor();
    assert.equal(await page.evaluate('editor.text'), before);
    assert.deepEqual(readdirSync(join(editing.folder, 'sprites')), ['my_frame.png']);
  }));

test('a device brings its safe area, and playing leaves the scene as it was', (t) => {
  const turn = (value) => ({
    tracks: [
      {
        property: 'rotation',
        keys: [
          { time: 0, value },
          { time: 0.1, value },
        ],
      },
    ],
    loop: true,
  });
  const animations = { autoplay: 'Idle', clips: { Idle: turn(5), Flip: turn(90) } };
  const children = [
    { name: 'Safe', safeArea: {} },
    box('Sound', 0, 0, { toggle: { isOn: false } }),
    box('Coin', 300, 0, { animations }),
  ];
  return withEditor(t, sceneOf(children), async ({ page, click, press, row, cornersOf }) => {
    await page.getByLabel('Device').selectOption('Phone');
    assert.deepEqual(await cornersOf('Safe'), [
      [-375, -174],
      [-375, 195],
      [375, 195],
      [375, -174],
    ]);
    const isOn = () => page.evaluate("ui.roots[0].find('Sound').toggle.isOn");
    await click(50, 0);
    assert.equal(await isOn(), false);
    const turns = (angle) => page.waitForFunction(`ui.roots[0].find('Coin').rotation === ${angle}`);
    await turns(0);
    await press('Play');
    await click(50, 0);
    assert.equal(await isOn(), true);
    await turns(5);
    await row('Coin').click();
    await press('Flip');
    await turns(90);
    await press('Stop');
    await turns(0);
    assert.equal(await isOn(), false);
    assert.equal(await page.evaluate('editor.text'), sceneOf(children));
  });
});

test('the JSON view completes from the schema, marks a fault in its place, and shares the undo', (t) =>
  withEditor(t, sceneOf([box('A', 0, 0)]), async ({ page, row, press, written }) => {
    await press('JSON');
    await row('A').click();
    await page.locator('.cm-lineNumbers').getByText('3', { exact: true }).waitFor();
    await page.locator('.cm-content').focus();
    await page.keyboard.press('ArrowRight');
    await page.keyboard.type('"rectM');
    await page.locator('.cm-tooltip').getByText('rectMask2D').click();
    await page.keyboard.type('{}, "canvas": { "renderMode": "wor');
    await page.locator('.cm-tooltip').getByText('worldSpace').waitFor();
    await page.keyboard.type('m" },');
    await page.locator('.problem', { hasText: 'canvas.renderMode is "worm"' }).waitFor();
    const marked = async () =>
      (await page.locator('.cm-lintRange-error').allTextContents()).join('');
    await eventually(async () => assert.equal(await marked(), '"renderMode": "worm"'));
    assert.deepEqual((await written('A')).rectMask2D, {});
    assert.ok(await page.evaluate("!!ui.roots[0].find('A')"), 'the last good scene still shows');
    while (await page.getByRole('button', { name: 'Undo' }).isEnabled())
      await page.keyboard.press('Control+z');
    assert.equal(await page.evaluate('editor.text'), sceneOf([box('A', 0, 0)]));
    assert.doesNotMatch(await page.locator('.cm-content').textContent(), /worm/);
  }));
