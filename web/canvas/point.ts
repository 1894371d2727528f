/** Where a DOM event is on the canvas, through CSS transforms, borders, padding and zoom. */
import { zoomOf } from './zoom.js';

/** In the page's viewport, like an event or a touch. */
export interface Place {
  clientX: number;
  clientY: number;
}

const probeType = 'tenter-probe';

/** The browser works out offsetX for the event's target alone, so it is asked about the canvas. */
function readOffset(canvas: HTMLElement, place: Place): [number, number] {
  const event = place as PointerEvent;
  if ('pointerId' in event && event.target === canvas) return [event.offsetX, event.offsetY];
  const probe = new PointerEvent(probeType, { clientX: place.clientX, clientY: place.clientY });
  let offset: [number, number] = [0, 0];
  const read = (): void => {
    offset = [probe.offsetX, probe.offsetY];
  };
  canvas.addEventListener(probeType, read, { once: true });
  canvas.dispatchEvent(probe);
  return offset;
}

let startsAtBorder: boolean | undefined;

/** WebKit measures offsets from outside the border, and other browsers from inside it. */
function offsetsStartAtBorder({ ownerDocument }: HTMLElement): boolean {
  const box = ownerDocument.documentElement.appendChild(ownerDocument.createElement('div'));
  box.style.cssText = 'all: initial; position: fixed; border: 9px solid';
  const { x, y } = box.getBoundingClientRect();
  const [left] = readOffset(box, { clientX: x, clientY: y });
  box.remove();
  return left > -2;
}

/** From the top-left of the element's padding box. */
export function offsetIn(element: HTMLElement, place: Place): [number, number] {
  const [left, top] = readOffset(element, place);
  const { clientLeft, clientTop } = element;
  if (!(clientLeft || clientTop)) return [left, top];
  startsAtBorder ??= offsetsStartAtBorder(element);
  if (!startsAtBorder) return [left, top];
  const zoom = zoomOf(element);
  return [left - clientLeft * zoom, top - clientTop * zoom];
}

export interface Mapping {
  /** From the padding box's top-left, in the element's own CSS pixels. */
  contentBox: { x: number; y: number; width: number; height: number };
  /** The display's, in device pixels. */
  size: readonly [number, number];
}

/** In device pixels from the bottom-left. */
export function pointOf(
  canvas: HTMLCanvasElement,
  place: Place,
  { contentBox, size }: Mapping,
): [number, number] {
  const zoom = zoomOf(canvas);
  const [left, top] = offsetIn(canvas, place);
  const x = ((left / zoom - contentBox.x) / contentBox.width) * size[0];
  const y = (1 - (top / zoom - contentBox.y) / contentBox.height) * size[1];
  return Number.isFinite(x + y) ? [x, y] : [-1, -1];
}
