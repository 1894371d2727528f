/** Where a UI is shown: on a canvas, or nowhere. */
import { aLength, aScale, checkObject, fourLengths } from '../core/checks.js';
import type { Core } from '../core/core.js';
import type { Status } from '../core/exports.js';
import type { Vector4 } from '../scene/value-types.js';

export interface DisplayOptions {
  /** Dots per inch, for constantPhysicalSize. 0 means unknown. @default 96 × the pixel ratio */
  dpi?: number;
  /** Device pixels per CSS pixel. @default 1 */
  devicePixelRatio?: number;
  /** What safeArea keeps clear, in device pixels: left, bottom, right, top. */
  safeAreaInsets?: Vector4;
}

export const displayChecks = {
  dpi: aLength,
  devicePixelRatio: aScale,
  safeAreaInsets: fourLengths,
};

export interface Surface {
  /** Runs before each frame. Forced, it does not wait for the browser to report a new size. */
  measure(isForced?: boolean): void;
  /** Reads the input that sends no events. */
  poll(dt: number): void;
  draw(): Status;
  /** Stands in for gl.getParameter. */
  readSetting?(setting: number): unknown;
  resize(width: number, height: number, options: DisplayOptions): void;
  dispose(): void;
}

export function setDisplay(
  core: Core,
  width: number,
  height: number,
  options: DisplayOptions,
): void {
  const { devicePixelRatio: ratio = 1, dpi = 96 * ratio, safeAreaInsets = [0, 0, 0, 0] } = options;
  core.check(core.exports.resize(width, height, ratio, dpi, ...safeAreaInsets), 0, 'the display');
}

export function headlessSurface(core: Core): Surface {
  let current: DisplayOptions = {};
  return {
    measure() {},
    poll() {},
    draw: () => 0,
    resize(width, height, options) {
      checkObject({ width, height }, 'resize: ', { width: aLength, height: aLength }, [
        'width',
        'height',
      ]);
      checkObject(options, 'resize: ', displayChecks);
      setDisplay(core, width, height, { ...current, ...options });
      current = { ...current, ...options };
    },
    dispose() {},
  };
}
