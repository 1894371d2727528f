/** Carries a material's uniforms and textures to C. */
import { isTextureSource } from '../assets/textures.js';
import { reasonFor, TenterError, unexpected } from '../core/errors.js';
import type { Pointer, Status } from '../core/exports.js';
import type { TextureSource, UI } from '../index.js';

/** A number; 2, 3, 4 or 16 of them; or a CSS colour, which is a vec4. */
export type Uniform = number | string | ArrayLike<number>;

/** The name of a loaded sprite, or anything else that `rawImage.texture` takes. */
export type MaterialTexture = string | TextureSource | null;

export interface Slots<Value> {
  /** Throws unless it could be written. */
  check(place: string, value: unknown): void;
  write(place: string, material: Pointer, key: string, value: Value): void;
}

function finish(ui: UI, place: string, status: Status): void {
  if (status) throw new TenterError(`${place} ${reasonFor(status)}`);
  ui.world.askForFrame();
}

const isFloat = (value: unknown) => typeof value === 'number' && Math.abs(value) < 3e38;

export function uniformSlots(ui: UI): Slots<Uniform> {
  /** Puts it in the scratch, and gives its size. */
  const check = (place: string, value: unknown): number => {
    const list = (typeof value === 'string' ? ui.world.parseColor(value) : value) as
      | number[]
      | undefined;
    if (isFloat(value)) {
      ui.world.floats[ui.world.scratch >> 2] = value as number;
      return 1;
    }
    if (!list || ![2, 3, 4, 16].includes(list.length) || !Array.from(list).every(isFloat)) {
      const expected = 'a finite number, 2, 3, 4 or 16 of them, or a CSS colour';
      throw new TenterError(unexpected(place, value, expected));
    }
    ui.world.floats.set(list, ui.world.scratch >> 2);
    return list.length;
  };
  return {
    check,
    write(place, material, key, value) {
      const world = ui.world.alive('materials');
      const size = check(place, value);
      world.encode(`${key}\0`);
      finish(ui, place, world.exports.setUniform(material, world.encoded, world.scratch, size));
    },
  };
}

export function textureSlots(ui: UI): Slots<MaterialTexture> {
  const { world } = ui;
  /** Gives a reference to its sprite, for the caller to release. */
  const acquire = (place: string, value: unknown): Pointer => {
    if (isTextureSource(value)) {
      const sprite = world.textures.follow(value);
      finish(ui, place, Math.max(-sprite, 0));
      return sprite;
    }
    const asset = typeof value === 'string' && world.libraries.find(0, 'sprites', value);
    if (!asset && value !== null) {
      const expected = 'null, an image, bitmap, canvas or video, or the name of a loaded sprite';
      throw new TenterError(unexpected(place, value, expected));
    }
    const sprite = asset ? asset.pointer : 0;
    world.exports.retain(sprite);
    return sprite;
  };
  return {
    check: (place, value) => world.exports.release(acquire(place, value)),
    write(place, material, key, value) {
      world.alive('materials');
      const sprite = acquire(place, value);
      world.encode(`${key}\0`);
      try {
        finish(ui, place, world.exports.setMaterialTexture(material, world.encoded, sprite));
      } finally {
        world.exports.release(sprite);
      }
    },
  };
}
