/** A canvas over the page, which outlines nodes and takes the clicks that pick a point. */
import { pointOf } from '../../canvas/point.js';
import type { Rect, UINode, Vector2 } from '../../index.js';
import type { Inspector, Overlays } from '../inspector.js';
import { graphicOf, walk } from '../tree.js';
import { make, nameOf, prepare } from './dom.js';

/** Past this many, outlines would hide the picture and slow the page. */
const mostOutlines = 3000;

/** In milliseconds. */
const flashTime = 500;

export interface Picker {
  hover?(point: Vector2): void;
  choose(point: Vector2): void;
}

type Corners = readonly Vector2[];

/** The point at these fractions of a node's width and height. */
export function within(corners: Corners, [u, v]: Vector2): Vector2 {
  const weights = [(1 - u) * (1 - v), (1 - u) * v, u * v, u * (1 - v)];
  const along = (axis: 0 | 1) =>
    corners.reduce((sum, corner, index) => sum + corner[axis] * (weights[index] ?? 0), 0);
  return [along(0), along(1)];
}

export const cornersOf = ([x0, y0]: Vector2, [x1, y1]: Vector2): Corners => [
  [x0, y0],
  [x0, y1],
  [x1, y1],
  [x1, y0],
];

export class Overlay {
  readonly element = make('canvas.overlay');
  /** What the present tab wants marked. */
  marks: { selection?: true; nodes?: UINode[]; boxes?: Rect[]; point?: Vector2 } = {};
  hovered: UINode | null = null;
  picker: Picker | null = null;

  private context!: CanvasRenderingContext2D;
  private toPage = new DOMMatrix();
  private request = 0;
  private isBlank = true;
  /** When each region was last painted, by its place. */
  private readonly flashes = new Map<string, { corners: Corners; time: number }>();

  constructor(
    private readonly inspector: Inspector,
    private readonly canvas: HTMLCanvasElement,
  ) {
    const { element } = this;
    inspector.onFrame = () => this.noteRepaints();
    element.onpointermove = (event) =>
      this.picker?.hover?.(this.pointAt(event.clientX, event.clientY));
    element.onclick = (event) => this.picker?.choose(this.pointAt(event.clientX, event.clientY));
  }

  /** From the page's viewport to the display, as the UI's own input goes. */
  pointAt(clientX: number, clientY: number): Vector2 {
    const { canvas } = this;
    const style = getComputedStyle(canvas);
    const [x = 0, y = 0, right = 0, bottom = 0] = ['left', 'top', 'right', 'bottom'].map((side) =>
      Number.parseFloat(style.getPropertyValue(`padding-${side}`)),
    );
    const [width, height] = [canvas.clientWidth - x - right, canvas.clientHeight - y - bottom];
    const size = this.inspector.ui.roots[0]?.canvas.renderingDisplaySize ?? [1, 1];
    return pointOf(canvas, { clientX, clientY }, { contentBox: { x, y, width, height }, size });
  }

  /** Three points give the mapping, whatever CSS has done to the canvas. */
  private measure(): void {
    const span = 1000;
    const [x, y] = this.pointAt(0, 0);
    const axes = [this.pointAt(span, 0), this.pointAt(0, span)].flatMap((end) => [
      (end[0] - x) / span,
      (end[1] - y) / span,
    ]);
    const { left, top } = this.element.getBoundingClientRect();
    this.toPage = new DOMMatrix([...axes, x, y]).translate(left, top).inverse();
  }

  invalidate(): void {
    this.element.classList.toggle('picking', this.picker !== null);
    this.request ||= requestAnimationFrame(() => {
      this.request = 0;
      if (!this.inspector.closed) this.draw();
    });
  }

  private place([x, y]: Vector2): DOMPoint {
    return this.toPage.transformPoint({ x, y });
  }

  private outline(corners: Corners, color: string, fill = 0, dashes: number[] = []): void {
    const { context } = this;
    context.beginPath();
    for (const { x, y } of corners.map((corner) => this.place(corner))) context.lineTo(x, y);
    context.closePath();
    context.strokeStyle = context.fillStyle = color;
    context.setLineDash(dashes);
    context.stroke();
    context.setLineDash([]);
    context.globalAlpha = fill;
    if (fill) context.fill();
    context.globalAlpha = 1;
  }

  private dot(point: Vector2, color: string, radius: number): void {
    const { context } = this;
    const { x, y } = this.place(point);
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    [context.fillStyle, context.strokeStyle] = [color, '#fff'];
    context.fill();
    context.stroke();
  }

