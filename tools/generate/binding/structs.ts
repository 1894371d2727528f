/** The structs that JavaScript reads or writes in memory, and where their members lie. */
import { filesIn, membersOf, type Value } from './c-syntax.ts';

const bridge = filesIn('src/bridge', /\.c$/);
const namedBy = (macro: RegExp): string[] =>
  bridge.flatMap(({ text }) => [...text.matchAll(macro)].map(([, type = '']) => type));

/** The macro that names each also has the compiler check the layout that is worked out here. */
export const sharedStructs = namedBy(/^TN_SHARE\((\w+)\);/gm);
export const sharedWords = namedBy(/^TN_SHARE_BITS\((\w+)\);/gm);

export interface Member extends Value {
  offset: number;
  /** Of one element. */
  size: number;
}

export interface Layout {
  members: Member[];
  size: number;
  alignment: number;
}

const scalarSizes: Record<string, number> = { double: 8, bool: 1, uint8_t: 1, uint16_t: 2 };
const roundUp = (size: number, step: number): number => Math.ceil(size / step) * step;

/** As wasm32 has it. Anything but a struct or one of the scalars above is 4 bytes. */
export function layoutOf(type: string): Layout | undefined {
  let [end, alignment] = [0, 1];
  const members = membersOf(type)?.map((member): Member => {
    const inner = member.isPointer ? undefined : layoutOf(member.type);
    const size = member.isPointer ? 4 : (inner?.size ?? scalarSizes[member.type] ?? 4);
    const offset = roundUp(end, inner?.alignment ?? size);
    alignment = Math.max(alignment, inner?.alignment ?? size);
    end = offset + size * (member.length ?? 1);
    return { ...member, offset, size };
  });
  return members && { members, size: roundUp(end, alignment), alignment };
}
