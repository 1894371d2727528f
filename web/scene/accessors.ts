/** Turns the property table into the typed properties of nodes and their components. */
import { errors } from '../../properties/limits.js';
import { unknownKey } from '../core/errors.js';
import { editNode, settableKeys } from './apply.js';
import { computedMembers } from './computed.js';
import type { UINode } from './node.js';
import {
  type Component,
  type Field,
  keyedComponents,
  keyOf,
  keysIn,
  nodeFields,
  offsetKeys,
} from './schema.js';
import { effectsOf } from './structure.js';
import { codecs, hooksOf, refusal, writeOffset } from './values.js';

/** A node's own fields hang on the node, and a component's on one of these. */
interface Holder {
  readonly node: UINode;
  readonly effectIndex: number;
}

/**
 * Assigning to a misspelt property would otherwise do nothing, silently. At the far end of the
 * prototype chain, this trap sees only such names, and costs known ones nothing.
 */
function refuseUnknownKeys(prototype: object, prefix: string, known: Iterable<string>): void {
  const names = [...known];
  // A compiler may turn the class's own fields into assignments, which must not reach the trap.
  for (const field of Object.keys(Reflect.construct(prototype.constructor, []))) {
    if (!(field in prototype)) Object.defineProperty(prototype, field, { writable: true });
  }
  const trap = new Proxy(
    {},
    {
      set(_, key, value, receiver: Holder) {
        if (typeof key === 'symbol') return Reflect.defineProperty(receiver, key, { value });
        const { node } = receiver;
        throw node.world.errorAt(node.live(prefix + key), unknownKey(prefix + key, names));
      },
    },
  );
  Object.setPrototypeOf(prototype, trap);
}

function accessorFor(field: Field, isOfNode: boolean): PropertyDescriptor & ThisType<Holder> {
  const { read, write } = codecs[field.type];
  const count = field.type === 'vector2' ? 2 : 1;
  const isJudged = field.type === 'json' && hooksOf(field)?.afterEditing;
  const mayBeDriven = isOfNode && (field.type === 'vector2' || field.type === 'number');
  return {
    get() {
      const { world } = this.node;
      const pointer = this.node.live(field.label);
      const key = keyOf(field, this.effectIndex);
      if (mayBeDriven) {
        world.exports.getEffective(pointer, key);
        return count === 1 ? world.numbers[0] : world.results(count);
      }
      if (world.exports.addressOf(pointer, key)) return read(world, pointer, key, field);
      throw world.errorAt(pointer, `${field.label} ${errors.noComponent}`);
    },
    set(value: unknown) {
      const { world } = this.node;
      const pointer = this.node.live(field.label);
      // Such a value is judged with the rest of the node, and so may have to be taken back.
      if (isJudged && value !== undefined)
        return void this.node.set({ [field.path[0] as string]: { [field.name]: value } });
      const status = write(world, pointer, keyOf(field, this.effectIndex), value, field);
      if (status) throw refusal(world, pointer, field, value, status);
      world.changed();
    },
  };
}

type ViewClass = new (node: UINode, effectIndex: number) => Holder;

/** With a `prefix`, for an object inside the component. */
function viewClassOf(component: Component, prefix = ''): ViewClass {
  class View implements Holder {
    readonly node: UINode;
    readonly effectIndex: number;

    constructor(node: UINode, effectIndex: number) {
      this.node = node;
      this.effectIndex = effectIndex;
    }

    get componentId(): number {
      return component.id;
    }
  }
  for (const members of (!prefix && computedMembers[component.computed ?? '']) || []) {
    Object.defineProperties(View.prototype, Object.getOwnPropertyDescriptors(members));
  }
  for (const name of keysIn(component, prefix)) {
    const field = component.fields.get(prefix + name);
    Object.defineProperty(
      View.prototype,
      name,
      field ? accessorFor(field, false) : objectAccessorFor(component, name),
    );
  }
  refuseUnknownKeys(View.prototype, `${component.key}.${prefix}`, keysIn(component, prefix));
  return View;
}

function objectAccessorFor(
  component: Component,
  name: string,
): PropertyDescriptor & ThisType<Holder> {
  const View = viewClassOf(component, `${name}.`);
  return {
    get() {
      return new View(this.node, 0);
    },
    set(values: unknown) {
      this.node.set({ [component.key]: { [name]: values } });
    },
  };
}

// Each is made when it is first needed.
const viewClasses: ViewClass[] = [];

function viewOf(node: UINode, component: Component, effectIndex: number): object {
  const View = viewClasses[component.id] ?? viewClassOf(component);
  viewClasses[component.id] = View;
  return new View(node, effectIndex);
}

/** A property that is read by `get`, and written as `node.set` would write it. */
function define(prototype: UINode, key: string, get: (node: UINode, pointer: number) => unknown) {
  Object.defineProperty(prototype, key, {
    get(this: UINode) {
      return get(this, this.live(key));
    },
    set(this: UINode, value: unknown) {
      const corner = offsetKeys.indexOf(key as 'offsetMin');
      if (corner >= 0) writeOffset(this.world, this.live(key), corner, value);
      else editNode(this.world, this.live(key), { [key]: value });
      this.world.changed();
    },
  });
}

export function defineNodeProperties(prototype: UINode): void {
  for (const field of nodeFields.values()) {
    Object.defineProperty(prototype, field.name, accessorFor(field, true));
  }
  for (const [corner, key] of offsetKeys.entries()) {
    define(prototype, key, ({ world }, pointer) => {
      world.exports.getOffset(pointer, corner);
      return world.results(2);
    });
  }
  for (const component of keyedComponents.values()) {
    define(prototype, component.key, (node, pointer) => {
      if (!node.world.exports.hasComponent(pointer, component.id)) return undefined;
      // Most code goes back to the same component, which then costs no allocation.
      if (node.latestViewType !== component.id) {
        node.latestView = viewOf(node, component, 0);
        node.latestViewType = component.id;
      }
      return node.latestView;
    });
  }
  define(prototype, 'effects', (node, pointer) =>
    Object.freeze(
      effectsOf(node.world, pointer).map((effect, index) =>
        Object.freeze({ [effect.key]: viewOf(node, effect, index) }),
      ),
    ),
  );
  refuseUnknownKeys(prototype, '', [...settableKeys, 'parent', 'siblingIndex', 'raycastFilter']);
}
