/** Turns the property table into C. */
import type { Dirt, Properties, Property } from '../../properties/declaration.ts';
import { events } from '../../properties/events.ts';
import { errors, largestNumber, limits } from '../../properties/limits.ts';
import { type Build, forEachBuild } from './builds.ts';
import { constant, pascal, snake } from './names.ts';
import { baseOf, bases, type Entry, enumerations, type Field, table } from './table.ts';

interface Storage {
  kind: string;
  type: string;
  count: number;
  /** Members are sorted by this, so that structs have no holes. */
  alignment: number;
}

const doubles = (count: number): Storage => ({
  kind: 'number',
  type: 'double',
  count,
  alignment: 8,
});
const single = (kind: string, type: string, alignment: number): Storage => ({
  kind,
  type,
  count: 1,
  alignment,
});

const storage: Record<Property['type'], Storage> = {
  boolean: single('byte', 'bool', 1),
  enum: single('byte', 'uint8_t', 1),
  integer: single('integer', 'int32_t', 4),
  number: doubles(1),
  vector2: doubles(2),
  vector4: doubles(4),
  corners: doubles(4),
  padding: doubles(4),
  color: doubles(4),
  string: single('string', 'TnString', 4),
  strings: single('string', 'TnString', 4),
  json: single('string', 'TnString', 4),
  node: single('node', 'TnNodeId', 4),
  sprite: single('sprite', 'struct TnSprite *', 4),
  texture: single('sprite', 'struct TnSprite *', 4),
  font: single('font', 'struct TnFont *', 4),
};

const storageOf = (property: Property): Storage =>
  property.compiled ? single('shared', 'void *', 4) : storage[property.type];

const fields = table.flatMap((entry) => entry.fields.map((field) => ({ entry, field })));
const structOf = (entry: Entry): string => `Tn${entry.struct ?? pascal(entry.key)}`;
const componentId = (entry: Entry): string => constant('component', entry.key);
const changes: readonly Dirt[] = ['position', 'slot', 'scale', 'traits', 'ink'];
const dirtFlags = (dirt: readonly Dirt[]): string =>
  dirt.map((name) => constant(changes.includes(name) ? 'change' : 'dirty', name)).join(' | ') ||
  '0';
const block = (head: string, lines: string[], tail: string): string =>
  `${head} {\n${lines.map((line) => `    ${line}\n`).join('')}}${tail}\n`;
const cEnum = (name: string, lines: string[]): string =>
  block(`typedef enum ${name}`, lines, ` ${name};`);

/** The public half: limits, and the ids of errors, components, properties and enum values. */
export function idsHeader(): string {
  return [
    '#pragma once\n',
    ...Object.entries(limits).map(([name, value]) => `#define ${constant('max', name)} ${value}`),
    '',
    cEnum('TnError', ['TN_OK,', ...Object.keys(errors).map((key) => `${constant('error', key)},`)]),
    cEnum('TnComponentType', [
      ...table.map((entry) => `${componentId(entry)}, // ${entry.doc}`),
      'TN_COMPONENT_COUNT,',
    ]),
    cEnum('TnProperty', [
      ...fields.map(
        ({ entry, field: { name, property } }) =>
          `${constant(entry.key, name)}, // ${property.type}: ${property.doc}`,
      ),
      'TN_PROPERTY_COUNT,',
    ]),
    ...[...enumerations, { name: 'Event', values: events }].map(({ name, values }) =>
      cEnum(
        name === 'Event' ? 'TnEventType' : `Tn${name}`,
        values.map((value) => `${constant(name, value)},`),
      ),
    ),
  ].join('\n');
}

function struct(name: string, first: string, properties: Properties, state: readonly string[]) {
  const members = Object.entries(properties)
    .filter(([, property]) => !property.isExtra)
    .map(([key, property]) => ({ key: snake(key), ...storageOf(property) }))
    .sort((a, b) => a.alignment - b.alignment)
    .map(({ key, type, count }) => `${type} ${key}${count > 1 ? `[${count}]` : ''}`);
  const lines = [first, ...members, ...state].map((member) => `${member};`);
  return block(`typedef struct ${name}`, lines, ` ${name};`);
}

export function structsHeader(): string {
  const header = 'TnComponent component';
  const structs = table.map((entry) =>
    struct(
      structOf(entry),
      baseOf(entry) ? `Tn${pascal(`${entry.family}`)} ${entry.family}` : header,
      entry.properties,
      entry.state ?? [],
    ),
  );
  return [
    '#pragma once\n\n#include "base/glide_state.h"\n#include "base/utf8.h"\n#include "scene/component_header.h"\n#include "scene/control_state.h"\n',
    ...Object.entries(bases).map(([name, { properties, state }]) =>
      struct(`Tn${pascal(name)}`, header, properties, state),
    ),
    ...new Set(structs),
  ].join('\n');
}

