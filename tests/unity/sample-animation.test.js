// The animated entries of real projects. Each figure is worked out from the keys in their files:
// between flat keys a value has gone 5/32 of the way after a quarter of the time, and half at half.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createUI } from 'tenter';
import { embedFiles } from 'tenter/unity';
import { centerOf, click, failOnError, runFrames } from '../support/headless.js';
import { importSample, skip, subtree } from './samples.js';

const uis = new Map();

async function open(path) {
  const ui = await createUI({ width: 1920, height: 1080 });
  failOnError(ui);
  for (const scene of (await importSample(path)).scenes) await ui.load(embedFiles(scene));
  return ui;
}

/** Starts the animator of the first node that has this clip. Gives the node, and a clock. */
async function start(path, clipName) {
  if (!uis.has(path)) uis.set(path, await open(path));
  const ui = uis.get(path);
  const node = ui.roots.flatMap(subtree).find(({ animations }) => animations?.clips[clipName]);
  node.active = false;
  ui.frame(0);
  for (let each = node; each; each = each.parent) each.active = true;
  ui.frame(0);
  const wait = (seconds) => {
    ui.frame(0);
    ui.frame(seconds);
  };
  return { ui, node, wait };
}

function near(actual, expected) {
  const [a, b] = [[actual].flat(), [expected].flat()];
  assert.ok(
    b.every((value, at) => Math.abs(a[at] - value) < 2e-3),
    `${a} is not ${b}`,
  );
}

const editor = 'techmania/Assets/Scenes/Editor.unity';
const game = 'techmania/Assets/Scenes/Game.unity';
const home = 'math-muncher/Assets/Scenes/Home.unity';

test('a ripple grows and fades, starts again on its trigger, and ends', { skip }, async () => {
  const { node, wait } = await start(game, 'Ripple');
  near(node.image.color[3], 0);
  for (let turn = 0; turn < 2; turn++) {
    node.animator.set('Activate');
    wait(0.125);
    near([...node.localScale, node.image.color[3]], [5 / 32, 5 / 32, (0.102 * 27) / 32]);
  }
  wait(0.5);
  assert.equal(node.animator.state, 'Ripple Idle');
});

test('a progress indicator turns evenly, round and round', { skip }, async () => {
  const { node, wait } = await start('techmania/Assets/Scenes/Result.unity', 'Progress Indicator');
  wait(1.25);
  near(node.rotation, -90);
});

test("a game's HUD plays its flags, anchors, alpha and enabled", { skip }, async () => {
  const fever = await start(game, 'Fever Button Ready');
  const shown = () =>
    fever.node.find('Texts').children.flatMap((each) => (each.active ? each.name : []));
  assert.deepEqual(shown(), ['Fever Off']);
  fever.node.animator.set('Fever Ready', true);
  fever.wait(1.25);
  assert.deepEqual(shown(), ['Instruction']);
  near(fever.node.find('Highlight').image.color[3], 0.3804 / 2);

  const over = await start(game, 'Game Over');
  over.wait(0.0625);
  near([over.node.anchorMin[1], over.node.anchorMax[1]], [27 / 32, 1 + 27 / 32]);

  // Half way, the out slope of 8.0442 adds an eighth of itself times the span of 0.1 s.
  const judgement = await start(game, 'Judgement Text');
  judgement.wait(0.05);
  near([judgement.node.canvasGroup.alpha, judgement.node.localScale[0]], [0.75 + 0.80442 / 8, 1]);

  const bonus = await start(game, 'Fever Bonus Text Active');
  assert.equal(bonus.node.text.enabled, false);
  bonus.node.animator.set('Show');
  bonus.wait(1);
  assert.equal(bonus.node.text.enabled, true);
});

test('a snackbar enters, waits and leaves', { skip }, async () => {
  const { ui, node, wait } = await start(editor, 'Snackbar Enter');
  const { button } = node.find('Message Body/Elevation Overlay/Close Button');
  assert.deepEqual([node.anchoredPosition[1], button.interactable], [-200, false]);
  node.animator.set('Activate');
  wait(1 / 12);
  near(node.anchoredPosition, [0, -90]);
  runFrames(ui, 10);
  assert.deepEqual([node.anchoredPosition[1], button.interactable], [20, true]);
  node.animator.set('Dismiss');
  wait(1 / 12);
  near(node.anchoredPosition, [0, 20 - (220 * 5) / 32]);
});

