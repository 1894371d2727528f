// What clips and tweens do when the scene is edited under them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { darkTheme, label, lightTheme, setTheme } from 'tenter/widgets';
import { linear, loadBox, track } from '../support/animation.js';

const ramp = (property, from, to, path) =>
  track(
    property,
    [
      [0, from],
      [1, to],
    ],
    path,
  );
const playing = (tracks, loop = true) => ({
  animations: { clips: { It: { tracks, loop } }, autoplay: 'It' },
});

test('a loop goes on with a node that takes the place of its target', async () => {
  const { animations } = playing([ramp('rotation', 0, 100, 'Child')]);
  const animator = { controller: { layers: [{ states: { On: { clip: 'It' } } }] } };
  for (const player of [{ animations }, { animations: { clips: animations.clips }, animator }]) {
    const describe = (key) => ({ name: 'Box', ...player, children: [{ name: 'Child', key }] });
    const { ui, node, errors } = await loadBox(describe(1));
    ui.frame(0.25);
    node.update(describe(2));
    ui.frame(0.25);
    assert.deepEqual([node.children[0].rotation, errors], [50, []]);
    assert.equal(node.toJSON().children[0].rotation, undefined);
  }
});

test("a tween that returns to a clip's pose leaves the authored value as it was", async () => {
  const { ui, node } = await loadBox({
    rotation: 7,
    ...playing([ramp('rotation', 0, 100)], false),
  });
  ui.frame(1);
  node.tween({}, { ...linear, from: { rotation: 200 } });
  ui.frame(0.5);
  assert.deepEqual([node.rotation, node.toJSON().rotation], [150, 7]);
  ui.frame(0.5);
  assert.deepEqual([node.rotation, node.toJSON().rotation], [100, 7]);
  node.rotation = 9;
  node.tween({}, { ...linear, from: { rotation: 200 } });
  ui.frame(1);
  assert.deepEqual([node.rotation, node.toJSON().rotation], [9, 9]);
});

test('a timeline that has never played holds no field against an update, and plays later', async () => {
  const { ui, node } = await loadBox({});
  const hover = ui.timeline({ paused: true }).to(node, { rotation: 50, canvasGroup: { alpha: 0 } });
  node.update({ name: 'Box', rotation: 20 });
  assert.equal(node.rotation, 20);
  hover.play();
  ui.frame(1);
  assert.deepEqual([node.rotation, node.canvasGroup.alpha], [50, 0]);
});

test('a tween whose node joins a layout group before it begins says so', async () => {
  const { ui, node, errors } = await loadBox({ children: [{ name: 'Card' }] });
  const tween = node.children[0].tween({ anchoredPosition: [90, 0] }, { delay: 0.5 });
  node.set({ verticalLayoutGroup: {} });
  ui.frame(1);
  assert.equal(await tween, false);
  assert.match(errors.join(), /Card: .*animate offset/);
});

test('a new theme reaches a colour that a clip is showing over', async () => {
  const flash = playing([ramp('text.color', 'red', 'blue')]);
  const { ui, root, node } = await loadBox(label({ name: 'Box', text: 'a', ...flash }));
  const plain = root.add(label({ text: 'b' }));
  const before = plain.text.color;
  ui.frame(0.5);
  setTheme(lightTheme, root);
  setTheme(darkTheme);
  node.animations.stop();
  assert.notDeepEqual(plain.text.color, before);
  assert.deepEqual(node.text.color, plain.text.color);
});

test('with reduced motion, a pulse that grows from nothing stands at its full size', async () => {
  const { ui, root, node } = await loadBox(playing([ramp('localScale', [0, 0], [1.2, 0.5])]));
  ui.reducedMotion = true;
  const other = root.add({});
  other.tween({}, { from: { localScale: [0, 0] }, loop: true });
  ui.frame(0.1);
  assert.deepEqual([...node.localScale, ...other.localScale], [1, 0.5, 1, 1]);
});

test("a tween's start does not become the authored value of a clip that begins under it", async () => {
  const { animations } = playing([ramp('rotation', 0, 100)], false);
  const { ui, node } = await loadBox({ rotation: 7, animations: { clips: animations.clips } });
  ui.timeline()
    .to(node, {}, { from: { rotation: 200 } })
    .clip(node, 'It');
  ui.frame(2);
  assert.deepEqual([node.rotation, node.toJSON().rotation], [100, 7]);
});

test('a clip keeps a target that is renamed when it loses another', async () => {
  const tracks = ['A', 'B'].map((path) => ramp('rotation', 0, 100, path));
  const { ui, node } = await loadBox({
    ...playing(tracks),
    children: [{ name: 'A' }, { name: 'B' }],
  });
  const [kept, lost] = node.children;
  kept.name = 'Renamed';
  lost.destroy();
  ui.frame(0.5);
  assert.equal(kept.rotation, 50);
});
