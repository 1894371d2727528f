// Whatever JavaScript can do to a scene, C can do. A new public member fails here until it has a
// counterpart.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { parseSync } from 'vite';
import { components } from '../../properties/index.ts';
import { filesIn, functionsIn } from '../../tools/generate/binding/c-syntax.ts';
import { bound, publicHeaders } from '../../tools/generate/binding/entry-points.ts';
import { idsHeader } from '../../tools/generate/c.ts';
import { inProject } from '../../tools/paths.ts';
import { counterparts, ownedByThePage } from './counterparts.js';

const types = inProject('dist/types/web');
const declarationsIn = (file) =>
  parseSync(file, readFileSync(`${types}/${file}`, 'utf8'))
    .program.body.flatMap((node) => (node.type === 'TSModuleDeclaration' ? node.body.body : node))
    .map((node) => node.declaration ?? node);

const computed = components.flatMap((component) => component.computed ?? []);
const owners = new Set(['UI', 'UINode', 'Input', 'Tween', 'Timeline', 'Material', ...computed]);

const members = readdirSync(types, { recursive: true })
  .filter((file) => file.endsWith('.d.ts') && !/^(editor|inspector|unity)/.test(file))
  .flatMap(declarationsIn)
  .filter((node) => node.body && owners.has(node.id?.name))
  .flatMap(({ id, body }) =>
    body.body
      .filter((member) => member.accessibility !== 'private' && member.kind !== 'constructor')
      .map(({ key }) => `${id.name}.${key.name}`),
  );

const modules = ['tenter', 'tenter/custom', 'tenter/materials'];
const functions = (await Promise.all(modules.map((name) => import(name)))).flatMap(Object.keys);

const defined = filesIn('src', /\.c$/).flatMap(({ text }) => functionsIn(text));
const isDeclared = (name) => new RegExp(`\\b${name}\\(`).test(publicHeaders);
const ids = new Set(idsHeader().match(/TN_\w+/g));
const isInC = (name) =>
  ids.has(name) || (isDeclared(name) && defined.some((each) => each.name === name));

test('each public function and member of JavaScript has a counterpart in C', () => {
  const listed = [...Object.keys(counterparts), ...ownedByThePage];
  assert.deepEqual([...new Set([...members, ...functions])].sort(), listed.sort());
  const names = Object.values(counterparts).flatMap((list) => list.split(' '));
  assert.deepEqual(
    names.filter((name) => !isInC(name)),
    [],
  );
});

test('each component and property has an id in C', () => {
  const upper = (name) => name.replace(/[^a-z\d]/gi, '').toUpperCase();
  const bare = new Set([...ids].map(upper));
  const wanted = components.flatMap(({ key, properties }) => [
    `TN_COMPONENT_${key}`,
    ...Object.keys(properties).map((name) => `TN_${key}_${name}`),
  ]);
  assert.deepEqual(
    wanted.filter((name) => !bare.has(upper(name))),
    [],
  );
});

test("JavaScript's generated binding calls only what the public headers declare", () => {
  assert.ok(bound.some(({ name }) => name === 'tn_set_numbers'));
  assert.deepEqual(
    bound.filter(({ name }) => !isDeclared(name)),
    [],
  );
});
