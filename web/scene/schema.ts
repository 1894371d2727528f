/** The property table at run time. Ids are positions in it, as they are in C. */
import type { Family, Property } from '../../properties/declaration.js';
import { fieldTypes, packedTable } from '../generated/table.js';

export type FieldType = Property['type'];

/** An enum's values, or the range outside which a number is refused. */
type Detail = readonly string[] | readonly [number, number];

export interface Field {
  id: number;
  name: string;
  /** How messages name it: "image.type", or "pivot" for the node's own. */
  label: string;
  /** The keys that lead to it in a description, or in an item of its `effects`. */
  path: readonly string[];
  isOfEffect: boolean;
  type: FieldType;
  detail?: Detail;
  isRequest?: true;
}

export interface Component {
  id: number;
  key: string;
  family?: Family;
  computed?: string;
  /** The id of its first field. The rest follow. */
  firstId: number;
  /** A field of a nested object is under a name such as "colors.normalColor". */
  fields: Map<string, Field>;
  /** The names of its nested objects, such as "colors". */
  objects: Set<string>;
}

let nextId = 0;

/**
 * A row is `key,family,computed`, then `name,type,...detail` for each field. `name!` is a request.
 * A component that this build lacks has no fields, only a fourth cell with their count.
 */
export const components: readonly Component[] = packedTable.split(';').map((row, id) => {
  const [[key = '', family, computed, skipped = 0] = [], ...cells] = row
    .split(' ')
    .map((cell) => cell.split(','));
  const fields = new Map<string, Field>();
  const firstId = nextId;
  const objects = new Set<string>();
  nextId += Number(skipped);
  for (const [marked = '', typeIndex = 0, ...words] of cells) {
    const name = marked.replace('!', '');
    const label = id ? `${key}.${name}` : name;
    const type = fieldTypes[Number(typeIndex)] as FieldType;
    const detail = type === 'enum' || type === 'json' ? words : words.map(Number);
    if (name.includes('.')) objects.add(name.slice(0, name.indexOf('.')));
    fields.set(name, {
      id: nextId++,
      name,
      label,
      path: label.split('.'),
      isOfEffect: family === 'effect',
      type,
      detail: words.length ? (detail as Detail) : undefined,
      isRequest: name !== marked || undefined,
    });
  }
  return {
    id,
    key,
    family: (family || undefined) as Family | undefined,
    computed,
    firstId,
    fields,
    objects,
  };
});

const allFields = components.flatMap(({ fields }) => [...fields.values()]);
/** It has holes for the components that this build lacks. */
export const fieldsById = new Array<Field>(nextId);
for (const field of allFields) fieldsById[field.id] = field;
export const fieldsByLabel = new Map(allFields.map((field) => [field.label, field]));

export function valueIn(description: unknown, { path }: Field): unknown {
  let value = description;
  for (const key of path) value = (value as Record<string, unknown> | undefined)?.[key];
  return value;
}

const byKey = (list: Component[]) => new Map(list.map((component) => [component.key, component]));

export const nodeComponent = components[0] as Component;
export const nodeFields = nodeComponent.fields;
export const effects = byKey(components.filter(({ family }) => family === 'effect'));
/** The components that are keys of a node. */
export const keyedComponents = byKey(components.filter(({ id, key }) => id && !effects.has(key)));

export const nodeField = (name: string): Field => nodeFields.get(name) as Field;

/** The keys of the component, or with a `prefix` such as "colors.", of an object in it. */
export function keysIn({ fields }: Component, prefix = ''): string[] {
  const names = [...fields.keys()].filter((name) => name.startsWith(prefix));
  return [...new Set(names.map((name) => name.slice(prefix.length).replace(/\..*/, '')))];
}

/** Not stored: they are worked out from anchoredPosition, sizeDelta and pivot. */
export const offsetKeys = ['offsetMin', 'offsetMax'] as const;

export const keyOf = (field: Field, effectIndex: number): number => (effectIndex << 16) | field.id;

export const fieldOf = (key: number): Field => fieldsById[key & 0xffff] as Field;

export const firstKeyOf = ({ firstId }: Component, effectIndex: number): number =>
  (effectIndex << 16) | firstId;
