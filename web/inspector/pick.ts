/** Finds what is drawn at a point, whether or not it can be hit. */
import type { UI, UINode, Vector4 } from '../index.js';
import { graphicOf, lineageOf, walk } from './tree.js';

export type Point = readonly [x: number, y: number];

export function holds(node: UINode, point: Point, insets: Vector4 = [0, 0, 0, 0]): boolean {
  const [x, y] = node.screenToLocal(...point);
  const { rect } = node;
  return (
    x >= rect.x + insets[0] &&
    y >= rect.y + insets[1] &&
    x <= rect.x + rect.width - insets[2] &&
    y <= rect.y + rect.height - insets[3]
  );
}

/** Masks, groups and filters reach no further down than a canvas that sorts by itself. */
export function influencesOn(node: UINode): UINode[] {
  const lineage = lineageOf(node);
  const top = lineage.findIndex(({ canvas }) => canvas?.enabled && canvas.overrideSorting);
  return top < 0 ? lineage : lineage.slice(0, top + 1);
}

function clipOf(node: UINode, point: Point): 'rectMask2D' | 'mask' | undefined {
  const { mask, rectMask2D } = node;
  if (rectMask2D?.enabled && !holds(node, point, rectMask2D.padding)) return 'rectMask2D';
  return mask?.enabled && !holds(node, point) ? 'mask' : undefined;
}

/** The masks that cut the point off the node, each with the key of its component. */
export function clipsAt(node: UINode, point: Point): [UINode, string][] {
  if (graphicOf(node)?.maskable === false) return [];
  return influencesOn(node).flatMap((each) => {
    const key = clipOf(each, point);
    return key ? [[each, key]] : [];
  });
}

/** Goes down through what lies at a point, for as long as the same point is picked. */
export class PickCycle {
  private last: Point | undefined;

  /** `reach` is how far a second pick may be from the first. */
  next(stack: UINode[], point: Point, selected: UINode | null, reach: number): UINode | null {
    const { last } = this;
    const isAgain = last && Math.hypot(point[0] - last[0], point[1] - last[1]) <= reach;
    this.last = point;
    return stack[isAgain && selected ? (stack.indexOf(selected) + 1) % stack.length : 0] ?? null;
  }

  /** The selection was changed in some other way. */
  reset(): void {
    this.last = undefined;
  }
}

/** Topmost first. */
export function pickAll(ui: UI, point: Point): UINode[] {
  const depths = new Map<UINode, number>();
  for (const node of walk(ui.roots, ({ active }) => active)) {
    if (!holds(node, point) || !graphicOf(node)?.enabled || clipsAt(node, point).length) continue;
    if (node.absoluteDepth >= 0) depths.set(node, node.absoluteDepth);
  }
  return [...depths].sort((a, b) => b[1] - a[1]).map(([node]) => node);
}
