// Seeded descriptions of every component and field, most of them right and some of them not.
import assert from 'node:assert/strict';
import { TenterError } from 'tenter';
import * as widgets from 'tenter/widgets';
import { createRandom } from '../../demo/art/random.ts';
import { effects, keyedComponents, nodeFields } from '../../web/scene/schema.ts';
import { png, times } from '../support/headless.js';
import { randomScenes } from '../support/random-scenes.js';

/** TENTER_FUZZ multiplies the number of seeds, for a long run. */
export async function forSeeds(usual, run) {
  for (let seed = 0; seed < usual * Number(process.env.TENTER_FUZZ ?? 1); seed++) {
    try {
      await run(seed);
    } catch (cause) {
      throw new Error(`seed ${seed} failed`, { cause });
    }
  }
}

export function assertClear(error) {
  if (!(error instanceof TenterError)) throw error;
  assert.doesNotMatch(error.message, /\[object |: undefined| $/);
}

export const sprites = { a: { src: png(8, 8), border: [2, 2, 2, 2] }, b: { src: png(3, 5) } };

const junk = [
  ...[null, true, 0, -1, 0.5, 1e13, -1e300, 2 ** 32, '', 'x', '__proto__', '\ud800', '../../..'],
  ...[[], [[]], [null, null], [1, 2, 3], ['1', '2'], {}, { length: 2 }, { toString: 1 }, [{}]],
];

const options = ['One', 'Two', 'Three'];
const controls = [
  widgets.button({ text: 'Go' }),
  widgets.toggle({}),
  widgets.slider({}),
  widgets.scrollbar({}),
  widgets.dropdown({ options }),
  widgets.inputField({}),
  widgets.scrollView({}),
];

/** Every place in a value, as its owner and key. */
export const slotsIn = (value) =>
  Object.keys(value).flatMap((key) => [
    [value, key],
    ...(value[key] instanceof Object ? slotsIn(value[key]) : []),
  ]);

export function fuzzer(seed) {
  const { pick, subtree } = randomScenes(seed);
  const random = createRandom(seed * 7919);
  const oneIn = (count) => random(0, count) < 1;
  const number = () =>
    oneIn(12) ? pick(1e6, -1e6, 1e12, 1e-300, -0.5) : pick(0, 1, 1, 2, 0.5, 40);
  const fraction = () => pick(0, 0.5, 1, 1);
  const name = () => pick('A', 'B', '', 'a/b', '..', '[0]');
  const text = () => pick('', 'Some words', '<b>a<size=9>\n<sprite=a>', '12.5', 'مرحبا 😀\0', 'A');
  const asset = () => pick('a', 'b', null);
  const makers = {
    boolean: () => !oneIn(3),
    number,
    integer: () => pick(0, 1, 1, 2, 3),
    enum: ({ detail }) => pick(...detail),
    vector2: () => times(2, number),
    vector4: () => times(4, number),
    corners: number,
    padding: number,
    color: () => pick('red', times(4, fraction)),
    string: text,
    strings: () => times(pick(0, 1, 3), name),
    json: () => pick(...junk),
    node: () => pick('.', '.', '.', null, '..', 'A', '[0]'),
    sprite: asset,
    texture: asset,
    font: () => null,
  };
  const anyJunk = () => structuredClone(pick(...junk));
  const value = (field) => (oneIn(60) ? anyJunk() : makers[field.type](field));

  function someOf(fields) {
    const values = {};
    for (const field of times(pick(0, 1, 2, 3), () => pick(...fields.values()))) {
      const [outer, inner] = field.name.split('.');
      values[outer] = inner ? { [inner]: value(field) } : value(field);
    }
    return values;
  }

  const oneOf = (components) => {
    const { key, fields } = pick(...components.values());
    return { [key]: oneIn(12) ? null : someOf(fields) };
  };

  const properties = () => ({
    ...(oneIn(2) && someOf(nodeFields)),
    ...(oneIn(3) && pick({ image: {} }, { text: { text: text() } })),
    ...oneOf(keyedComponents),
    ...(oneIn(10) && { effects: [oneOf(effects)] }),
  });

  function description(depth) {
    if (oneIn(4)) return JSON.parse(JSON.stringify(pick(...controls)));
    const children = times(depth && pick(0, 1, 2), () => description(depth - 1));
    return { name: name(), ...(oneIn(8) && { template: 'Row' }), ...properties(), children };
  }

  /** One time in `rarity`, a copy in which one part is wrong or missing. Otherwise the value itself. */
  function damaged(whole, rarity = 6) {
    if (!oneIn(rarity)) return whole;
    const copyOf = (part) => {
      if (Array.isArray(part)) return part.map(copyOf);
      if (part?.constructor !== Object) return part;
      return Object.fromEntries(Object.entries(part).map(([key, each]) => [key, copyOf(each)]));
    };
    const copy = copyOf(whole);
    const [owner, key] = pick(...slotsIn(copy));
    owner[key] = pick(anyJunk(), anyJunk(), number(), undefined, Number.NaN);
    return copy;
  }

  return {
    damaged,
    pick,
    subtree,
    oneIn,
    number,
    name,
    text,
    anyJunk,
    value,
    properties,
    description,
  };
}

/** Takes all of a UI's memory but `spare` bytes. Gives the function that hands it back. */
export function takeMemory({ world: { exports } }, spare = 0) {
  const reserve = exports.allocate(spare);
  const taken = [];
  for (let size = 2 ** 30; size >= 8; size /= 2) {
    for (let block = exports.allocate(size); block; block = exports.allocate(size))
      taken.push(block);
  }
  exports.deallocate(reserve);
  return () => taken.forEach(exports.deallocate);
}
