/** The browser's images behind C's textures. They are kept, to fill a restored context. */
import type { Core } from '../core/core.js';
import type { Made, Pointer } from '../core/exports.js';
import type { TextureSource } from '../scene/value-types.js';

// By tag, since an element from another frame is no instance of this frame's classes.
const sourceTag =
  /^\[object (HTML(Image|Canvas|Video)Element|ImageBitmap|OffscreenCanvas|HostTexture)\]$/;

export const isTextureSource = (value: unknown): value is TextureSource =>
  typeof value === 'object' && sourceTag.test(Object.prototype.toString.call(value));

/** Zeros while it has no picture. */
export function sizeOf(source: TextureSource): [width: number, height: number] {
  if ('videoWidth' in source) {
    const hasFrame = source.readyState >= source.HAVE_CURRENT_DATA;
    return hasFrame ? [source.videoWidth, source.videoHeight] : [0, 0];
  }
  if ('naturalWidth' in source) {
    return source.complete ? [source.naturalWidth, source.naturalHeight] : [0, 0];
  }
  return [source.width, source.height];
}

/** Calls back whenever an image or video has a new picture. Gives the function that stops it. */
function watch(source: TextureSource, changed: () => void): () => void {
  const stop = new AbortController();
  for (const event of 'addEventListener' in source ? ['load', 'loadeddata', 'seeked'] : []) {
    (source as EventTarget).addEventListener(event, changed, { signal: stop.signal });
  }
  if ('requestVideoFrameCallback' in source) {
    const onFrame = (): void => {
      changed();
      request = source.requestVideoFrameCallback(onFrame);
    };
    let request = source.requestVideoFrameCallback(onFrame);
    stop.signal.onabort = () => source.cancelVideoFrameCallback(request);
  }
  return () => stop.abort();
}

export class Textures {
  /** By texture. */
  readonly sources = new Map<Pointer, TextureSource>();
  private readonly liveSprites = new Map<TextureSource, Pointer>();
  private readonly alphas = new WeakMap<TextureSource, Uint8ClampedArray>();
  private readonly cleanUps = new Map<Pointer, () => void>();

  constructor(private readonly core: Core) {
    core.forgetters.push((object) => {
      this.cleanUps.get(object)?.();
      this.cleanUps.delete(object);
      this.sources.delete(object);
    });
  }

  /** Takes over a bitmap that was decoded for the texture. */
  adopt(texture: Pointer, bitmap: ImageBitmap): void {
    this.sources.set(texture, bitmap);
    this.cleanUps.set(texture, () => bitmap.close());
  }

  /** A reference to the sprite that shows the source, marked to be uploaded again. */
  follow(source: TextureSource): Made {
    const { exports } = this.core;
    const known = this.liveSprites.get(source);
    const sprite = known ?? exports.createLiveSprite();
    if (sprite < 0) return sprite;
    if (known) exports.retain(sprite);
    else this.startFollowing(source, sprite);
    const status = exports.refreshSprite(sprite, ...sizeOf(source));
    if (status) exports.release(sprite);
    return status ? -status : sprite;
  }

  private startFollowing(source: TextureSource, sprite: Pointer): void {
    const { core } = this;
    const stop = watch(source, () => {
      core.exports.refreshSprite(sprite, ...sizeOf(source));
      core.askForFrame();
    });
    this.liveSprites.set(source, sprite);
    this.sources.set(core.exports.textureOf(sprite), source);
    this.cleanUps.set(sprite, () => {
      stop();
      this.liveSprites.delete(source);
    });
  }

  /** From 0 to 255, or -1 headless. An image is read back once, when it is first tested. */
  alphaAt(texture: Pointer, x: number, y: number): number {
    const source = this.sources.get(texture);
    if (!source) return -1;
    const [width, height] = sizeOf(source);
    let alphas = this.alphas.get(source);
    if (!alphas) {
      const context = new OffscreenCanvas(width, height).getContext('2d');
      context?.drawImage(source as CanvasImageSource, 0, 0);
      alphas = context
        ?.getImageData(0, 0, width, height)
        .data.filter((_, index) => index % 4 === 3);
      if (alphas) this.alphas.set(source, alphas);
    }
    return alphas?.[y * width + x] ?? -1;
  }

  /** The source of a sprite that `follow` made. */
  followed(sprite: Pointer): TextureSource | undefined {
    const source = sprite ? this.sources.get(this.core.exports.textureOf(sprite)) : undefined;
    return source && this.liveSprites.get(source) === sprite ? source : undefined;
  }
}
