/** The surface of a UI in a host's context. Most of its work is in a lazy module. */
import { CanvasSize } from '../canvas/size.js';
import type { Status } from '../core/exports.js';
import type { GlNames } from '../gl/gl-names.js';
import type { UI } from '../ui.js';
import { GlSurface, type SurfaceOptions } from './gl-surface.js';
import type { HostContext } from './lazy-host.js';

interface SharingOptions extends SurfaceOptions {
  gl: WebGL2RenderingContext;
  input?: boolean;
  watchState?: boolean;
}

export class SharedSurface extends GlSurface {
  readonly host: HostContext;

  constructor(ui: UI, options: SharingOptions, names: GlNames, Host: typeof HostContext) {
    const { gl, input = true, watchState = true } = options;
    super(ui.world, gl, options, true);
    let size: CanvasSize | undefined;
    if ('style' in gl.canvas) {
      size = new CanvasSize(gl.canvas, false, this.invalidate);
      this.follow(gl.canvas, size, input ? ui.input : undefined);
    }
    this.host = new Host(this, size, names, watchState);
  }

  measure(isForced?: boolean): void {
    this.host.measure(isForced);
  }

  readSetting(setting: number): unknown {
    return this.host.read(setting);
  }

  protected render(): Status {
    return this.host.render();
  }

  override draw(): Status {
    const status = super.draw();
    this.host.endPass();
    return status;
  }

  override dispose(): void {
    super.dispose();
    this.host.dispose();
  }
}
