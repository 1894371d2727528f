/** A program's own graphics, mesh effects and layout groups, for the components that name them. */
import { unexpected } from '../core/errors.js';
import type { Pointer, Status } from '../core/exports.js';
import {
  type LayoutSizes,
  type Rect,
  TenterError,
  type UI,
  type UINode,
  type Vector4,
} from '../index.js';
import type { World } from '../scene/world.js';
import { type Group, layOut } from './group.js';
import { Mesh } from './mesh.js';
import { Seal } from './seal.js';

export type { Group, Member } from './group.js';
export type { Mesh, Vertex } from './mesh.js';

declare module '../core/exports.js' {
  interface Exports {
    defineCustom(kind: number, name: Pointer, length: number, index: number): Status;
    markCustom(node: Pointer): void;
    nodeWithId(index: number, generation: number): Pointer;
    addVertex(stream: Pointer, x: number, y: number, u: number, v: number): number;
    addQuad(stream: Pointer, a: number, b: number, c: number, d: number): void;
    copyQuad(stream: Pointer, quad: number): number;
  }
}

/** The fields of the component that named the function. */
export interface Custom<Data = unknown> {
  /** The node that has the component. */
  readonly node: UINode;
  /** Four numbers, which can be tweened. */
  readonly parameters: Vector4;
  /** Any JSON value. */
  readonly data: Data;
}

export interface CustomMesh<Data = unknown> extends Custom<Data> {
  /** The node's, in its own units. */
  readonly rect: Rect;
}

export type MeshFunction<Data = unknown> = (mesh: Mesh, custom: CustomMesh<Data>) => void;

/** It may return the group's own sizes. By default the preferred size encloses the members. */
export type LayoutFunction<Data = unknown> =
  | ((group: Group, custom: Custom<Data>) => Partial<LayoutSizes> | undefined)
  | ((group: Group, custom: Custom<Data>) => void);

// In the order that defineCustom takes.
const kinds = ['customGraphic', 'customEffect', 'customLayoutGroup'] as const;

interface Definition {
  label: string;
  run(subject: Pointer, node: UINode, parameters: Vector4, data: unknown): void;
}

const definitions = new WeakMap<World, Definition[]>();

function definitionsOf(world: World): Definition[] {
  const known = definitions.get(world);
  if (known) return known;
  const all: Definition[] = [];
  const seal = new Seal(world);
  definitions.set(world, all);
  const numberAt = (index: number) => world.numbers[index] as number;
  const fourAt = (at: number): Vector4 => [
    numberAt(at),
    numberAt(at + 1),
    numberAt(at + 2),
    numberAt(at + 3),
  ];
  world.runCustom = (index, pointer, data, subject) => {
    const { label, run } = all[index] as Definition;
    const call = (): void => {
      const length = world.bytes.indexOf(0, data) - data;
      const value = length ? JSON.parse(world.decode(data, length)) : null;
      run(subject, world.handle(pointer), fourAt(4), value);
    };
    return !world.isDestroyed && seal.during(call, () => `${world.pathOf(pointer)}: ${label}`);
  };
  return all;
}

function define(
  ui: UI,
  kind: (typeof kinds)[number],
  name: string,
  given: unknown,
  run: Definition['run'],
): void {
  if (!ui?.world) throw new TenterError(unexpected(`${kind}: ui`, ui, 'a UI'));
  if (typeof name !== 'string' || !name)
    throw new TenterError(unexpected(`${kind}: the name`, name, 'a name'));
  const label = `${kind} ${JSON.stringify(name)}`;
  if (typeof given !== 'function') throw new TenterError(unexpected(label, given, 'a function'));
  const world = ui.world.alive(kind);
  const all = definitionsOf(world);
  const taken = all.findIndex((definition) => definition.label === label);
  const index = taken < 0 ? all.length : taken;
  const length = world.encode(name);
  world.check(
    world.exports.defineCustom(kinds.indexOf(kind), world.encoded, length, index),
    0,
    label,
  );
  all[index] = { label, run };
  world.askForFrame();
}

const meshing =
  <Data>(ui: UI, fill: MeshFunction<Data>): Definition['run'] =>
  (stream, node, parameters, data) => {
    const { 0: x = 0, 1: y = 0, 2: width = 0, 3: height = 0 } = ui.world.numbers;
    const mesh = new Mesh(ui.world, stream);
    try {
      fill(mesh, { node, parameters, data: data as Data, rect: { x, y, width, height } });
    } finally {
      mesh.close();
    }
  };

/**
 * Defines a `customGraphic`. `fill` receives an empty mesh. Vertex colours are multiplied by the
 * graphic's.
 */
export function defineGraphic<Data = unknown>(
  ui: UI,
  name: string,
  fill: MeshFunction<Data>,
): void {
  define(ui, 'customGraphic', name, fill, meshing(ui, fill));
}

/**
 * Defines a `customEffect`. `change` receives four vertices for each quad: bottom-left,
 * bottom-right, top-left, top-right.
 */
export function defineEffect<Data = unknown>(
  ui: UI,
  name: string,
  change: MeshFunction<Data>,
): void {
  define(ui, 'customEffect', name, change, meshing(ui, change));
}

/**
 * Defines a `customLayoutGroup`. `place` sets each member's x, y, width and height. It runs up to
 * four times for one layout.
 */
export function defineLayoutGroup<Data = unknown>(
  ui: UI,
  name: string,
  place: LayoutFunction<Data>,
): void {
  define(ui, 'customLayoutGroup', name, place, (address, node, parameters, data) =>
    layOut(
      ui.world,
      address,
      (group) => place(group, { node, parameters, data: data as Data }) ?? undefined,
    ),
  );
}

/** Runs the node's custom functions again, after a change that Tenter cannot see. */
export function setDirty(node: UINode): void {
  if (!node?.world) throw new TenterError(unexpected('setDirty: the node', node, 'a node'));
  node.world.exports.markCustom(node.live('setDirty'));
  node.world.askForFrame();
}
