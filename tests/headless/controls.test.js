import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertClose } from '../support/conformance.js';
import {
  centerOf,
  click,
  load,
  png,
  rectOf,
  runFrames,
  stretched,
  times,
} from '../support/headless.js';

const slider = {
  name: 'Volume',
  sizeDelta: [200, 20],
  slider: {
    value: 5,
    maxValue: 10,
    handleRect: 'Area/[1]',
    colors: { pressedColor: [1, 0, 0, 1] },
  },
  children: [{ name: 'Area', ...stretched, children: [{}, { sizeDelta: [10, 0] }] }],
};

test('a control is saved as authored, with its references, and gives its parts back', async () => {
  const { root } = await load([slider]);
  const [node] = root.children;
  const { handleRect } = node.slider;
  assert.deepEqual(
    [rectOf(handleRect), handleRect.drivenProperties],
    [[395, 290, 10, 20], ['anchors']],
  );
  node.slider.value = 10;
  assert.deepEqual(node.toJSON(), { ...slider, slider: { ...slider.slider, value: 10 } });
  node.set({ slider: null });
  assert.deepEqual(rectOf(handleRect), [395, 300, 10, 0]);
});

test('a mistake in a control names its field, and a refused edit tells no listener', async () => {
  const heard = [];
  const { root } = await load([
    { ...slider, on: { valueChanged: ({ value }) => heard.push(value) } },
  ]);
  const [node] = root.children;
  const before = JSON.stringify(node);
  for (const [mistake, message] of [
    [{ slider: { fillRect: 'Fill' } }, /Volume: slider\.fillRect is "Fill"; expected .* a path/],
    [{ slider: { colors: { hover: 'red' } } }, /Volume: slider\.colors\.hover is not a known key/],
    [{ slider: { normalizedValue: 1, navigation: 'none' } }, /slider\.navigation is "none"/],
    [{ slider: { value: 1 }, button: {} }, /Volume: button cannot be added/],
    [{ slider: { value: 1 }, on: { clik() {} } }, /Volume: the event is "clik"/],
  ]) {
    assert.throws(() => node.set(mistake), message);
    node.slider.colors.fadeDuration = 0.1;
    assert.deepEqual([JSON.stringify(node), node.slider.value, heard], [before, 5, []]);
  }
});

test('the tween transition scales and the sprite swap swaps, with nothing authored changed', async () => {
  const scene = [
    { image: {}, button: { transition: 'tween', scales: { highlightedScale: 1.5 } } },
    {
      anchoredPosition: [200, 0],
      image: { sprite: 'up' },
      button: { transition: 'spriteSwap', spriteState: { highlightedSprite: 'over' } },
    },
  ];
  const { ui, root } = await load(scene, {
    sprites: { up: { src: png(4, 4) }, over: { src: png(9, 9) } },
  });
  const [grows, swaps] = root.children;
  ui.input.pointer('move', 400, 300);
  runFrames(ui, 3);
  assertClose(grows.screenRect.width, 125, 'half-way');
  ui.input.pointer('move', 600, 300);
  runFrames(ui, 7);
  assert.deepEqual([grows.screenRect.width, swaps.layoutSizes.preferredWidth], [100, 9]);
  assert.deepEqual(root.toJSON().root.children, scene);
});

test('a toggle group hands on to another toggle when the lit one is destroyed', async () => {
  const { root } = await load(
    times(3, (at) => ({ toggle: { group: '..', isOn: at === 1 } })),
    { root: { toggleGroup: {} } },
  );
  const lit = () => root.children.map(({ toggle }) => toggle.isOn);
  assert.deepEqual(lit(), [false, true, false]);
  root.children[1].destroy();
  assert.deepEqual(lit(), [true, false]);
});

test('Tab goes through the usable controls and then leaves, except inside a focus scope', async () => {
  const button = (name, more) => ({ name, button: {}, ...more });
  const { ui, root } = await load([
    button('A'),
    button('Off', { button: { interactable: false } }),
    { children: [button('B')] },
    { name: 'Dialog', active: false, focusScope: {}, children: [button('Yes'), button('No')] },
  ]);
  const tab = (backwards) => [ui.input.tab(backwards), ui.selected?.name];
  assert.deepEqual(
    [tab(), tab(), tab(), tab(true)],
    [
      [true, 'A'],
      [true, 'B'],
      [false, undefined],
      [true, 'B'],
    ],
  );
  root.find('Dialog').active = true;
  assert.deepEqual([ui.selected.name, tab(), tab()], ['Yes', [true, 'No'], [true, 'Yes']]);
  root.find('Dialog').destroy();
  assert.deepEqual([ui.selected.name, ui.selected.button.state], ['B', 'selected']);
  ui.frame();
  assert.deepEqual(ui.roots, [root]);
});

test('an open focus scope keeps the keys after a press has cleared the selection', async () => {
  let cancels = 0;
  const scope = {
    sizeDelta: [300, 300],
    image: {},
    focusScope: {},
    on: { cancel: () => cancels++ },
  };
  const { ui } = await load([
    { name: 'Out', button: {} },
    { ...scope, children: [{ name: 'In', button: {} }] },
  ]);
  for (const key of [() => ui.input.tab(), () => ui.input.navigate('down')]) {
    click(ui, [400, 430]);
    assert.deepEqual(
      [ui.selected, ui.input.cancel(), key(), ui.selected.name],
      [null, true, true, 'In'],
    );
  }
  assert.equal(cancels, 2);
});

