/** Feeds the wheel to the UI, and keeps the page still when the UI scrolls. */
import { mouseId } from '../input/scripted.js';
import type { World } from '../scene/world.js';
import { type Mapping, pointOf } from './canvas-point.js';
import type { EventGate } from './event-gate.js';

const pixelsPerNotch = 100;
const pixelsPerLine = 20;

/** In the page's CSS pixels. Positive is towards the left and the top. */
function distanceOf(event: WheelEvent, pageWidth: number, pageHeight: number): [number, number] {
  const pixels = (delta: number, page: number) =>
    -delta * ([1, pixelsPerLine, page][event.deltaMode] ?? 1);
  const isTurned = event.shiftKey && !event.deltaX;
  const [x, y] = isTurned ? [event.deltaY, 0] : [event.deltaX, event.deltaY];
  return [pixels(x, pageWidth), pixels(y, pageHeight)];
}

/** The control key zooms, and a gesture that has begun to scroll the page cannot be cancelled. */
const belongsToPage = ({ ctrlKey, isTrusted, cancelable }: WheelEvent): boolean =>
  ctrlKey || (isTrusted && !cancelable);

export function listenToWheel(world: World, gate: EventGate, mapping: () => Mapping): void {
  const { canvas } = gate;
  const send = (event: WheelEvent): boolean => {
    const { contentBox, size } = mapping();
    const zoom = canvas.currentCSSZoom ?? 1;
    const [x, y] = distanceOf(event, contentBox.width * zoom, contentBox.height * zoom);
    const ratio = size[0] / (contentBox.width * zoom);
    if (!(x || y) || !ratio) return false;
    const notches = [x / pixelsPerNotch, y / pixelsPerNotch] as const;
    const point = pointOf(canvas, event, mapping());
    const isUsed = world.exports.wheel(...notches, x * ratio, y * ratio, ...point, mouseId);
    world.changed();
    return isUsed !== 0;
  };
  gate.listen(['wheel'], (event: WheelEvent) => {
    const isUsed = !belongsToPage(event) && gate.reachesCanvas(event) && send(event);
    if (isUsed) event.preventDefault();
    gate.finish(event, isUsed);
  });
}
