/** Keeps passwords out of saved scenes and error messages. */
import type { Pointer } from '../core/exports.js';
import type { Field } from '../scene/schema.js';
import type { World } from '../scene/world.js';
import { password, readField } from './field.js';

/** Half-way through an edit, it is not yet known whether the field is a password. */
export const mayBeSecret = ({ label }: Field): boolean => label === 'inputField.text';

export const isSecret = (world: World, node: Pointer, field: Field): boolean =>
  mayBeSecret(field) && readField(world, node).inputType === password;
