/** The scene format. */
import type { ComponentFields, EffectFields, NodeFields } from '../generated/components.js';
import type { Listeners } from '../input/events.js';
import type { UINode } from './node.js';
import type { Numbers, Vector2, Vector4 } from './value-types.js';

/** Any of a node's properties and components. `null` removes a component. */
export interface NodeProperties extends NodeFields, ComponentFields {
  /** The bottom-left corner's offset from its anchor. Sets anchoredPosition and sizeDelta. */
  offsetMin?: Vector2 | Numbers | undefined;
  /** The top-right corner's offset from its anchor. Sets anchoredPosition and sizeDelta. */
  offsetMax?: Vector2 | Numbers | undefined;
  /** In code only: listeners to add. They are not saved. */
  on?: Listeners | undefined;
  /** Mesh effects. Each applies to the whole output of the one before. */
  effects?: readonly EffectFields[] | null | undefined;
}

export interface NodeDescription extends NodeProperties {
  /** Starts as a copy of the scene's template of this name or, in code, of a node. */
  template?: string | UINode | undefined;
  /** With `template`: changes to the copy's descendants, by path. */
  overrides?: Record<string, NodeProperties> | undefined;
  /**
   * Sprites, fonts and templates for this node and its descendants. With `add`, files show as they
   * arrive.
   */
  assets?: Omit<Assets, 'spriteSheets'>;
  /** In drawing order: a later one is in front. */
  children?: readonly Child[] | undefined;
  /**
   * Identifies it among its siblings, as in React, so that `update` keeps its node when it moves.
   */
  key?: string | number | undefined;
  /** Fields such as `text.text`, or `children`, that `update` leaves to other code while their described values stay the same. */
  keep?: readonly string[] | undefined;
}

/** `false`, `null` and `undefined` are skipped, so that a child can be `isOpen && panel`. */
export type Child = NodeDescription | false | null | undefined;

export interface SpriteDescription {
  /** The URL of a PNG, JPEG, WebP, GIF, AVIF or SVG file. */
  src: string;
  /** x, y, width and height in pixels from the file's bottom-left. Without it, the whole file. */
  rect?: Vector4;
  /** The nine-slice border in pixels: left, bottom, right, top. It counts trimmed margins. */
  border?: Vector4;
  /** The transparent margins that a packer cut off the rect: left, bottom, right, top. */
  trim?: Vector4;
  /** The packer turned it 90° clockwise. `rect` is its place in the file. */
  rotated?: boolean;
  /** @default 100 */
  pixelsPerUnit?: number;
  /** `point` keeps pixel art blocky. @default "bilinear" */
  filterMode?: 'bilinear' | 'point';
  /** What a rawImage shows outside 0 to 1. @default "clamp" */
  wrapMode?: 'clamp' | 'repeat';
  /** Lets a `point` sprite be smoothed as it shrinks. Other sprites always are. */
  mipmaps?: boolean;
}

export type SpriteSettings = Omit<SpriteDescription, 'src' | 'rect' | 'trim' | 'rotated'>;

/** Each frame becomes a sprite of the same name, with these settings. */
export interface SpriteSheetDescription extends SpriteSettings {
  /** The URL of a JSON (Hash) or JSON (Array) file from TexturePacker. */
  src: string;
  /** The URL of its picture, in place of the one that the file names. */
  image?: string;
  /** Goes before each frame's name. */
  prefix?: string;
  /** Settings for single frames, by their name in the file. */
  frames?: Record<string, SpriteSettings>;
}

/** Files, or a family that the page or the system has. */
export interface TypefaceDescription {
  /** The URL of a TTF, OTF, WOFF or WOFF2 file. */
  src?: string;
  /** The URL of its bold face. Without it, bold is made from the outlines. */
  bold?: string;
  /** The URL of its italic face. Without it, the letters are slanted. */
  italic?: string;
  /** The URL of its bold italic face. */
  boldItalic?: string;
  /** A CSS font-family, in place of files. */
  family?: string;
}

export interface FontDescription extends TypefaceDescription {
  /** The weight of a variable font or a family. @default 400 */
  weight?: number;
  /** With `swap`, loading does not wait for the font, and text changes over to it. @default "block" */
  display?: 'block' | 'swap';
  /** Tried in order for each character that the font lacks. */
  fallbacks?: readonly TypefaceDescription[];
}

export interface Assets {
  /** Pictures, by the name that `image.sprite` uses. */
  sprites?: Record<string, SpriteDescription>;
  /** Packed sheets, each frame of which becomes a sprite. */
  spriteSheets?: Record<string, SpriteSheetDescription>;
  /** Fonts, by the name that `text.font` uses. */
  fonts?: Record<string, FontDescription>;
  /** Subtrees that a node copies by naming one as its `template`. */
  templates?: Record<string, NodeDescription>;
}

/** For each kind, a list of names, or an object whose keys are the names. */
export type AssetNames = { [Kind in keyof Assets]?: readonly string[] | Assets[Kind] };

export interface Scene extends Assets {
  /** For editors; Tenter ignores it. */
  $schema?: string;
  /** The version of the file format. */
  version: 1;
  /** The topmost node. It always has a canvas. */
  root: NodeDescription;
}
