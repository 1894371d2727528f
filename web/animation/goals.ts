/** Reads what a tween is to move, and checks each value as a setter would. */
import { isRecord } from '../core/checks.js';
import { unexpected, unknownKey } from '../core/errors.js';
import type { Key, Pointer } from '../core/exports.js';
import { addComponent } from '../scene/apply.js';
import { type Field, keyedComponents, keyOf, nodeFields, offsetKeys } from '../scene/schema.js';
import { effectsOf } from '../scene/structure.js';
import { Undo } from '../scene/undo.js';
import { writeField } from '../scene/values.js';
import type { World } from '../scene/world.js';

/** How many numbers each type that can be tweened holds. */
export const channelCounts: Record<string, number> = {
  integer: 1,
  number: 1,
  vector2: 2,
  vector4: 4,
  corners: 4,
  padding: 4,
  color: 4,
};

export interface Goal {
  /** -1 for plain values. */
  key: Key;
  label: string;
  to: readonly number[];
  from?: readonly number[];
  /** Only `from` names it. */
  isReturn?: boolean;
}

type Visit = (key: Key, field: Field, value: unknown) => void;

function visitFields(
  world: World,
  node: Pointer,
  visit: Visit,
  fields: Map<string, Field>,
  values: unknown,
  label: string,
  effectIndex = 0,
  prefix = '',
): void {
  if (!isRecord(values)) throw world.errorAt(node, unexpected(label, values, 'an object'));
  for (const [name, value] of Object.entries(values)) {
    const field = fields.get(prefix + name);
    if (value === undefined) continue;
    if (field && field.type in channelCounts) visit(keyOf(field, effectIndex), field, value);
    else if (field || (fields === nodeFields && offsetKeys.includes(name as 'offsetMin'))) {
      const advice = field
        ? 'only numbers, vectors and colours can'
        : 'tween offset, or anchoredPosition and sizeDelta';
      throw world.errorAt(node, `tween: ${field?.label ?? name} cannot be tweened; ${advice}`);
    } else if (isRecord(value) && !prefix && fields !== nodeFields) {
      visitFields(world, node, visit, fields, value, label, effectIndex, `${name}.`);
    } else {
      const known = [...fields.values()].filter(({ type }) => type in channelCounts);
      const names = known.map((each) => each.name);
      throw world.errorAt(node, unknownKey(`tween: ${label}.${prefix}${name}`, names));
    }
  }
}

/** A missing component is added, as `set` would add it. */
function visitNode(world: World, node: Pointer, properties: unknown, undo: Undo, visit: Visit) {
  if (!isRecord(properties))
    throw world.errorAt(node, unexpected("tween's argument", properties, 'an object'));
  for (const [key, values] of Object.entries(properties)) {
    const component = keyedComponents.get(key);
    if (values === undefined) continue;
    if (key === 'effects' && Array.isArray(values)) {
      const effects = effectsOf(world, node);
      for (const [index, item] of values.entries()) {
        const { key: name = '', fields = new Map() } = effects[index] ?? {};
        if (!isRecord(item) || Object.keys(item).length)
          visitFields(world, node, visit, fields, item?.[name], `effects[${index}].${name}`, index);
      }
    } else if (component) {
      if (!world.exports.hasComponent(node, component.id))
        addComponent({ world, node, undo }, component);
      visitFields(world, node, visit, component.fields, values, key);
    } else visitFields(world, node, visit, nodeFields, { [key]: values }, 'node');
  }
}

function presentNumbers(world: World, node: Pointer, key: Key): readonly number[] {
  world.exports.getNumbers(node, key);
  return world.results(4);
}

/** Writing the value checks and converts it just as a setter would. Then the old one goes back. */
function numbersOf(world: World, node: Pointer, key: Key, field: Field, value: unknown) {
  const trial = new Undo(world, node);
  trial.beforeWriting(field, key);
  writeField(world, node, key, field, value);
  const numbers = field.isRequest ? [value as number].flat() : presentNumbers(world, node, key);
  trial.takeBack();
  return numbers;
}

/** A property that only `from` names goes to the value that it has now. */
export function goalsOf(
  world: World,
  node: Pointer,
  properties: unknown,
  from: unknown,
  undo: Undo,
): Goal[] {
  const goals: Goal[] = [];
  visitNode(world, node, properties, undo, (key, field, value) => {
    goals.push({ key, label: field.label, to: numbersOf(world, node, key, field, value) });
  });
  visitNode(world, node, from ?? {}, undo, (key, field, value) => {
    const known = goals.find((goal) => goal.key === key);
    const goal = known ?? {
      key,
      label: field.label,
      to: presentNumbers(world, node, key),
      isReturn: true,
    };
    goal.from = numbersOf(world, node, key, field, value);
    if (!known) goals.push(goal);
  });
  return goals;
}
