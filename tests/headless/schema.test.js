// The schema and the loader are written apart, so each case is put to both.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import Ajv from 'ajv';
import { createUI } from 'tenter';
import { table } from '../../tools/generate/table.ts';
import { inProject } from '../../tools/paths.ts';
import { fonts } from '../support/fonts.js';
import { png } from '../support/headless.js';
import { sheetOf } from '../support/sheets.js';

const schema = JSON.parse(readFileSync(new URL(import.meta.resolve('tenter/scene.schema.json'))));
const validate = new Ajv({ allowUnionTypes: true, strictTypes: true }).compile(schema);
const ui = await createUI({ width: 100, height: 100 });

const withNode = (node) => ({ version: 1, root: { children: [node] } });
const withAssets = (assets) => ({ version: 1, ...assets, root: {} });
const src = png(8, 8);

function assertValid(scene) {
  assert.ok(validate(scene), JSON.stringify(validate.errors));
}

test('every component at its defaults is valid, as written and as saved', async () => {
  for (const { id, key, family, fields } of table) {
    const values = {};
    for (const { name, property } of fields) {
      const value = property.default ?? { string: '', strings: [] }[property.type] ?? null;
      const [outer, inner] = name.split('.');
      const written = property.type === 'padding' ? value[0] : value;
      values[outer] = inner ? { ...values[outer], [inner]: written } : written;
    }
    const component = { [key]: values };
    const scene = withNode(
      id ? (family === 'effect' ? { effects: [component] } : component) : values,
    );
    assertValid(scene);
    assertValid((await ui.load(scene)).toJSON());
  }
});

test('every kind of asset and every form of value is valid', async () => {
  const scene = {
    $schema: './node_modules/tenter/dist/scene.schema.json',
    version: 1,
    sprites: {
      a: { src, rect: [0, 0, 4, 4], trim: [1, 1, 1, 1], rotated: true, filterMode: 'point' },
    },
    spriteSheets: {
      b: { ...sheetOf(), prefix: 'b/', frames: { 'plain.png': { border: [1, 1, 1, 1] } } },
    },
    fonts: {
      c: { ...fonts.bold, weight: 700, display: 'block', fallbacks: [{ family: 'serif' }] },
    },
    templates: { row: { image: { color: 'red' }, children: [{ name: 'Label', text: {} }] } },
    root: {
      verticalLayoutGroup: { padding: { left: 3 } },
      children: [
        {
          template: 'row',
          image: null,
          roundedRect: { cornerRadius: 4 },
          overrides: { Label: { active: false } },
        },
        {
          offsetMin: [1, 2],
          canvasGroup: { alpha: 7 },
          dropdown: { options: ['a', { text: 'b' }] },
        },
      ],
    },
  };
  assertValid(scene);
  assertValid((await ui.load(scene)).toJSON());
});

test('the scene in the manual is valid', () => {
  const page = readFileSync(inProject('docs/scenes.md'), 'utf8');
  assertValid(JSON.parse(/```json\n(.*?)```/s.exec(page)[1]));
});

test('what the loader refuses for its form is not valid', async () => {
  const scenes = [
    { version: 2, root: {} },
    { version: 1 },
    ...[
      { imgae: {} },
      { image: { type: 'slice' } },
      { image: { color: [255, 0, 0, 1] } },
      { image: {}, text: {} },
      { button: {}, toggle: {} },
      { button: { colors: { normal: 'red' } } },
      { pivot: [1] },
      { rotation: 1e13 },
      { canvas: { sortingOrder: 0.5 } },
      { canvas: { sortingOrder: 40_000 } },
      { gridLayoutGroup: { padding: { up: 1 } } },
      { effects: [{ shadow: {}, outline: {} }] },
      { effects: [{ shadow: null }] },
      { overrides: {} },
      { children: {} },
    ].map(withNode),
    ...[
      { sprites: { a: {} } },
      { sprites: { a: { src, pixelsPerUnit: 0 } } },
      { spriteSheets: { a: { src, rect: [0, 0, 1, 1] } } },
      { fonts: { a: { ...fonts.bold, family: 'serif' } } },
      { fonts: { a: { family: 'serif', fallbacks: [{ family: 'serif', weight: 700 }] } } },
      { templates: { a: { image: 3 } } },
    ].map(withAssets),
  ];
  for (const scene of scenes) {
    const shown = JSON.stringify(scene).slice(0, 200);
    assert.equal(validate(scene), false, shown);
    await assert.rejects(ui.load(scene), { name: 'TenterError' }, shown);
  }
});
