import assert from 'node:assert/strict';
import { test } from 'node:test';
import { click, runFrames, times } from '../support/headless.js';
import { column, row, show, showList, topOf, view } from '../support/lists.js';

function generator(seed) {
  let state = seed * 7919;
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

const scrollRect = { movementType: 'clamped', inertia: false };

/** A row's name is its item's. Both lists have the same interface here. */
async function twins(items) {
  const logs = [[], []];
  const item = (log) => ({
    toggle: {},
    on: Object.fromEntries(
      ['pointerClick', 'select', 'submit', 'valueChanged'].map((type) => [
        type,
        ({ node, value }) => log.push([type, node.name, value]),
      ]),
    ),
  });
  const look = ({ name, height, isOn, isEnabled }) => ({
    name,
    sizeDelta: [200, height],
    toggle: { isOn, interactable: isEnabled },
  });
  const plainRow = (data) => row('', { ...item(logs[0]), ...look(data) });
  const plain = await show(view(column(items.map(plainRow)), { scrollRect }));
  const bind = (node, index) => node.set(look(items[index]));
  const recycled = await showList(
    { count: items.length },
    { item: item(logs[1]), bind, scrollRect },
  );
  return { plain, recycled, logs, plainRow };
}

const seenIn = ({ ui, content }) => ({
  selected: ui.selected?.name,
  rows: content.children
    .filter((node) => node.active && topOf(node) > 200.01 && node.screenRect.y < 399.99)
    .map((node) => [node.name, Math.round(topOf(node) * 100), node.toggle.isOn, node.toggle.state]),
});

async function compare(seed) {
  const random = generator(seed);
  let made = 0;
  // A recycled list has only an estimate for rows that it has not seen, so those in a jump's way
  // must be of that length.
  const varies = seed % 2;
  const make = () => ({
    name: `Item ${made++}`,
    height: varies ? 25 + random(40) : 40,
    isOn: !random(3),
    isEnabled: random(6) > 0,
  });
  const items = times(60, make);
  const { plain, recycled, logs, plainRow } = await twins(items);
  const both = (act) => [plain, recycled].map(({ ui }) => act(ui));
  const point = () => [310 + random(180), 200.5 + random(199)];
  // At its very start a plain view, like a page, shows what is put before its first row.
  const editable = () => (plain.offset() > 1 ? 0 : 1);
  const steps = [
    (at = point(), notches = random(61) - 30) => both((ui) => ui.input.wheel(0, notches, ...at)),
    (at = point()) => both((ui) => click(ui, at)),
    (at = point()) => both((ui) => ui.input.pointer('move', ...at)),
    (direction = ['up', 'down', 'down'][random(3)]) =>
      plain.ui.selected && both((ui) => ui.input.navigate(direction)),
    (backwards = !random(3)) => both((ui) => ui.input.tab(backwards)),
    () => both((ui) => ui.input.submit()),
    (key = ['pageUp', 'pageDown', 'home', 'end'][random(4)]) =>
      varies || both((ui) => ui.input.scroll(key)),
    (index = editable() + random(items.length)) => {
      const added = times(1 + random(3), make);
      items.splice(index, 0, ...added);
      for (const data of added.reverse()) plain.content.add(plainRow(data), index);
      recycled.list.insertItems(index, added.length);
    },
    (index = random(items.length - 2), count = 1 + random(2)) => {
      items.splice(index, count);
      for (const node of plain.content.children.slice(index, index + count)) node.destroy();
      recycled.list.removeItems(index, count);
    },
    () => recycled.list.refresh(),
  ];
  const remove = steps.at(-2);
  for (let step = 0; step < 150; step++) {
    const act = steps[random(steps.length)];
    act();
    for (const [at, node] of plain.content.children.entries()) items[at].isOn = node.toggle.isOn;
    both((ui) => runFrames(ui, 8));
    // A selection that was lost out of view comes back among the rows that have nodes.
    if (act === remove) both((ui) => ui.selected || ui.select(null));
    const [expected, got] = [plain, recycled].map((each, at) => ({
      ...seenIn(each),
      events: logs[at].splice(0),
    }));
    assert.deepEqual(
      got,
      expected,
      `seed ${seed}, step ${step}: ${act}\n${JSON.stringify([got, expected])}`,
    );
  }
  both((ui) => ui.destroy());
}

test('under random input and edits, a recycled list acts as a plain list of the same items', async () => {
  for (let seed = 1; seed <= 12 * (process.env.TENTER_FUZZ ?? 1); seed++) await compare(seed);
});
