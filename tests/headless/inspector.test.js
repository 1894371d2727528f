import assert from 'node:assert/strict';
import { test } from 'node:test';
import { TenterError } from 'tenter';
import { inspect } from 'tenter/inspector';
import { defineMaterial } from 'tenter/materials';
import { table } from '../../tools/generate/table.ts';
import { matricesOf, perspective } from '../support/cameras.js';
import { load, png, runFrames, stretched } from '../support/headless.js';

async function open(children, settings) {
  const { ui, root } = await load(children, settings);
  const inspector = inspect(ui);
  ui.frame();
  return { ui, root, inspector };
}

const names = (nodes) => nodes.map(({ name }) => name);

test('the tree can be listed, searched and picked from', async () => {
  const label = {
    name: 'Label',
    sizeDelta: [20, 20],
    text: { text: 'Play now', raycastTarget: false },
  };
  const { root, inspector } = await open([
    { name: 'Start', image: {}, button: {}, children: [label] },
    { name: 'Hidden', active: false, image: {} },
  ]);
  const [{ children }] = inspector.tree();
  assert.deepEqual(
    children.map(({ name, active, components }) => [name, active, components]),
    [
      ['Start', true, ['image', 'button']],
      ['Hidden', false, ['image']],
    ],
  );
  const found = ['sta', 'PLAY', 'image', 'nothing'].map((query) =>
    names(inspector.search(query)).join(),
  );
  assert.deepEqual(found, ['Start', 'Label', 'Start,Hidden', '']);
  const picked = [400, 440, 700].map((x) => inspector.pick(x, 300));
  assert.deepEqual(picked, [root.find('Start/Label'), root.find('Start'), null]);
});

test('every field of the table is listed with its documentation, and takes its own value back', async () => {
  const { root, inspector } = await open();
  for (const { id, key, family, fields } of table) {
    const component = id ? { [key]: {} } : {};
    const node = root.add(family === 'effect' ? { effects: [component] } : component);
    const own = inspector.properties(node).filter(({ owner }) => !id || owner.endsWith(key));
    assert.deepEqual(
      own.map(({ name, doc }) => [name, doc]),
      fields.map(({ name, property }) => [name, property.doc]),
    );
    for (const { path, value } of own) inspector.setProperty(node, path, value);
    node.destroy();
  }
});

test('edits reach the scene and its export, and a bad one changes nothing', async () => {
  const { root, inspector } = await open([
    { name: 'A', image: {}, button: {}, effects: [{ shadow: {} }] },
  ]);
  const node = root.find('A');
  inspector.setProperty(node, 'button.colors.fadeDuration', 2);
  inspector.setProperty(node, 'effects.0.shadow.effectDistance', [3, 4]);
  assert.throws(
    () => inspector.setProperty(node, 'image.type', 'x'),
    /Canvas\/A: image\.type is "x"/,
  );
  assert.throws(
    () => inspector.setProperty(node, 'world.draws', true),
    /the path is "world\.draws"/,
  );
  assert.throws(() => inspector.properties({}), /a live node of its UI/);
  assert.deepEqual(inspector.exportScene().root.children, [
    {
      name: 'A',
      image: {},
      button: { colors: { fadeDuration: 2 } },
      effects: [{ shadow: { effectDistance: [3, 4] } }],
    },
  ]);
});

test('driven properties name their drivers', async () => {
  const { root, inspector } = await open(
    [
      {
        name: 'List',
        verticalLayoutGroup: { childControlWidth: true, childControlHeight: false },
        children: [
          { name: 'Row', sizeDelta: [7, 8] },
          { name: 'Fit', contentSizeFitter: { verticalFit: 'minSize' } },
        ],
      },
      {
        name: 'Slider',
        slider: { handleRect: 'Knob', fillRect: 'Fill' },
        children: [{ name: 'Knob' }, { name: 'Fill', image: { type: 'filled' } }],
      },
      { name: 'Free' },
    ],
    { root: { canvasScaler: {} } },
  );
  const property = (path, wanted) =>
    inspector.properties(root.find(path)).find((each) => each.path === wanted);
  const drivers = (...place) =>
    property(...place).drivers.map(({ node, component, axis }) =>
      [node.name, component, axis].join(' ').trim(),
    );
  assert.deepEqual(drivers('List/Row', 'sizeDelta'), ['List verticalLayoutGroup 0']);
  assert.deepEqual(drivers('List/Fit', 'sizeDelta'), [
    'List verticalLayoutGroup 0',
    'Fit contentSizeFitter 1',
  ]);
  assert.deepEqual(drivers('Slider/Knob', 'anchorMin'), ['Slider slider']);
  assert.deepEqual(drivers('Slider/Fill', 'image.fillAmount'), ['Slider slider']);
  assert.deepEqual(drivers('.', 'localScale'), ['Canvas canvasScaler']);
  assert.deepEqual(drivers('Free', 'sizeDelta'), []);
  const { value, authored } = property('List/Row', 'sizeDelta');
  assert.deepEqual(
    [value, authored],
    [
      [100, 8],
      [7, 8],
    ],
  );
});

