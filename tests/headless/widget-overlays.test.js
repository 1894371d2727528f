import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate as tick } from 'node:timers/promises';
import {
  button,
  closeDialog,
  dialog,
  inputField,
  label,
  progressBar,
  showToast,
  tooltip,
} from 'tenter/widgets';
import { centerOf, click, load, rectOf, runFrames, times } from '../support/headless.js';

async function show(children, display) {
  const { ui, root } = await load(children, { display });
  const errors = [];
  ui.on('error', (error) => errors.push(error.message));
  const pass = async (seconds) => {
    for (let time = 0; time < seconds; time += 0.1) {
      ui.frame(0.1);
      await tick();
    }
  };
  await pass(0.5);
  return { ui, root, node: root.children[0], errors, pass };
}

for (const [outcome, settle, closes, reported] of [
  ['resolves', (resolve) => resolve(), true, []],
  ['gives false', (resolve) => resolve(false), false, []],
  ['rejects', (_, reject) => reject(new Error('No gold')), false, ['No gold']],
]) {
  test(`a dialog waits for an action whose promise ${outcome}`, async () => {
    const calls = [];
    const onClick = () => new Promise((...ends) => calls.push(ends));
    const actions = [button({ name: 'Buy', onClick, on: { click() {} } })];
    const { ui, node, errors, pass } = await show([dialog({ actions })]);
    const buy = node.find('**/Buy');
    times(2, () => ui.input.submit());
    click(ui, centerOf(buy));
    await pass(0.5);
    assert.deepEqual([calls.length, node.destroyed, buy.button.state], [1, false, 'disabled']);
    settle(...calls[0]);
    await pass(0.5);
    assert.deepEqual([node.destroyed, errors], [closes, reported]);
    if (closes) return;
    ui.input.submit();
    assert.equal(calls.length, 2);
  });
}

test('Escape closes a waiting dialog once, and an action that gives a plain false closes it', async () => {
  let finish;
  let closings = 0;
  const onClick = () => new Promise((resolve) => (finish = resolve));
  const { ui, root, errors, pass } = await show([
    dialog({ actions: [button({ onClick })], onClose: () => closings++ }),
  ]);
  ui.input.submit();
  ui.input.cancel();
  assert.equal(closings, 1);
  finish();
  await pass(0.3);
  assert.deepEqual([closings, errors], [1, []]);
  const box = root.add(dialog({ actions: [button({ onClick: () => false })] }));
  ui.input.submit();
  assert.ok(box.destroyed);
});

test('a dialog fades in, and its picture fades out without taking input', async () => {
  const { ui, root, node, pass } = await show([button()]);
  ui.select(node);
  const box = root.add(dialog({ children: [inputField()] }));
  const card = box.find('**/Card');
  ui.frame(0.05);
  assert.ok(box.canvasGroup.alpha > 0 && box.canvasGroup.alpha < 1);
  await pass(0.3);
  assert.equal(box.canvasGroup.alpha, 1);
  closeDialog(box);
  ui.frame(0.05);
  assert.ok(box.destroyed && card.absoluteDepth >= 0 && card.localScale[0] < 1);
  assert.equal(ui.selected, node);
  assert.equal(ui.raycast(...centerOf(node)), node);
  assert.equal(ui.input.tab(), false);
  assert.equal(root.toJSON().root.children.length, 1);
  await pass(0.3);
  assert.deepEqual(root.children, [node]);
});

test('a dialog that an update removes fades out, and its successor takes the focus', async () => {
  const { ui, root, node, errors, pass } = await show([button()]);
  const closed = [];
  const view = (key) => ({
    children: [
      button(),
      key && dialog({ key, children: [button({ name: key })], onClose: () => closed.push(key) }),
    ],
  });
  ui.select(node);
  root.update(view('First'));
  for (const next of ['Second', null]) {
    await pass(0.3);
    const [box, card] = [root.find('Dialog'), root.find('**/Card')];
    root.update(view(next));
    root.update(view(next));
    ui.frame(0.05);
    assert.ok(box.destroyed && !card.destroyed && card.absoluteDepth >= 0);
    assert.ok(card.localScale[0] < 1);
    assert.equal(ui.selected.name, next ?? node.name);
    assert.equal(root.toJSON().root.children.length, next ? 2 : 1);
  }
  await pass(0.3);
  assert.deepEqual([root.children, closed, errors], [[node], [], []]);
});

test("the focus goes back to the opener after a dialog that another's action opened", async () => {
  const { ui, root, node, pass } = await show([button()]);
  const ask = (name, onClick) => void root.add(dialog({ actions: [button({ name, onClick })] }));
  ui.select(node);
  ask('Delete', () => ask('Sure'));
  for (const name of ['Delete', 'Sure']) {
    assert.equal(ui.selected.name, name);
    ui.input.submit();
    await pass(0.3);
  }
  assert.equal(ui.selected, node);
});

