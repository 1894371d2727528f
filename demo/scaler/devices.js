/**
 * @typedef {object} Device
 * @property {number} width In device pixels, like `height` and `safeAreaInsets`.
 * @property {number} height
 * @property {number} devicePixelRatio
 * @property {number} dpi
 * @property {import('tenter').Vector4} safeAreaInsets
 */

/** @type {(width: number, height: number, devicePixelRatio: number, dpi: number, safeAreaInsets?: import('tenter').Vector4) => Device} */
const device = (width, height, devicePixelRatio, dpi, safeAreaInsets = [0, 0, 0, 0]) => ({
  width,
  height,
  devicePixelRatio,
  dpi,
  safeAreaInsets,
});

export const devices = {
  'Phone with a notch': device(2340, 1080, 3, 420, [130, 40, 130, 0]),
  'Phone, upright': device(1080, 2340, 3, 420, [0, 90, 0, 130]),
  Tablet: device(2048, 1536, 2, 264),
  Handheld: device(1280, 800, 1, 215),
  'Full HD monitor': device(1920, 1080, 1, 92),
  'Ultrawide monitor': device(3440, 1440, 1, 110),
  '4K television': device(3840, 2160, 2, 80),
};
