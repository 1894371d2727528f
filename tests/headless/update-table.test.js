// It reads the property table, so that a new component is covered as soon as it is declared.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Node } from 'tenter/react';
import { table } from '../../tools/generate/table.ts';
import { png } from '../support/headless.js';
import { h, mount } from '../support/react.js';

/** By type. The first that the field takes is used. */
const samples = {
  boolean: (property) => [!property.default],
  enum: (property) => property.of.values.filter((value) => value !== property.default),
  integer: (property) => [property.default + 1, property.default - 1],
  number: () => [0.75, 7],
  vector2: () => [[0.75, 0.875]],
  vector4: () => [[0.25, 0.5, 0.5, 0.75]],
  corners: () => [3],
  padding: () => [{ left: 2 }],
  color: () => ['teal'],
  string: () => [png(2, 2)],
  strings: () => [['a', 'b']],
  json: () => [{}, ['dot'], [], { layers: [{ states: { Idle: {} } }] }],
  node: () => ['.'],
  sprite: () => ['dot'],
  texture: () => ['dot'],
};

function describe({ id, key, family }, name, value) {
  // An omitted value is the user's, and would stay where a range had moved it.
  const stated = key === 'slider' ? { value: 0 } : {};
  const fields = {
    ...stated,
    ...name.split('.').reduceRight((inner, step) => ({ [step]: inner }), value),
  };
  return id === 0
    ? fields
    : family === 'effect'
      ? { effects: [{ [key]: fields }] }
      : { [key]: fields };
}

test('every field of the table is written and reset by update and by React', async () => {
  const { root, tree } = await mount(h(Node), { sprites: { dot: { src: png(2, 2) } } });
  const [rendered, updated] = [root.children[0], root.add({})];
  let [count, refused] = [0, 0];
  const addedAs = (description) => {
    try {
      const node = root.add(description);
      const saved = node.toJSON();
      node.destroy();
      return saved;
    } catch {
      return undefined;
    }
  };
  for (const entry of table) {
    for (const { name, property } of entry.fields.filter((field) => !field.property.isRequest)) {
      const stating = (samples[property.type]?.(property) ?? [])
        .map((value) => describe(entry, name, value))
        .find(addedAs);
      if (!stating) refused++;
      for (const step of stating ? [stating, describe(entry, name, undefined)] : []) {
        tree.render(h(Node, step));
        assert.deepEqual(updated.update(step).toJSON(), addedAs(step), `${entry.key}.${name}`);
        assert.deepEqual(rendered.toJSON(), addedAs(step), `${entry.key}.${name}, in React`);
      }
      count++;
    }
  }
  assert.ok(refused * 20 < count, `${refused} fields took no sample`);
});
