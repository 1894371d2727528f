/**
 * A browser answers most questions about a context by itself, but asks its GPU process about these
 * settings, and waits for every command before. So they are asked for once, and from then on noted
 * as they are set, by methods that stand in front of the context's own.
 */
type Setter = (...values: number[]) => void;

const watches = new WeakMap<WebGL2RenderingContext, StateWatch>();

function notesFor(gl: WebGL2RenderingContext, known: Map<number, unknown>): Record<string, Setter> {
  const blendFuncSeparate: Setter = (source, destination, sourceAlpha, destinationAlpha) => {
    known.set(gl.BLEND_SRC_RGB, source).set(gl.BLEND_DST_RGB, destination);
    known.set(gl.BLEND_SRC_ALPHA, sourceAlpha).set(gl.BLEND_DST_ALPHA, destinationAlpha);
  };
  const blendEquationSeparate: Setter = (color, alpha) =>
    known.set(gl.BLEND_EQUATION_RGB, color).set(gl.BLEND_EQUATION_ALPHA, alpha);
  const forgetFeedback = () => known.delete(gl.TRANSFORM_FEEDBACK_ACTIVE);
  return {
    blendFuncSeparate,
    blendFunc: (source, destination) => blendFuncSeparate(source, destination, source, destination),
    blendEquationSeparate,
    blendEquation: (both) => blendEquationSeparate(both, both),
    colorMask: (...mask) => known.set(gl.COLOR_WRITEMASK, mask.map(Boolean)),
    depthFunc: (test) => known.set(gl.DEPTH_FUNC, test),
    depthMask: (writes) => known.set(gl.DEPTH_WRITEMASK, Boolean(writes)),
    scissor: (...box) => known.set(gl.SCISSOR_BOX, box),
    pixelStorei: (setting, value) => known.has(setting) && known.set(setting, value),
    beginTransformFeedback: forgetFeedback,
    endTransformFeedback: forgetFeedback,
    bindTransformFeedback: forgetFeedback,
  };
}

export class StateWatch {
  private readonly known = new Map<number, unknown>();
  private readonly slowSettings: Set<number>;
  private readonly methods: { name: string; watcher: Setter; before: Setter | undefined }[];
  private users = 0;

  private constructor(private readonly gl: WebGL2RenderingContext) {
    this.slowSettings = new Set([
      ...[gl.BLEND_SRC_RGB, gl.BLEND_DST_RGB, gl.BLEND_SRC_ALPHA, gl.BLEND_DST_ALPHA],
      ...[gl.BLEND_EQUATION_RGB, gl.BLEND_EQUATION_ALPHA, gl.COLOR_WRITEMASK, gl.SCISSOR_BOX],
      ...[gl.DEPTH_FUNC, gl.DEPTH_WRITEMASK, gl.UNPACK_ROW_LENGTH, gl.UNPACK_IMAGE_HEIGHT],
      gl.TRANSFORM_FEEDBACK_ACTIVE,
    ]);
    this.methods = Object.entries(notesFor(gl, this.known)).map(([name, note]) => {
      const before = Object.hasOwn(gl, name) ? this.own[name] : undefined;
      const watcher: Setter = (...values) => {
        (before ?? Object.getPrototypeOf(gl)[name]).apply(gl, values);
        note(...values);
      };
      this.own[name] = watcher;
      return { name, watcher, before };
    });
    gl.canvas.addEventListener('webglcontextrestored', this.forget, true);
  }

  /** The UIs of one context share one. */
  static of(gl: WebGL2RenderingContext): StateWatch {
    const watch = watches.get(gl) ?? new StateWatch(gl);
    watches.set(gl, watch);
    watch.users++;
    return watch;
  }

  private get own(): Record<string, Setter> {
    return this.gl as unknown as Record<string, Setter>;
  }

  private readonly forget = (): void => this.known.clear();

  /** Call before a draw. Where a tool has replaced one of the methods, a change may have been missed. */
  check(): void {
    for (const { name, watcher } of this.methods) if (this.own[name] !== watcher) this.forget();
  }

  read(setting: number): unknown {
    const value = this.known.get(setting) ?? this.gl.getParameter(setting);
    if (this.slowSettings.has(setting)) this.known.set(setting, value);
    return value;
  }

  release(): void {
    if (--this.users) return;
    watches.delete(this.gl);
    this.gl.canvas.removeEventListener('webglcontextrestored', this.forget, true);
    for (const { name, watcher, before } of this.methods) {
      if (this.own[name] !== watcher) continue;
      if (before) this.own[name] = before;
      else delete this.own[name];
    }
  }
}
