/** Lines that edges and centres are drawn to, in the stage's pixels. */
import type { Rect, UINode, Vector2 } from '../../index.js';
import { type Axis, perAxis } from '../model/frame.js';
import type { Viewport } from './viewport.js';

/** In the stage's pixels. */
export const reach = 6;

/** Two ends. */
export type Guide = [Vector2, Vector2];

export const stopsOf = ({ x, y, width, height }: Rect, axis: Axis): number[] =>
  [0, 0.5, 1].map((share) => (axis ? y + height * share : x + width * share));

/** The nearest of the stops, if one is close enough. */
export function nearest(
  value: number,
  stops: readonly number[],
  within: number,
): number | undefined {
  const distance = (stop: number) => Math.abs(stop - value);
  return stops
    .filter((stop) => distance(stop) <= within)
    .sort((a, b) => distance(a) - distance(b))[0];
}

export class Snapper {
  private readonly boxes: Rect[];

  /** The nodes line up with their parents and siblings. */
  constructor(viewport: Viewport, nodes: readonly UINode[]) {
    const moving = new Set(nodes);
    const parents = [...new Set(nodes.map((node) => node.parent as UINode))];
    this.boxes = parents
      .flatMap((parent) => [parent, ...parent.children.filter(({ active }) => active)])
      .filter((node) => !moving.has(node))
      .map((node) => viewport.boundsOf([node]));
  }

  /** How much further the box must go along the axis to meet a line. Undefined if none is near. */
  pull(box: Rect, axis: Axis): number | undefined {
    const own = stopsOf(box, axis);
    const gaps = this.boxes.flatMap((other) =>
      stopsOf(other, axis).flatMap((stop) => own.map((each) => stop - each)),
    );
    return nearest(0, gaps, reach);
  }

  /** The lines that the box lies on, each long enough to reach what it shares them with. */
  guidesFor(box: Rect, axes: readonly Axis[]): Guide[] {
    return axes.flatMap((axis) =>
      [...new Set(stopsOf(box, axis))].flatMap((stop): Guide[] => {
        const met = this.boxes.filter(
          (other) => nearest(stop, stopsOf(other, axis), 0.1) !== undefined,
        );
        const ends = [box, ...met].flatMap((each) => stopsOf(each, axis ? 0 : 1));
        const at = (end: number) => perAxis((part) => (part === axis ? stop : end));
        return met.length ? [[at(Math.min(...ends)), at(Math.max(...ends))]] : [];
      }),
    );
  }
}
