// The editor's model, without its page.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { createUI } from 'tenter';
import { registerWidgets } from 'tenter/widgets';
import { inProject } from '../../tools/paths.ts';
import { History } from '../../web/editor/file/history.ts';
import { rewrite } from '../../web/editor/file/rewrite.ts';
import { locate } from '../../web/editor/json/locate.ts';
import { copy, duplicate, paste } from '../../web/editor/model/clipboard.ts';
import { frameOf, withPivot, writeFrame } from '../../web/editor/model/frame.ts';
import { referencesOf } from '../../web/editor/model/references.ts';
import { Session } from '../../web/editor/model/session.ts';
import { add, move, remove } from '../../web/editor/model/structure.ts';
import { applyToTemplate, makeTemplate, unpack } from '../../web/editor/model/templates.ts';
import { writeValue } from '../../web/editor/model/values.ts';
import { fixSize, newWidgets, slotOf } from '../../web/editor/model/widgets.ts';
import { formatScene } from '../../web/unity/format-scene.ts';

const baseUrl = pathToFileURL(inProject('demo/')).href;
const headless = () => createUI({ width: 1280, height: 720 });

async function open(scene) {
  const session = new Session(await headless());
  await session.open(new History(typeof scene === 'string' ? scene : formatScene(scene)), baseUrl);
  const edit = (work) => {
    session.edit(({ root }) => work(root));
    return session.settled().then(() => JSON.parse(session.history.text));
  };
  return { session, edit };
}

const linked = {
  version: 1,
  templates: {
    bar: { slider: { fillRect: 'Fill' }, children: [{ name: 'Fill', image: {} }] },
    row: { image: {}, offsetMin: [-9, -9], children: [{ name: 'Bar', template: 'bar' }] },
  },
  root: {
    name: 'Canvas',
    children: [
      { name: 'A', image: {}, button: { targetGraphic: '../[1]/B' }, offsetMax: [70, 30] },
      { name: 'Panel', rotation: 20, localScale: [2, 2], children: [{ name: 'B', image: {} }] },
      { template: 'row', overrides: { Bar: { slider: { targetGraphic: '../../A' } } } },
      { name: 'B', verticalLayoutGroup: {}, children: [{ template: 'row' }, { text: {} }] },
    ],
  },
};

const short = (type, options, more) => ({ name: type, widget: { type, options }, ...more });

const widgets = {
  version: 1,
  root: {
    name: 'Canvas',
    children: [
      short('scrollView', {}, { children: [short('button', { text: 'Go' }), { name: 'Own' }] }),
      short('panel', {}, { children: [short('label', { text: 'Hi' })] }),
    ],
  },
};

registerWidgets();

function randomFrom(seed) {
  let state = seed * 7919;
  const below = (count) => {
    state = (state * 48271) % 2147483647;
    return state % count;
  };
  return { below, pick: (list) => list[below(list.length)] };
}

function editAtRandom(session, { below, pick }) {
  const { nodes } = session.shown.map;
  const [node, other] = [pick(nodes.slice(1)) ?? nodes[0], pick(nodes)];
  const pair = (range) => [below(range), below(range)];
  const write = (path, value) => () => writeValue(session, node, path, value);
  pick([
    write('name', pick(['A', 'B', '', 'a/b', '..', '"é"'])),
    write('anchoredPosition', pair(99)),
    write('pivot', [0, 1]),
    write('canvasGroup', pick([{}, null])),
    write('effects', pick([[], [{ shadow: {} }]])),
    () => node.effects[0]?.shadow && write('effects.0.shadow.effectColor', [1, 0.2, 0, 1])(),
    () =>
      node.parent &&
      writeFrame(session, node, { ...withPivot(frameOf(node), pair(2)), size: pair(300) }),
    () => add(session, [{ description: { name: 'A', image: {} }, parent: other }]),
    () => move(session, [node], other, pick([undefined, other.children[0]])),
    () => move(session, [node, pick(nodes)], other),
    () => duplicate(session, [node]),
    () => paste(session, copy(session, [node]), () => ({ parent: other })),
    () => node.children.length < 3 && remove(session, [node]),
    () => session.shown.map.isMade(node) && unpack(session, node),
    () => node.parent && makeTemplate(session, node),
  ])();
}

/** Unlike toJSON, it does not depend on how the nodes are written. */
function pictureOf({ ui, shown }) {
  const { nodes } = shown.map;
  ui.frame(); // in which scroll views size their bars
  // A scroll view that has lost its content leaves its bar as it was.
  const bars = nodes.flatMap((node) => (node.scrollbar ? [node, node.scrollbar.handleRect] : []));
  const isInBar = (node) => node && (bars.includes(node) || isInBar(node.parent));
  return nodes.map((node) => [
    node.name,
    !isInBar(node) && node.screenCorners.flat().map((value) => Math.round(value + 0.123) + 0),
    [node.effects.length, Boolean(node.canvasGroup)],
    referencesOf(node).map(({ property, target }) => [property, nodes.indexOf(target)]),
  ]);
}

