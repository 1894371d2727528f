/** References between nodes, by ref or by path. They are looked up again as nodes come and go. */
import type { Pointer } from '../core/exports.js';
import type { Description } from '../scene/build.js';
import { type Field, fieldsById, valueIn } from '../scene/schema.js';
import type { World } from '../scene/world.js';
import type { Instance } from './instance.js';

type Target = string | { current: unknown };

const references = new Map<string, Field[]>();
for (const field of fieldsById.filter(({ type }) => type === 'node')) {
  const [component = ''] = field.path;
  references.set(component, [...(references.get(component) ?? []), field]);
}

export const isRefObject = (value: unknown): value is { current: unknown } =>
  typeof value === 'object' && value !== null && 'current' in value;

/** A copy with another value at the end of the path. */
export const withValue = (
  holder: unknown,
  [key, ...rest]: readonly string[],
  value: unknown,
): unknown =>
  key === undefined
    ? value
    : { ...(holder as Description), [key]: withValue((holder as Description)[key], rest, value) };

export class Links {
  /** Some node has been made, moved, renamed or removed since they were looked up. */
  isStale = false;
  private readonly byHolder = new Map<Instance, Map<Field, Target>>();
  /** React sets a ref only after the commit, and controls must have their parts by then. */
  private readonly byRef = new WeakMap<object, Instance>();

  constructor(private readonly world: World) {}

  /** Gives the description with null for each link, since its target may not exist yet. */
  take(instance: Instance, written: Description): Description {
    const { ref } = instance.props;
    if (isRefObject(ref) && this.byRef.get(ref) !== instance) {
      this.byRef.set(ref, instance);
      this.isStale = true;
    }
    let description = written;
    let links: Map<Field, Target> | undefined;
    for (const key in written) {
      const fields = references.get(key);
      if (!fields) continue;
      for (const field of fields) {
        const target = valueIn(written, field);
        if (typeof target !== 'string' && !isRefObject(target)) continue;
        links = (links ?? new Map()).set(field, target);
        description = withValue(description, field.path, null) as Description;
      }
    }
    const old = this.byHolder.get(instance);
    // A link that is now null would look unchanged.
    for (const field of old?.keys() ?? [])
      if (!links?.has(field))
        instance.applied = withValue(instance.applied, field.path, '') as Description;
    if (links) this.byHolder.set(instance, links);
    else if (old) this.byHolder.delete(instance);
    for (const [field, target] of links ?? []) this.isStale ||= old?.get(field) !== target;
    return description;
  }

  has(instance: Instance): boolean {
    return this.byHolder.has(instance);
  }

  private find(from: Pointer, target: Target): Pointer {
    const { world } = this;
    if (typeof target === 'string') {
      const length = world.encode(target);
      return world.exports.find(from, world.encoded, length);
    }
    const instance = this.byRef.get(target);
    return instance?.props.ref === target ? instance.pointer : world.pointerOf(target.current);
  }

  /** False if some ref has no node. */
  resolve(): boolean {
    let isComplete = true;
    this.isStale = false;
    for (const [instance, links] of this.byHolder) {
      const { pointer } = instance;
      if (!pointer) this.byHolder.delete(instance);
      for (const [field, target] of pointer ? links : []) {
        const other = this.find(pointer, target);
        isComplete &&= other !== 0 || typeof target === 'string';
        this.world.exports.setReference(pointer, field.id, other);
      }
    }
    return isComplete;
  }
}
