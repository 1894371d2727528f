// tenter_browser.h with no canvas, in a program that runs in Node under the sanitizers.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, test } from 'node:test';
import { setTimeout as turn } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { createUI } from 'tenter';
import { registerWidgets } from 'tenter/widgets';
import { buildWithCMake } from '../../tools/cmake.ts';
import { inProject } from '../../tools/paths.ts';
import { fonts } from '../support/fonts.js';
import { damage } from './damage.js';
import { drive } from './drive.js';

const folder = inProject('build', 'c-sanitized');
buildWithCMake({ source: inProject('tests/c'), folder, settings: [] });
const urlOf = (...path) => pathToFileURL(inProject(...path)).href;
const program = await drive((await import(urlOf('build/c-sanitized/driven.mjs'))).default);
const { call, ask, load, notes, nextNote, progress } = program;
const json = JSON.stringify;
const sceneOf = (children, lists) => ({ version: 1, ...lists, root: { name: 'Menu', children } });
const show = async (children, lists) =>
  assert.equal(await load(null, json(sceneOf(children, lists))), 'loaded Menu');
const read = (path) => JSON.parse(ask('to_json', path));
const hud = urlOf('examples/c-game/hud.json');
const frame = { src: urlOf('demo/images/frame.webp') };
registerWidgets();

const bytesAtRest = call('bytes_in_use');

beforeEach(() => {
  call('start', 400, 400, false);
  assert.equal(ask('attach', false), '');
});

afterEach(async () => {
  call('stop');
  await turn(5);
  progress.length = 0;
  assert.deepEqual(notes.splice(0), []);
  assert.equal(call('bytes_in_use'), bytesAtRest, 'the UI has left memory behind');
});

test('a scene file gives the nodes that it gives in JavaScript', async () => {
  const ui = await createUI({ width: 400, height: 400 });
  const expected = JSON.parse(json(await ui.load(hud)));
  assert.equal(await load(hud), 'loaded HUD');
  assert.deepEqual(read(''), expected);
  assert.equal(ask('frame', 0), '');
  assert.equal(progress.at(-1), 1);
});

test('json is loaded with its files relative to base_url, and only after the call', async () => {
  const scene = sceneOf([{ image: { sprite: 'ring' } }], {
    sprites: { ring: { src: 'ring.webp' } },
  });
  assert.equal(ask('load', null, json(scene), urlOf('demo/images/x')), '');
  assert.deepEqual([notes, call('node_count')], [[], 1]);
  assert.equal(await nextNote(), 'loaded Menu');
});

test('a faulty scene names its fault, and leaves the UI as it was', async () => {
  const faults = [
    ['{"version": 1,\n "root": {]}', /json is not valid: .*line 2/],
    ['"hud.json"', /expected an object with a version and a root/],
    [json({ version: 2, root: {} }), /version is 2; expected 1/],
    [
      json(sceneOf([{}, { name: 'A', image: { type: 'slice' } }])),
      /Menu\/A: image.type is "slice"/,
    ],
    [json(sceneOf([], { sprites: { frame, lost: { src: urlOf('lost.png') } } })), /sprites.lost/],
  ];
  for (const [text, fault] of faults) {
    assert.match(await load(null, text), fault);
    assert.equal(call('node_count'), 1);
  }
  assert.equal(ask('load_unwatched', '{}'), '');
  assert.match(await nextNote(), /^error scene: version/);
});

test('calls that cannot work are refused with the reason', async () => {
  assert.match(ask('load', null, null, null), /either a url or json/);
  assert.match(ask('load', hud, '{}', null), /either a url or json/);
  assert.match(ask('load_assets', '', null), /needs json/);
  assert.match(ask('add', '', null), /is NULL/);
  assert.match(ask('add', 'Nowhere', '{}'), /tn_add_json was given TN_NO_NODE/);
  assert.match(ask('add', '', '{"imag": {}}'), /imag is not a known key/);
  assert.match(ask('set', '', '{"name": "New", "pivot": 3}'), /^Made in C: pivot is 3/);
  assert.match(ask('show_sprite', '', 'coin'), /"coin".*there are none/);
  assert.match(ask('set_parameter', '', 'open', 1), /no animator.controller/);
  assert.match(ask('attach', false), /already/);
  assert.match(ask('attach_another'), /one UI at a time/);
  assert.equal(call('node_count'), 1);
  call('stop');
  call('start', 400, 400, false);
  assert.match(ask('attach', true), /needs a current WebGL2 context/);
  assert.match(ask('load', hud, null, null), /call tn_attach_browser first/);
});