const files = {
  'linked templates': formatScene(linked),
  'one line': JSON.stringify(linked),
  tabs: JSON.stringify(linked, null, '\t'),
  widgets: formatScene(widgets),
  'a shop': readFileSync(inProject('demo/playground/shop.json'), 'utf8'),
};

for (const [name, original] of Object.entries(files)) {
  test(`random edits are written as they were made, and undoing them gives back the file: ${name}`, async () => {
    const { session } = await open(original);
    const { history } = session;
    const refusals = [];
    session.onRefusal = (message) => refusals.push(message);
    for (let seed = 1; seed <= 4 * (process.env.TENTER_FUZZ ?? 1); seed++) {
      const random = randomFrom(seed);
      for (let step = 0; step < 40; step++) {
        const before = history.text;
        let live;
        try {
          session.edit(() => editAtRandom(session, random));
          live = pictureOf(session);
        } catch (error) {
          assert.match(error.message, /part of the template|root cannot|parent /);
          assert.equal(history.text, before);
        }
        await session.settled();
        assert.deepEqual([session.problem, ...refusals], [''], `seed ${seed}, step ${step}`);
        if (live) assert.deepEqual(pictureOf(session), live, `seed ${seed}, step ${step}`);
      }
      const edited = history.text;
      assert.ok(history.done.length > 10);
      await (await headless()).load(JSON.parse(edited), { baseUrl });
      while (history.done.length) session.undo();
      assert.equal(history.text, original);
      while (history.undone.length) session.redo();
      assert.equal(history.text, edited);
      while (history.done.length) session.undo();
      await session.settled();
    }
  });
}

test('an edit changes only its own part of the text', () => {
  const text =
    '{\n\t"b": 1.50,  "2": "\\u00e9",\n\t"list": [\n\t\t{"x":1},\n\t\t{ "y" : 2 }\n\t]\n}';
  const value = JSON.parse(text);
  const indices = new WeakMap(value.list.map((item, at) => [item, at]));
  assert.equal(rewrite(text, value), text);
  value.list[1].y = 3;
  value.list = [value.list[1], { z: [1, 2] }];
  assert.equal(
    rewrite(text, value, indices),
    '{\n\t"b": 1.50,  "2": "\\u00e9",\n\t"list": [\n\t\t{ "y" : 3 },\n\t\t{ "z": [1, 2] }\n\t]\n}',
  );
});

test('a burst of edits shows at once, and reaches the text as one step', async () => {
  const { session } = await open(linked);
  const node = session.shown.root.find('Panel');
  const turn = (angle) => session.edit(() => writeValue(session, node, 'rotation', angle), 'turn');
  for (const angle of [1, 12]) turn(angle);
  assert.deepEqual([node.rotation, session.history.done.length], [12, 0]);
  assert.throws(() => turn('far'), /rotation is "far"/);
  await session.settled();
  assert.equal(
    session.history.text,
    formatScene(linked).replace('"rotation": 20', '"rotation": 12'),
  );
  assert.equal(session.history.done.length, 1);
});

test("a template's part is edited through overrides, and offsets stay offsets", async () => {
  const { session, edit } = await open(linked);
  const { templates, root } = await edit((root) => {
    writeValue(session, root.find('B/row/Bar/Fill'), 'image.color', [1, 0, 0, 1]);
    writeValue(session, root.find('A'), 'anchoredPosition', [0, 0]);
  });
  assert.deepEqual(templates, linked.templates);
  assert.deepEqual(root.children[3].children[0], {
    template: 'row',
    overrides: { 'Bar/Fill': { image: { color: '#ff0000' } } },
  });
  const { offsetMin, offsetMax, anchoredPosition } = root.children[0];
  assert.deepEqual([offsetMin, offsetMax, anchoredPosition], [[-60, -40], [60, 40], undefined]);
});

test("applying a copy's overrides changes every copy, and leaves it its place", async () => {
  const { session, edit } = await open(linked);
  await edit((root) => {
    writeValue(session, root.find('B/row'), 'name', 'Mine');
    writeValue(session, root.find('B/Mine'), 'image.color', [0, 0, 1, 1]);
    writeValue(session, root.find('B/Mine/Bar/Fill'), 'rotation', 5);
  });
  const { root } = await edit((root) => applyToTemplate(session, root.find('B/Mine')));
  assert.deepEqual(root.children[3].children[0], { template: 'row', name: 'Mine' });
  const other = session.shown.root.find('row');
  assert.deepEqual([other.image.color, other.find('Bar/Fill').rotation], [[0, 0, 1, 1], 5]);
});

