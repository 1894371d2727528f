export interface GlCalls {
  all: number;
  draws: number;
}

/**
 * A software rasteriser shades vertices even as it discards. Until the function that this gives is
 * called, draw calls are still submitted, but with no vertices.
 */
export function emptyDraws(): () => void {
  const { prototype } = WebGL2RenderingContext;
  const { drawElements, drawArrays } = prototype;
  prototype.drawElements = function (mode, _count, type, offset) {
    drawElements.call(this, mode, 0, type, offset);
  };
  prototype.drawArrays = function (mode, first) {
    drawArrays.call(this, mode, first, 0);
  };
  return () => Object.assign(prototype, { drawElements, drawArrays });
}

/** Wrapping the context undoes optimised code, so nothing should be timed after this. */
export function countGlCalls(gl: WebGL2RenderingContext, run: () => void): GlCalls {
  const calls = { all: 0, draws: 0 };
  const methods = gl as unknown as Record<string, unknown>;
  const wrapped: string[] = [];
  for (const name in methods) {
    const method = methods[name];
    if (typeof method !== 'function') continue;
    const draws = /^draw(Arrays|Elements|RangeElements)/.test(name);
    wrapped.push(name);
    methods[name] = (...parameters: unknown[]) => {
      calls.all++;
      if (draws) calls.draws++;
      return method.apply(gl, parameters);
    };
  }
  run();
  for (const name of wrapped) delete methods[name];
  return calls;
}
