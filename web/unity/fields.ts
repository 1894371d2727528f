/** Converts a component by the property table, which has uGUI's names, types and defaults. */
import { selectableProperties } from '../../properties/controls.js';
import { flag, type Properties, type Property } from '../../properties/declaration.js';
import { graphicProperties } from '../../properties/graphics.js';
import { components } from '../../properties/index.js';
import type { Json, NodeConversion } from './conversion.js';
import { Field, type UnityObject } from './objects.js';
import { readValue, writeValue } from './values.js';

const inherited: Record<string, Properties> = {
  graphic: graphicProperties,
  selectable: selectableProperties,
};

const enabled = flag(true, [], '');

/** `colors.normalColor` is saved as `m_Colors.m_NormalColor`. */
const savedName = (name: string): string =>
  name.replace(/(^|\.)(\w)/g, (_, dot: string, first: string) => `${dot}m_${first.toUpperCase()}`);

const table = new Map(
  components.map(({ key, family, properties }) => {
    const all = { ...(key !== 'node' && { enabled }), ...properties, ...inherited[family ?? ''] };
    const fields = Object.entries(all).map(([name, property]) => ({
      name,
      property,
      saved: savedName(name),
    }));
    return [key, { family, fields }];
  }),
);

/** A node has one component of each slot. */
export const slotOf = (key: string): string => table.get(key)?.family ?? key;

/** Undefined for an effect's, which no path leads to. */
export const propertyOf = (key: string, name: string): Property | undefined =>
  slotOf(key) === 'effect'
    ? undefined
    : table.get(key)?.fields.find((field) => field.name === name)?.property;

/** TextMeshPro starts its fields' names with a small letter, and uGUI with a capital. */
export const propertySavedAs = (key: string, field: string) =>
  table.get(key)?.fields.find(({ saved }) => saved.toLowerCase() === field.toLowerCase());

/** Leaves out every property that starts so. */
export const without = (key: string, ...prefixes: string[]): Json =>
  Object.fromEntries(
    (table.get(key)?.fields ?? [])
      .filter(({ name }) => prefixes.some((prefix) => name.startsWith(prefix)))
      .map(({ name }) => [name, undefined]),
  );

/**
 * Each property is read from the field of its own name, unless `special` has it: as another field,
 * as a value that has been worked out, or as undefined to leave it out.
 */
export function convertFields(
  at: NodeConversion,
  key: string,
  object: UnityObject | undefined,
  special: Json = {},
): Json {
  const json: Json = {};
  for (const { name, property, saved } of table.get(key)?.fields ?? []) {
    const given =
      name in special ? special[name] : property.isRequest ? undefined : object?.get(saved);
    if (given === undefined) continue;
    const label = key === 'node' ? name : `${key}.${name}`;
    const read = given instanceof Field ? readValue(at, label, property, given) : given;
    const value = writeValue(at, label, property, read);
    if (value === undefined) continue;
    const [outer = '', inner] = name.split('.');
    json[outer] = inner ? { ...(json[outer] as Json), [inner]: value } : value;
  }
  return json;
}
