/** The middle of the editor: the UI's picture, and the pointer's work on it. */
import type { UINode, Vector2 } from '../../index.js';
import { make } from '../../inspector/panel/dom.js';
import type { Panel } from '../../inspector/panel/tab.js';
import { holds, PickCycle } from '../../inspector/pick.js';
import { minus, perAxis } from '../model/frame.js';
import type { Session } from '../model/session.js';
import { topsOf } from '../model/structure.js';
import { shape } from '../view/svg.js';
import { anchorDrag, type Drag, moveDrag, pivotDrag, resizeDrag, rotateDrag } from './drags.js';
import { frameGesture, type Gesture, marqueeGesture, panGesture } from './gestures.js';
import { drawGizmo, handleAt, type Marks } from './gizmo.js';
import { stackAt } from './picking.js';
import { Viewport } from './viewport.js';

/** In CSS pixels. A press that moves less than this is a click. */
const slack = 3;

interface Press {
  start: Vector2;
  begin(): Gesture;
  click?(): void;
  gesture?: Gesture;
}

export class Stage {
  readonly element = make('div.stage', { tabIndex: 0, role: 'application', ariaLabel: 'Stage' });
  readonly viewport: Viewport;
  snaps = true;
  /** While the space bar is held, a drag pans. */
  isPanning = false;

  private readonly gizmo = shape('svg', { class: 'gizmo' });
  private readonly cycle = new PickCycle();
  private readonly pointers = new Map<number, Vector2>();
  private press: Press | undefined;
  private marks: Marks = {};

  constructor(
    private readonly session: Session,
    private readonly panel: Panel,
    canvas: HTMLCanvasElement,
    signal: AbortSignal,
  ) {
    const { element } = this;
    this.viewport = new Viewport(session.ui, canvas, element, signal);
    element.append(this.viewport.element, this.gizmo, panel.overlay.element);
    element.onpointerdown = (event) => this.onDown(event);
    element.onpointermove = (event) => this.onMove(event);
    element.onpointerup = element.onpointercancel = (event) => this.onUp(event);
    element.onpointerleave = () => this.hover(null);
    element.addEventListener('wheel', (event) => this.onWheel(event), { passive: false });
  }

  draw(): void {
    const { isPlaying, selection } = this.session;
    this.viewport.element.inert = !isPlaying;
    this.element.classList.toggle('panning', this.isPanning);
    drawGizmo(this.gizmo, this.viewport, isPlaying ? [] : selection, this.marks);
  }

