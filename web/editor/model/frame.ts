/**
 * A node's place as a designer sees it. Its position and size do not depend on its anchors, so
 * changing those and converting back never makes the node jump.
 */
import type { UINode, Vector2 } from '../../index.js';
import type { Session } from './session.js';
import { authoredPair, writeValue } from './values.js';

export interface Frame {
  /** Of the pivot, in the parent's units from the parent's bottom-left. */
  position: Vector2;
  size: Vector2;
  pivot: Vector2;
  anchorMin: Vector2;
  anchorMax: Vector2;
  localScale: Vector2;
  rotation: number;
}

export type Axis = 0 | 1;

export const perAxis = (make: (axis: Axis) => number): Vector2 => [make(0), make(1)];

export const plus = (a: Vector2, b: Vector2): Vector2 => perAxis((axis) => a[axis] + b[axis]);

export const minus = (a: Vector2, b: Vector2): Vector2 => perAxis((axis) => a[axis] - b[axis]);

export const sizeOf = ({ rect }: UINode): Vector2 => [rect.width, rect.height];

function rotated([x, y]: Vector2, degrees: number): Vector2 {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return [x * cos - y * sin, x * sin + y * cos];
}

/** A vector in the node's own units, in its parent's. */
export const toParent = (frame: Frame, vector: Vector2): Vector2 =>
  rotated(
    perAxis((axis) => vector[axis] * frame.localScale[axis]),
    frame.rotation,
  );

export function fromParent(frame: Frame, vector: Vector2): Vector2 {
  const upright = rotated(vector, -frame.rotation);
  return perAxis((axis) => upright[axis] / frame.localScale[axis] || 0);
}

/** A point of the display, in the node's units from its bottom-left. */
export function pointIn(node: UINode, point: Vector2): Vector2 {
  const { x, y } = node.rect;
  return minus(node.screenToLocal(...point), [x, y]);
}

type Anchoring = Pick<Frame, 'anchorMin' | 'anchorMax' | 'pivot'>;

/** The point that anchoredPosition is measured from. */
export const originOf = ({ anchorMin, anchorMax, pivot }: Anchoring, room: Vector2): Vector2 =>
  perAxis(
    (axis) => room[axis] * (anchorMin[axis] + (anchorMax[axis] - anchorMin[axis]) * pivot[axis]),
  );

/** Not for a root. */
export function frameOf(node: UINode): Frame {
  const { anchorMin, anchorMax, pivot, localScale, rotation } = node;
  const position = plus(originOf(node, sizeOf(node.parent as UINode)), node.anchoredPosition);
  return { position, size: sizeOf(node), pivot, anchorMin, anchorMax, localScale, rotation };
}

export function withPivot(frame: Frame, pivot: Vector2): Frame {
  const shift = perAxis((axis) => (pivot[axis] - frame.pivot[axis]) * frame.size[axis]);
  return { ...frame, pivot, position: plus(frame.position, toParent(frame, shift)) };
}

/** `fixed` is the point that stays, in fractions of the size. */
export function withSize(frame: Frame, size: Vector2, fixed: Vector2): Frame {
  return withPivot({ ...withPivot(frame, fixed), size }, frame.pivot);
}

const round = (value: number, digits: number): number => +value.toFixed(digits) || 0;

const roundPair = (pair: Vector2, digits: number) => perAxis((axis) => round(pair[axis], digits));

/** The properties that would give the node this frame, but for those that it has or that are driven. */
export function changesFor(node: UINode, frame: Frame): Record<string, Vector2 | number> {
  const room = sizeOf(node.parent as UINode);
  const driven = new Set<string>(node.drivenProperties);
  const span = minus(frame.anchorMax, frame.anchorMin);
  const wanted: [name: string, value: Vector2, digits: number, drivers: string[]][] = [
    ['anchorMin', frame.anchorMin, 6, ['anchors']],
    ['anchorMax', frame.anchorMax, 6, ['anchors']],
    ['pivot', frame.pivot, 6, []],
    ['anchoredPosition', minus(frame.position, originOf(frame, room)), 2, ['anchoredPosition']],
    [
      'sizeDelta',
      perAxis((axis) => frame.size[axis] - room[axis] * span[axis]),
      2,
      ['width', 'height'],
    ],
    ['localScale', frame.localScale, 4, ['localScale']],
  ];
  const changes: Record<string, Vector2 | number> = {};
  for (const [name, value, digits, drivers] of wanted) {
    const [old, fresh] = [authoredPair(node, name), roundPair(value, digits)];
    const keeps = (axis: Axis) =>
      driven.has(drivers[axis] ?? drivers[0] ?? '') ||
      !(Math.abs(value[axis] - old[axis]) > 0.6 / 10 ** digits);
    if (!keeps(0) || !keeps(1))
      changes[name] = perAxis((axis) => (keeps(axis) ? old : fresh)[axis]);
  }
  if (!driven.has('rotation') && Math.abs(frame.rotation - node.rotation) > 0.006) {
    changes.rotation = round(frame.rotation, 2);
  }
  return changes;
}

/** Within an edit. */
export function writeFrame(session: Session, node: UINode, frame: Frame): void {
  for (const [name, value] of Object.entries(changesFor(node, frame))) {
    writeValue(session, node, name, value);
  }
}

/** Call it before a node changes its parent. Its result then gives the frame that keeps it in place. */
export function rememberPlace(node: UINode): () => Frame | undefined {
  const [corners, before] = [node.screenCorners, frameOf(node)];
  return () => {
    const { size, pivot, localScale } = before;
    const [origin, up, , across] = corners.map((corner) => pointIn(node.parent as UINode, corner));
    const axes = [across, up].map((end, axis) =>
      perAxis((part) => minus(end as Vector2, origin as Vector2)[part] / (size[axis] as number)),
    ) as [Vector2, Vector2];
    const flip = Math.sign(localScale[0]);
    const rotation = (Math.atan2(axes[0][1] * flip, axes[0][0] * flip) * 180) / Math.PI;
    const scale = perAxis((axis) => rotated(axes[axis], -rotation)[axis]);
    // A rectangle with no area shows neither its angle nor its scale.
    const turn = Number.isFinite(scale[0] + scale[1]) && { rotation, localScale: scale };
    const corner: Frame = {
      ...before,
      ...turn,
      pivot: [0, 0],
      position: minus(origin as Vector2, node.offset),
    };
    const frame = withPivot(corner, pivot);
    return Number.isFinite(frame.position[0] + frame.position[1]) ? frame : undefined;
  };
}
