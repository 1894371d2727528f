/** Draws into a context that a host owns, at whatever size the host has given it. */

import type { CanvasSize } from '../canvas/size.js';
import { aBoolean, aLength, anInstance, aScale, checkObject, oneOf } from '../core/checks.js';
import { reasonFor, TenterError, unexpected } from '../core/errors.js';
import type { Pointer, Status } from '../core/exports.js';
import { windowOf } from '../core/window-of.js';
import {
  canvasesNames,
  TN_TEXTURE_BOTTOM_UP,
  TN_TEXTURE_LINEAR,
  TN_TEXTURE_STRAIGHT,
} from '../generated/enums.js';
import type { GlNames } from '../gl/gl-names.js';
import { StateWatch } from '../gl/state-watch.js';
import type { HostTexture } from '../scene/value-types.js';
import type { GlSurface } from './gl-surface.js';

/** `linear` stands for linear light, which is also what GL takes and gives for an sRGB format. */
export type ColorSpace = 'srgb' | 'linear';

/** `3d` stands for camera and world canvases. */
export type Canvases = (typeof canvasesNames)[number];

/** With neither a framebuffer nor a texture, it is the canvas. */
export interface Target {
  /** The UI is drawn over what it holds, and tested against its depth. */
  framebuffer?: WebGLFramebuffer;
  /** It is cleared in each frame, and then holds the UI with premultiplied alpha. */
  texture?: WebGLTexture;
  /** @default the drawing buffer's */
  width?: number;
  /** @default the drawing buffer's */
  height?: number;
  /** @default 'srgb' */
  colorSpace?: ColorSpace;
  /** Its pixels per CSS pixel. @default 1 for a texture, and otherwise from the canvas's CSS size */
  devicePixelRatio?: number;
}

export interface HostTextureOptions {
  /** What `setNativeSize` gives. */
  width: number;
  /** In pixels, like `width`. */
  height: number;
  /** What sampling it gives. @default 'srgb' */
  colorSpace?: ColorSpace;
  /** @default true */
  premultipliedAlpha?: boolean;
  /** Whether its first row is its lowest, as in a texture that GL has drawn into. @default true */
  bottomUp?: boolean;
}

export interface WrappedTexture extends HostTexture {
  /** Lets go of the host's texture, which stays the host's to delete. */
  dispose(): void;
}

export type TextureGetter = () => WebGLTexture | null | undefined;

const aTexture = anInstance('WebGLTexture');
const pictureChecks = { width: aLength, height: aLength, colorSpace: oneOf('srgb', 'linear') };
const targetChecks = {
  framebuffer: anInstance('WebGLFramebuffer'),
  texture: aTexture,
  ...pictureChecks,
  devicePixelRatio: aScale,
};

function checkTarget(target: Target, place: string): void {
  checkObject(target, place, targetChecks, target.texture ? ['width', 'height'] : []);
  if (target.texture && target.framebuffer) {
    throw new TenterError(`${place}give a framebuffer or a texture, not both`);
  }
}

export class HostContext {
  private readonly watch: StateWatch | undefined;
  private readonly wrapped = new Map<Pointer, { name: number; get: TextureGetter }>();
  private target: Target = {};
  /** For the next draw alone. */
  private pass: { canvases?: Canvases; target?: Target | undefined } = {};

  constructor(
    private readonly surface: GlSurface,
    /** Undefined for an OffscreenCanvas. */
    private readonly size: CanvasSize | undefined,
    private readonly names: GlNames,
    watchesState: boolean,
  ) {
    if (watchesState) this.watch = StateWatch.of(surface.gl);
    surface.world.forgetters.push((sprite) => {
      names.remove(this.wrapped.get(sprite)?.name ?? 0);
      this.wrapped.delete(sprite);
    });
    this.measure();
  }

  /** The host may draw at less than the screen's resolution, and a unit is still a CSS pixel. */
  private ratioAt(width: number): number {
    const cssWidth = this.target.texture ? 0 : (this.size?.contentBox.width ?? 0);
    if (!(cssWidth > 0 && width > 0)) return 1;
    const { devicePixelRatio } = windowOf(this.surface.gl.canvas as HTMLCanvasElement);
    return Math.abs(cssWidth * devicePixelRatio - width) < 1.01
      ? devicePixelRatio
      : width / cssWidth;
  }

