import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as widgets from 'tenter/widgets';
import { centerOf, click, load, png, times } from '../support/headless.js';

const sprites = { icon: { src: png(4, 4) } };
const row = {
  image: { sprite: 'icon' },
  button: { targetGraphic: 'Label' },
  children: [{ name: 'Label', text: { text: 'Row' }, effects: [{ shadow: {} }] }],
};

test('a copy equals the same description added by hand, and is its own', async () => {
  const { ui, root } = await load([{ template: 'row' }], { sprites, templates: { row } });
  const [first] = root.children;
  const second = root.add({ template: 'row' }, 0);
  assert.deepEqual(second.toJSON(), root.add({ name: 'row', ...row }).toJSON());
  assert.equal(second.siblingIndex, 0);
  assert.equal(second.button.targetGraphic, second.find('Label'));
  first.find('Label').text.text = 'Changed';
  assert.equal(root.add({ template: 'row' }).find('Label').text.text, 'Row');
  ui.frame();
  assert.deepEqual([ui.roots.length, ui.stats.graphics], [1, 8]);
});

test('properties, overrides and children change the copy, through nested templates', async () => {
  const templates = {
    pair: {
      children: [
        { template: 'red', name: 'A' },
        { template: 'row', name: 'B' },
      ],
    },
    red: { template: 'row', image: { color: 'red' }, button: null },
    row,
  };
  const instance = {
    template: 'pair',
    sizeDelta: [1, 2],
    overrides: { 'B/Label': { text: { text: 'b' } } },
    children: [{ name: 'C' }],
  };
  const { root } = await load([instance], { sprites, templates });
  const pair = root.find('pair');
  assert.deepEqual(
    pair.children.map(({ name }) => name),
    ['A', 'B', 'C'],
  );
  assert.deepEqual(pair.sizeDelta, [1, 2]);
  assert.deepEqual(pair.find('A').toJSON().image, { sprite: 'icon', color: [1, 0, 0, 1] });
  assert.ok(!pair.find('A').button);
  assert.deepEqual(
    ['A', 'B'].map((name) => pair.find(`${name}/Label`).text.text),
    ['Row', 'b'],
  );
});

test('paths that lead out, requests and listeners work in each copy', async () => {
  const clicked = [];
  const templates = {
    choice: { toggle: { group: '..' } },
    half: { slider: { maxValue: 10, normalizedValue: 0.5 } },
    loud: { image: {}, button: {}, on: { click: ({ node }) => clicked.push(node.name) } },
  };
  const { ui, root } = await load([{ toggleGroup: {}, children: [{ template: 'choice' }] }], {
    templates,
  });
  const [group] = root.children;
  assert.equal(group.children[0].toggle.group, group);
  assert.equal(group.add({ template: 'choice', toggle: { group: null } }).toggle.group, null);
  assert.equal(root.add({ template: 'half' }).slider.value, 5);
  const loud = root.add({ template: 'loud', name: 'one' });
  click(ui, centerOf(loud));
  click(ui, centerOf(root.add({ template: loud, name: 'two' })));
  assert.deepEqual(clicked, ['one', 'two']);
});

test('templates are saved, and go with the node that declared them', async () => {
  const templates = { row, red: { template: 'row', image: { color: 'red' } } };
  const { ui, root } = await load();
  ui.frame();
  const before = ui.stats.nodes;
  const scene = await ui.load({ version: 1, sprites, templates, root: {} });
  assert.deepEqual(scene.toJSON(), { version: 1, sprites, templates, root: { canvas: {} } });
  root.add({ template: 'red' }).destroy();
  scene.destroy();
  ui.frame();
  assert.equal(ui.stats.nodes, before);
  assert.throws(() => root.add({ template: 'red' }), /template is "red".* there are none/);
});

test('a bad template or copy names the place, and nothing is kept', async () => {
  const { ui, root } = await load([], { sprites, templates: { row } });
  ui.frame();
  const { nodes } = ui.stats;
  const fails = (templates, message) =>
    assert.rejects(root.loadAssets({ templates }), { name: 'TenterError', message });
  await fails({ a: { image: { type: 'x' } } }, /^Canvas\/templates\/a: image\.type is "x"/);
  await fails({ a: 3 }, /templates\.a is 3; expected an object/);
  await fails({ a: { children: [{ template: 'b' }] }, b: { template: 'a' } }, /a contains itself/);
  await fails({ a: { template: 'rwo' } }, /template is "rwo"; expected .*\["row"\]/);
  const chain = (count, make) =>
    Object.fromEntries(times(count, (at) => [`t${at}`, at ? make(`t${at - 1}`) : {}]));
  await fails(
    chain(40, (template) => ({ children: [{ template }, { template }] })),
    /limit of 1,000,000 nodes/,
  );
  await fails(
    chain(5000, (template) => ({ template })),
    /limit of 1,000 levels/,
  );
  const add = (more) => () => root.add({ template: 'row', ...more });
  assert.throws(add({ overrides: { Lable: {} } }), /Canvas\/row: a key of overrides is "Lable"/);
  assert.throws(add({ overrides: { '..': { name: 'x' } } }), /a path down/);
  assert.throws(add({ image: { type: 'x' } }), /Canvas\/row: image\.type/);
  assert.throws(add({ template: root }), /its own ancestor/);
  ui.frame();
  assert.deepEqual([ui.stats.nodes, root.children], [nodes, []]);
});

test('a copy of any widget works as the widget does', async () => {
  const templates = {
    button: widgets.button({ text: 'Play' }),
    toggle: widgets.toggle({ text: 'Sound', value: true }),
    slider: widgets.slider({ value: 0.3 }),
    dropdown: widgets.dropdown({ options: ['a', 'b'], value: 1 }),
    scrollView: widgets.scrollView({ children: times(30, () => widgets.label({ text: 'Row' })) }),
    field: {
      image: {},
      inputField: { textComponent: 'Text', text: 'Ada' },
      children: [{ name: 'Text', text: {} }],
    },
  };
  const picture = (node) => [node.toJSON(), node.screenRect, node.children.map(picture)];
  for (const [name, description] of Object.entries(templates)) {
    const pictures = [];
    for (const child of [{ template: name }, { name, ...description }]) {
      const { ui, root } = await load([child], { templates });
      ui.frame(1);
      click(ui, centerOf(root.children[0]));
      ui.frame(1);
      pictures.push([picture(root.children[0]), ui.stats.graphics]);
    }
    assert.deepEqual(pictures[0], pictures[1], name);
  }
});
