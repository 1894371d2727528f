/** Turns the property table into a JSON Schema for scene files. */
import type { Property } from '../../properties/declaration.ts';
import { largestNumber, limits } from '../../properties/limits.ts';
import { callsSchema } from './calls-schema.ts';
import { type Entry, type Field, table } from './table.ts';

type Schema = Record<string, unknown>;

const definition = (name: string): Schema => ({ $ref: `#/definitions/${name}` });
const string = { type: 'string' };
const nameOrNull = { type: ['string', 'null'] };

/** Draft 7 ignores whatever stands beside a $ref. */
const described = (description: string, schema: Schema): Schema =>
  schema.$ref ? { description, allOf: [schema] } : { description, ...schema };

const object = (properties: Record<string, Schema>, more: Schema = {}): Schema => ({
  type: 'object',
  properties,
  additionalProperties: false,
  ...more,
});

const tuple = (items: Schema, length: number): Schema => ({
  type: 'array',
  items,
  minItems: length,
  maxItems: length,
});

const mapOf = (values: Schema): Schema => ({ type: 'object', additionalProperties: values });

const numberIn = (minimum = -largestNumber, maximum = largestNumber): Schema => ({
  type: 'number',
  minimum,
  maximum,
});

function schemaOf(property: Property): Schema {
  const number = numberIn(...(property.range ?? []));
  switch (property.type) {
    case 'boolean':
      return { type: 'boolean' };
    case 'integer':
    case 'number':
      return { ...number, type: property.type };
    case 'enum':
      return { enum: property.of.values };
    case 'vector2':
      return tuple(number, 2);
    case 'vector4':
      return tuple(number, 4);
    case 'corners':
      return { anyOf: [number, tuple(number, 4)] };
    case 'padding':
      return {
        anyOf: [number, object({ left: number, right: number, top: number, bottom: number })],
      };
    case 'color':
      return { anyOf: [string, tuple(number, 4)] };
    case 'string':
      return string;
    case 'json':
      return property.shape ? definition(property.shape) : {};
    case 'strings':
      return {
        type: 'array',
        items: { anyOf: [string, object({ text: string }, { required: ['text'] })] },
      };
    case 'node':
    case 'sprite':
    case 'texture':
    case 'font':
      return nameOrNull;
  }
}

function fieldsOf(fields: Field[]): Record<string, Schema> {
  const properties: Record<string, Schema> = {};
  for (const { name, property } of fields) {
    const schema = described(property.doc, schemaOf(property));
    if ('default' in property && !property.isRequest) schema.default = property.default;
    const [key = '', inner] = name.split('.');
    const siblings = properties[key]?.properties as Schema | undefined;
    properties[key] = inner ? object({ ...siblings, [inner]: schema } as never) : schema;
  }
  return properties;
}

const [node, ...components] = table as [Entry, ...Entry[]];
const keyed = components.filter(({ family }) => family !== 'effect');
const effects = components.filter(({ family }) => family === 'effect');

const referencesTo = (entries: Entry[]): Record<string, Schema> =>
  Object.fromEntries(entries.map(({ key }) => [key, definition(key)]));

/** A node has at most one component of each family. */
const exclusions = Object.fromEntries(
  keyed.flatMap(({ key, family }) => {
    const rivals = keyed.filter((other) => family && other.family === family && other.key > key);
    const absent = Object.fromEntries(rivals.map((rival) => [rival.key, { type: 'null' }]));
    const either = [{ [key]: { type: 'null' } }, absent].map((properties) => ({ properties }));
    return rivals.length ? [[key, { anyOf: either }]] : [];
  }),
);

const offset = (corner: string) =>
  described(`The ${corner} corner's offset from its anchor.`, tuple(numberIn(), 2));

const nodeProperties = {
  ...fieldsOf(node.fields),
  offsetMin: offset('bottom-left'),
  offsetMax: offset('top-right'),
  ...referencesTo(keyed),
  effects: described('Mesh effects. Each applies to the whole output of the one before.', {
    type: ['array', 'null'],
    maxItems: limits.effects,
    items: object(referencesTo(effects), { minProperties: 1, maxProperties: 1 }),
  }),
};