  measure(isForced = false): void {
    const { gl, displaySize } = this.surface;
    const { target } = this;
    const { width = gl.drawingBufferWidth, height = gl.drawingBufferHeight } = target;
    const isResized = width !== displaySize[0] || height !== displaySize[1];
    // A host that resizes its canvas draws before the browser has reported the new size.
    if ((isResized || isForced) && this.size?.readNow()) this.surface.isStale = true;
    if (!(isResized || this.surface.isStale) || gl.isContextLost()) return;
    const ratio = target.devicePixelRatio ?? this.ratioAt(width);
    this.surface.show(width, height, ratio, target.texture ? undefined : this.size);
  }

  setTarget(target: Target): void {
    checkTarget(target, 'ui.setTarget: ');
    const before = this.target;
    this.surface.isStale ||=
      before.devicePixelRatio !== target.devicePixelRatio || !before.texture !== !target.texture;
    this.target = { ...target };
    this.measure();
  }

  choosePass(canvases: Canvases, target?: Target): void {
    checkObject({ canvases }, 'ui.draw: ', { canvases: oneOf(...canvasesNames) });
    if (target) checkTarget(target, 'ui.draw: ');
    this.pass = { canvases, target };
  }

  endPass(): void {
    this.pass = {};
  }

  wrapTexture(source: WebGLTexture | TextureGetter, options: HostTextureOptions): WrappedTexture {
    const place = 'ui.wrapTexture: ';
    if (typeof source !== 'function' && !aTexture.test(source)) {
      const expected = 'a WebGLTexture, or a function that gives one';
      throw new TenterError(unexpected(`${place}the texture`, source, expected));
    }
    const checks = { ...pictureChecks, premultipliedAlpha: aBoolean, bottomUp: aBoolean };
    checkObject(options, place, checks, ['width', 'height']);
    const { width, height, colorSpace, premultipliedAlpha = true, bottomUp = true } = options;
    const { world } = this.surface;
    const get = typeof source === 'function' ? (source as TextureGetter) : () => source;
    const entry = { name: 0, get };
    const texture: WrappedTexture = {
      [Symbol.toStringTag]: 'HostTexture',
      width,
      height,
      dispose() {
        if (entry.get !== get) return;
        entry.get = () => null;
        world.exports.release(sprite);
      },
    };
    const sprite = world.textures.follow(texture);
    if (sprite < 0) throw new TenterError(`${place}the texture ${reasonFor(-sprite)}`);
    entry.name = this.names.add(null);
    this.wrapped.set(sprite, entry);
    const flags =
      (bottomUp ? TN_TEXTURE_BOTTOM_UP : 0) |
      (colorSpace === 'linear' ? TN_TEXTURE_LINEAR : 0) |
      (premultipliedAlpha ? 0 : TN_TEXTURE_STRAIGHT);
    world.exports.showHostTexture(sprite, entry.name, flags);
    return texture;
  }

  read(setting: number): unknown {
    return this.watch ? this.watch.read(setting) : this.surface.gl.getParameter(setting);
  }

  render(): Status {
    const { names } = this;
    const { world } = this.surface;
    const { canvases = 'all', target = this.target } = this.pass;
    for (const { name, get } of this.wrapped.values()) {
      const texture = world.guard(get);
      names.objects[name] = aTexture.test(texture) ? texture : null;
    }
    this.watch?.check();
    const status = world.exports.drawShared(
      names.lend(target.framebuffer),
      names.lend(target.texture),
      target.colorSpace === 'linear',
      canvasesNames.indexOf(canvases),
      !(target.framebuffer ?? target.texture) &&
        this.surface.gl.drawingBufferColorSpace === 'display-p3',
      target.width ?? 0,
      target.height ?? 0,
    );
    names.recall();
    return status;
  }

  dispose(): void {
    this.size?.restore();
    this.watch?.release();
  }
}