test('a password reaches nothing that the inspector gives', async () => {
  for (const kind of [
    { contentType: 'password' },
    { contentType: 'pin' },
    { inputType: 'password' },
  ]) {
    const field = {
      name: 'Secret',
      inputField: { ...kind, textComponent: 'Text', text: '918273' },
      children: [{ name: 'Text', text: {} }],
    };
    const { root, inspector } = await open([field], { templates: { field } });
    const node = root.find('Secret');
    assert.equal(node.inputField.text, '918273');
    const all = [
      inspector.tree(),
      inspector.exportScene(),
      inspector.properties(node),
      inspector.properties(node.find('Text')),
    ];
    const withoutHandles = function (key, value) {
      return this[key]?.pointer ? undefined : value;
    };
    assert.doesNotMatch(JSON.stringify(all, withoutHandles), /918273|\*{6}/);
    assert.deepEqual([inspector.search('918'), inspector.search('**')], [[], []]);
    const reveal = () =>
      inspector.setProperty(node, `inputField.${Object.keys(kind)[0]}`, 'standard');
    assert.throws(reveal, /guards a password/);
  }
});

test('each draw call has its reason, textures, clips, stencil and nodes', async () => {
  const sprites = {
    small: { src: png(4, 4) },
    a: { src: png(4, 4), wrapMode: 'repeat' },
    b: { src: png(5, 5), wrapMode: 'repeat' },
  };
  const { ui, root, inspector } = await open(
    [
      { name: 'Small', image: { sprite: 'small' } },
      { name: 'A', image: { sprite: 'a' } },
      { sizeDelta: [40, 20], rectMask2D: {}, children: [{ name: 'B', image: { sprite: 'b' } }] },
      {
        name: 'Mask',
        image: {},
        mask: { showMaskGraphic: false },
        children: [{ name: 'In', image: {} }],
      },
    ],
    { sprites },
  );
  const calls = inspector.drawCalls();
  assert.equal(calls.length, ui.stats.drawCalls);
  assert.deepEqual(
    calls.map((call) => [
      call.reason,
      call.vertices,
      call.texture,
      call.stencil,
      call.stencilDepth,
      names(call.nodes).join(),
    ]),
    [
      ['first', 8, 'a', 'off', 0, 'Small,A'],
      ['texture', 4, 'b', 'off', 0, 'B'],
      ['stencil', 4, null, 'push', 0, 'Mask'],
      ['stencil', 4, null, 'test', 1, 'In'],
    ],
  );
  assert.deepEqual([calls[0].atlasPages, calls[1].atlasPages], [[0], []]);
  assert.deepEqual(
    [calls[0].clips, calls[1].clips],
    [[], [{ x: 380, y: 290, width: 40, height: 20 }]],
  );
  assert.match(
    calls[1].explanation,
    /B needs b, another texture .* because its wrapMode is repeat/,
  );
  assert.deepEqual(
    inspector.atlasPages().map(({ holds, sprites }) => [holds, names(sprites)]),
    [['sprites', ['small']]],
  );
  root.find('A').destroy();
  assert.deepEqual(names(inspector.drawCalls().flatMap(({ nodes }) => nodes)), [
    'Small',
    'B',
    'Mask',
    'In',
  ]);
});

test('the profiler keeps the latest frames, and charges each stage and marker its own time', async (t) => {
  const { ui, inspector } = await open([{ image: {} }]);
  let now = 0;
  t.mock.method(performance, 'now', () => now);
  const stop = ui.on('willRender', () =>
    inspector.mark('game', () => {
      now += 5;
    }),
  );
  inspector.mark('spawn');
  ui.frame();
  stop();
  const { hooks, layout, mesh, markers, drawCalls } = inspector.frames.at(-1);
  assert.deepEqual(
    [hooks, layout, mesh, drawCalls, [...markers]],
    [
      5,
      0,
      0,
      1,
      [
        ['spawn', 0],
        ['game', 5],
      ],
    ],
  );
  inspector.recording = false;
  ui.frame();
  assert.equal(inspector.frames.length, 2);
  inspector.recording = true;
  runFrames(ui, 300);
  assert.equal(inspector.frames.length, 240);
});

