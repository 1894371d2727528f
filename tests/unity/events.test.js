// Saved events: Unity's own methods run by themselves, and the rest are bound by name.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { bindMethods } from 'tenter';
import { embedFiles, formatTypes } from 'tenter/unity';
import { inProject } from '../../tools/paths.ts';
import { centerOf, click } from '../support/headless.js';
import { scratchFolder, writeTree } from './disk.js';
import {
  call,
  calls,
  canvas,
  gameObject,
  imported,
  importedCanvas,
  png,
  ref,
  unityFile,
  xy,
} from './unity-files.js';

const button = (name, ...list) => ({ name, Image: {}, Button: { m_OnClick: calls(...list) } });

test('a menu whose buttons open and close panels works with no code', async () => {
  const { ui, root, notes } = await importedCanvas([
    {
      id: 100,
      name: 'Main',
      children: [button('Options', call(100, 'SetActive', false), call(200, 'SetActive', true))],
    },
    {
      id: 200,
      name: 'Options',
      active: 0,
      children: [button('Back', call(200, 'SetActive', false), call(100, 'SetActive', true))],
    },
  ]);
  const shown = () => root.children.filter(({ active }) => active).map(({ name }) => name);
  click(ui, [400, 300]);
  assert.deepEqual(shown(), ['Options']);
  click(ui, [400, 300]);
  assert.deepEqual([shown(), notes], [['Main'], []]);
});

test("the setters and methods of Unity's own components run", async () => {
  const away = { m_AnchoredPosition: xy(200, 0) };
  const { ui, root, notes } = await importedCanvas(
    [
      { id: 100, name: 'Icon', rect: away, Image: {}, CanvasGroup: {} },
      { id: 200, name: 'Label', rect: away, TextMeshProUGUI: {} },
      { id: 300, name: 'Other', rect: away, Toggle: { onValueChanged: calls(call(0, 'Changed')) } },
      button(
        'Go',
        call(102, 'set_sprite', ref(21300000, 'Assets/on.png')),
        call(102, 'set_enabled', false),
        call(103, 'set_alpha', 0.5),
        call(101, 'SetAsLastSibling'),
        call(202, 'set_text', 'a\\nb'),
        call(302, 'SetIsOnWithoutNotify', true),
        call(302, 'Select'),
        call(201, 'SetParent', ref(101)),
      ),
    ],
    { 'Assets/on.png': png(2, 2) },
  );
  bindMethods(root, { Changed: () => assert.fail('it was to be silent') });
  click(ui, [400, 300]);
  const { image, canvasGroup, siblingIndex } = root.find('Icon');
  assert.deepEqual([image.sprite, image.enabled, canvasGroup.alpha], ['on', false, 0.5]);
  assert.deepEqual([siblingIndex, root.find('Icon/Label').text.text], [2, 'a\nb']);
  assert.ok(ui.selected.toggle.isOn);
  assert.deepEqual(notes, ['event | Canvas/Other | onValueChanged calls Changed()']);
});

test("a dynamic call takes the control's value, and an EventTrigger hears the pointer", async () => {
  const dynamic = (...rest) => calls({ ...call(...rest), m_Mode: 0 });
  const m_Delegates = [
    { eventID: 0, callback: calls(call(100, 'SetActive', true)) },
    { eventID: 1, callback: calls(call(100, 'SetActive', false)) },
    { eventID: 8, callback: calls(call(0, 'Tick')) },
  ];
  const { ui, root, notes } = await importedCanvas([
    { id: 100, name: 'Tip', active: 0, Text: { m_RaycastTarget: 0 }, CanvasGroup: {} },
    { name: 'Volume', Slider: { m_OnValueChanged: dynamic(103, 'set_alpha') } },
    { name: 'Name', TMP_InputField: { m_OnEndEdit: dynamic(102, 'set_text'), m_Text: 'Ada' } },
    { name: 'Card', Image: {}, EventTrigger: { m_Delegates } },
  ]);
  const tip = root.find('Tip');
  root.find('Volume').slider.value = 0.25;
  root.find('Name').inputField.activateInputField();
  root.find('Name').inputField.deactivateInputField();
  ui.input.pointer('move', 400, 300);
  assert.deepEqual([tip.canvasGroup.alpha, tip.text.text, tip.active], [0.25, 'Ada', true]);
  ui.input.pointer('move', 10, 10);
  assert.equal(tip.active, false);
  assert.match(notes.join(), /updateSelected has no equivalent, and will not call Tick\(\)/);
});

