import type { Vector2, Vector4 } from '../../index.js';

export interface Device {
  name: string;
  /** In CSS pixels, like the insets. */
  size: Vector2;
  ratio: number;
  /** Left, bottom, right, top. */
  insets: Vector4;
}

const device = (
  name: string,
  size: Vector2,
  ratio = 1,
  insets: Vector4 = [0, 0, 0, 0],
): Device => ({
  name,
  size,
  ratio,
  insets,
});

export const devices = [
  device('Laptop', [1280, 720]),
  device('Full HD', [1920, 1080]),
  device('Ultrawide', [2560, 1080]),
  device('4K', [1920, 1080], 2),
  device('Handheld', [1280, 800]),
  device('Tablet', [1024, 768], 2, [0, 20, 0, 24]),
  device('Tablet, upright', [768, 1024], 2, [0, 20, 0, 24]),
  device('Phone', [844, 390], 3, [47, 21, 47, 0]),
  device('Phone, upright', [390, 844], 3, [0, 34, 0, 47]),
] as [Device, ...Device[]];
