export type Vector2 = readonly [x: number, y: number];

export type Vector4 = readonly [number, number, number, number];

/** A CSS colour, or red, green, blue and alpha from 0 to 1. */
export type Color = string | Vector4;

export interface Padding {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A texture of the host's context, from `ui.wrapTexture`. */
export interface HostTexture {
  readonly [Symbol.toStringTag]: 'HostTexture';
  readonly width: number;
  readonly height: number;
}

export type TextureSource =
  | HTMLImageElement
  | HTMLCanvasElement
  | HTMLVideoElement
  | ImageBitmap
  | OffscreenCanvas
  | HostTexture;
