/** Carries a React commit into one UI, through the diffing that `node.update` uses. */
import type { Description } from '../scene/build.js';
import { same } from '../scene/same.js';
import { type Field, fieldsByLabel, valueIn } from '../scene/schema.js';
import type { World } from '../scene/world.js';
import { type Instance, nothing, type Props } from './instance.js';
import { Links, withValue } from './links.js';

const valueFields = [
  'toggle.isOn',
  'slider.value',
  'scrollbar.value',
  'dropdown.value',
  'inputField.text',
].map((label) => fieldsByLabel.get(label) as Field);

/** As in React DOM, a value that comes with a change handler is the state's to decide. */
function controlledField({ type, props, applied }: Instance): Field | undefined {
  const hasHandler = type === 'widget' ? props.hasHandler : (props.on as Description)?.valueChanged;
  return hasHandler
    ? valueFields.find((field) => valueIn(applied, field) !== undefined)
    : undefined;
}

export class Commit {
  private readonly pending = new Set<Instance>();
  private readonly links: Links;
  /** By the node that is listened to. */
  private readonly controlled = new WeakSet<object>();

  constructor(
    readonly world: World,
    private readonly flushReact: () => void,
  ) {
    this.links = new Links(world);
  }

  /** It is brought up to date at the end of the commit. */
  add(instance: Instance): void {
    this.pending.add(instance);
  }

  private write(instance: Instance, description: Description): void {
    const { updates } = this.world;
    const { applied, container, pointer } = instance;
    this.links.isStale ||=
      description.children !== applied.children || description.name !== applied.name;
    if (container) updates.patch(container.pointer, description, applied);
    else if (applied !== nothing || description.template)
      updates.patch(pointer, description, applied);
    else {
      try {
        updates.fill(pointer, description);
      } catch (error) {
        updates.patch(pointer, nothing);
        throw error;
      }
    }
    instance.applied = description;
  }

  /** Most renders give a node new props that say the same. Two refs may look alike, and differ. */
  update(instance: Instance, props: Props): void {
    const old = instance.props;
    instance.props = props;
    let isSame = props.ref === old.ref && !this.links.has(instance);
    for (const key in props) isSame &&= key === 'children' || same(props[key], old[key]);
    for (const key in old) isSame &&= key in props;
    if (!isSame) this.sync(instance);
  }

  /** If it throws, the node stays as it was. */
  sync(instance: Instance): void {
    this.pending.delete(instance);
    if (!(instance.container ?? instance).pointer) return;
    try {
      this.write(instance, this.links.take(instance, instance.describe()));
    } catch (error) {
      // Its children are not to blame.
      if (instance.type === 'node')
        this.write(instance, { ...instance.applied, ...instance.describeEmpty() });
      throw error;
    }
    if (controlledField(instance)) this.control(instance);
  }

  /** Puts the value back after a change that the state did not take. */
  private control(instance: Instance): void {
    const { world } = this;
    const node = world.handle(instance.pointer);
    if (this.controlled.has(node)) return;
    this.controlled.add(node);
    let isRestoring = false;
    const restore = () => {
      this.flushReact();
      const { applied, pointer } = instance;
      const field = pointer && controlledField(instance);
      if (!field || valueIn(node, field) === valueIn(applied, field)) return;
      world.updates.patch(pointer, applied, withValue(applied, field.path, null) as Description);
      isRestoring = true;
      world.updates.settle();
      isRestoring = false;
    };
    node.on('valueChanged', () => {
      // A slider that limits the value says so again each time that it is put back.
      if (!isRestoring) queueMicrotask(() => world.guard(restore));
    });
  }

  /** Makes the new nodes, parents first, and then lets controls react. Refs are set after this. */
  finish(): void {
    const { world, links } = this;
    for (const instance of this.pending) {
      try {
        this.sync(instance);
      } catch (error) {
        if (instance.willMount) instance.error = error;
        else world.report(error);
      }
    }
    if (world.isDestroyed) return;
    // A ref that passes through a callback or useImperativeHandle is set later in the commit.
    if (links.isStale && !links.resolve()) queueMicrotask(() => this.relink());
    world.updates.settle();
  }

  private relink(): void {
    if (this.world.isDestroyed) return;
    this.links.resolve();
    this.world.updates.settle();
  }
}
