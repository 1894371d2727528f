/** Writes a description's properties and components to one node. */

import { isRecord } from '../core/checks.js';
import { unexpected, unknownKey } from '../core/errors.js';
import type { Key, Pointer } from '../core/exports.js';
import { componentHooks } from '../core/features.js';
import {
  type Component,
  effects,
  type Field,
  keyedComponents,
  keyOf,
  keysIn,
  nodeField,
  nodeFields,
  offsetKeys,
} from './schema.js';
import { Undo } from './undo.js';
import { writeField, writeOffset } from './values.js';
import type { World } from './world.js';

export const settableKeys = [
  ...nodeFields.keys(),
  ...offsetKeys,
  ...keyedComponents.keys(),
  'effects',
];

/** `undo` is null for a new node, which is destroyed instead if anything fails. */
export interface Target {
  world: World;
  node: Pointer;
  undo: Undo | null;
  /** For `update`: whether to leave the field as it is. */
  skips?(field: Field, key: Key, value: unknown): boolean;
}

function write(target: Target, field: Field, value: unknown, effectIndex = 0): void {
  const { world, node, undo } = target;
  const key = keyOf(field, effectIndex);
  if (target.skips?.(field, key, value)) return;
  undo?.beforeWriting(field, key);
  writeField(world, node, key, field, value);
}

export function applyFields(
  target: Target,
  component: Component,
  values: unknown,
  prefix: string,
  index: number,
): void {
  const { world, node } = target;
  if (!isRecord(values)) {
    throw world.errorAt(
      node,
      unexpected(`${component.key}.${prefix}`.slice(0, -1), values, 'an object'),
    );
  }
  for (const name in values) {
    const field = component.fields.get(prefix + name);
    const value = values[name];
    if (!field && !component.objects.has(prefix + name)) {
      throw world.errorAt(
        node,
        unknownKey(`${component.key}.${prefix}${name}`, keysIn(component, prefix)),
      );
    }
    if (value === undefined) continue;
    if (field) write(target, field, value, index);
    else applyFields(target, component, value, `${name}.`, index);
  }
}

function applyListeners({ world, node, undo }: Target, listeners: unknown): void {
  const { subscriptions } = world.events;
  for (const added of subscriptions.makeAll(node, listeners)) {
    subscriptions.add(node, added);
    undo?.onFailure(() => subscriptions.remove(node, added));
  }
}

/** For a component that the node lacks, or for another effect. */
export function addComponent({ world, node, undo }: Target, component: Component): void {
  const { id, key } = component;
  if (key === 'mask' && !world.canMask) {
    const advice = 'let createUI make the context, or ask getContext for { stencil: true }';
    throw world.errorAt(node, `mask needs a stencil buffer; ${advice}`);
  }
  componentHooks[key]?.beforeAdding?.(world, node);
  world.check(world.exports.addComponent(node, id), node, key);
  undo?.afterAdding(component);
}

function applyComponent(target: Target, component: Component, values: unknown, index = 0): void {
  const { world, node, undo } = target;
  if (!undo || !world.exports.hasComponent(node, component.id)) addComponent(target, component);
  applyFields(target, component, values, '', index);
}

function applyEffects({ world, node, undo }: Target, list: unknown): void {
  if (!Array.isArray(list)) throw world.errorAt(node, unexpected('effects', list, 'an array'));
  undo?.beforeReplacingEffects();
  for (const { id } of effects.values()) world.exports.removeComponent(node, id);
  for (const [index, item] of list.entries()) {
    const [key, ...others] = isRecord(item) ? Object.keys(item) : [];
    if (key === undefined || others.length) {
      const expected = 'an object with one key, such as { "shadow": {} }';
      throw world.errorAt(node, unexpected(`effects[${index}]`, item, expected));
    }
    const effect = effects.get(key);
    if (!effect) throw world.errorAt(node, unknownKey(`effects[${index}].${key}`, effects.keys()));
    applyComponent({ world, node, undo: null }, effect, item[key], index);
  }
}

function applyOffset({ world, node, undo }: Target, corner: number, value: unknown): void {
  for (const field of [nodeField('sizeDelta'), nodeField('anchoredPosition')]) {
    undo?.beforeWriting(field, field.id);
  }
  writeOffset(world, node, corner, value);
}

/** Leaves `name`, `children`, `key` and `keep` to the caller. */
export function applyProperties(target: Target, properties: Record<string, unknown>): void {
  // Descriptions come in many shapes, and only for-in reads their values without a lookup.
  for (const key in properties) {
    const value = properties[key];
    if (value === undefined || key === 'name' || key === 'children') continue;
    const field = nodeFields.get(key);
    const component = field ? undefined : keyedComponents.get(key);
    if (field) write(target, field, value);
    else if (component) value === null || applyComponent(target, component, value);
    else if (key === 'effects') applyEffects(target, value ?? []);
    else if (key === 'on') applyListeners(target, value);
    else if (key !== 'key' && key !== 'keep' && !settableKeys.includes(key)) {
      throw target.world.errorAt(target.node, unknownKey(key, [...settableKeys, 'on', 'children']));
    }
  }
  // They depend on the pivot, so they go last, wherever they were written.
  if (properties.offsetMin !== undefined) applyOffset(target, 0, properties.offsetMin);
  if (properties.offsetMax !== undefined) applyOffset(target, 1, properties.offsetMax);
}

function removeNulls({ world, node, undo }: Target, properties: Record<string, unknown>): void {
  for (const key in properties) {
    const component = properties[key] === null && keyedComponents.get(key);
    if (component && world.exports.hasComponent(node, component.id)) {
      undo?.beforeRemoving(component);
      world.check(world.exports.removeComponent(node, component.id), node, key);
    }
  }
}

/** Changes an existing node: all of it, or nothing. */
export function editNode(world: World, node: Pointer, properties: unknown): void {
  if (!isRecord(properties)) {
    throw world.errorAt(node, unexpected("set's argument", properties, 'an object'));
  }
  if (properties.children !== undefined) {
    throw world.errorAt(node, 'children cannot be set; use add, destroy or setParent');
  }
  if (properties.key !== undefined || properties.keep !== undefined) {
    throw world.errorAt(node, 'key and keep cannot be set; they are for add and update');
  }
  const undo = new Undo(world, node);
  const target = { world, node, undo };
  undo.guard(() => {
    removeNulls(target, properties); // first, so that one graphic can replace another
    applyProperties(target, properties);
    for (const key in properties) componentHooks[key]?.afterEditing?.(world, node);
    // Last, so that an error names the node as the caller knows it.
    if (properties.name !== undefined) write(target, nodeField('name'), properties.name);
  });
}
