import { TenterError } from '../core/errors.js';

const inUse = new WeakSet<HTMLCanvasElement>();

/** Gives the canvas's context, for one UI at a time. */
export function claimContext(canvas: HTMLCanvasElement): WebGL2RenderingContext {
  if (inUse.has(canvas)) {
    throw new TenterError('createUI: the canvas already shows a UI; destroy that one first');
  }
  const gl = canvas.getContext('webgl2', {
    antialias: false, // shapes and clips smooth their own edges, at a fraction of the cost
    depth: false,
    stencil: true,
    // An idle UI draws nothing, and its picture must still be there to copy.
    preserveDrawingBuffer: true,
  });
  if (!gl) {
    const message =
      'createUI: WebGL2 is not available on this canvas. The browser lacks it or has it switched off, or the canvas already has a context of another kind. Show a fallback.';
    throw Object.assign(new TenterError(message), { code: 'noWebGL2' });
  }
  inUse.add(canvas);
  return gl;
}

export function releaseContext(canvas: HTMLCanvasElement): void {
  inUse.delete(canvas);
}