test('a widget stays in its short form until one of its parts is edited', async () => {
  const { session, edit } = await open(widgets);
  const button = (root) => root.find('scrollView/Viewport/Content/button');
  const label = () => button(session.shown.root).find('Label').text;
  const written = await edit((root) =>
    writeValue(session, button(root), 'widget.options', { text: 'Stop' }),
  );
  assert.deepEqual(written.root.children[0].children[0], short('button', { text: 'Stop' }));
  await edit((root) => writeValue(session, button(root).find('Label'), 'text.fontSize', 30));
  const { root } = await edit((root) =>
    writeValue(session, button(root), 'widget.options', { text: 'Wait' }),
  );
  assert.deepEqual([label().text, label().fontSize], ['Wait', 30]);
  assert.deepEqual(root.children[0].widget, { type: 'scrollView', options: {} });
});

test('every widget of the menu can be added, is seen, and takes a child', async () => {
  const { session, edit } = await open({ version: 1, root: { name: 'Canvas' } });
  const offered = newWidgets((type) => type);
  assert.ok(offered.length > 12);
  for (const [name, description] of offered) {
    await edit((parent) =>
      fixSize(session, ...add(session, [{ description: { name, ...description }, parent }])),
    );
    const { width, height } = session.shown.root.find(name).rect;
    assert.ok(width > 0 && height > 0, name);
    assert.deepEqual(session.shown.root.find(name).drivenProperties, [], `${name} can be resized`);
    await edit((root) =>
      add(session, [{ description: { name: 'Mine' }, parent: slotOf(root.find(name)) }]),
    );
    assert.equal(session.selection[0]?.name, 'Mine', name);
  }
  assert.ok(session.shown.root.find('scrollView/Viewport/Content/Mine'));
});

test("a clip's tracks and saved calls follow their node, and go with it", async () => {
  const track = (path) => ({ path, property: 'rotation', keys: [{ time: 0, value: 9 }] });
  const call = (target) => ({ target, set: 'active', argument: false });
  const children = [
    { name: 'Icon' },
    { name: 'Box', eventTrigger: { click: [call('../Icon'), call('/Canvas/Icon'), call('..')] } },
  ];
  const animations = { clips: { Spin: { tracks: [track('Icon'), track('Box')] } } };
  const { session, edit } = await open({
    version: 1,
    root: { name: 'Canvas', animations, children },
  });
  const pathsIn = ({ root }) => [
    root.animations.clips.Spin.tracks.map(({ path }) => path),
    root.children[0].eventTrigger.click.map(({ target }) => target),
  ];
  const { root } = await edit((root) =>
    paste(session, copy(session, [root.find('Box')]), () => ({ parent: root.find('Icon') })),
  );
  assert.deepEqual(
    root.children[0].children[0].eventTrigger.click.map(({ target }) => target),
    ['..', '..', '../..'],
  );
  session.undo();
  await session.settled();
  const moved = await edit((root) => move(session, [root.find('Icon')], root.find('Box')));
  assert.deepEqual(pathsIn(moved), [
    ['Box/Icon', 'Box'],
    ['Icon', 'Icon', '..'],
  ]);
  const removed = await edit((root) => remove(session, [root.find('Box/Icon')]));
  assert.deepEqual(pathsIn(removed), [['Box'], ['..']]);
});

test('an edit after which the scene would not load is taken back, and says why', async () => {
  const templates = { link: { button: { targetGraphic: '../Glow' } } };
  const scene = {
    version: 1,
    templates,
    root: { children: [{ template: 'link' }, { name: 'Glow', image: {} }] },
  };
  const { session, edit } = await open(scene);
  const refusals = [];
  session.onRefusal = (message) => refusals.push(message);
  assert.deepEqual(await edit((root) => remove(session, [root.find('Glow')])), scene);
  assert.match(`${refusals}`, /targetGraphic is "..\/Glow"/);
  assert.deepEqual([session.history.done, session.shown.root.children.length], [[], 2]);
});

test('each kind of fault is found in the text, and the last good scene stays', async () => {
  const sprites = { bar: { src: 'images/bar.webp' } };
  const text = formatScene({ ...linked, sprites }).replace(
    '"image": {}',
    '"image": { "sprite": "bar" }',
  );
  const { session } = await open(text);
  for (const [from, to, marked] of [
    ['"rotation": 20', '"rotation": "20"', '"rotation": "20"'],
    ['{ "text": {} }', '{ "text": { "colour": 1 } }', '"colour": 1'],
    ['"targetGraphic": "../../A"', '"value": []', '"value": []'],
    ['"fillRect": "Fill"', '"direction": 3', '"direction": 3'],
    ['"src"', '"border": 4, "src"', '"border": 4'],
    ['"version": 1,', '"version": 1', '"templates"'],
  ]) {
    const faulty = text.replace(from, to);
    session.replaceText(faulty);
    await session.settled();
    const fault = locate(faulty, session.problem);
    assert.equal(faulty.slice(fault.from, fault.to), marked, session.problem);
    assert.equal(session.ui.roots.length, 1);
  }
  session.replaceText(text.replace('"bar": { "src"', '"other": { "src"'));
  await session.settled();
  assert.match(session.problem, /sprites\.bar is missing/);
});