test('with reduced motion a dialog and a toast only fade', async () => {
  const { ui, root } = await show([]);
  ui.reducedMotion = true;
  const box = root.add(dialog());
  const parts = [box.find('**/Card'), showToast(root, { text: 'Hi' }).node];
  ui.frame(0.01);
  const early = parts.map(rectOf);
  runFrames(ui, 30);
  closeDialog(box);
  runFrames(ui, 3);
  assert.deepEqual(parts.map(rectOf), early);
});

test('toasts show three at a time, in turn, and are neither hit, saved nor updated away', async () => {
  const { ui, root, errors, pass } = await show([]);
  const nodes = times(5, (index) => showToast(root, { text: `<b>${index}`, duration: 1 }).node);
  const shown = () => nodes.map((node) => Number(!node.destroyed && node.active)).join('');
  root.update({ name: 'Canvas' });
  await pass(0.5);
  assert.equal(shown(), '11100');
  assert.equal(nodes[0].find('Label').text.plainText, '<b>0');
  assert.ok(rectOf(nodes[2])[1] === 16 && rectOf(nodes[1])[1] > 50);
  assert.equal(ui.raycast(...centerOf(nodes[0])), null);
  assert.equal(root.toJSON().root.children, undefined);
  await pass(1);
  assert.equal(shown(), '00011');
  await pass(1.2);
  assert.deepEqual([shown(), errors], ['00000', []]);
});

test('a toast with an action stays under a pointer, and goes when it is pressed', async () => {
  let undone = 0;
  const { ui, root, pass } = await show([], { width: 300 });
  const action = button({ text: 'Undo', onClick: () => undone++ });
  const { node } = showToast(root, {
    text: 'word '.repeat(30),
    action,
    duration: 1,
    place: 'topRight',
  });
  await pass(0.3);
  assert.deepEqual([rectOf(node)[0], Math.round(node.rect.width)], [16, 268]);
  ui.input.pointer('move', ...centerOf(node));
  await pass(2);
  click(ui, centerOf(node.find('Button')));
  await pass(0.3);
  assert.deepEqual([undone, node.destroyed], [1, true]);
  assert.throws(() => showToast(root, { text: '', duration: -1 }), /duration is -1/);
});

test('a tooltip is upright and on screen under turned, scaled and mirrored ancestors', async () => {
  const target = tooltip({ text: 'word '.repeat(10), target: button({ name: 'Target' }) });
  const sizes = [];
  for (const more of [{}, { rotation: 70, localScale: [2, 2] }, { localScale: [-0.5, 3] }]) {
    const { ui, node, pass } = await show([
      { anchoredPosition: [370, 270], ...more, children: [target] },
    ]);
    ui.input.pointer('move', ...centerOf(node));
    await pass(0.6);
    const [[left, bottom], [, top], [right]] = node.find('Target/Tooltip').screenCorners;
    assert.ok(left >= 0 && bottom >= 0 && right <= 800 && top <= 600);
    sizes.push([right - left, top - bottom].map(Math.round).join());
  }
  assert.equal(new Set(sizes).size, 1);
});

test('a tooltip works on a label and on a bar', async () => {
  for (const target of [label({ text: 'HP' }), progressBar()]) {
    const described = await show([tooltip({ text: 'Hi', target })]);
    const later = await show([target]);
    later.node.set(tooltip({ text: 'Hi' }));
    for (const { ui, node } of [described, later]) {
      ui.input.pointer('move', ...centerOf(node));
      assert.ok(node.find('Tooltip'));
    }
  }
});

test('a long touch that reads a tooltip does not click, while a tap and a slow mouse do', async () => {
  const log = [];
  const target = button({ text: 'Buy', onClick: () => log.push('click') });
  const { ui, root, pass } = await show([tooltip({ text: 'Costs 40', target })]);
  const press = async (seconds, isTouch) => {
    const at = [...centerOf(root.children[0]), { id: Number(isTouch), isTouch }];
    ui.input.pointer('down', ...at);
    await pass(seconds);
    ui.input.pointer('up', ...at);
    return log.splice(0);
  };
  assert.deepEqual(await press(1, true), []);
  assert.deepEqual(await press(0.1, true), ['click']);
  assert.deepEqual(await press(1, false), ['click']);
  ui.input.pointer('move', 1, 1);
  root.on('longPress', () => log.push('menu'));
  assert.deepEqual(await press(1, true), ['menu']);
});
