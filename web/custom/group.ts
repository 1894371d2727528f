/** Carries C's TnGroupLayout to a layout function and back. */

import { TenterError, unexpected } from '../core/errors.js';
import type { Pointer } from '../core/exports.js';
import * as c from '../generated/structs.js';
import type { LayoutSizes, UINode } from '../index.js';
import type { World } from '../scene/world.js';

/** Where each is in a TnLayoutSizes. The second of a pair is 4 bytes on. */
const sizePlaces = Object.entries({
  minWidth: c.layoutSizesMinAt,
  minHeight: c.layoutSizesMinAt + 4,
  preferredWidth: c.layoutSizesPreferredAt,
  preferredHeight: c.layoutSizesPreferredAt + 4,
  flexibleWidth: c.layoutSizesFlexibleAt,
  flexibleHeight: c.layoutSizesFlexibleAt + 4,
}) as [keyof LayoutSizes, number][];

/** A child that the group places. It also has the sizes that it asks for. */
export class Member implements LayoutSizes {
  /** The least width, in units. */
  readonly minWidth: number;
  /** The least height, in units. */
  readonly minHeight: number;
  /** The width to have when there is room. */
  readonly preferredWidth: number;
  /** The height to have when there is room. */
  readonly preferredHeight: number;
  /** Its share of any spare width. */
  readonly flexibleWidth: number;
  /** Its share of any spare height. */
  readonly flexibleHeight: number;
  /** Its left edge, from the group's. */
  x = 0;
  /** Its top edge, down from the group's. */
  y = 0;
  /** It starts as the preferred width or, if that is 0, as its sizeDelta. */
  width: number;
  /** It starts as the preferred height or, if that is 0, as its sizeDelta. */
  height: number;

  private readonly idIndex: number;
  private readonly idGeneration: number;

  /** @internal */
  constructor(
    private readonly world: World,
    at: Pointer,
  ) {
    const asks = at + c.layoutMemberAsksAt;
    this.minWidth = world.float(asks + c.layoutSizesMinAt);
    this.minHeight = world.float(asks + c.layoutSizesMinAt + 4);
    this.preferredWidth = world.float(asks + c.layoutSizesPreferredAt);
    this.preferredHeight = world.float(asks + c.layoutSizesPreferredAt + 4);
    this.flexibleWidth = world.float(asks + c.layoutSizesFlexibleAt);
    this.flexibleHeight = world.float(asks + c.layoutSizesFlexibleAt + 4);
    this.width = world.float(at + c.layoutMemberSizeAt);
    this.height = world.float(at + c.layoutMemberSizeAt + 4);
    // C reuses the place for the next group, and the function may keep its members.
    this.idIndex = world.word(at + c.layoutMemberNodeAt + c.nodeIdIndexAt);
    this.idGeneration = world.word(at + c.layoutMemberNodeAt + c.nodeIdGenerationAt);
  }

  /** The child itself. */
  get node(): UINode {
    const pointer = this.world.exports.nodeWithId(this.idIndex, this.idGeneration);
    if (!pointer) throw new TenterError("a member's node cannot be used: it was destroyed");
    return this.world.handle(pointer);
  }
}

export interface Group {
  /** Infinity while the group is being asked how wide it would like to be. */
  readonly width: number;
  /** Infinity until the last call. */
  readonly height: number;
  /** The children that it places, in order. */
  readonly members: readonly Member[];
}

function write(world: World, at: Pointer, field: string, value: unknown): void {
  if (typeof value !== 'number') throw new TenterError(unexpected(field, value, 'a number'));
  world.floats[at >> 2] = value;
}

export function layOut(
  world: World,
  address: Pointer,
  run: (group: Group) => Partial<LayoutSizes> | undefined,
): void {
  const { size, members: first, memberCount } = c.readGroupLayout(world, address);
  const members = Array.from(
    { length: memberCount },
    (_, index) => new Member(world, first + index * c.layoutMemberSize),
  );
  const asks = run({ width: size[0], height: size[1], members: [...members] });
  for (const [index, member] of members.entries()) {
    const at = first + index * c.layoutMemberSize;
    write(world, at + c.layoutMemberOffsetAt, 'x', member.x);
    write(world, at + c.layoutMemberOffsetAt + 4, 'y', member.y);
    write(world, at + c.layoutMemberSizeAt, 'width', member.width);
    write(world, at + c.layoutMemberSizeAt + 4, 'height', member.height);
  }
  for (const [key, at] of sizePlaces)
    write(world, address + c.groupLayoutAsksAt + at, key, asks?.[key] ?? -1);
}
