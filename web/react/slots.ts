/** A widget decides where its children go. It is given a mark in their place, which they later replace. */
import type { Description } from '../scene/build.js';

const slot = Symbol('slot');

export const markFor = (index: number): Description => ({ [slot]: index }) as Description;

export function fillSlots(description: Description, slots: Description[][]): Description {
  const { children } = description;
  if (!slots.length || !Array.isArray(children)) return description;
  const fill = (child: Description & { [slot]?: number }) =>
    child && (slots[child[slot] ?? -1] ?? fillSlots(child, slots));
  return { ...description, children: children.flatMap(fill) };
}