  pointOf({ clientX, clientY }: MouseEvent): Vector2 {
    const { left, top } = this.element.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  stackAt(point: Vector2): UINode[] {
    return stackAt(this.session, this.viewport.toDisplay(point));
  }

  /** False if there was nothing to cancel. */
  cancel(): boolean {
    const { press } = this;
    this.press = undefined;
    this.marks = {};
    press?.gesture?.cancel?.();
    this.draw();
    return press !== undefined;
  }

  get isDragging(): boolean {
    return this.press?.gesture !== undefined;
  }

  private hover(node: UINode | null): void {
    const { overlay } = this.panel;
    if (overlay.hovered === node) return;
    overlay.hovered = node;
    overlay.invalidate();
  }

  private handleDrag({ kind, at }: NonNullable<ReturnType<typeof handleAt>>, start: Vector2): Drag {
    const [{ viewport }, node] = [this, this.session.selection[0] as UINode];
    if (kind === 'resize') return resizeDrag(viewport, node, at);
    if (kind === 'anchor') return anchorDrag(viewport, node, at, start);
    return (kind === 'rotate' ? rotateDrag : pivotDrag)(viewport, node, start);
  }

  private pressFor(event: PointerEvent, start: Vector2): Press {
    const { session, viewport } = this;
    if (event.button === 1 || this.isPanning) return { start, begin: () => panGesture(viewport) };
    const [handle, stack] = [handleAt(event.target), this.stackAt(start)];
    const [top] = stack;
    const click = (): void => {
      const { selection } = session;
      if (!event.shiftKey) {
        const next = this.cycle.next(stack, start, selection.at(-1) ?? null, slack + 1);
        session.selection = next ? [next] : [];
      } else if (top && selection.includes(top)) {
        session.selection = selection.filter((node) => node !== top);
      } else if (top) session.selection = [...selection, top];
    };
    const begin = (): Gesture => {
      const { selection } = session;
      this.cycle.reset();
      if (handle) return frameGesture(session, this.handleDrag(handle, start));
      const isHeld = selection.some(
        (node) => node.parent && holds(node, viewport.toDisplay(start)),
      );
      if (!isHeld && (!top || event.shiftKey)) {
        return marqueeGesture(session, viewport, start, event.shiftKey ? selection : []);
      }
      if (!isHeld && top) session.selection = [top];
      return frameGesture(session, moveDrag(viewport, topsOf(session, session.selection), start));
    };
    return { start, begin, click };
  }

  private onDown(event: PointerEvent): void {
    const isForUI = this.session.isPlaying && event.button !== 1;
    if (isForUI || this.panel.overlay.picker || event.button > 1) return;
    const point = this.pointOf(event);
    this.pointers.set(event.pointerId, point);
    this.element.setPointerCapture(event.pointerId);
    this.element.focus({ preventScroll: true });
    if (this.pointers.size > 1) this.cancel();
    else this.press = this.pressFor(event, point);
  }

  private pinch(id: number, point: Vector2): void {
    const before = this.pointers.get(id) as Vector2;
    const [, other] = [...this.pointers].find(([each]) => each !== id) as [number, Vector2];
    const span = (end: Vector2) => Math.hypot(...minus(end, other)) || 1;
    this.viewport.panBy(perAxis((axis) => (point[axis] - before[axis]) / 2));
    this.viewport.zoomBy(
      span(point) / span(before),
      perAxis((axis) => (point[axis] + other[axis]) / 2),
    );
  }

  private onMove(event: PointerEvent): void {
    const { press, session } = this;
    const { pointerId, shiftKey, altKey, ctrlKey, metaKey } = event;
    const point = this.pointOf(event);
    if (this.pointers.has(pointerId)) {
      if (this.pointers.size > 1) this.pinch(pointerId, point);
      this.pointers.set(pointerId, point);
    }
    if (!press) {
      const [top] = session.isPlaying || handleAt(event.target) ? [] : this.stackAt(point);
      this.hover(top && !session.selection.includes(top) ? top : null);
      return;
    }
    const delta = minus(point, press.start);
    if (!press.gesture && Math.hypot(...delta) < slack) return;
    this.hover(null);
    try {
      press.gesture ??= press.begin();
      const snaps = this.snaps !== (ctrlKey || metaKey);
      this.marks = press.gesture.move(delta, { shiftKey, altKey, snaps });
      this.draw();
    } catch (error) {
      this.cancel();
      this.panel.attempt(() => {
        throw error;
      });
    }
  }

  private onUp({ pointerId, type }: PointerEvent): void {
    const { press } = this;
    this.pointers.delete(pointerId);
    if (!press || type === 'pointercancel') return void this.cancel();
    this.press = undefined;
    this.marks = {};
    this.hover(null);
    this.panel.attempt(() => (press.gesture ? press.gesture.finish?.() : press.click?.()));
  }

  private onWheel(event: WheelEvent): void {
    if (event.defaultPrevented) return; // a scroll view took it, in play mode
    event.preventDefault();
    if (this.press) return;
    const scale = event.deltaMode ? 16 : 1;
    const [x, y] = [event.deltaX * scale, event.deltaY * scale];
    // A trackpad's pinch comes as many small steps with Ctrl, and a wheel as a few large ones.
    const step = Math.min(Math.max(y, -25), 25);
    if (event.ctrlKey || event.metaKey)
      this.viewport.zoomBy(Math.exp(-step / 100), this.pointOf(event));
    else this.viewport.panBy([-x, -y]);
  }
}
