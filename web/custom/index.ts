/** A program's own graphics, mesh effects and layout groups, for the components that name them. */

import { TenterError, unexpected } from '../core/errors.js';
import type { Pointer } from '../core/exports.js';
import { readRect } from '../generated/structs.js';
import type { LayoutSizes, Rect, UI, UINode, Vector4 } from '../index.js';
import type { World } from '../scene/world.js';
import { type Group, layOut } from './group.js';
import { Mesh } from './mesh.js';
import { Seal } from './seal.js';

export type { Group, Member } from './group.js';
export type { Mesh, Vertex } from './mesh.js';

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

type Kind = 'customGraphic' | 'customEffect' | 'customLayoutGroup';

interface Definition {
  label: string;
  run(subject: Pointer, node: UINode, parameters: Vector4, data: unknown, rect: Pointer): void;
}

const definitions = new WeakMap<World, Definition[]>();

/** C's string ends with a zero, and is empty for null. */
function jsonAt(world: World, address: Pointer): unknown {
  const { bytes } = world;
  if (!bytes[address]) return null;
  return JSON.parse(world.decode(address, bytes.indexOf(0, address) - address));
}

function definitionsOf(world: World): Definition[] {
  const known = definitions.get(world);
  if (known) return known;
  const all: Definition[] = [];
  const seal = new Seal(world);
  definitions.set(world, all);
  const fourAt = (at: Pointer): Vector4 => [
    world.double(at),
    world.double(at + 8),
    world.double(at + 16),
    world.double(at + 24),
  ];
  world.runCustom = (index, pointer, data, parameters, subject, rect) => {
    const { label, run } = all[index] as Definition;
    const call = () =>
      run(subject, world.handle(pointer), fourAt(parameters), jsonAt(world, data), rect);
    return !world.isDestroyed && seal.during(call, () => `${world.pathOf(pointer)}: ${label}`);
  };
  return all;
}

function define(ui: UI, kind: Kind, name: string, given: unknown, run: Definition['run']): void {
  if (!ui?.world) throw new TenterError(unexpected(`${kind}: ui`, ui, 'a UI'));
  if (typeof name !== 'string' || !name || name.includes('\0'))
    throw new TenterError(unexpected(`${kind}: the name`, name, 'a name'));
  const label = `${kind} ${JSON.stringify(name)}`;
  if (typeof given !== 'function') throw new TenterError(unexpected(label, given, 'a function'));
  const world = ui.world.alive(kind);
  world.needFullBuild(kind);
  const all = definitionsOf(world);
  const taken = all.findIndex((definition) => definition.label === label);
  const index = taken < 0 ? all.length : taken;
  world.encode(`${name}\0`);
  const status =
    kind === 'customLayoutGroup'
      ? world.exports.defineGroup(world.encoded, index)
      : world.exports.defineMesh(world.encoded, index, kind === 'customEffect');
  world.check(status, 0, label);
  all[index] = { label, run };
  world.askForFrame();
}

const meshing =
  <Data>(ui: UI, fill: MeshFunction<Data>): Definition['run'] =>
  (stream, node, parameters, data, rect) => {
    const mesh = new Mesh(ui.world, stream);
    try {
      fill(mesh, { node, parameters, data: data as Data, rect: readRect(ui.world, rect) });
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
  node.world.needFullBuild('setDirty');
  node.world.exports.markCustom(node.live('setDirty'));
  node.world.askForFrame();
}
