// The importer on real projects: what they hold, the layouts that Unity saved, and their controls.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createUI } from 'tenter';
import { embedFiles, formatScene } from 'tenter/unity';
import { serve } from '../../tools/server.ts';
import { withKit } from '../support/browser.js';
import { centerOf, click, drag, failOnError, runFrames } from '../support/headless.js';
import { scratchFolder, writeTree } from './disk.js';
import { entries, importSample, skip, subtree } from './samples.js';

async function open(path, height = 1080) {
  const ui = await createUI({ width: 1920, height });
  failOnError(ui);
  const scene = embedFiles((await importSample(path)).scenes[0]);
  return { ui, scene, root: await ui.load(scene) };
}

function activate(node) {
  for (let each = node; each; each = each.parent) each.active = true;
}

/** Runs in the page. Some canvases are saved hidden, for a script to show. */
async function pixelsCovered(urls) {
  for (const root of ui.roots) root.destroy();
  for (const url of urls) {
    const root = await ui.load(url);
    for (const node of root.children.length > 1 ? [root] : [root, ...root.children]) {
      node.set({ active: true, canvasGroup: { alpha: 1 } });
    }
    root.canvas.enabled = true;
  }
  // Some menus grow from nothing.
  for (const dt of [0, 0.5]) ui.frame(dt);
  return kit.readPixels(canvas).count((_red, _green, _blue, alpha) => alpha);
}

test('every entry file imports with all its rectangles, loads and draws', { skip }, async (t) => {
  const out = scratchFolder(t);
  const server = await serve({ '/': out }, { headers: { 'access-control-allow-origin': '*' } });
  t.after(server.close);
  await withKit(async (page) => {
    await page.evaluate(async () => {
      window.canvas = kit.addCanvas(480, 480);
      window.ui = await kit.createUI({ canvas, autoStart: false });
      ui.on('error', reportError);
    });
    for (const [path, rectangles] of Object.entries(entries)) {
      const { scenes } = await importSample(path);
      const isGivenCanvas =
        path.endsWith('.prefab') && !path.endsWith('Canvas.prefab') && !path.startsWith('fungus');
      const nodes = scenes.flatMap(({ scene }) => subtree(scene.root));
      assert.equal(nodes.length - Number(isGivenCanvas), rectangles, path);
      for (const { name, scene, files } of scenes) {
        writeTree(out, [...files, [`${name}.json`, formatScene(scene)]]);
      }
      const urls = scenes.map(({ name }) => `${server.origin}/${name}.json`);
      const covered = await page.evaluate(pixelsCovered, urls);
      assert.ok(covered > 100, `${path} covers ${covered} pixels`);
    }
  });
});

/** Inactive groups, whose children keep what Unity last computed, and how many are vouched for. */
const savedLayouts = {
  'techmania/Assets/Scenes/Editor.unity': {
    'Lane Background/Lane Dividers': 64,
    'Note Types/Buttons': 9,
    'Edit Tab/Edit/Buttons': 7,
    'Note Tab/Tools/Buttons': 6,
    'Pattern Panel/Tabs with Icons/Tab Buttons': 4,
    'Top Bar/Practice Top Bar': 4,
    'Patterns Tab/Pattern Buttons': 3,
    'Track Setup Panel/Tabs/Tab Buttons': 3,
    'Pattern Panel/Horizontal Layout': 2,
    'Game Panel/Scan Layout': 2,
    'New Track Dialog/Panel/Buttons': 2,
    'Time Event Dialog/Panel/Buttons': 2,
    'Confirm Dialog/Panel/Message Body/Buttons': 2,
    'Bpm Marker Template/Background': 1,
    'Time Stop Marker Template/Background': 1,
    'Content/Lock Note In Time': 1,
  },
  'techmania/Assets/Scenes/Main Menu.unity': {
    'Select Skin Panel/Options': 9,
    'Panels/Main Menu/Buttons': 5,
    'Content/Link Buttons': 5,
    'Content/Custom Data Location': 3,
    'Confirm Dialog/Panel/Message Body/Buttons': 2,
    'Select Track Panel/Scroll View/Viewport/Content': 2,
    'Content/Audio Buffer': 1,
  },
  'techmania/Assets/Scenes/Game.unity': {
    'Pause Dialog/Panel/Volume Options': 4,
    'Pause Dialog/Panel/Buttons': 3,
  },
  'techmania/Assets/Prefabs/UI/Confirm Dialog.prefab': { 'Message Body/Buttons': 2 },
  'cyan-stars/Assets/BundleRes/Scenes/ChartEditor.unity': {
    '变速模板弹窗Canvas/编辑区域/详情/Viewport/内容': 4,
    '变速模板弹窗Canvas/编辑区域/详情/Viewport/内容/变速类型Frame': 2,
    '变速模板弹窗Canvas/编辑区域/详情/Viewport/内容/变速类型Frame/按钮组Frame': 2,
    '变速模板弹窗Canvas/编辑区域/详情/Viewport/内容/序号备注Frame': 2,
    '变速模板弹窗Canvas/编辑区域/详情/Viewport/内容/按钮控件Frame': 2,
    '变速模板弹窗Canvas/编辑区域/列表/Viewport/Content': 2,
  },
};

