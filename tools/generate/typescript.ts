/** Turns the property table into TypeScript. */

import type { Property } from '../../properties/declaration.ts';
import type { Build } from './builds.ts';
import { pascal } from './names.ts';
import { type Entry, enumerations, type Field, table } from './table.ts';

type Types = readonly [read: string, written: string];

const types: Record<Exclude<Property['type'], 'enum'>, Types> = {
  boolean: ['boolean', 'boolean'],
  integer: ['number', 'number'],
  number: ['number', 'number'],
  string: ['string', 'string'],
  strings: ['readonly string[]', 'readonly (string | {\n/** The string. */\ntext: string })[]'],
  json: ['unknown', 'unknown'],
  node: ['UINode | null', 'UINode | string | null'],
  vector2: ['Vector2', 'Vector2 | Numbers'],
  vector4: ['Vector4', 'Vector4 | Numbers'],
  corners: ['Vector4', 'Vector4 | Numbers | number'],
  padding: ['Padding', 'Optional<Padding> | number'],
  color: ['Vector4', 'Color'],
  sprite: ['string | null', 'string | null'],
  font: ['string | null', 'string | null'],
  texture: ['string | TextureSource | null', 'string | TextureSource | null'],
};

const objectDocs: Record<string, string> = {
  colors: 'the tint of each state',
  spriteState: 'the sprite of each state, for the spriteSwap transition',
  scales: 'the scale of each state, for the tween transition',
  navigation: 'where keys and gamepads go from here',
};

const savedCalls = 'readonly SavedCall[] | null';

function typesOf(property: Property): Types {
  if (property.shape) return [savedCalls, savedCalls];
  const format = `Formats.${property.compiled} | null`;
  if (property.compiled) return [format, format];
  return property.type === 'enum' ? [property.of.name, property.of.name] : types[property.type];
}

function comment({ property }: Field): string {
  const initial =
    'default' in property && !property.isRequest
      ? ` @default ${JSON.stringify(property.default)}`
      : '';
  return `  /** ${property.doc}${initial} */\n`;
}

/** Fields such as `colors.normalColor`, by the object that holds them. The key '' has the rest. */
function byObject(fields: Field[]): Map<string, Field[]> {
  const objects = new Map<string, Field[]>([['', []]]);
  for (const field of fields) {
    const [name = '', object = ''] = field.name.split('.').reverse();
    objects.set(object, [...(objects.get(object) ?? []), { ...field, name }]);
  }
  return objects;
}

function interfaces(name: string, doc: string, fields: Field[], base = '', nested: string[] = []) {
  const members = [
    ...fields.map((field) => ({
      key: field.name,
      note: comment(field),
      types: typesOf(field.property),
    })),
    ...nested.map((key) => ({
      key,
      note: `  /** Holds ${objectDocs[key]}. Fields left out stay as they are. */\n`,
      types: [`${pascal(key)}Component`, `${pascal(key)}Fields`],
    })),
  ];
  const described = members.map(
    ({ key, note, types }) => `${note}  ${key}?: ${types[1]} | undefined;\n`,
  );
  const live = members.map(
    ({ key, note, types }) =>
      `${note}  get ${key}(): ${types[0]};\n  set ${key}(value: ${types[1]});\n`,
  );
  return `/** ${doc} */
export interface ${name}Fields {\n${described.join('')}}

/** ${doc} */
export interface ${name}Component${base} {\n${live.join('')}}
`;
}

function interfacesOf({ key, doc, fields, computed }: Entry): string[] {
  const [[, own] = ['', []], ...nested] = byObject(fields);
  const base = computed ? ` extends Computed.${computed}` : '';
  return [
    interfaces(
      pascal(key),
      doc,
      own,
      base,
      nested.map(([object]) => object),
    ),
    ...nested.map(([object, each]) =>
      interfaces(pascal(object), 'Fields left out stay as they are.', each),
    ),
  ];
}

const tweenable = ['integer', 'number', 'vector2', 'vector4', 'corners', 'padding', 'color'];

/** The part of a component's description that can be tweened, if there is any. */
function tweenedPart(name: string, fields: Field[]): string {
  const objects = byObject(fields.filter(({ property }) => tweenable.includes(property.type)));
  const parts = [...objects].flatMap(([object, each]) => {
    const keys = each.map((field) => `'${field.name}'`).join(' | ');
    const picked = `Pick<${object ? pascal(object) : name}Fields, ${keys}>`;
    if (!keys) return [];
    return object ? `{\n/** Holds ${objectDocs[object]}. */\n${object}?: ${picked} }` : picked;
  });
  return parts.join(' & ');
}