test('a button with the Animation transition fades to its pressed colour, and back', {
  skip,
}, async () => {
  const { ui, node, wait } = await start(
    'cyan-stars/Assets/BundleRes/Prefabs/ChartEditor/PopupButton.prefab',
    'Pressed',
  );
  const blue = () => node.find('边框Image').image.color[2];
  const atRest = blue();
  node.animator.set('Pressed');
  wait(0.125);
  near(blue(), (atRest + 0.7) / 2);
  ui.input.pointer('down', ...centerOf(node));
  runFrames(ui, 40);
  near(blue(), 0.7);
  ui.input.pointer('up', 0, 0);
  ui.input.pointer('move', 1919, 1079);
  ui.select(null);
  runFrames(ui, 40);
  near(blue(), atRest);
});

test('sprites swap in a loop, and from Any State triggers', { skip }, async () => {
  const eater = await start(
    'math-muncher/Assets/SimpleMenu/Prefabs/MenuVariants/EndMenu.prefab',
    'EaterImageIdle',
  );
  const frames = [0.1, 0.1, 0.2, 0.15].map(
    (seconds) => eater.wait(seconds) ?? eater.node.image.sprite,
  );
  assert.notEqual(frames[0], frames[1]);
  assert.deepEqual(frames.slice(2), frames.slice(0, 2));

  const { node, wait } = await start(home, 'ArrowsPressedUp');
  const { image } = node.find('ArrowUp');
  const atRest = image.sprite;
  node.animator.set('up');
  wait(0.05);
  assert.notEqual(image.sprite, atRest);
  wait(0.1);
  wait(0.1);
  assert.equal(image.sprite, atRest);
});

test('texts bob and pop, and a camera fades an image in the canvas below it', {
  skip,
}, async () => {
  const bob = await start(home, 'InitText');
  bob.wait(1.125);
  near(bob.node.anchoredPosition[1], 50 + (12.5 * 5) / 32);

  // The in slope of 6 takes away an eighth of itself times the span of 1/12 s.
  const pop = await start(home, 'MessageTextIntro');
  pop.wait(1 / 24);
  near([pop.node.localScale[0], pop.node.anchoredPosition[1]], [0.5 - 6 / 12 / 8, 18.75]);

  const camera = await start(home, 'MainCameraOutro');
  runFrames(camera.ui, 40);
  camera.node.animator.set('outro');
  camera.wait(1 / 12);
  const background = camera.node.find('Background');
  near([background.image.color[3], Number(background.active)], [5 / 32, 1]);
});

test('a real menu is clicked through with no code', { skip }, async () => {
  const ui = await open(home);
  const root = ui.roots.find((each) => each.find('MainMenu'));
  const shown = () =>
    root.children.flatMap(({ name, active }) => (active && /Menu/.test(name) ? name : []));
  const press = (path) => {
    runFrames(ui, 40);
    click(ui, centerOf(root.find(path)));
    return shown();
  };
  // The four menus were saved open, one over another.
  press('CreditsMenu/Buttons/Button');
  press('SettingsMenu/Buttons/Button_5');
  assert.deepEqual(press('LevelSelectMenu/Buttons/Button_3'), ['MainMenu']);
  assert.deepEqual(press('MainMenu/Buttons/Button_1'), ['SettingsMenu']);
  assert.deepEqual(press('SettingsMenu/Buttons/Button_5'), ['MainMenu']);
  assert.deepEqual(press('MainMenu/Buttons/Button_3'), ['CreditsMenu']);
});

test('every animator of the largest scenes runs with no error', { skip }, async () => {
  let count = 0;
  for (const path of [editor, home, 'cyan-stars/Assets/BundleRes/Scenes/ChartEditor.unity']) {
    const ui = await open(path);
    for (const node of ui.roots.flatMap(subtree)) {
      node.active = true;
      count += Number(!!node.animator);
    }
    runFrames(ui, 3);
    ui.destroy();
  }
  assert.ok(count > 100, `${count} animators`);
});
