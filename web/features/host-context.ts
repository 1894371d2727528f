/** Drawing in a context that a host owns: `createUI({ gl })`. */

import { errors } from '../../properties/limits.js';
import { addFeature } from '../add-feature.js';
import { aBoolean, aLength, anInstance, checkObject } from '../core/checks.js';
import { TenterError } from '../core/errors.js';
import { LazyModule } from '../core/on-demand.js';
import { commonChecks, type SharedOptions, startDrawing } from '../create-ui.js';
import { keepContext } from '../gl/context.js';
import { GlNames } from '../gl/gl-names.js';
import type {
  Canvases,
  HostContext,
  HostTextureOptions,
  Target,
  TextureGetter,
  WrappedTexture,
} from '../surface/lazy-host.js';
import { SharedSurface } from '../surface/shared-surface.js';
import type { UI } from '../ui.js';

declare module '../ui.js' {
  interface UI {
    /** Where a UI in a host's context draws, and so how large its display is. Null is the canvas. */
    setTarget(target: Target | null): void;
    /**
     * Wraps the host's texture as a value for `rawImage.texture`. A function is called each frame.
     */
    wrapTexture(texture: WebGLTexture | TextureGetter, options: HostTextureOptions): WrappedTexture;
    /** Draws canvases as the latest frame left them. A `target` is for this call, and does not size the display. */
    draw(canvases?: Canvases, target?: Target): void;
  }
}

const hostModule = new LazyModule(() => import('../surface/lazy-host.js'));

async function startShared(ui: UI, options: SharedOptions): Promise<void> {
  const gl = anInstance('WebGL2RenderingContext');
  const checks = { gl, dpi: aLength, input: aBoolean, watchState: aBoolean, ...commonChecks };
  checkObject(options, 'createUI: ', checks, ['gl']);
  keepContext(options.gl);
  const names = new GlNames();
  const [{ HostContext }] = await Promise.all([
    hostModule.load('createUI'),
    startDrawing(ui, options, options.gl, names),
  ]);
  ui.surface = new SharedSurface(ui, options, names, HostContext);
}

function hostOf({ world, surface }: UI, member: string): HostContext {
  world.alive(member);
  if (surface instanceof SharedSurface) return surface.host;
  throw new TenterError(`ui.${member} needs a host's context; use createUI({ gl })`);
}

addFeature({
  ui: {
    setTarget(target) {
      hostOf(this, 'setTarget').setTarget(target ?? {});
    },
    wrapTexture(texture, options) {
      return hostOf(this, 'wrapTexture').wrapTexture(texture, options);
    },
    draw(canvases = 'all', target) {
      const host = hostOf(this, 'draw');
      if (this.isInFrame) throw new TenterError(`ui.draw ${errors.nestedFrame}`);
      host.choosePass(canvases, target);
      this.paint();
    },
  },
  services: { startShared },
});