test("an error's message outlasts what JavaScript does next", async () => {
  await show([{ name: 'Gone' }]);
  const message = ask('add', '', '{"imag": {}}');
  assert.equal(ask('destroy', ''), '');
  assert.equal(ask('last_error'), message);
});

test('templates, sprites and fonts are reached by name, and go with their scene', async () => {
  const templates = { row: { image: {}, children: [{ name: 'Label', text: {} }] } };
  await show([], { templates, sprites: { frame } });
  assert.equal(ask('load_assets', '', json({ fonts })), '');
  assert.equal(await nextNote(), 'loaded Menu');
  assert.equal(ask('add', '', '{"template": "row"}'), '');
  assert.equal(ask('show_sprite', 'row', 'frame'), '');
  assert.equal(ask('set', 'row/Label', '{"text": {"text": "é😀"}}'), '');
  assert.equal(ask('add_label', 'Hi', 'bold'), '');
  assert.equal(read('row').image.sprite, 'frame');
  assert.equal(read('row/Label').text.text, 'é😀');
  assert.equal(read('Label').text.font, 'bold');
  ask('destroy', '');
  ask('frame', 0);
  assert.equal(call('node_count'), 1);
});

test('tn_update_json matches children by key, and changes nothing if it fails', async () => {
  await show([{ name: 'Bag' }]);
  const bag = (...keys) => ({ name: 'Bag', children: keys.map((key) => ({ key, name: key })) });
  const names = () => read('Bag').children.map(({ name }) => name);
  assert.equal(ask('update', 'Bag', json(bag('a', 'b', 'c'))), '');
  assert.equal(ask('destroy', 'Bag/b'), '');
  assert.equal(ask('add_label', 'Made where b was', null), '');
  assert.equal(ask('update', 'Bag', json(bag('c', 'b', 'd'))), '');
  assert.deepEqual(names(), ['c', 'b', 'd']);
  assert.match(ask('update', 'Bag', json({ ...bag('d'), pivot: 3 })), /pivot is 3/);
  assert.deepEqual(names(), ['c', 'b', 'd']);
});

test('tn_unload_assets takes away the given names, or all of them', async () => {
  await show([{ name: 'Icon', image: {} }], { sprites: { frame, spare: frame } });
  assert.equal(ask('unload_assets', '', '{"sprites": ["spare"]}'), '');
  assert.match(ask('show_sprite', 'Icon', 'spare'), /"spare".*"frame"/);
  assert.equal(ask('unload_assets', '', null), '');
  assert.match(ask('show_sprite', 'Icon', 'frame'), /there are none/);
});

test("json takes part in the program's open edit", async () => {
  await show([{ name: 'Volume', slider: {} }]);
  call('begin_edit');
  ask('set', 'Volume', '{"slider": {"value": 5}}');
  ask('set', 'Volume', '{"slider": {"maxValue": 10}}');
  call('end_edit');
  assert.equal(read('Volume').slider.value, 5);
});

test("a file's custom graphic is the program's to define, and cannot add json", async () => {
  await show([{ name: 'Dial', customGraphic: { name: 'dial' } }]);
  assert.match(ask('frame', 0), /^Menu\/Dial: .* not defined/);
  call('define_graphic', 'dial');
  assert.equal(ask('frame', 0), '');
  assert.match(notes.shift(), /^tn_add_json must wait until/);
  assert.equal(call('node_count'), 3);
});

const buttonThat = (...click) => ({ name: 'Go', image: {}, button: {}, eventTrigger: { click } });

test("saved calls run in order, and then the program's event callback", async () => {
  const button = buttonThat(
    { target: '../Panel', set: 'active', argument: true },
    { call: 'Play', argument: 'né' },
    { call: 'Play', argument: 2.5, target: '../Panel' },
    { call: 'Play', argument: { node: '../Panel' } },
    { call: 'Play', argument: [true] },
    { call: 'Quit' },
    { target: '../Lost', set: 'active', argument: true },
  );
  await show([{ name: 'Panel', active: false }, button]);
  assert.equal(ask('unbound', ''), 'Play, Quit');
  assert.equal(ask('bind_method', '', 'Play'), '');
  assert.equal(ask('unbound', ''), 'Quit');
  call('hear', 'Go');
  call('click', 'Go');
  assert.match(notes.shift(), /^error Menu\/Go: eventTrigger.click\[6\].target/);
  assert.deepEqual(notes.splice(0), [
    'Play from Go to none: 0, né, none, "né"',
    'Play from Go to Panel: 2.5, none, none, 2.5',
    'Play from Go to none: 0, none, Panel, null',
    'Play from Go to none: 0, none, none, [true]',
    'click Go',
  ]);
  assert.equal(read('Panel').active, undefined);
});

