/** The scene format. */
import type { ComponentFields, EffectFields, NodeFields } from '../generated/components.js';
import type { Listeners } from '../input/events.js';
import type { Vector2, Vector4 } from './value-types.js';

/** Any of a node's properties and components. `null` removes a component. */
export interface NodeProperties extends NodeFields, ComponentFields {
  /** The bottom-left corner's offset from its anchor. Sets anchoredPosition and sizeDelta. */
  offsetMin?: Vector2;
  /** The top-right corner's offset from its anchor. Sets anchoredPosition and sizeDelta. */
  offsetMax?: Vector2;
  /** In code only: listeners to add. They are not saved. */
  on?: Listeners;
  /** Mesh effects. Each applies to the whole output of the one before. */
  effects?: readonly EffectFields[] | null;
}

export interface NodeDescription extends NodeProperties {
  children?: readonly NodeDescription[];
}

export interface SpriteDescription {
  /** The URL of a PNG, JPEG, WebP, GIF or AVIF file. */
  src: string;
  /** x, y, width and height in pixels from the file's bottom-left. Without it, the whole file. */
  rect?: Vector4;
  /** The nine-slice border in pixels: left, bottom, right, top. It counts trimmed margins. */
  border?: Vector4;
  /** The clear margins that a packer cut off the rect: left, bottom, right, top. */
  trim?: Vector4;
  /** @default 100 */
  pixelsPerUnit?: number;
  /** `point` keeps pixel art blocky. @default "bilinear" */
  filterMode?: 'bilinear' | 'point';
  /** What a rawImage shows outside 0 to 1. @default "clamp" */
  wrapMode?: 'clamp' | 'repeat';
  /** Keeps it smooth at less than half size. Like `point` and `repeat`, can cost a draw call. */
  mipmaps?: boolean;
}

export interface FontDescription {
  /** The URL of a TTF or OTF file. */
  src: string;
}

export interface Assets {
  sprites?: Record<string, SpriteDescription>;
  fonts?: Record<string, FontDescription>;
}

export interface Scene extends Assets {
  version: 1;
  root: NodeDescription;
}