test('it names whatever keeps a click from a button', async () => {
  const cover = { name: 'Cover', ...stretched, image: { color: [0, 0, 0, 0] } };
  const cases = [
    ['', {}],
    ['', { play: { image: null, children: [{ image: {} }] } }],
    ['covered Cover', { after: [cover] }],
    ['inactive Menu', { menu: { active: false } }],
    ['canvasDisabled Menu', { menu: { canvas: { enabled: false } } }],
    ['blocksRaycasts Menu', { menu: { canvasGroup: { blocksRaycasts: false } } }],
    ['notInteractable Menu', { menu: { canvasGroup: { interactable: false } } }],
    ['notInteractable Play', { play: { button: { interactable: false } } }],
    ['masked Menu', { menu: { sizeDelta: [20, 20], rectMask2D: {} } }],
    ['masked Menu', { menu: { sizeDelta: [20, 20], image: {}, mask: {} } }],
    ['masked Menu', { menu: { rectMask2D: { cornerRadius: 50 } } }],
    ['raycastTarget Play', { play: { image: { raycastTarget: false } } }],
    ['raycastPadding Play', { play: { image: { raycastPadding: [20, 20, 20, 20] } } }],
    ['noGraphic Play', { play: { image: null } }],
    ['outside Play', { play: { sizeDelta: [10, 10] } }],
    ['noHandler Play', { play: { button: null } }],
    ['filtered Menu', { filter: () => false }],
  ];
  for (const [expected, { menu, play, after = [], filter = null }] of cases) {
    const children = [{ name: 'Play', image: {}, button: {}, ...play }];
    const { ui, root, inspector } = await open([{ name: 'Menu', ...menu, children }, ...after]);
    const button = root.find('Menu/Play');
    root.find('Menu').raycastFilter = filter;
    const [{ obstacles }] = inspector.explain(445, 345, button).candidates;
    assert.equal(obstacles.map(({ kind, node }) => `${kind} ${node.name}`).join(), expected);
    let isClicked = false;
    button.on('click', () => {
      isClicked = true;
    });
    for (const action of ['down', 'up']) ui.input.pointer(action, 445, 345);
    assert.equal(isClicked, !expected, expected);
  }
  const { inspector } = await open([{ name: 'Play', image: {}, button: {} }, cover]);
  assert.equal(
    inspector.explain(400, 300).summary,
    'A click here hits Canvas/Cover, and does nothing. Canvas/Play cannot be clicked: Canvas/Cover is in front, and takes the ray.',
  );
});

test('closing it, or destroying the UI, leaves nothing in the way', async () => {
  const { ui, inspector } = await open();
  assert.equal(inspect(ui), inspector);
  inspector.close();
  ui.frame();
  assert.deepEqual([Object.hasOwn(ui, 'frame'), inspector.frames.length], [false, 1]);
  const second = inspect(ui);
  ui.on('willRender', () => ui.destroy());
  ui.frame();
  assert.ok(second.closed && ui.destroyed);
  assert.throws(() => inspect(ui), /a live result of createUI/);
});

test('on a world canvas it picks, projects clips, names materials and blames the host', async () => {
  const play = { name: 'Play', sizeDelta: [8, 8], image: {}, button: {} };
  const { ui, root, inspector } = await open(
    [
      { name: 'Plain', sizeDelta: [1, 1], image: { raycastTarget: false } },
      { sizeDelta: [4, 2], rectMask2D: {}, children: [{ ...play, material: { name: 'glow' } }] },
    ],
    { display: { width: 400, height: 400 }, root: { canvas: { renderMode: 'worldSpace' } } },
  );
  defineMaterial(ui, 'glow', { fragment: 'vec4 shade(Fragment f) { return vec4(1.0); }' });
  ui.setCamera(matricesOf(perspective()));
  ui.frame();
  const [plain, { reason, material, clips }] = inspector.drawCalls();
  assert.deepEqual([plain.clips, reason, material], [[], 'material', 'glow']);
  // From 10 units away, a unit is 20 pixels. The bounds have a fringe for smoothing.
  assert.ok(
    clips[0].width >= 80 && clips[0].width < 130 && clips[0].x <= 160,
    JSON.stringify(clips),
  );
  const button = root.find('[1]/Play');
  assert.deepEqual([inspector.pick(230, 200), inspector.pick(260, 200)], [button, null]);
  const kinds = () =>
    inspector.explain(230, 200, button).candidates[0].obstacles.map(({ kind }) => kind);
  assert.deepEqual(kinds(), []);
  ui.rayBlocker = () => true;
  assert.deepEqual(kinds(), ['unreachable']);
});

test("a wrong option is refused with the core's own class of error", async () => {
  const { ui } = await load();
  assert.throws(() => inspect(ui, { pannel: false }), TenterError);
  assert.throws(() => Object.assign(inspect(ui), { overlays: { rects: 1 } }), TenterError);
});

test('the summary blames no control that cannot be seen, or that the click was not meant for', async () => {
  const control = { image: {}, button: {} };
  const { root, inspector } = await open([
    { name: 'Closed', active: false, children: [control] },
    { name: 'Faded', canvasGroup: { alpha: 0, blocksRaycasts: false }, children: [control] },
    { name: 'Card', ...control, children: [{ name: 'Buy', ...control }] },
  ]);
  const summary = () => inspector.explain(400, 300).summary;
  assert.equal(summary(), 'A click here goes to Canvas/Card/Buy.');
  root.find('Card/Buy').button.interactable = false;
  assert.match(summary(), /does nothing\. Canvas\/Card\/Buy cannot be clicked: .*interactable off/);
  root.find('Card').destroy();
  assert.equal(summary(), 'A click here hits nothing.');
});
