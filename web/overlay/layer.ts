/** An unseen element that covers the canvas exactly, and whose CSS pixels are the display's pixels. */

import { plainTag } from '../accessibility/elements.js';
import { type Mapping, offsetIn, pointOf } from '../canvas/point.js';
import { zoomOf } from '../canvas/zoom.js';
import { overlayTag } from '../dom-input/pass-through.js';

/** Between the points that are measured, in the page's pixels. */
const probeDistance = 1000;

export class Layer {
  /** Being out of the flow and of no size, it takes no part in the page's layout. */
  readonly host = document.createElement(overlayTag);
  readonly screen = this.host.appendChild(document.createElement(plainTag));
  private dialog: HTMLDialogElement | undefined;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly mapping: () => Mapping,
    private readonly onDialog: (dialog: HTMLElement) => void,
  ) {
    canvas.ownerDocument.adoptNode(this.host);
    this.host.style.cssText =
      'all:initial;position:fixed;left:0;top:0;width:0;height:0;opacity:0;color:transparent;-webkit-tap-highlight-color:transparent;pointer-events:none;-webkit-user-select:none;user-select:none;white-space:pre';
    this.screen.style.cssText = 'position:absolute;left:0;top:0;overflow:clip;transform-origin:0 0';
  }

  /** While true, pointers go through all of it. */
  get isAside(): boolean {
    return !!this.screen.style.clipPath;
  }

  set isAside(isAside: boolean) {
    this.screen.style.clipPath = isAside ? 'inset(50%)' : '';
  }

  /** At the size that the canvas had before, it must not give the page a scrollbar. */
  loosen(): void {
    if (this.host.style.position === 'fixed') return;
    this.host.style.position = 'fixed';
    this.align();
  }

  /** A fixed element cannot be scrolled into view, but an absolute one escapes a static parent's clip. */
  private get scrollsWithPage(): boolean {
    const { canvas } = this;
    const { body, documentElement } = canvas.ownerDocument;
    const { top, bottom } = canvas.getBoundingClientRect();
    const holder = canvas.offsetParent;
    let each = canvas.parentElement;
    while (each && each !== holder && getComputedStyle(each).overflow === 'visible')
      each = each.parentElement;
    const isCut = holder !== body || top < 0 || bottom > documentElement.clientHeight;
    return isCut && !!holder && (!each || each === holder);
  }

  private get root(): Document {
    return this.canvas.getRootNode() as Document;
  }

  get focused(): Element | null {
    return this.root.activeElement;
  }

  get hasFocus(): boolean {
    return this.host.contains(this.focused);
  }

  /** Beside a fullscreen canvas everything is inert, and inside it nothing can be typed in. */
  private enterDialog(): void {
    if (this.dialog) return;
    const dialog = document.createElement('dialog');
    this.dialog = dialog;
    dialog.style.cssText =
      'all:unset;position:fixed;inset:0;-webkit-tap-highlight-color:transparent';
    this.canvas.after(dialog);
    dialog.showModal();
    dialog.animate({ opacity: 0 }, { pseudoElement: '::backdrop', fill: 'forwards' });
    dialog.append(this.host);
    this.onDialog(dialog);
  }

  private leaveDialog(): void {
    this.dialog?.close();
    this.dialog?.remove();
    this.dialog = undefined;
  }

  remove(): void {
    this.host.remove();
    this.leaveDialog();
  }

  /** Puts it where it can be read and focused, unless the canvas itself cannot be seen. */
  attach(isEditing: boolean): void {
    const { canvas, host } = this;
    const isFullscreen = this.root.fullscreenElement === canvas;
    const { visibility, zIndex, touchAction } = getComputedStyle(canvas);
    // iOS gives a field no menu or handles under an opacity of 0, but a filter costs more to draw.
    Object.assign(host.style, {
      opacity: isEditing ? 1 : 0,
      filter: isEditing ? 'opacity(0)' : '',
      position: !isEditing && this.scrollsWithPage ? 'absolute' : 'fixed',
      touchAction,
    });
    if (!canvas.getClientRects().length) this.remove();
    else if (isFullscreen && isEditing) this.enterDialog();
    else {
      const parent = isFullscreen ? canvas : canvas.parentNode;
      if (host.parentNode !== parent) isFullscreen ? canvas.append(host) : canvas.after(host);
      this.leaveDialog();
      if (host.slot !== canvas.slot) host.slot = canvas.slot;
      // What the canvas only inherits, the host must inherit too, to follow it without an update.
      const isInherited =
        visibility === getComputedStyle(canvas.parentElement ?? canvas).visibility;
      Object.assign(host.style, { zIndex, visibility: isInherited ? 'inherit' : visibility });
    }
  }

  /** Three points of the page, as the canvas and the host each see them, give the map between. */
  align(): void {
    const { canvas, host } = this;
    if (!host.isConnected || host.parentNode === canvas) return;
    const mapping = this.mapping();
    const [width, height] = mapping.size;
    const zoom = zoomOf(host);
    const [inCanvas, inHost] = [[], []] as [number[][], number[][]];
    for (const [clientX = 0, clientY = 0] of [
      [0, 0],
      [probeDistance, 0],
      [0, probeDistance],
    ]) {
      const [x, y] = pointOf(canvas, { clientX, clientY }, mapping);
      inCanvas.push([x, height - y]);
      inHost.push(offsetIn(host, { clientX, clientY }).map((length) => length / zoom));
    }
    const { a, b, c, d, e, f } = mapTo(inHost).multiply(mapTo(inCanvas).inverse());
    const transform = `matrix(${[a, b, c, d, e, f]})`;
    Object.assign(this.screen.style, { width: `${width}px`, height: `${height}px`, transform });
  }
}

/** Takes the origin and the ends of the two unit vectors to these points. */
function mapTo(points: number[][]): DOMMatrix {
  const [x = 0, y = 0, x1 = 0, y1 = 0, x2 = 0, y2 = 0] = points.flat();
  return new DOMMatrix([x1 - x, y1 - y, x2 - x, y2 - y, x, y]);
}
