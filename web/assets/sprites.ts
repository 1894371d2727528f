/** Makes C's textures and sprites from pictures. */
import type { Made } from '../core/exports.js';
import type { SpriteDescription } from '../scene/description.js';
import type { Vector4 } from '../scene/value-types.js';
import type { World } from '../scene/world.js';
import type { ImageFile } from './image-file.js';
import type { Size } from './image-size.js';
import type { Lease } from './lease.js';

export function paint(
  { width, height }: Size,
  draw: (context: OffscreenCanvasRenderingContext2D) => void,
): ImageBitmap {
  const canvas = new OffscreenCanvas(width, height);
  // In main memory, where the bitmap outlasts a loss of the GPU's.
  draw(canvas.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D);
  return canvas.transferToImageBitmap();
}

export function addTexture(
  world: World,
  lease: Lease,
  size: Size,
  place: string,
  bitmap?: ImageBitmap,
) {
  const made = world.exports.createTexture(size.width, size.height);
  if (bitmap) made > 0 ? world.textures.adopt(made, bitmap) : bitmap.close();
  return world.loads.files.own(lease, made, place);
}

export const none: Vector4 = [0, 0, 0, 0];

export const flipped = ([x, y, width, height]: Vector4, total: number): Vector4 => [
  x,
  total - y - height,
  width,
  height,
];

/** A rotated sprite is cut from a copy of the file that has been turned. */
export function createSprite(
  world: World,
  file: ImageFile,
  sprite: Omit<SpriteDescription, 'src'>,
): Made {
  const texture = (sprite.rotated && file.turned?.()) || file.texture;
  const { border = none, trim = none, pixelsPerUnit = 0 } = sprite;
  const [x, fromTop, across, up] = flipped(sprite.rect ?? none, file.height);
  const rect: Vector4 =
    sprite.rect && sprite.rotated ? [fromTop, x, up, across] : (sprite.rect ?? none);
  const [isPoint, repeats] = [sprite.filterMode === 'point', sprite.wrapMode === 'repeat'];
  return world.exports.createSprite(
    texture,
    ...rect,
    ...border,
    ...trim,
    pixelsPerUnit,
    isPoint,
    repeats,
    sprite.mipmaps ?? false,
  );
}
