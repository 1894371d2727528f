/** Finds what is drawn at a point, whether or not it can be hit. */

import { obstacleKindNames } from '../generated/enums.js';
import {
  obstacleSize,
  obstaclesAllAt,
  obstaclesCountAt,
  readObstacle,
} from '../generated/structs.js';
import type { UI, UINode } from '../index.js';
import { graphicOf, walk } from './tree.js';

export type Point = readonly [x: number, y: number];

export function holds(node: UINode, point: Point): boolean {
  const [x, y] = node.screenToLocal(...point);
  const { rect } = node;
  return x >= rect.x && y >= rect.y && x <= rect.x + rect.width && y <= rect.y + rect.height;
}

export type Miss = Exclude<(typeof obstacleKindNames)[number], 'none'>;

/** Why a ray at the point does not hit the node, and whom to blame, as the hit test's own rules say. */
export function missesOf(node: UINode, point: Point): [Miss, UINode][] {
  const { world } = node;
  world.exports.findObstacles(node.live('explain'), ...point);
  return Array.from({ length: world.word(world.scratch + obstaclesCountAt) }, (_, index) => {
    const found = readObstacle(world, world.scratch + obstaclesAllAt + index * obstacleSize);
    return [obstacleKindNames[found.kind] as Miss, world.handle(found.node)];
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
    if (!holds(node, point) || !graphicOf(node)?.enabled || node.absoluteDepth < 0) continue;
    const depth = node.absoluteDepth;
    if (!missesOf(node, point).some(([kind]) => kind === 'masked')) depths.set(node, depth);
  }
  return [...depths].sort((a, b) => b[1] - a[1]).map(([node]) => node);
}
