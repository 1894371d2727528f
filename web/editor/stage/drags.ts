/** What dragging a node or one of its handles does to its frame. */
import type { UINode, Vector2 } from '../../index.js';
import { within } from '../../inspector/panel/overlay.js';
import {
  type Axis,
  type Frame,
  frameOf,
  fromParent,
  minus,
  originOf,
  perAxis,
  plus,
  pointIn,
  sizeOf,
  withPivot,
  withSize,
} from '../model/frame.js';
import { driverOf, requireFree, type Subject } from './driven.js';
import { type Guide, nearest, reach, Snapper } from './snapping.js';
import type { Viewport } from './viewport.js';

export interface Modifiers {
  shiftKey: boolean;
  altKey: boolean;
  snaps: boolean;
}

export interface Outcome {
  frames: [UINode, Frame][];
  guides?: Guide[];
  /** Shown beside the pointer. */
  readout?: string;
}

/** `delta` is how far the pointer has gone, in the stage's pixels. */
export type Drag = (delta: Vector2, modifiers: Modifiers) => Outcome;

const axes = [0, 1] as const;

/** Measured once, since a parent that fits its content would move under the drag. */
function parentUnits(viewport: Viewport, node: UINode, start: Vector2) {
  const at = (offset: Vector2) =>
    pointIn(node.parent as UINode, viewport.toDisplay(plus(start, offset)));
  const origin = at([0, 0]);
  const [across, down] = [minus(at([100, 0]), origin), minus(at([0, 100]), origin)];
  return {
    origin,
    perPixel: Math.hypot(...across) / 100,
    of: ([x, y]: Vector2) => perAxis((axis) => (across[axis] * x + down[axis] * y) / 100),
  };
}

export function moveDrag(viewport: Viewport, nodes: readonly UINode[], start: Vector2): Drag {
  for (const node of nodes) requireFree(node, 'position');
  const [snapper, bounds] = [new Snapper(viewport, nodes), viewport.boundsOf(nodes)];
  const movers = nodes.map((node) => ({
    node,
    frame: frameOf(node),
    units: parentUnits(viewport, node, start),
    origin: originOf(node, sizeOf(node.parent as UINode)),
  }));
  const shifted = ([x, y]: Vector2) => ({ ...bounds, x: bounds.x + x, y: bounds.y + y });
  return (delta, { shiftKey, snaps }) => {
    const longer: Axis = Math.abs(delta[0]) > Math.abs(delta[1]) ? 0 : 1;
    const free = shiftKey ? [longer] : axes;
    const pulls = axes.map((axis) => (snaps ? snapper.pull(shifted(delta), axis) : undefined));
    const final = perAxis((axis) => (free.includes(axis) ? delta[axis] + (pulls[axis] ?? 0) : 0));
    const frames = movers.map(({ node, frame, units, origin }): [UINode, Frame] => {
      const exact = plus(frame.position, units.of(final));
      const position = perAxis((axis) =>
        snaps && free.includes(axis) && pulls[axis] === undefined
          ? origin[axis] + Math.round(exact[axis] - origin[axis])
          : exact[axis],
      );
      return [node, { ...frame, position }];
    });
    return { frames, guides: snaps ? snapper.guidesFor(shifted(final), free) : [] };
  };
}

export const sidesOf = (handle: Vector2): Subject[] =>
  axes.filter((axis) => handle[axis] !== 0.5).map((axis) => (axis ? 'height' : 'width'));

/** `handle` is in fractions of the node's size. */
export function resizeDrag(viewport: Viewport, node: UINode, handle: Vector2): Drag {
  requireFree(node, ...sidesOf(handle));
  const [frame, corners] = [frameOf(node), viewport.cornersOf(node)];
  const start = within(corners, handle);
  const [units, snapper] = [parentUnits(viewport, node, start), new Snapper(viewport, [node])];
  const free = axes.filter(
    (axis) => handle[axis] !== 0.5 && !driverOf(node, axis ? 'height' : 'width'),
  );
  const isUpright = Math.abs(minus(within(corners, [1, 0]), within(corners, [0, 0]))[1]) < 0.01;
  const boxAt = (delta: Vector2) => ({
    x: start[0] + delta[0],
    y: start[1] + delta[1],
    width: 0,
    height: 0,
  });
  return (delta, { shiftKey, altKey, snaps }) => {
    const lined = snaps && isUpright && !shiftKey ? free : [];
    const pulls = axes.map((axis) =>
      lined.includes(axis) ? snapper.pull(boxAt(delta), axis) : undefined,
    );
    const final = perAxis((axis) => delta[axis] + (pulls[axis] ?? 0));
    const growth = fromParent(frame, units.of(final));
    let size = perAxis((axis) => {
      if (!free.includes(axis)) return frame.size[axis];
      const exact = frame.size[axis] + growth[axis] * (handle[axis] * 2 - 1) * (altKey ? 2 : 1);
      return Math.max(snaps && pulls[axis] === undefined ? Math.round(exact) : exact, 0);
    });
    const factor = Math.max(...free.map((axis) => size[axis] / frame.size[axis]));
    if (shiftKey && Number.isFinite(factor)) size = perAxis((axis) => frame.size[axis] * factor);
    const fixed = perAxis((axis) => (altKey ? 0.5 : 1 - handle[axis]));
    return {
      frames: [[node, withSize(frame, size, fixed)]],
      guides: snapper.guidesFor(boxAt(final), lined),
    };
  };
}

