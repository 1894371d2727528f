/** Makes one node's properties and components match a description. */
import { isRecord } from '../core/checks.js';
import type { Key, Pointer } from '../core/exports.js';
import { applyFields, applyProperties, type Target } from './apply.js';
import type { Description } from './build.js';
import { same } from './same.js';
import {
  type Component,
  components,
  type Field,
  fieldOf,
  fieldsByLabel,
  firstKeyOf,
  nodeComponent,
  nodeField,
  valueIn,
} from './schema.js';
import { effectsOf } from './structure.js';
import type { Undo } from './undo.js';
import { codecs, hooksOf, writeField } from './values.js';
import type { World } from './world.js';

/** What the user changes. A description that has one overrules the user. */
export const controlValues = ['toggle.isOn', 'slider.value', 'scrollbar.value', 'dropdown.value'];

/** Written only when the description changes. */
export const isAlwaysKept = (field: Field): boolean =>
  field.isRequest ?? field.label === 'inputField.text';

const empties: Record<string, unknown> = { string: '', strings: [] };

const rangeFields = [
  'slider.minValue',
  'slider.maxValue',
  'slider.wholeNumbers',
  'dropdown.options',
].flatMap((label) => fieldsByLabel.get(label) ?? []);

const plainTypes = ['boolean', 'integer', 'number', 'enum', 'string'];
const lengths: Record<string, number> = { vector2: 2, vector4: 4, color: 4 };

/** Most fields of most updates are as they were, and this spares noting how to take them back. It may miss some. */
function holds(world: World, node: Pointer, key: Key, field: Field, value: unknown): boolean {
  const { type } = field;
  const list = type === 'color' && typeof value === 'string' ? world.parseColor(value) : value;
  if (type === 'json')
    return (
      typeof value === 'object' &&
      !hooksOf(field)?.json?.read && // or C does not hold it as text
      same(value, codecs.json.read(world, node, key, field))
    );
  if (!Array.isArray(list))
    return plainTypes.includes(type) && codecs[type].read(world, node, key, field) === value;
  world.exports.getNumbers(node, key);
  for (let at = 0; at < list.length; at++) if (list[at] !== world.numbers[at]) return false;
  return list.length === lengths[type];
}

export class FieldPatch implements Target {
  constructor(
    readonly world: World,
    readonly node: Pointer,
    readonly undo: Undo,
    private readonly description: Description,
    private readonly previous: Description | undefined,
    /** Steps for when every reference has been written. */
    private readonly lastWrites: (() => void)[],
  ) {}

  /** Undefined stands for the default. */
  private write(field: Field, key: Key, value: unknown): void {
    const { world, node, undo } = this;
    undo.node = node;
    undo.beforeWriting(field, key);
    if (value !== undefined) writeField(world, node, key, field, value);
    else if (!world.exports.resetNumbers(node, key))
      writeField(world, node, key, field, empties[field.type] ?? null);
  }

  /** The control may let go of the node in this very update. */
  private writeUncontrolled(field: Field, key: Key, value: unknown): void {
    const { world, node } = this;
    const channels = world.exports.controlledChannels(node, key);
    if (!channels) this.write(field, key, value);
    else if (field.type === 'vector2') {
      // A scroll view's content, along the axis that does not scroll.
      world.exports.getNumbers(node, key);
      const pick = (stated: unknown, axis: number) =>
        (channels >> axis) & 1 ? world.numbers[axis] : stated;
      const stated = value ?? [0, 0];
      this.write(field, key, Array.isArray(stated) ? stated.map(pick) : stated);
    }
  }

  /** Whether a clip shows another value, over an authored one that is as described. */
  private isUnderClip(field: Field, key: Key, value: unknown): boolean {
    const { world, node } = this;
    const isAsDescribed = () =>
      value === undefined
        ? world.exports.isDefault(node, key) !== 0
        : holds(world, node, key, field, value) ||
          codecs[field.type].read(world, node, key, field) === value;
    return (
      world.exports.isHeld(node, key) !== 0 && world.animation.withAuthored(node, isAsDescribed)
    );
  }

