/** Keeps a UI drawing wherever the renderer does. */
import type { Camera, WebGLRenderer } from 'three';
import type { Target, UI } from '../index.js';
import { isEncoded } from './color-space.js';

export class TargetFollower {
  private current: Target = {};
  private nothing: Camera | undefined;

  constructor(
    private readonly ui: UI,
    private readonly renderer: WebGLRenderer,
  ) {}

  /** Where the renderer draws now. */
  read(): Target {
    const { renderer } = this;
    const target = renderer.getRenderTarget();
    const gl = renderer.getContext();
    const framebuffer = (target && gl.getParameter(gl.FRAMEBUFFER_BINDING)) ?? undefined;
    // three.js works in linear light, and converts only on the way to the canvas.
    const colorSpace = !target && isEncoded(renderer.outputColorSpace) ? 'srgb' : 'linear';
    // A composer's size has a fraction at some pixel ratios, which GL drops.
    const width = target ? Math.floor(target.width) : undefined;
    const height = target ? Math.floor(target.height) : undefined;
    return { framebuffer, colorSpace, width, height };
  }

  before(): void {
    const { current } = this;
    const { framebuffer, colorSpace, width, height } = this.read();
    const isSame =
      framebuffer === current.framebuffer &&
      colorSpace === current.colorSpace &&
      width === current.width &&
      height === current.height;
    if (isSame) return;
    this.current = { framebuffer, colorSpace, width, height };
    this.ui.setTarget(this.current);
  }

  after(camera: Camera | null): void {
    const target = this.renderer.getRenderTarget();
    if (camera && (target?.samples || target?.texture.generateMipmaps)) this.resolve(camera);
  }

  /** A target's samples reach its texture only as a render ends, so this renders an empty object. */
  private resolve(camera: Camera): void {
    const { renderer } = this;
    const { autoClear } = renderer;
    this.nothing ??= new (camera.constructor as new () => Camera)();
    renderer.autoClear = false;
    renderer.render(this.nothing, camera);
    renderer.autoClear = autoClear;
  }
}
