/** A widget decides where its children go. It is given a mark in their place, which they later replace. */
import type { Description } from '../scene/build.js';

export const markFor = (slot: number): Description => ({ slot });

export function fillSlots(description: Description, slots: Description[][]): Description {
  const { children } = description;
  if (!slots.length || !Array.isArray(children)) return description;
  const fill = (child: Description) =>
    child && (slots[child.slot as number] ?? fillSlots(child, slots));
  return { ...description, children: children.flatMap(fill) };
}