  private isAsBefore(field: Field): boolean {
    return same(valueIn(this.description, field), valueIn(this.previous, field));
  }

  /** Whether the field belongs to the user, to a control, to an animation or to other code. */
  skips(field: Field, key: Key, value: unknown): boolean {
    const { world, node, previous } = this;
    const { label } = field;
    const isValue = controlValues.includes(label);
    if (previous && !field.isOfEffect && this.isAsBefore(field)) {
      // The old range may have cut the value short.
      if (!isValue || value === undefined || rangeFields.every(this.isAsBefore, this)) return true;
    }
    if (value !== undefined && !field.isRequest && holds(world, node, key, field, value))
      return true;
    if (!previous) {
      const isKept =
        isAlwaysKept(field) || (this.description.keep as string[] | undefined)?.includes(label);
      const mayStay = isKept || (isValue && value === undefined);
      if (mayStay && same(value, world.updates.memories.get(node)?.stated?.[label])) return true;
      if (world.exports.isAnimated(node, key, false) || this.isUnderClip(field, key, value))
        return true;
      if (world.exports.controlledChannels(node, key)) {
        this.lastWrites.push(() => this.writeUncontrolled(field, key, value));
        return true;
      }
    }
    if (isValue || label === 'inputField.text') {
      world.updates.quiet.add(node);
      this.undo.onFailure(() => world.updates.quiet.delete(node));
    }
    return false;
  }

  private resetOmitted(component: Component, holder: Description, effectIndex = 0): void {
    const { id } = component;
    const { exports } = this.world;
    for (
      let key = exports.nextAuthored(this.node, id, firstKeyOf(component, effectIndex));
      key >= 0;
      key = exports.nextAuthored(this.node, id, key + 1)
    ) {
      const field = fieldOf(key);
      if (valueIn(holder, field) === undefined && !this.skips(field, key, undefined))
        this.write(field, key, undefined);
    }
  }

  /** A root has its canvas whatever is described, and a tween may have added what it moves. */
  private mustStay({ key, family, fields }: Component): boolean {
    const { exports } = this.world;
    if (key === 'canvas' && !exports.parentOf(this.node)) return true;
    const keep = this.description.keep as string[] | undefined;
    const isHeld = ({ id, label }: Field) =>
      exports.isAnimated(this.node, id, true) || keep?.includes(label);
    return !family && [...fields.values()].some(isHeld);
  }

  /** False if they are other kinds than the node has, and so must all be replaced. */
  private patchEffects(list: unknown): boolean {
    const live = effectsOf(this.world, this.node);
    if (!Array.isArray(list) || list.length !== live.length) return false;
    if (
      live.some(({ key }, index) => !isRecord(list[index]) || `${Object.keys(list[index])}` !== key)
    )
      return false;
    for (const [index, effect] of live.entries()) {
      this.resetOmitted(effect, list[index], index);
      applyFields(this, effect, list[index][effect.key], '', index);
    }
    return true;
  }

  run(): void {
    const { world, node, undo, description, previous } = this;
    const differs = (key: string) => !previous || !same(description[key], previous[key]);
    undo.node = node;
    const name = nodeField('name');
    // First, so that an error names the node as the description does.
    if (description.name !== undefined && differs('name'))
      this.write(name, name.id, description.name);
    this.resetOmitted(nodeComponent, description);
    const changes: Description = {};
    for (const key in description)
      if (key !== 'children' && key !== 'on' && key !== 'assets' && differs(key))
        changes[key] = description[key];
    for (
      let index = 0, type = world.exports.componentType(node, 0);
      type;
      type = world.exports.componentType(node, index)
    ) {
      const component = components[type] as Component;
      index++;
      if (component.family === 'effect') {
        if (differs('effects')) changes.effects ??= [];
      } else if (!differs(component.key)) continue;
      else if (description[component.key] != null || this.mustStay(component))
        this.resetOmitted(component, description);
      else {
        undo.beforeRemoving(component);
        world.check(world.exports.removeComponent(node, type), node, component.key);
        index--;
      }
    }
    if (changes.effects && this.patchEffects(changes.effects)) changes.effects = undefined;
    applyProperties(this, changes);
  }
}
