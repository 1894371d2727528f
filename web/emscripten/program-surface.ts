/** The canvas of a C program: its size and its input. The program does the drawing. */
import type { Status } from '../core/exports.js';
import { GlNames } from '../gl/gl-names.js';
import { HostContext } from '../surface/lazy-host.js';
import { SharedSurface } from '../surface/shared-surface.js';
import type { UI } from '../ui.js';

export class ProgramSurface extends SharedSurface {
  constructor(ui: UI, gl: WebGL2RenderingContext) {
    super(ui, { gl, watchState: false }, new GlNames(), HostContext);
  }

  protected override open(): void {}

  protected override render(): Status {
    return 0;
  }
}
