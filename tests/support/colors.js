import { assertClose } from './conformance.js';

export const clear = [0, 0, 0, 0];
export const red = [255, 0, 0, 255];
export const lime = [0, 255, 0, 255];
export const blue = [0, 0, 255, 255];
export const white = [255, 255, 255, 255];

/** Compares lists of premultiplied pixels, to within rounding. */
export const assertColors = (actual, expected, tolerance = 2) =>
  assertClose(actual, expected, 'pixels', tolerance, 0);
