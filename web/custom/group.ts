/** Carries C's TnGroupLayout to a layout function and back. */
import { unexpected } from '../core/errors.js';
import type { Pointer } from '../core/exports.js';
import { type LayoutSizes, TenterError, type UINode } from '../index.js';
import type { World } from '../scene/world.js';

// In the order of TnLayoutSizes.
const sizeKeys = [
  'minWidth',
  'minHeight',
  'preferredWidth',
  'preferredHeight',
  'flexibleWidth',
  'flexibleHeight',
] as const;
const placeKeys = ['x', 'y', 'width', 'height'] as const;
// In words.
const [asksAt, membersAt, memberSize, placeAt, idAt] = [2, 8, 12, 6, 10];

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
    at: number,
  ) {
    const read = (offset: number) => world.floats[at + offset] as number;
    this.minWidth = read(0);
    this.minHeight = read(1);
    this.preferredWidth = read(2);
    this.preferredHeight = read(3);
    this.flexibleWidth = read(4);
    this.flexibleHeight = read(5);
    this.width = read(placeAt + 2);
    this.height = read(placeAt + 3);
    // C reuses the place for the next group, and the function may keep its members.
    this.idIndex = world.word((at + idAt) * 4);
    this.idGeneration = world.word((at + idAt + 1) * 4);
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

function write(world: World, at: number, field: string, value: unknown): void {
  if (typeof value !== 'number') throw new TenterError(unexpected(field, value, 'a number'));
  world.floats[at] = value;
}

export function layOut(
  world: World,
  address: Pointer,
  run: (group: Group) => Partial<LayoutSizes> | undefined,
): void {
  const at = address >> 2;
  const first = world.word(address + membersAt * 4) >> 2;
  const members = Array.from(
    { length: world.word(address + membersAt * 4 + 4) },
    (_, index) => new Member(world, first + index * memberSize),
  );
  const asks = run({
    width: world.floats[at] as number,
    height: world.floats[at + 1] as number,
    members: [...members],
  });
  for (const [index, member] of members.entries()) {
    const place = first + index * memberSize + placeAt;
    for (let key = 0; key < 4; key++) {
      const name = placeKeys[key] as 'x';
      write(world, place + key, name, member[name]);
    }
  }
  for (const [index, key] of sizeKeys.entries())
    write(world, at + asksAt + index, key, asks?.[key] ?? -1);
}