const url = (description: string) => described(description, { ...string, minLength: 1 });
const lengths = (description: string) => described(description, tuple(numberIn(0, 1e6), 4));

const spriteSettings = {
  border: lengths('The nine-slice border in pixels: left, bottom, right, top.'),
  pixelsPerUnit: { type: 'number', exclusiveMinimum: 0, maximum: 1e6, default: 100 },
  filterMode: described('point keeps pixel art blocky.', { enum: ['bilinear', 'point'] }),
  wrapMode: described('What a rawImage shows outside 0 to 1.', { enum: ['clamp', 'repeat'] }),
  mipmaps: described('Lets a point-filtered sprite be smoothed as it shrinks.', {
    type: 'boolean',
  }),
};

const sprite = {
  src: url('A PNG, JPEG, WebP, GIF, AVIF or SVG file.'),
  rect: lengths("x, y, width and height in pixels from the file's bottom-left."),
  trim: lengths('The clear margins that a packer cut off: left, bottom, right, top.'),
  rotated: described('The file holds it turned a quarter clockwise.', { type: 'boolean' }),
  ...spriteSettings,
};

const spriteSheet = {
  src: url('A JSON (Hash) or JSON (Array) file from TexturePacker.'),
  image: url('Its picture, in place of the one that the file names.'),
  prefix: described("Goes before each frame's name.", string),
  frames: described('Settings for single frames.', mapOf(object(spriteSettings))),
  ...spriteSettings,
};

const faces = {
  src: url('A TTF, OTF, WOFF or WOFF2 file.'),
  bold: url('Its bold face.'),
  italic: url('Its italic face.'),
  boldItalic: url('Its bold italic face.'),
};

const family = described('A CSS font-family, in place of files.', { ...string, pattern: '\\S' });

const typeface = (more: Record<string, Schema> = {}): Schema => ({
  anyOf: [
    object({ ...faces, ...more }, { required: ['src'] }),
    object({ family, ...more }, { required: ['family'] }),
  ],
});

const font = typeface({
  weight: described('The weight of a variable font or a family.', numberIn(1, 1000)),
  display: described('With swap, loading does not wait for it.', { enum: ['block', 'swap'] }),
  fallbacks: described('Tried in order for each character that the font lacks.', {
    type: 'array',
    items: typeface(),
    maxItems: limits.typefaces - 1,
  }),
});

const scene = {
  $schema: string,
  version: described('The scene format.', { const: 1 }),
  sprites: described('Sprites by name.', mapOf(object(sprite, { required: ['src'] }))),
  spriteSheets: described(
    'Each frame becomes a sprite.',
    mapOf(object(spriteSheet, { required: ['src'] })),
  ),
  fonts: described('Fonts by name.', mapOf(font)),
  templates: described('Subtrees that a node can copy.', mapOf(definition('node'))),
  root: described('The top node. It always has a canvas.', definition('node')),
};

const definitions = {
  calls: callsSchema,
  node: object(
    {
      ...nodeProperties,
      template: described('Starts as a copy of the template of this name.', string),
      overrides: described(
        "Changes to the copy's descendants, by path.",
        mapOf(object(nodeProperties)),
      ),
      key: described('Tells it from its siblings, for update.', { type: ['string', 'number'] }),
      keep: described('Fields that update leaves to other code.', { type: 'array', items: string }),
      assets: described(
        'What this node declares for itself and its descendants.',
        object({ sprites: scene.sprites, fonts: scene.fonts, templates: scene.templates }),
      ),
      children: described('In drawing order.', { type: 'array', items: definition('node') }),
    },
    { dependencies: { ...exclusions, overrides: ['template'] } },
  ),
  ...Object.fromEntries(
    components.map(({ key, doc, family, fields }) => [
      key,
      described(
        doc,
        object(fieldsOf(fields), family === 'effect' ? {} : { type: ['object', 'null'] }),
      ),
    ]),
  ),
};

export const sceneSchema = (): string =>
  `${JSON.stringify({
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'Tenter scene',
    ...object(scene, { required: ['version', 'root'] }),
    definitions,
  })}\n`;
