import assert from 'node:assert/strict';
import { test } from 'node:test';
import { events } from '../../properties/events.ts';
import { keyedComponents } from '../../web/scene/schema.ts';
import { centerOf, load, times } from '../support/headless.js';
import { assertClear, forSeeds, fuzzer, sprites, takeMemory } from './fuzzing.js';

const membersOf = (object) =>
  object && object !== Object.prototype
    ? [...Object.getOwnPropertyNames(object), ...membersOf(Object.getPrototypeOf(object))]
    : [];

function callsOn(ui, root, random) {
  const { pick, oneIn, number, name, text, anyJunk, value, properties, description } = random;
  const known = [root];
  const anyNode = () => pick(...known);
  const odd = () => pick(anyJunk(), undefined, Number.NaN, Symbol.iterator, 1n, anyNode(), ui);
  const or = (usual) => (oneIn(25) ? odd() : usual);
  const point = (node) => centerOf(node).map(or);
  let depth = 0;
  const listener = () => {
    if (depth < 4 && oneIn(3)) call();
    return oneIn(2);
  };
  const componentOf = (node) =>
    pick(...[...keyedComponents.values()].filter(({ key }) => node[key]));

  const calls = [
    (node) => known.push(...random.subtree(node.add(or(description(1)), or(pick(0, undefined))))),
    (node) => known.push(...random.subtree(node.add(description(0)))),
    (node) => known.length < 200 && known.push(node.add({ template: or(anyNode()) })),
    (node) => node.set(or(properties())),
    (node) => node.set({ [componentOf(node)?.key ?? 'image']: null }),
    (node) => {
      const { key, fields } = componentOf(node) ?? {};
      const field = key && pick(...fields.values());
      if (field) node[key][field.name] = or(field.type === 'node' ? anyNode() : value(field));
    },
    (node) => {
      const owner = pick(node, node[componentOf(node)?.key] ?? node);
      return membersOf(owner).map((member) => owner[member]);
    },
    (node) => node !== root && node.setParent(or(anyNode()), or(pick(0, 1, undefined))),
    (node) => node !== root && oneIn(3) && node.destroy(),
    (node) => node.find(or(name())),
    (node) => node.on(or(pick(...events)), or(listener)),
    (node) => node.on(pick('valueChanged', 'select', 'deselect', 'pointerDown'), listener),
    (node) => Object.assign(node, { raycastFilter: or(pick(listener, null)) }),
    (node) =>
      node.tween(or(pick({ rotation: number() }, properties())), or({ duration: number() })),
    (node) => node.setSizeDelta(or(number()), number()),
    (node) => node.toJSON(),
    (node) => ui.select(or(node)),
    (node) => ui.raycastAll(...point(node)),
    (node) => ui.input.pointer(or(pick('move', 'down', 'up', 'cancel', 'leave')), ...point(node)),
    (node) => ui.input.pointer(pick('down', 'up'), ...point(node), or({ id: 1, isTouch: true })),
    (node) => ui.input.wheel(or(number()), number(), ...point(node)),
    () => ui.input.navigate(or(pick('left', 'right', 'up', 'down'))),
    () => ui.input[pick('submit', 'submit', 'cancel', 'tab')](),
    () => ui.input.type(or(pick(text(), '\b'))),
    () => ui.resize(or(300 + number()), 200),
    () => oneIn(20) && ui.on(or(pick('preWillRender', 'willRender')), or(listener)),
    () => ui.frame(or(pick(1 / 60, 1 / 60, 0, 600))),
    () => ui.frame(1 / 60),
  ];

  function call() {
    depth++;
    try {
      pick(...calls)(anyNode());
    } catch (error) {
      assertClear(error);
    } finally {
      depth--;
    }
    const stale = known.filter((node) => node.destroyed);
    if (stale.length > 3) known.splice(known.indexOf(stale[0]), 1);
  }
  return call;
}

test('any calls, from listeners or with no memory too, work or are refused clearly, and leave nothing behind', () =>
  forSeeds(12, async (seed) => {
    const templates = { Row: { image: {}, children: [{ name: 'A', text: {} }] } };
    const { ui, root } = await load([], { sprites, templates });
    const reported = [];
    ui.on('error', (error) => reported.push(error));
    const call = callsOn(ui, root, fuzzer(seed));
    times(300, call);
    const giveBack = seed % 4 === 3 && takeMemory(ui, (seed * 997) % 8000);
    times(200, call);
    if (giveBack) giveBack();
    times(100, call);
    reported.forEach(assertClear);
    for (const each of ui.roots) each.destroy();
    ui.frame();
    assert.deepEqual([ui.stats.nodes, ui.world.libraries.assets.size], [0, 0]);
    ui.destroy();
  }));