test("a file's animator is driven by names, and its events have theirs", async () => {
  const clips = { Open: { tracks: [], duration: 1, events: [{ time: 0.5, name: 'landed' }] } };
  const layer = {
    states: { Hidden: {}, Shown: { clip: 'Open' } },
    transitions: [{ from: 'Hidden', to: 'Shown', conditions: [{ parameter: 'isOpen' }] }],
  };
  const controller = { parameters: { speed: 1, isOpen: false }, layers: [layer] };
  await show([{ name: 'Popup', animations: { clips }, animator: { controller } }]);
  call('hear', 'Popup');
  ask('frame', 0.1);
  assert.equal(ask('is_in_state', 'Popup', 'Shown'), 'no');
  assert.match(ask('set_parameter', 'Popup', 'open', 1), /"open"; expected one of speed, isOpen/);
  assert.equal(ask('set_parameter', 'Popup', 'isOpen', 1), '');
  for (const dt of [0.1, 0.6]) ask('frame', dt);
  assert.equal(ask('is_in_state', 'Popup', 'Shown'), 'yes');
  assert.deepEqual(notes.splice(0), ['animationEvent landed']);
});

test('a widget keeps the behaviour that is written in JavaScript', async () => {
  const widget = { type: 'button', options: { text: 'Play' }, tooltip: { text: 'Starts a game' } };
  await show([{ name: 'Play', sizeDelta: [100, 40], widget }]);
  const before = call('node_count');
  call('hover', 'Play');
  for (let count = 0; count < 5; count++) {
    ask('frame', 0.5);
    await turn(0);
  }
  assert.ok(call('node_count') > before, 'the tooltip has opened');
});

test('the UI may be destroyed while it loads, and in each kind of callback', async () => {
  ask('load', hud, null, null);
  call('stop');
  await turn(20);
  assert.deepEqual(notes, []);
  const scene = json(
    sceneOf([buttonThat({ call: 'Go' }, { set: 'slider.value' }, { call: 'Go' })]),
  );
  const kinds = { end: 1, progress: 0, method: 2, event: 5, error: 3 }; // with the notes until then
  for (const [index, [kind, count]] of Object.entries(kinds).entries()) {
    call('start', 400, 400, false);
    assert.equal(ask('attach', false), '', kind);
    call('stop_in', index);
    ask('load', null, scene, null);
    await turn(20);
    if (index > 1) {
      ask('bind_method', '', 'Go');
      call('hear', 'Go');
      call('click', 'Go');
    }
    await turn(5);
    assert.equal(notes.splice(0).length, count, kind);
    assert.equal(call('bytes_in_use'), bytesAtRest, kind);
  }
});

test('a damaged scene does what it does in JavaScript, and a refused one leaves nothing', async () => {
  const ui = await createUI({ width: 400, height: 400 });
  ui.on('error', () => {});
  await ui.load({ version: 1, root: { name: 'Made in C' } });
  const files = ['examples/c-game/hud.json', 'demo/hud.json', 'tests/c/everything.json'];
  const seeds = 150 * Number(process.env.TENTER_FUZZ ?? 1);
  let refused = 0;
  for (let seed = 0; seed < seeds; seed++) {
    const file = files[seed % files.length];
    const url = `data:;base64,${damage(readFileSync(inProject(file)), seed).toString('base64')}`;
    const expected = await ui.load(url, { baseUrl: urlOf(file) }).catch((error) => error);
    ask('load', url, null, urlOf(file));
    let note;
    do note = await nextNote();
    while (note.startsWith('error'));
    if (expected instanceof Error) {
      refused++;
      // A note is cut at 1,023 bytes.
      assert.equal(note.slice(0, 200), `failed ${expected.message}`.slice(0, 200), `seed ${seed}`);
    } else {
      assert.deepEqual(read(''), JSON.parse(json(expected)), `seed ${seed}`);
      for (const dt of [0, 0.3]) ask('frame', dt);
      ask('destroy', '');
      expected.destroy();
    }
    ask('frame', 0);
    assert.equal(call('node_count'), 1, `seed ${seed}`);
  }
  notes.length = 0;
  assert.ok(refused > seeds / 10 && refused < seeds * 0.9, `${refused} were refused`);
});