test('a call reaches another canvas, and the canvases under a plain object', async () => {
  const other = (id, active) => ({ id, name: 'Canvas', active, Canvas: {} });
  const { ui, scenes } = await imported({
    'A.unity': unityFile(
      canvas([button('Go', call(100, 'SetActive', true), call(200, 'SetActive', true))]),
      gameObject(other(100, 0)),
      gameObject({ id: 200, transform: {}, active: 0, children: [other(300, 1), other(400, 0)] }),
    ),
  });
  for (const scene of scenes.slice(1)) await ui.load(embedFiles(scene));
  const active = () => ui.roots.map((root) => root.active);
  assert.deepEqual(active(), [true, false, false, false]);
  click(ui, [400, 300]);
  assert.deepEqual(active(), [true, true, true, false]);
});

const scripted = {
  'A.unity': unityFile(
    canvas([
      {
        id: 100,
        'Assets/Menu.cs': {},
        ...{ name: 'A "menu" */', rect: { m_AnchoredPosition: xy(200, 0) } },
      },
      button(
        'Go',
        call(102, 'SetActive', false),
        { ...call(202, 'Load', 3), m_TargetAssemblyTypeName: 'My.Game.Levels, Assembly-CSharp' },
        call(202, 'Show', ref(101)),
        call(200, 'SendMessage', 'Quit'),
      ),
      { name: 'Go', Slider: { m_OnValueChanged: calls({ ...call(202, 'SetVolume'), m_Mode: 0 }) } },
    ]),
    gameObject({ id: 200, name: 'Game', transform: {}, 'Assets/Game.cs': {} }),
  ),
  'Assets/Menu.cs': '',
  'Assets/Game.cs': '',
};

test("a script's methods are bound by name, even one named as Unity's own", async () => {
  const { ui, root } = await imported(scripted);
  const [menu, go, slider] = root.children;
  click(ui, centerOf(go));
  assert.equal(menu.active, false, 'until it is bound, SetActive does what its name says');
  menu.active = true;
  const heard = [];
  const hear = (argument, { target, component, object }) =>
    heard.push([argument?.siblingIndex ?? argument, target === menu, component, object]);
  const methods = { SetActive: hear, 'Levels.Load': hear, Show: hear, SetVolume: hear };
  assert.deepEqual(bindMethods(root, methods), ['Quit']);
  click(ui, centerOf(go));
  slider.slider.value = 0.5;
  assert.equal(menu.active, true);
  assert.deepEqual(heard, [
    [false, true, 'Menu', undefined],
    [3, false, 'Levels', 'Game'],
    [0, false, 'Game', 'Game'],
    [0.5, false, 'Game', 'Game'],
  ]);
});

test('the types hold each path, and each method with its argument', async (t) => {
  const folder = scratchFolder(t);
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(inProject(), join(folder, 'node_modules/tenter'));
  const app = `import { bindMethods, type UINode } from 'tenter';
import type { Methods, Path } from './A.js';
declare const root: UINode;
const paths: Path[] = ['[0]', 'Go', '[2]'];
// @ts-expect-error
paths.push('Stop');
const some = { Quit() {}, SetActive: (on: boolean) => on, Show: (node: UINode | null) => node };
bindMethods(root, { ...some, Load: (level) => level + 1, SetVolume: (v) => v * 2 } satisfies Methods);
// @ts-expect-error
some satisfies Methods;
// @ts-expect-error
({ ...some, Load(_: string) {}, SetVolume() {} }) satisfies Methods;
`;
  writeTree(folder, [
    ['A.d.ts', formatTypes((await imported(scripted)).scene)],
    ['app.ts', app],
  ]);
  const options = ['--noEmit', '--strict', '--skipLibCheck', '--module', 'preserve', 'app.ts'];
  const { status, stdout } = spawnSync(inProject('node_modules/.bin/tsc'), options, {
    cwd: folder,
  });
  assert.equal(status, 0, `${stdout}`);
});
