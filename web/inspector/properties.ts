/** Reads and writes every property of a node by its path. */
import { unexpected } from '../core/errors.js';
import { hints } from '../generated/hints.js';
import type { UINode } from '../index.js';
import {
  effects,
  type Field,
  type FieldType,
  keyedComponents,
  nodeFields,
} from '../scene/schema.js';
import { type Driver, driversOf } from './drivers.js';
import { isHidden, isLocked } from './passwords.js';
import { componentsOf, type View } from './tree.js';

export interface Property {
  /** Such as `pivot`, `image.color` or `effects.0.shadow.effectColor`. */
  path: string;
  /** The start of the path that leads to its component. It is '' for the node's own. */
  owner: string;
  /** The rest of the path, after `owner`. */
  name: string;
  /** The kind of value, as the component reference names it. */
  type: FieldType;
  /** Its line of the component reference. */
  doc: string;
  /** Undefined for a password. */
  value: unknown;
  /** What was written, where a driver has replaced it. */
  authored: unknown;
  /** An enum's values, or the names of the sprites or fonts. */
  choices?: readonly string[];
  /** What decides it in place of the authored value. Empty if nothing does. */
  drivers: Driver[];
  /** True for a password, and for whatever would reveal one. */
  locked: boolean;
}

function fieldsOf(node: UINode): { owner: string; path: string; field: Field }[] {
  const owners = [
    ...componentsOf(node).map((key) => [key, keyedComponents.get(key)?.fields] as const),
    ...node.effects.map((effect, index) => {
      const [key = ''] = Object.keys(effect);
      return [`effects.${index}.${key}`, effects.get(key)?.fields] as const;
    }),
  ];
  return [['', nodeFields] as const, ...owners].flatMap(([owner, fields]) =>
    [...(fields?.values() ?? [])].map((field) => ({
      owner,
      path: owner ? `${owner}.${field.name}` : field.name,
      field,
    })),
  );
}

function locate(node: UINode, path: string): [holder: View, key: string] {
  const steps = path.split('.');
  const key = steps.pop() ?? '';
  return [steps.reduce((holder, step) => holder[step] as View, node as unknown as View), key];
}

function choicesOf({ world }: UINode, { type, detail }: Field): readonly string[] | undefined {
  if (type === 'enum') return detail as readonly string[];
  if (type === 'font') return world.libraries.names('fonts');
  return type === 'sprite' || type === 'texture' ? world.libraries.names('sprites') : undefined;
}

export function authoredValue(node: UINode, { id, type }: Field): unknown {
  const { world, pointer } = node;
  world.exports.getNumbers(pointer, id);
  return type === 'number' ? world.numbers[0] : world.results(2);
}

export const propertiesOf = (node: UINode): Property[] =>
  fieldsOf(node).map(({ owner, path, field }) => {
    const [holder, key] = locate(node, path);
    const value = isHidden(node, path) ? undefined : holder[key];
    const drivers = driversOf(node, path);
    return {
      path,
      owner,
      name: field.name,
      type: field.type,
      doc: hints[field.label] ?? '',
      value,
      authored: drivers.length && !owner ? authoredValue(node, field) : value,
      choices: choicesOf(node, field),
      drivers,
      locked: isLocked(node, path),
    };
  });

export function setProperty(node: UINode, path: string, value: unknown): void {
  const { world, pointer } = node;
  if (!hasProperty(node, path)) {
    throw world.errorAt(pointer, unexpected('the path', path, 'one that `properties` lists'));
  }
  if (isLocked(node, path)) {
    throw world.errorAt(pointer, `${path} cannot be set from the inspector: it guards a password`);
  }
  const [holder, key] = locate(node, path);
  holder[key] = value;
}

export const hasProperty = (node: UINode, path: string): boolean =>
  fieldsOf(node).some((each) => each.path === path);

/** Whether the path stands for a whole component, or for all of the effects. */
export const isWhole = (path: string): boolean => path === 'effects' || keyedComponents.has(path);

export function writePath(node: UINode, path: string, value: unknown): void {
  if (isWhole(path)) node.set({ [path]: value });
  else setProperty(node, path, value);
}

/** As a scene would hold them. */
export function effectsOf(node: UINode): readonly object[] {
  const saved = node.toJSON();
  return ('root' in saved ? saved.root : saved).effects ?? [];
}
