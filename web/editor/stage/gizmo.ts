/** Draws the selection's outlines and handles over the stage. */
import type { Rect, UINode, Vector2 } from '../../index.js';
import { cornersOf, within } from '../../inspector/panel/overlay.js';
import { minus, perAxis, plus } from '../model/frame.js';
import { shape } from '../view/svg.js';
import { sidesOf } from './drags.js';
import { driverOf, refusalFor } from './driven.js';
import type { Guide } from './snapping.js';
import type { Viewport } from './viewport.js';

export type HandleKind = 'resize' | 'rotate' | 'pivot' | 'anchor';

export interface Marks {
  guides?: Guide[];
  marquee?: Rect;
  readout?: string;
}

/** In the stage's pixels. A node smaller than this is all but hidden by its handles. */
const smallNode = 36;

const mostOutlines = 500;

const pointsOf = (points: readonly Vector2[]): string => points.join(' ');

const outline = (points: readonly Vector2[], kind: string) =>
  shape('polygon', { points: pointsOf(points), class: kind });

const line = (ends: readonly Vector2[], kind: string) =>
  shape('polyline', { points: pointsOf(ends), class: kind });

const dot = ([cx, cy]: Vector2, r: number, kind = '') =>
  shape('circle', { cx, cy, r, class: kind });

function handle(
  kind: HandleKind,
  at: Vector2,
  tip: string,
  refusal: string | undefined,
  ...parts: SVGElement[]
) {
  const attributes = { 'data-handle': kind, 'data-at': `${at}`, class: refusal ? 'locked' : '' };
  return shape('g', attributes, shape('title', {}, refusal ?? tip), ...parts);
}

export function handleAt(
  target: EventTarget | null,
): { kind: HandleKind; at: Vector2 } | undefined {
  const data = (target as Element).closest<SVGElement>('[data-handle]')?.dataset;
  return data && { kind: data.handle as HandleKind, at: JSON.parse(`[${data.at}]`) };
}

function cursorFor([x, y]: Vector2): string {
  const eighth = Math.round((Math.atan2(y, x) / Math.PI) * 4 + 8) % 4;
  return `${['ew', 'nwse', 'ns', 'nesw'][eighth]}-resize`;
}

function resizeHandles(node: UINode, corners: Vector2[]): SVGElement[] {
  const sized = (at: Vector2, part: SVGElement) => {
    const element = handle('resize', at, 'Resize', refusalFor(node, ...sidesOf(at)), part);
    const directions = [0, 1].map((axis) => {
      const side = perAxis((each) => (each === axis ? at[each] : 0.5));
      const arm = minus(within(corners, side), within(corners, [0.5, 0.5]));
      return perAxis((each) => arm[each] / (Math.hypot(...arm) || 1));
    }) as [Vector2, Vector2];
    element.style.cursor = cursorFor(plus(...directions));
    return element;
  };
  const fractions = cornersOf([0, 0], [1, 1]);
  const edges = fractions.map((from, index) => {
    const to = fractions[(index + 1) % 4] as Vector2;
    const ends = [from, to].map((end) => within(corners, end));
    return sized(
      perAxis((axis) => (from[axis] + to[axis]) / 2),
      line(ends, 'edge'),
    );
  });
  const squares = fractions.map((at) => {
    const [x, y] = within(corners, at);
    return sized(at, shape('rect', { x: x - 4, y: y - 4, width: 8, height: 8, rx: 1.5 }));
  });
  return [...edges, ...squares];
}

function rotateHandle(node: UINode, corners: Vector2[]): SVGElement[] {
  const top = within(corners, [0.5, 1]);
  const arm = minus(top, within(corners, [0.5, 0]));
  const length = Math.hypot(...arm);
  const end = plus(top, length ? perAxis((axis) => (arm[axis] / length) * 22) : [0, -22]);
  const refusal = refusalFor(node, 'rotation');
  return [line([top, end], 'stem'), handle('rotate', [0, 0], 'Rotate', refusal, dot(end, 4.5))];
}

function anchorHandles(node: UINode, parent: Vector2[]): SVGElement[] {
  const points = cornersOf(node.anchorMin, node.anchorMax).map((each) => within(parent, each));
  const refusal = refusalFor(node, 'anchoring');
  const petals = cornersOf([0, 0], [1, 1]).map((at, index) => {
    const tip = points[index] as Vector2;
    const wing = (x: number, y: number) => plus(tip, [at[0] ? x : -x, at[1] ? -y : y]);
    const petal = outline([tip, wing(17, 7), wing(7, 17)], '');
    return handle('anchor', at, 'Anchor. Shift moves all four', refusal, petal);
  });
  const isPoint = `${node.anchorMin}` === `${node.anchorMax}`;
  const all = handle(
    'anchor',
    [0.5, 0.5],
    'All four anchors',
    refusal,
    dot(points[0] as Vector2, 4),
  );
  return [outline(points, 'anchors'), ...petals, ...(isPoint ? [all] : [])];
}

function caption(
  text: string,
  { x, y, width, height }: Rect,
  kind: string,
  row: number,
): SVGElement {
  const span = text.length * 6.2 + 12;
  return shape(
    'g',
    {
      class: `caption ${kind}`,
      transform: `translate(${x + width / 2} ${y + height + 10 + row * 21})`,
    },
    shape('rect', { x: -span / 2, width: span, height: 18, rx: 4 }),
    shape('text', { y: 13 }, text),
  );
}

function handlesOf(viewport: Viewport, node: UINode, readout?: string): SVGElement[] {
  const [corners, bounds] = [viewport.cornersOf(node), viewport.boundsOf([node])];
  const { width, height } = node.rect;
  const size = caption(readout ?? `${+width.toFixed(1)} × ${+height.toFixed(1)}`, bounds, '', 0);
  if (!node.parent) return [size];
  const parent = viewport.cornersOf(node.parent);
  const driver = (['position', 'width', 'height'] as const)
    .map((each) => driverOf(node, each))
    .find(Boolean);
  const isSmall = Math.max(bounds.width, bounds.height) < smallNode;
  const pivot = handle('pivot', [0, 0], 'Pivot', undefined, dot(within(corners, node.pivot), 5));
  pivot.classList.toggle('passive', isSmall);
  // Anchors lie under the other handles, and a small node under its anchors still has to be moved.
  const body = isSmall ? [outline(corners, 'body')] : [];
  return [
    outline(parent, 'parent'),
    ...anchorHandles(node, parent),
    ...body,
    ...rotateHandle(node, corners),
    ...resizeHandles(node, corners).slice(isSmall ? 4 : 0),
    pivot,
    size,
    ...(driver ? [caption(`Driven by ${driver}`, bounds, 'by', 1)] : []),
  ];
}

export function drawGizmo(
  svg: SVGElement,
  viewport: Viewport,
  selection: readonly UINode[],
  marks: Marks,
): void {
  const [only] = selection.length === 1 ? selection : [];
  const picture = shape(
    'g',
    {},
    ...selection
      .slice(0, mostOutlines)
      .map((node) => outline(viewport.cornersOf(node), 'selected')),
    ...(only ? handlesOf(viewport, only, marks.readout) : []),
    ...(marks.guides ?? []).map((guide) => line(guide, 'guide')),
    ...(marks.marquee ? [shape('rect', { ...marks.marquee, class: 'marquee' })] : []),
  );
  // A handle that is replaced loses its hover and its tooltip.
  if (!picture.isEqualNode(svg.firstChild)) svg.replaceChildren(picture);
}
