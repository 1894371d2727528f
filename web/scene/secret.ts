/** Keeps passwords out of saved scenes and error messages. */

import { password, readField } from '../controls/field.js';
import { isRecord } from '../core/checks.js';
import type { Pointer } from '../core/exports.js';
import { type Component, type Field, keyedComponents } from './schema.js';
import { childrenOf } from './structure.js';
import { mayBeSecret } from './values.js';
import type { World } from './world.js';

export const isSecret = (world: World, node: Pointer, field: Field): boolean =>
  mayBeSecret(field) && readField(world, node).inputType === password;

const inputField = keyedComponents.get('inputField') as Component;

/** `node` was built from the description, and knows what that inherits. It may be 0. */
export function dropPasswords(world: World, description: unknown, node: Pointer): void {
  if (!isRecord(description)) return;
  const { inputField: field, children, overrides } = description;
  if (isRecord(field)) {
    const isBuilt = node && world.exports.hasComponent(node, inputField.id);
    const saysSo = /password|pin/.test(`${field.contentType} ${field.inputType}`);
    if (saysSo || (isBuilt && readField(world, node).inputType === password)) delete field.text;
  }
  if (Array.isArray(children)) {
    const built = node ? childrenOf(world, node) : [];
    // They follow the children that a template gave it.
    const own = children.filter(Boolean);
    for (const [index, child] of own.entries())
      dropPasswords(world, child, built.at(index - own.length) ?? 0);
  }
  for (const [path, changes] of Object.entries(overrides ?? {})) {
    const length = world.encode(path);
    dropPasswords(world, changes, node && world.exports.find(node, world.encoded, length));
  }
}