export function rotateDrag(viewport: Viewport, node: UINode, start: Vector2): Drag {
  requireFree(node, 'rotation');
  const [frame, units] = [frameOf(node), parentUnits(viewport, node, start)];
  const angleAt = (delta: Vector2) => {
    const [x, y] = minus(plus(units.origin, units.of(delta)), frame.position);
    return (Math.atan2(y, x) * 180) / Math.PI;
  };
  return (delta, { shiftKey, snaps }) => {
    const turned = frame.rotation + angleAt(delta) - angleAt([0, 0]);
    const exact = turned - 360 * Math.round(turned / 360);
    const multiple = (step: number) => Math.round(exact / step) * step;
    const snapped = nearest(exact, [multiple(45)], 3) ?? multiple(1);
    const rotation = shiftKey ? multiple(15) : snaps ? snapped : exact;
    return { frames: [[node, { ...frame, rotation }]], readout: `${+rotation.toFixed(1)}°` };
  };
}

/** A share of a length, drawn to the stops and otherwise in whole hundredths. */
const share = (value: number, stops: number[], within: number, snaps: boolean): number =>
  +((snaps ? nearest(value, stops, within) : undefined) ?? +value.toFixed(snaps ? 2 : 4)).toFixed(
    6,
  );

const percentages = (pair: Vector2) =>
  pair.map((part) => `${+(part * 100).toFixed(1)}%`).join(', ');

export function pivotDrag(viewport: Viewport, node: UINode, start: Vector2): Drag {
  const [frame, units] = [frameOf(node), parentUnits(viewport, node, start)];
  return (delta, { snaps }) => {
    const shift = fromParent(frame, units.of(delta));
    const pivot = perAxis((axis) => {
      const length = frame.size[axis];
      const near = Math.abs((reach * units.perPixel) / frame.localScale[axis] / length);
      const exact = frame.pivot[axis] + (length ? shift[axis] / length : 0);
      return share(exact, [0, 0.5, 1], near, snaps);
    });
    return { frames: [[node, withPivot(frame, pivot)]], readout: percentages(pivot) };
  };
}

/** `handle` has 0 for anchorMin and 1 for anchorMax on each axis, or 0.5 for both. */
export function anchorDrag(
  viewport: Viewport,
  node: UINode,
  handle: Vector2,
  start: Vector2,
): Drag {
  requireFree(node, 'anchoring');
  const [frame, units] = [frameOf(node), parentUnits(viewport, node, start)];
  const room = sizeOf(node.parent as UINode);
  const grabbed = perAxis((axis) => (handle[axis] === 1 ? frame.anchorMax : frame.anchorMin)[axis]);
  const edgesOn = (axis: Axis) =>
    [0, 1].map(
      (side) => (frame.position[axis] + frame.size[axis] * (side - frame.pivot[axis])) / room[axis],
    );
  return (delta, { shiftKey, snaps }) => {
    const target = perAxis((axis) => {
      const exact = grabbed[axis] + (room[axis] ? units.of(delta)[axis] / room[axis] : 0);
      const near = Math.abs((reach * units.perPixel) / room[axis]);
      return Math.min(Math.max(share(exact, [0, 0.5, 1, ...edgesOn(axis)], near, snaps), 0), 1);
    });
    const moved = (old: Vector2, side: number, limit: (a: number, b: number) => number) =>
      perAxis((axis) => {
        if (handle[axis] === side) return target[axis];
        if (shiftKey || handle[axis] === 0.5)
          return +(old[axis] + target[axis] - grabbed[axis]).toFixed(6);
        return limit(old[axis], target[axis]); // it is pushed along, and never crossed
      });
    const anchorMin = moved(frame.anchorMin, 0, Math.min);
    const anchorMax = moved(frame.anchorMax, 1, Math.max);
    return { frames: [[node, { ...frame, anchorMin, anchorMax }]], readout: percentages(target) };
  };
}
