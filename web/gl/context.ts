import { TenterError } from '../core/errors.js';

const inUse = new WeakSet<HTMLCanvasElement>();

// A page has about 16 contexts, and then the browser takes back the oldest, though that be in use and
// the others garbage. So those of destroyed UIs are given up as new ones are made, but for the latest.
const mostSpares = 2;
let spares: WeakRef<WebGL2RenderingContext>[] = [];
/** By canvas, what gets back a context that was given up. */
const restorers = new WeakMap<object, () => Promise<unknown>>();

/** Call for a context that is in use again. */
export function keepContext(gl: WebGL2RenderingContext): void {
  spares = spares.filter((spare) => (spare.deref() ?? gl) !== gl);
}

function giveUp(gl: WebGL2RenderingContext): void {
  const extension = gl.getExtension('WEBGL_lose_context');
  // A program means that another renderer has taken it over.
  if (!extension || gl.getParameter(gl.CURRENT_PROGRAM)) return;
  const next = (name: string) =>
    new Promise((resolve) => {
      const listener = (event: Event) => {
        event.preventDefault(); // or it could never be restored
        setTimeout(resolve);
      };
      gl.canvas.addEventListener(`webglcontext${name}`, listener, { once: true });
    });
  const lost = next('lost');
  extension.loseContext();
  restorers.set(gl.canvas, async () => {
    await lost;
    extension.restoreContext();
    // If it takes longer, the UI starts without it, as after any other loss.
    return Promise.race([next('restored'), new Promise((resolve) => setTimeout(resolve, 3000))]);
  });
}

/** Gives the canvas's context, for one UI at a time. */
export async function claimContext(canvas: HTMLCanvasElement): Promise<WebGL2RenderingContext> {
  if (inUse.has(canvas)) {
    throw new TenterError('createUI: the canvas already shows a UI; destroy that one first');
  }
  for (const spare of spares.splice(0, spares.length - mostSpares)) {
    const gl = spare.deref();
    if (gl && gl.canvas !== canvas) giveUp(gl);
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
  keepContext(gl);
  const restore = restorers.get(canvas);
  restorers.delete(canvas);
  await restore?.();
  return gl;
}

export function releaseContext(canvas: HTMLCanvasElement): void {
  inUse.delete(canvas);
  spares.push(new WeakRef(canvas.getContext('webgl2') as WebGL2RenderingContext));
}