test('a node that a closing scope gives the selection back to hears of it, once', async () => {
  const heard = [];
  const on = { select: () => heard.push('select'), deselect: () => heard.push('deselect') };
  const { ui, root } = await load([{ button: {}, on }]);
  ui.select(root.children[0]);
  for (const close of [(scope) => scope.destroy(), (scope) => scope.set({ active: false })]) {
    close(root.add({ focusScope: {}, children: [{ button: {} }] }));
    ui.frame(0);
  }
  assert.deepEqual(heard, ['select', 'deselect', 'select', 'deselect', 'select']);
});

const dropdown = (options, y) => ({
  name: 'Clip',
  anchoredPosition: [0, y],
  sizeDelta: [160, 30],
  rectMask2D: {},
  children: [
    {
      name: 'Pick',
      ...stretched,
      image: {},
      dropdown: {
        options,
        template: 'Template',
        captionText: 'Caption',
        itemText: 'Template/Content/Item',
      },
      children: [
        { name: 'Caption', text: { raycastTarget: false } },
        {
          name: 'Template',
          active: false,
          anchorMin: [0, 0],
          anchorMax: [1, 0],
          pivot: [0.5, 1],
          sizeDelta: [0, 150],
          image: {},
          rectMask2D: {},
          scrollRect: { content: 'Content', horizontal: false },
          children: [
            {
              name: 'Content',
              anchorMin: [0, 1],
              anchorMax: [1, 1],
              pivot: [0.5, 1],
              sizeDelta: [0, 20],
              children: [{ name: 'Item', ...stretched, toggle: {}, text: {} }],
            },
          ],
        },
      ],
    },
  ],
});

test('a dropdown opens above everything and outside its clip, and takes a choice', async () => {
  const cover = {
    name: 'Cover',
    anchoredPosition: [0, -70],
    image: {},
    canvas: { overrideSorting: true, sortingOrder: 32767 },
  };
  const { ui, root } = await load([dropdown(['Low', 'Mid', { text: 'High' }], 0), cover]);
  const pick = root.find('Clip/Pick');
  const before = root.toJSON();
  const values = [];
  pick.on('valueChanged', ({ value }) => values.push(value));
  click(ui, centerOf(pick));
  assert.deepEqual(rectOf(pick.find('Dropdown List')), [320, 225, 160, 60]);
  assert.deepEqual(root.toJSON(), before);
  assert.equal(ui.raycast(400, 235).text.text, 'High');
  click(ui, [400, 235]);
  assert.deepEqual([values, pick.find('Caption').text.text], [[2], 'High']);
  assert.deepEqual([pick.dropdown.isExpanded, ui.selected, ui.stats.nodes], [false, pick, 8]);
});

test('near the bottom its list flips up, and a click outside or Escape closes it', async () => {
  const { ui, root } = await load([dropdown(['A', 'B', 'C'], -270)]);
  const pick = root.find('Clip/Pick');
  let enters = 0;
  pick.on('pointerEnter', () => enters++);
  const cancelWithNoSelection = () => ui.select(null) ?? ui.input.cancel();
  for (const close of [() => click(ui, [5, 595]), () => ui.input.cancel(), cancelWithNoSelection]) {
    pick.dropdown.show();
    assert.deepEqual(rectOf(pick.find('Dropdown List')), [320, 45, 160, 60]);
    close();
    assert.deepEqual([pick.dropdown.isExpanded, pick.dropdown.value, enters], [false, 0, 0]);
  }
});

test('a long dropdown opens on its value, and works by keys', async () => {
  const { ui, root } = await load([dropdown(times(200, String), 200)]);
  const pick = root.find('Clip/Pick');
  pick.dropdown.value = 120;
  ui.select(pick);
  ui.input.submit();
  ui.input.navigate('down');
  assert.equal(ui.raycast(...centerOf(ui.selected)).text.text, '121');
  ui.input.submit();
  assert.equal(pick.dropdown.value, 121);
});

test('a dropdown with no template says so', async () => {
  const { ui } = await load([{ name: 'Bare', image: {}, dropdown: { options: ['A'] } }]);
  const errors = [];
  ui.on('error', ({ message }) => errors.push(message));
  click(ui, [400, 300]);
  ui.frame();
  assert.match(errors.join(), /^Canvas\/Bare: the node has no template/);
});

test('an open list closes for new options, a new display or a newer scope', async () => {
  const { ui, root } = await load([dropdown(['A', 'B'], 0)]);
  const pick = root.find('Clip/Pick');
  for (const change of [
    () => pick.set({ dropdown: { options: ['C', 'D'] } }),
    () => ui.resize(800, 500),
    () => root.add({ focusScope: {} }).destroy(),
  ]) {
    pick.dropdown.show();
    assert.ok(pick.dropdown.isExpanded);
    change();
    assert.deepEqual([pick.dropdown.isExpanded, ui.selected], [false, pick]);
  }
});

test('scopes that close out of order still give the selection back', async () => {
  const { ui, root } = await load([{ button: {} }]);
  ui.select(root.children[0]);
  const scopes = times(2, () => root.add({ focusScope: {}, children: [{ button: {} }] }));
  for (const scope of scopes) scope.destroy();
  assert.equal(ui.selected, root.children[0]);
});

test('a slider that is hidden in the middle of a drag stops following it', async () => {
  const { ui, root } = await load([{ ...slider, image: {} }]);
  const [node] = root.children;
  ui.input.pointer('down', 400, 300);
  node.active = false;
  assert.deepEqual([ui.input.pointer('move', 450, 300), node.slider.value], [true, 5]);
});
