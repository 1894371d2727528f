export type Vector2 = readonly [x: number, y: number];

export type Vector4 = readonly [number, number, number, number];

/**
 * What TypeScript makes of `[10, 20]` in an object that has no declared type. Its length is checked
 * when it is used. An array that is written in place must still have the right length.
 */
export type Numbers = readonly number[] & { [First in 0]?: never };

/** Each member may be left out, or be undefined. */
export type Optional<Whole> = { [Name in keyof Whole]?: Whole[Name] | undefined };

/** A CSS colour, or red, green, blue and alpha from 0 to 1. */
export type Color = string | Vector4 | Numbers;

export interface Padding {
  /** In units, from the left edge inwards. */
  readonly left: number;
  /** In units, from the right edge inwards. */
  readonly right: number;
  /** In units, from the top edge inwards. */
  readonly top: number;
  /** In units, from the bottom edge inwards. */
  readonly bottom: number;
}

export interface Rect {
  /** The left edge. */
  readonly x: number;
  /** The edge of least y, which is the bottom where y points up. */
  readonly y: number;
  /** The extent along x. */
  readonly width: number;
  /** The extent along y. */
  readonly height: number;
}

/** A texture of the host's context, from `ui.wrapTexture`. */
export interface HostTexture {
  readonly [Symbol.toStringTag]: 'HostTexture';
  /** In pixels. */
  readonly width: number;
  /** In pixels. */
  readonly height: number;
}

export type TextureSource =
  | HTMLImageElement
  | HTMLCanvasElement
  | HTMLVideoElement
  | ImageBitmap
  | OffscreenCanvas
  | HostTexture;
