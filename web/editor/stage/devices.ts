import type { UINode, Vector2, Vector4 } from '../../index.js';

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

/** The one that is most like the screen that the scene was designed for. */
export function deviceFor(root: UINode | undefined): Device {
  const scaler = root?.canvasScaler;
  if (scaler?.uiScaleMode !== 'scaleWithScreenSize') return devices[0];
  const slant = ([width, height]: Vector2) => Math.log(width / height);
  const distance = ({ size }: Device) => Math.abs(slant(size) - slant(scaler.referenceResolution));
  return devices.reduce((best, each) => (distance(each) < distance(best) ? each : best));
}