  private anchors(node: UINode): void {
    const { context } = this;
    const frame = node.parent?.screenCorners;
    if (!frame) return;
    const anchors = cornersOf(node.anchorMin, node.anchorMax).map((each) => within(frame, each));
    this.outline(anchors, '#ffc857', 0, [3, 3]);
    context.strokeStyle = '#000a';
    for (const [index, { x, y }] of anchors.map((anchor) => this.place(anchor)).entries()) {
      const [right, down] = [index < 2 ? -1 : 1, index % 3 ? -1 : 1];
      context.beginPath();
      for (const [dx, dy] of [
        [0, 0],
        [12, 5],
        [5, 12],
      ] as const)
        context.lineTo(x + dx * right, y + dy * down);
      context.closePath();
      context.fill();
      context.stroke();
    }
  }

  private target(node: UINode): void {
    const graphic = graphicOf(node);
    if (!graphic?.enabled || !graphic.raycastTarget) return;
    const { width, height } = node.rect;
    const [left, bottom, right, top] = graphic.raycastPadding;
    const area = cornersOf([left / width, bottom / height], [1 - right / width, 1 - top / height]);
    const corners = node.screenCorners;
    this.outline(
      area.map((corner) => within(corners, corner)),
      '#ff6b81',
      0.1,
    );
  }

  private decorate(node: UINode, shown: Partial<Overlays>): void {
    if (shown.raycastTargets) this.target(node);
    if (shown.rects) this.outline(node.screenCorners, '#5fd4c4');
    if (shown.anchors) this.anchors(node);
    if (shown.pivots) this.dot(within(node.screenCorners, node.pivot), '#3d8bff', 3.5);
  }

  private highlight(node: UINode, fill: number): void {
    const { context } = this;
    this.outline(node.screenCorners, '#6ea8ff', fill);
    const { width, height } = node.rect;
    const label = `${nameOf(node).slice(0, 40)}  ${+width.toFixed(1)} × ${+height.toFixed(1)}`;
    const corners = node.screenCorners.map((corner) => this.place(corner));
    const x = Math.max(Math.min(...corners.map((corner) => corner.x)), 0);
    const y = Math.max(Math.min(...corners.map((corner) => corner.y)) - 22, 0);
    context.font = '11px system-ui, sans-serif';
    context.fillStyle = '#2b62c9';
    context.beginPath();
    context.roundRect(x, y, context.measureText(label).width + 12, 18, 4);
    context.fill();
    context.fillStyle = '#fff';
    context.fillText(label, x + 6, y + 13);
  }

  private noteRepaints(): void {
    if (!this.inspector.overlays.repaints) return;
    for (const { x, y, width, height } of this.inspector.repaintedRegions()) {
      const corners = cornersOf([x, y], [x + width, y + height]);
      this.flashes.set(`${corners}`, { corners, time: performance.now() });
    }
  }

  private drawFlashes(): void {
    for (const [key, { corners, time }] of this.flashes) {
      const left = 1 - (performance.now() - time) / flashTime;
      this.outline(corners, `rgba(80, 230, 140, ${Math.max(left, 0.2)})`, 0.2);
      if (left <= 0) this.flashes.delete(key);
      this.invalidate();
    }
  }

  private draw(): void {
    const { ui } = this.inspector;
    const { repaints: _, ...overlays } = this.inspector.overlays;
    const selected = this.marks.selection ? this.inspector.selected : null;
    const { nodes = [], boxes = [], point } = this.marks;
    const hovered = this.hovered?.destroyed ? null : this.hovered;
    const showsAll = Object.values(overlays).some(Boolean);
    const wasBlank = this.isBlank;
    this.isBlank = !(showsAll || selected || hovered || point || nodes.length || this.flashes.size);
    if (this.isBlank) {
      // Chromium may keep the old pixels of a canvas that is only cleared, but not of a resized one.
      if (!wasBlank) this.element.width = 1;
      return;
    }
    this.context = prepare(this.element);
    this.measure();
    this.drawFlashes();
    let left = mostOutlines;
    for (const node of walk(showsAll ? ui.roots : [], ({ active }) => active)) {
      if (left-- === 0) break;
      this.decorate(node, overlays);
    }
    for (const node of nodes.slice(0, mostOutlines)) {
      if (!node.destroyed) this.outline(node.screenCorners, '#c792ff');
    }
    for (const { x, y, width, height } of boxes) {
      this.outline(cornersOf([x, y], [x + width, y + height]), '#ffc857', 0, [6, 4]);
    }
    if (hovered && hovered !== selected) this.highlight(hovered, 0.25);
    if (selected) this.highlight(selected, 0.12);
    if (selected) this.decorate(selected, { anchors: true, pivots: true });
    if (point) this.dot(point, '#ff6b81', 5);
  }
}
