import { limits } from '../properties/limits.js';
import { aBoolean, aLength, anInstance, type Check, checkObject, isRecord } from './core/checks.js';
import type { Imports } from './core/core.js';
import { features, services } from './core/features.js';
import { aWasmSource, loadModule, type WasmSource } from './core/module.js';
import { checkBrowser } from './core/support.js';
import { isFullBuild } from './core/wasm-file.js';
import { windowOf } from './core/window-of.js';
import { clusterImports } from './gl/cluster-imports.js';
import { claimContext, releaseContext } from './gl/context.js';
import { fullImports } from './gl/full-imports.js';
import { glImports } from './gl/gl-imports.js';
import { GlNames } from './gl/gl-names.js';
import { imageImports } from './gl/image-imports.js';
import { prepareColors } from './scene/color.js';
import { UINode } from './scene/node.js';
import { World } from './scene/world.js';
import { CanvasSurface } from './surface/canvas-surface.js';
import { FrameLoop } from './surface/frame-loop.js';
import { type DisplayOptions, displayChecks, headlessSurface } from './surface/surface.js';
import { UI } from './ui.js';

interface CommonOptions {
  /** The address of tenter.wasm, if it is not beside this module; or its bytes, or a compiled module. */
  wasm?: WasmSource;
  /** For tests: rebuilds everything each frame, culls nothing and draws one graphic at a time. */
  referenceMode?: boolean;
}

export interface CanvasOptions extends CommonOptions, Pick<DisplayOptions, 'dpi'> {
  /** Size it with CSS. Tenter matches its buffer to the device pixels that it covers. */
  canvas: HTMLCanvasElement;
  /** With false, you call `ui.frame` yourself. @default true */
  autoStart?: boolean;
  /** With false, nothing is mirrored in the DOM for screen readers. @default true */
  accessibility?: boolean;
}

/** The host sizes its canvas, and calls `ui.frame` after it has drawn its own picture. */
export interface SharedOptions extends Omit<CanvasOptions, 'canvas' | 'autoStart'> {
  /** The host's context, to draw in. */
  gl: WebGL2RenderingContext;
  /** With false, the UI does not listen to the context's canvas; use `ui.input`. @default true */
  input?: boolean;
  /**
   * To track the host's state without waiting on the GPU, Tenter wraps twelve of the context's
   * methods. Use false if the host took its own references to them earlier. @default true
   */
  watchState?: boolean;
}

/** Everything but drawing. It works in Node too. */
export interface HeadlessOptions extends CommonOptions, DisplayOptions {
  /** In device pixels. */
  width: number;
  /** In device pixels. */
  height: number;
}

const aCanvas: Check = { ...anInstance('HTMLCanvasElement'), expected: 'a canvas element' };

export const commonChecks = {
  wasm: aWasmSource,
  referenceMode: aBoolean,
  autoStart: aBoolean,
  accessibility: aBoolean,
};

async function start(
  world: World,
  ui: UI,
  options: CommonOptions,
  imports: Imports,
  maxTextureSize: number,
): Promise<void> {
  const [module] = await Promise.all([loadModule(options.wasm), prepareColors()]);
  const all = Object.assign(imports, ui.imports, ...features.map(({ start }) => start?.(world)));
  await world.start(module, all, maxTextureSize, !!options.referenceMode);
}

async function startHeadless(world: World, ui: UI, options: HeadlessOptions): Promise<void> {
  const checks = { width: aLength, height: aLength, ...displayChecks, ...commonChecks };
  checkObject(options, 'createUI: ', checks, ['width', 'height']);
  await start(world, ui, options, {}, limits.imageSize);
  const { width, height, dpi, devicePixelRatio, safeAreaInsets } = options;
  ui.surface = headlessSurface(world);
  ui.resize(width, height, { dpi, devicePixelRatio, safeAreaInsets });
}

/** Gives the size of the largest texture. */
export async function startDrawing(
  ui: UI,
  options: CommonOptions,
  gl: WebGL2RenderingContext,
  names: GlNames,
): Promise<number> {
  const { world } = ui;
  // A lost context answers null.
  const maxTextureSize: number = gl.getParameter(gl.MAX_TEXTURE_SIZE) ?? 4096;
  world.draws = true;
  const imports = {
    ...glImports(gl, world, names),
    ...(isFullBuild && fullImports(gl, ui, names)),
    ...imageImports(gl, world),
    ...clusterImports(gl, world),
  };
  await start(world, ui, options, imports, maxTextureSize);
  return maxTextureSize;
}

async function startOnCanvas(world: World, ui: UI, options: CanvasOptions): Promise<void> {
  checkObject(options, 'createUI: ', { canvas: aCanvas, dpi: aLength, ...commonChecks }, [
    'canvas',
  ]);
  const { canvas, autoStart = true } = options;
  loadModule(options.wasm); // downloads while the browser makes the context
  const gl = await claimContext(canvas);
  world.wantsMirror = options.accessibility ?? true;
  world.canMask = gl.getContextAttributes()?.stencil ?? true;
  const maxTextureSize = await startDrawing(ui, options, gl, new GlNames()).catch((error) => {
    releaseContext(canvas);
    throw error;
  });
  const surface = new CanvasSurface(ui, gl, options, maxTextureSize);
  ui.surface = surface;
  if (!autoStart) return;
  const loop = new FrameLoop(world, windowOf(canvas), (dt) => {
    ui.frame(dt);
    return ui.needsFrame || surface.isPolling;
  });
  ui.loop = loop;
  surface.onMove = () => loop.moveTo(windowOf(canvas));
  surface.onResize = () => {
    ui.frame(0);
    world.askForFrame();
  };
}

/** Starts a UI on a canvas, in a host's context or, given a width and height, a headless one. */
export async function createUI(
  options: CanvasOptions | SharedOptions | HeadlessOptions,
): Promise<UI> {
  checkBrowser();
  const world = new World((owner, pointer) => new UINode(owner, pointer));
  const ui = new UI(world);
  const has = (key: string) => isRecord(options) && key in options;
  if (has('gl')) {
    await services.startShared(ui, options as SharedOptions);
  } else if (!has('canvas') && (has('width') || has('height'))) {
    await startHeadless(world, ui, options as HeadlessOptions);
  } else {
    await startOnCanvas(world, ui, options as CanvasOptions);
  }
  return ui;
}
