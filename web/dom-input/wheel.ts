/** Feeds the wheel to the UI, and keeps the page still when the UI scrolls. */

import { type Mapping, pointOf } from '../canvas/point.js';
import { zoomOf } from '../canvas/zoom.js';
import { mouseId } from '../input/scripted.js';
import type { World } from '../scene/world.js';
import type { EventGate } from './event-gate.js';
import { pixelsPerLine } from './pass-through.js';

const pixelsPerNotch = 100;

/** By deltaMode: pixels, lines and pages. */
const notchesPerUnit = [1 / pixelsPerNotch, pixelsPerLine / pixelsPerNotch, 1];

/** Positive is towards the left and the top. */
function notchesOf({ shiftKey, deltaX, deltaY, deltaMode }: WheelEvent): [number, number] {
  const scale = -(notchesPerUnit[deltaMode] ?? 0);
  return shiftKey && !deltaX ? [deltaY * scale, 0] : [deltaX * scale, deltaY * scale];
}

/** A gesture that has begun to scroll the page cannot be cancelled. */
const belongsToPage = ({ isTrusted, cancelable }: WheelEvent): boolean => isTrusted && !cancelable;

/** A trackpad's pinch comes as small turns with the control key. A mouse's notch is far larger. */
const scaleOf = (notches: number): number => Math.exp(Math.max(Math.min(notches, 0.25), -0.25));

export function listenToWheel(world: World, gate: EventGate, mapping: () => Mapping): void {
  const { canvas } = gate;
  const send = (event: WheelEvent): boolean => {
    const { contentBox, size } = mapping();
    const zoom = zoomOf(canvas);
    const [x, y] = notchesOf(event);
    const ratio = size[0] / (contentBox.width * zoom);
    if (!(x || y) || !ratio) return false;
    // Only C knows how large a page is, since that depends on which view takes the turn.
    const isInPages = event.deltaMode === event.DOM_DELTA_PAGE;
    const step = isInPages ? 1 : pixelsPerNotch * ratio;
    const point = pointOf(canvas, event, mapping());
    const isUsed = event.ctrlKey
      ? world.exports.pinch(scaleOf(y), ...point, 0, mouseId, 0, false)
      : world.exports.wheel(
          x,
          y,
          x * step,
          y * step,
          ...point,
          mouseId,
          isInPages,
          event.timeStamp / 1000,
        );
    world.changed();
    return isUsed !== 0;
  };
  gate.listen(['wheel'], (event: WheelEvent) => {
    const isUsed = !belongsToPage(event) && gate.reachesCanvas(event) && send(event);
    if (isUsed) event.preventDefault();
    gate.finish(event, isUsed);
  });
}