function tweenProperties(): string {
  const membersOf = (entries: Entry[]): string =>
    entries
      .map(({ key, doc, fields }) => ({ key, doc, type: tweenedPart(pascal(key), fields) }))
      .filter(({ type }) => type)
      .map(({ key, doc, type }) => `  /** ${doc} */\n  ${key}?: ${type};\n`)
      .join('');
  const [node, ...rest] = table as [Entry, ...Entry[]];
  return `/** The numbers, vectors and colours of a node and its components. */
export interface TweenProperties extends ${tweenedPart('Node', node.fields)} {
${membersOf(rest.filter(({ family }) => family !== 'effect'))}
  /** One for each of the node's effects, in order. An empty object leaves that one alone. */
  effects?: readonly {\n${membersOf(rest.filter(({ family }) => family === 'effect'))}}[];
}`;
}

export function typesModule(): string {
  const effects = table.filter((entry) => entry.family === 'effect');
  const keyed = table.filter((entry) => entry.id > 0 && entry.family !== 'effect');
  const members = (line: (key: string, name: string) => string): string =>
    keyed.map(({ key, doc }) => `  /** ${doc} */\n  ${line(key, pascal(key))};\n`).join('');
  const effectUnion = (suffix: string): string =>
    effects
      .map(({ key, doc }) => `{\n  /** ${doc} */\n  readonly ${key}: ${pascal(key)}${suffix} }`)
      .join(' | ');
  return [
    "import type * as Formats from '../animation/formats.js';",
    "import type * as Computed from '../scene/computed.js';",
    "import type { UINode } from '../scene/node.js';",
    "import type { Color, Numbers, Optional, Padding, TextureSource, Vector2, Vector4 } from '../scene/value-types.js';\n",
    "import type { SavedCall } from '../scene/saved-calls.js';",
    ...enumerations.map(
      ({ name, values }) => `export type ${name} = ${values.map((v) => `'${v}'`).join(' | ')};`,
    ),
    ...new Set(table.flatMap(interfacesOf)),
    `export interface ComponentFields {\n${members((key, name) => `${key}?: ${name}Fields | null | undefined`)}}`,
    '/** A component that the node lacks reads as undefined. */',
    `export interface Components {\n${members((key, name) => `readonly ${key}: ${name}Component`)}}`,
    tweenProperties(),
    `export type EffectFields = ${effectUnion('Fields')};`,
    `export type Effect = ${effectUnion('Component')};\n`,
  ].join('\n');
}

/** The part of the table that the JavaScript API needs at run time. */
export function tableModule(build: Build): string {
  const types = [
    ...new Set(['number', ...table.flatMap(({ fields }) => fields.map((it) => it.property.type))]),
  ];
  const cell = (...words: unknown[]): string => {
    const odd = words.find((word) => /[,; ]/.test(`${word}`));
    if (odd) throw new Error(`"${odd}" holds one of the table's separators`);
    return words.join().replace(/,+$/, '');
  };
  const rows = table.map((entry) => {
    const { key, family, computed, fields } = entry;
    if (!build.hasComponent(entry)) return cell(key, family, '', fields.length);
    const cells = fields.map(({ name, property }) => {
      const detail =
        property.type === 'enum'
          ? property.of.values
          : property.shape
            ? [property.shape]
            : (property.range ?? []);
      return cell(
        name + (property.isRequest ? '!' : ''),
        types.indexOf(property.type) || '',
        ...detail,
      );
    });
    return [cell(key, family, computed), ...cells].join(' ');
  });
  const absent = build.absent.flatMap(({ properties = [] }) => properties);
  return `export const fieldTypes = ${JSON.stringify(types)} as const;

/** See web/scene/schema.ts. */
export const packedTable: string = ${JSON.stringify(rows.join(';'))};

/** The labels of the fields that take only their default in this build. */
export const absentFields: readonly string[] = ${JSON.stringify(absent)};
`;
}

/** For entry points that load none of the core: the keys of a node that the table defines. */
export function keysModule(): string {
  const keys = table.flatMap(({ id, key, family, fields }) =>
    id === 0 ? fields.map(({ name }) => name) : family === 'effect' ? [] : [key],
  );
  return `export const tableKeys: readonly string[] = ${JSON.stringify(keys)};\n`;
}