function initialiser({ member, property }: Field): string[] {
  if (!('default' in property) || property.isExtra) return [];
  if (property.isRequest)
    return [`.${member} = ${property.type === 'number' ? 'NAN' : '{NAN, NAN}'},`];
  const value = property.default;
  if (property.type === 'enum') return [`.${member} = ${constant(property.of.name, `${value}`)},`];
  return [`.${member} = ${Array.isArray(value) ? `{${value.join(', ')}}` : value},`];
}

/** A property that the build lacks has room for its default alone. */
function pinnedBounds(property: Property): string {
  let values = 'default' in property ? [property.default].flat() : [];
  if (property.type === 'enum') values = [property.of.values.indexOf(property.default)];
  if (new Set(values).size !== 1) throw new Error('A module can claim only a uniform default.');
  return `{${Array(4).fill(Number(values[0])).join(', ')}},`;
}

function boundsOf(property: Property): string {
  let range = property.range ?? [-largestNumber, largestNumber];
  if (property.type === 'boolean') range = [0, 1];
  if (property.type === 'enum') range = [0, property.of.values.length - 1];
  return `{${[...range, ...(property.clamp ?? range)].join(', ')}},`;
}

/** Ids are the same in every build, so a component that one lacks keeps its rows, left blank. */
function tables(build: Build): string[] {
  const entries = table.filter((entry) => build.hasComponent(entry));
  const boundsIn = (entry: Entry, field: Field): string =>
    (build.hasProperty(entry, field) ? boundsOf : pinnedBounds)(field.property);
  const bounds = [
    ...new Set(entries.flatMap((entry) => entry.fields.map((field) => boundsIn(entry, field)))),
  ];
  // A text without a style is treated as if it had the default one.
  const withDefaults = table.filter((it) => entries.includes(it) || it.key === 'textStyle');
  const defaultsOf = (entry: Entry): string => `${snake(entry.key)}_defaults`;
  const propertyRow = (entry: Entry, field: Field): string => {
    if (!entries.includes(entry)) return `{.component = ${componentId(entry)}},`;
    const { member, property } = field;
    const { kind, count } = storageOf(property);
    const columns = [
      dirtFlags(property.dirties),
      property.isExtra ? 0 : `offsetof(${structOf(entry)}, ${member})`,
      componentId(entry),
      constant('storage', kind),
      count,
      bounds.indexOf(boundsIn(entry, field)),
    ];
    return `{${columns.join(', ')}},`;
  };
  const componentRow = (entry: Entry): string => {
    if (!entries.includes(entry))
      return withDefaults.includes(entry) ? `{.defaults = &${defaultsOf(entry)}},` : '{0},';
    const columns = [
      `&${defaultsOf(entry)}`,
      dirtFlags(entry.dirt),
      `sizeof(${structOf(entry)})`,
      entry.fields[0]?.id,
      entry.fields.length,
      constant('family', entry.family ?? 'none'),
    ];
    return `{${columns.join(', ')}},`;
  };
  return [
    ...withDefaults.map((entry) =>
      block(
        `static const ${structOf(entry)} ${defaultsOf(entry)} =`,
        entry.fields.flatMap(initialiser),
        ';',
      ),
    ),
    block('const TnBounds tn_property_bounds[] =', bounds, ';'),
    block('const TnComponentInfo tn_component_table[] =', table.map(componentRow), ';'),
    block(
      'const TnPropertyInfo tn_property_table[] =',
      fields.map(({ entry, field }) => propertyRow(entry, field)),
      ';',
    ),
  ];
}

export function tableSource(): string {
  const strings = (name: string, values: string[]): string =>
    block(
      `const char *const ${name}[] =`,
      values.map((value) => `${JSON.stringify(value)},`),
      ';',
    );
  return [
    '#include "scene/dirty.h"\n#include "scene/table.h"\n\n#include <math.h>\n#include <stddef.h>\n',
    forEachBuild(tables),
    strings(
      'tn_component_names',
      table.map((entry) => entry.key),
    ),
    strings(
      'tn_property_names',
      fields.map(({ entry, field }) => (entry.id ? `${entry.key}.${field.name}` : field.name)),
    ),
    strings('tn_error_messages', ['', ...Object.values(errors)]),
  ].join('\n');
}