/** How many children land where Unity saved them, once the saved positions have been spoiled. */
function countReproduced(ui, group, saved) {
  activate(group);
  // Unity's editor always makes room for a scrollbar. A running view does once its content overflows.
  if (group.parent.parent?.scrollRect?.content === group)
    group.add({ sizeDelta: [0, 5000], layoutElement: { minHeight: 5000 } });
  for (const child of group.children) {
    if (!child.layoutElement?.ignoreLayout) child.anchoredPosition = [-9999, -9999];
  }
  ui.forceUpdate();
  return group.children.slice(0, saved.children.length).filter((child, index) => {
    const { anchoredPosition = [0, 0], sizeDelta = [100, 100] } = saved.children[index];
    const computed = [...child.anchoredPosition, ...child.sizeDelta];
    const isSame = [...anchoredPosition, ...sizeDelta].every(
      (value, at) => Math.abs(value - computed[at]) <= 0.02,
    );
    return child.active && !child.layoutElement?.ignoreLayout && isSame;
  }).length;
}

test('the 163 rectangles that Unity saved are reproduced to within 0.02', { skip }, async () => {
  let total = 0;
  for (const [path, groups] of Object.entries(savedLayouts)) {
    const { ui, scene, root } = await open(path, path.startsWith('cyan-stars') ? 1200 : 1080);
    const [nodes, descriptions] = [subtree(root), subtree(scene.root)];
    for (const [ending, vouchedFor] of Object.entries(groups)) {
      const matches = nodes.filter((node) => node.path.endsWith(`/${ending}`));
      const counts = matches.map((group) =>
        countReproduced(ui, group, descriptions[nodes.indexOf(group)]),
      );
      assert.ok(
        Math.max(...counts) >= vouchedFor,
        `${path}: ${ending} has ${counts} of ${vouchedFor}`,
      );
      total += vouchedFor;
    }
    ui.destroy();
  }
  assert.equal(total, 163);
});

/** Hides all but the branch that leads to the node, as the project's scripts would. */
function showAlone(ui, root, ending) {
  const node = subtree(root).find(({ path }) => path.endsWith(ending));
  activate(node);
  for (const sibling of node.parent.children) sibling.active = sibling === node;
  runFrames(ui, 2);
  return node;
}

const firstWith = (panel, key) =>
  subtree(panel).find((node) => node[key] && node.activeInHierarchy);

const panels = {
  'techmania/Assets/Scenes/Main Menu.unity': '/Options Panel',
  'listonos/com.listonos.jammenu/Assets/Scenes/JamMenuWithAudio.unity': 'JamMenuRoot/Options',
  'note-editor/Assets/Plugins/UniRx/Examples/Sample12Scene.unity': 'Canvas',
};

for (const [path, ending] of Object.entries(panels)) {
  test(`the button, toggle and slider of ${path} work`, { skip }, async () => {
    const { ui, root } = await open(path);
    const panel = ending === 'Canvas' ? root : showAlone(ui, root, ending);
    const [button, toggle, slider] = ['button', 'toggle', 'slider'].map((key) =>
      firstWith(panel, key),
    );
    const centreOfTarget = (node, key) => centerOf(node[key].targetGraphic ?? node);
    let clicks = 0;
    button.on('click', () => clicks++);
    click(ui, centreOfTarget(button, 'button'));
    assert.equal(clicks, 1);

    const { isOn } = toggle.toggle;
    click(ui, centreOfTarget(toggle, 'toggle'));
    assert.equal(toggle.toggle.isOn, !isOn);

    slider.slider.normalizedValue = 0;
    runFrames(ui, 1);
    drag(ui, centerOf(slider.slider.handleRect), [slider.screenRect.width, 0]);
    assert.equal(slider.slider.value, slider.slider.maxValue);
    ui.destroy();
  });
}

test('a real scroll view follows a drag, and a real dropdown picks an option', {
  skip,
}, async () => {
  const { ui, root } = await open('techmania/Assets/Scenes/Main Menu.unity');
  const panel = showAlone(ui, root, '/Options Panel');
  const dropdown = firstWith(panel, 'dropdown');
  click(ui, centerOf(dropdown));
  runFrames(ui, 20);
  click(ui, centerOf(subtree(dropdown).findLast((node) => node.text?.text === 'Option C')));
  assert.equal(dropdown.dropdown.value, 2);
  runFrames(ui, 20);

  const view = firstWith(panel, 'scrollRect');
  const { content, verticalScrollbar } = view.scrollRect;
  const [before, barBefore] = [content.screenRect.y, verticalScrollbar.scrollbar.value];
  drag(ui, [view.screenRect.x + 20, centerOf(view)[1]], [0, 200], { release: false });
  assert.ok(content.screenRect.y > before + 150);
  assert.ok(verticalScrollbar.scrollbar.value < barBefore);
  ui.destroy();
});
