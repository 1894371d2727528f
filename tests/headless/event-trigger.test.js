// Saved calls: an eventTrigger, and bindMethods.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bindMethods } from 'tenter';
import { centerOf, click, failOnError, load } from '../support/headless.js';

const button = (name, calls, more) => ({
  name,
  image: {},
  button: {},
  eventTrigger: { click: calls },
  ...more,
});

const panel = { name: 'Panel', active: false, anchoredPosition: [200, 0] };
const opens = { target: '../Panel', set: 'active', argument: true };

test('a click opens a panel with no code, before any listener runs', async () => {
  const { ui, root } = await load([button('Open', [opens]), panel]);
  failOnError(ui);
  const seen = [];
  root.find('Open').on('click', () => seen.push(root.find('Panel').active));
  click(ui, [400, 300]);
  assert.deepEqual(seen, [true]);
});

test('a node handles only the events that it has calls for, and none while disabled', async () => {
  const child = { name: 'Child', image: {}, eventTrigger: { pointerEnter: [{ call: 'Enter' }] } };
  const eventTrigger = { pointerClick: [{ call: 'Click' }] };
  const { ui, root } = await load([{ name: 'Parent', eventTrigger, children: [child] }]);
  const heard = [];
  bindMethods(root, { Enter: () => heard.push('enter'), Click: () => heard.push('click') });
  click(ui, [400, 300]);
  assert.deepEqual(heard, ['enter', 'click']);
  root.find('Parent').eventTrigger.enabled = false;
  click(ui, [400, 300]);
  assert.deepEqual(heard, ['enter', 'click']);
});

test("a call with no argument takes the event's value, and a silent one starts no others", async () => {
  const slider = (name, ...valueChanged) => ({ name, slider: {}, eventTrigger: { valueChanged } });
  const { ui, root } = await load([
    slider('A', { target: '../B', set: 'slider.value' }),
    slider('B', { target: '../A', set: 'slider.value' }, { call: 'Changed' }),
    slider('C', { target: '../B', set: 'slider.value', silent: true }),
  ]);
  failOnError(ui);
  const heard = [];
  bindMethods(root, { Changed: (value) => heard.push(value) });
  root.find('A').slider.value = 0.25;
  root.find('C').slider.value = 0.75;
  const values = root.children.map((node) => node.slider.value);
  assert.deepEqual([values, heard], [[0.25, 0.75, 0.75], [0.25]]);
});

test('calls are saved, and a copy acts on its own parts', async () => {
  const card = { name: 'Card', children: [button('Open', [opens]), panel] };
  const { ui, root } = await load([{ template: 'card', anchoredPosition: [-200, 0] }], {
    templates: { card },
  });
  const copy = root.add({ template: root.find('Card'), name: 'Copy', anchoredPosition: [0, 0] });
  click(ui, centerOf(copy));
  assert.deepEqual([root.find('Card/Panel').active, copy.find('Panel').active], [false, true]);
  const saved = JSON.parse(JSON.stringify(root));
  root.destroy();
  const again = await ui.load(saved);
  click(ui, centerOf(again.find('Card')));
  assert.equal(again.find('Card/Panel').active, true);
});

test('a call reaches another root, and later calls outlive a move of the node', async () => {
  const { ui, root } = await load([
    button('Open', [
      { invoke: 'setParent', argument: { node: '../Panel' } },
      opens,
      { target: '/Options', set: 'active', argument: true },
      { target: '/Options/Back', invoke: 'select' },
    ]),
    panel,
  ]);
  failOnError(ui);
  const options = { name: 'Options', active: false, children: [button('Back', null)] };
  const other = await ui.load({ version: 1, root: options });
  click(ui, [400, 300]);
  assert.ok(root.find('Panel/Open').activeInHierarchy && other.active);
  assert.equal(ui.selected, other.find('Back'));
});

test('bindMethods tells what is unbound, and serves nodes that come later', async () => {
  const calls = [
    { call: 'Open', component: 'Shop', target: '..', argument: 3 },
    { call: 'Open', component: 'Map', object: 'Game', argument: { node: '.' } },
    ...['Quit', 'constructor', '__proto__', 'score'].map((call) => ({ call })),
  ];
  const { ui, root } = await load([button('Go', calls)]);
  failOnError(ui);
  class Game {
    score = 0;
    heard = [];
    Open(argument, { target, object, event }) {
      this.heard.push([argument.name, target, object, event.type]);
    }
    'Shop.Open'(argument, { target }) {
      this.heard.push([argument, target.name]);
    }
  }
  const game = new Game();
  assert.deepEqual(bindMethods(root, game), ['Quit', '__proto__', 'constructor', 'score']);
  assert.deepEqual(bindMethods(root, { Quit() {} }), ['__proto__', 'constructor', 'score']);
  root.add(button('Later', calls));
  click(ui, [400, 300]);
  assert.deepEqual(game.heard, [
    [3, 'Canvas'],
    ['Later', null, 'Game', 'click'],
  ]);
});

test('a call can stand in for a function until that is bound', async () => {
  const { ui, root } = await load([button('Open', [{ ...opens, call: 'Show' }]), panel]);
  click(ui, [400, 300]);
  assert.equal(root.find('Panel').active, true);
  root.find('Panel').active = false;
  bindMethods(root, { Show() {} });
  click(ui, [400, 300]);
  assert.equal(root.find('Panel').active, false);
});

test('a call that fails is reported, and the rest are made', async () => {
  const { ui, root } = await load([
    button('Open', [
      { target: '../Gone', set: 'active', argument: true },
      { set: 'slider.value', argument: 1 },
      { set: 'active', argument: 'yes' },
      { call: 'Destroy' },
      { set: 'active', argument: false },
      opens,
    ]),
    panel,
  ]);
  const errors = [];
  ui.on('error', ({ message }) => errors.push(message));
  bindMethods(root, { Destroy: (_, { event }) => event.node.destroy() });
  click(ui, [400, 300]);
  assert.deepEqual(errors, [
    'Canvas/Open: eventTrigger.click[0].target is "../Gone"; expected a path to a node',
    'Canvas/Open: a saved call needs its slider',
    'Canvas/Open: active is "yes"; expected true or false',
  ]);
  assert.equal(root.find('Panel').active, true);
});

test('a scene can name only what is on the fixed lists', async () => {
  const { root } = await load([button('Open', [opens])]);
  const node = root.find('Open');
  for (const [click, message] of [
    [{}, /click is an object; expected null or an array/],
    [[{ target: '.' }], /click\[0\] is an object; expected an object with one of/],
    [[opens, { set: 'world.isDestroyed' }], /click\[1\].set is "world.isDestroyed"/],
    [[{ set: 'image.__proto__' }], /expected a property/],
    [[{ invoke: 'destroy' }], /invoke is "destroy"; expected one of select/],
    [[{ call: 'A', target: 1 }], /target is 1; expected a string/],
    [[{ call: 'A', args: [] }], /args is not a known key/],
  ])
    assert.throws(() => node.set({ eventTrigger: { click } }), message);
  assert.deepEqual(node.eventTrigger.click, [opens]);
});
