/** Turns the property table into TypeScript. */
import type { Property } from '../../properties/declaration.ts';
import { pascal } from './names.ts';
import { type Entry, enumerations, type Field, table } from './table.ts';

type Types = readonly [read: string, written: string];

const types: Record<Exclude<Property['type'], 'enum'>, Types> = {
  boolean: ['boolean', 'boolean'],
  integer: ['number', 'number'],
  number: ['number', 'number'],
  string: ['string', 'string'],
  vector2: ['Vector2', 'Vector2'],
  vector4: ['Vector4', 'Vector4'],
  corners: ['Vector4', 'Vector4 | number'],
  padding: ['Padding', 'Partial<Padding> | number'],
  color: ['Vector4', 'Color'],
  sprite: ['string | null', 'string | null'],
  font: ['string | null', 'string | null'],
  texture: ['string | TextureSource | null', 'string | TextureSource | null'],
};

const typesOf = (property: Property): Types =>
  property.type === 'enum' ? [property.of.name, property.of.name] : types[property.type];

function comment({ property }: Field): string {
  const initial = 'default' in property ? ` @default ${JSON.stringify(property.default)}` : '';
  return `  /** ${property.doc}${initial} */\n`;
}

function interfaces(entry: Entry): string {
  const name = pascal(entry.key);
  const described = entry.fields.map(
    (field) => `${comment(field)}  ${field.name}?: ${typesOf(field.property)[1]};\n`,
  );
  const live = entry.fields.map((field) => {
    const [read, written] = typesOf(field.property);
    return `${comment(field)}  get ${field.name}(): ${read};\n  set ${field.name}(value: ${written});\n`;
  });
  const base = entry.computed ? ` extends Computed.${entry.computed}` : '';
  return `/** ${entry.doc} */
export interface ${name}Fields {\n${described.join('')}}

/** ${entry.doc} */
export interface ${name}Component${base} {\n${live.join('')}}
`;
}

export function typesModule(): string {
  const effects = table.filter((entry) => entry.family === 'effect');
  const keyed = table.filter((entry) => entry.id > 0 && entry.family !== 'effect');
  const members = (line: (key: string, name: string) => string): string =>
    keyed.map(({ key, doc }) => `  /** ${doc} */\n  ${line(key, pascal(key))};\n`).join('');
  const effectUnion = (suffix: string): string =>
    effects.map(({ key }) => `{ readonly ${key}: ${pascal(key)}${suffix} }`).join(' | ');
  return [
    "import type * as Computed from '../scene/computed.js';",
    "import type { Color, Padding, TextureSource, Vector2, Vector4 } from '../scene/value-types.js';\n",
    ...enumerations.map(
      ({ name, values }) => `export type ${name} = ${values.map((v) => `'${v}'`).join(' | ')};`,
    ),
    ...table.map(interfaces),
    `export interface ComponentFields {\n${members((key, name) => `${key}?: ${name}Fields | null`)}}`,
    '/** A component that the node lacks reads as undefined. */',
    `export interface Components {\n${members((key, name) => `readonly ${key}: ${name}Component`)}}`,
    `export type EffectFields = ${effectUnion('Fields')};`,
    `export type Effect = ${effectUnion('Component')};\n`,
  ].join('\n');
}

/** The part of the table that the JavaScript API needs at run time. */
export function tableModule(): string {
  const rows = table.map(({ key, family, computed, fields }) => ({
    key,
    family,
    computed,
    fields: fields.map(({ name, property }) => {
      const detail = property.type === 'enum' ? property.of.values : property.range;
      return [name, property.type, ...(detail ? [detail] : [])];
    }),
  }));
  return `import type { ComponentRow } from '../scene/schema.js';

export const componentRows: readonly ComponentRow[] = ${JSON.stringify(rows)};
`;
}
