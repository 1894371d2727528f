import { Libraries } from '../assets/libraries.js';
import { Textures } from '../assets/textures.js';
import { Core } from '../core/core.js';
import type { Pointer } from '../core/exports.js';

/** A core, with what JavaScript keeps beside its nodes and assets. */
export class World<Handle = object> extends Core {
  readonly handles = new Map<Pointer, Handle>();
  readonly textures: Textures = new Textures(this);
  readonly libraries: Libraries = new Libraries(this);
  /** False on a context that someone else made without a stencil buffer. */
  canMask = true;
  /** False for a headless UI. */
  draws = false;
  isDestroyed = false;
}
