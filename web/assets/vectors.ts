/** Draws SVG files again at each size at which they are shown. */
import type { Pointer } from '../core/exports.js';
import type { World } from '../scene/world.js';
import { Lease } from './lease.js';
import { addTexture, createSprite, paint } from './sprites.js';

/** Draws the whole file with its bottom-left corner at the origin, so at negative y. */
type Draw = (context: OffscreenCanvasRenderingContext2D) => void;

export class Vectors {
  /** By texture. `serial` tells it from an earlier texture at its address. */
  private readonly files = new Map<Pointer, { draw: Draw; serial: number }>();
  private count = 0;

  constructor(private readonly world: World) {
    world.forgetters.push((object) => this.files.delete(object));
  }

  add(texture: Pointer, draw: Draw): void {
    this.files.set(texture, { draw, serial: this.count++ });
    this.world.exports.makeVector(texture);
  }

  /** A reference to a sprite of that size, which images of one size share. */
  rasterize(texture: Pointer, rectAt: Pointer, trimAt: Pointer, width: number, height: number) {
    const { world } = this;
    const file = this.files.get(texture);
    const read = (at: Pointer) => new Float64Array(world.bytes.buffer, at, 4);
    const [x = 0, y = 0, across = 0, up = 0] = read(rectAt);
    const [left = 0, bottom = 0, right = 0, top = 0] = read(trimAt);
    const recipe = `${[file?.serial, x, y, across, up, left, bottom, right, top, width, height]}`;
    const known = world.loads.made.get(recipe) ?? 0;
    world.exports.retain(known);
    if (known || !file) return known;
    const size = { width, height };
    const bitmap = paint(size, (context) => {
      context.scale(width / (left + across + right), height / (top + up + bottom));
      if (left + bottom + right + top) {
        context.rect(left, top, across, up);
        context.clip();
      }
      context.translate(left - x, top + up + y);
      file.draw(context);
    });
    const lease = new Lease();
    try {
      const copy = addTexture(world, lease, size, 'an SVG image', bitmap);
      const sprite = Math.max(createSprite(world, { ...size, texture: copy }, {}), 0);
      if (sprite) world.loads.keep(recipe, sprite, lease);
      return sprite;
    } finally {
      lease.release();
    }
  }
}
