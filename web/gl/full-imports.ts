/** The GL functions that only `tenter` calls: for a host's context, layers, cameras and materials. */
import type { Imports } from '../core/core.js';
import type { UI } from '../ui.js';
import { passThrough } from './gl-imports.js';
import type { GlNames } from './gl-names.js';

export function fullImports(gl: WebGL2RenderingContext, ui: UI, names: GlNames): Imports {
  const { objects } = names;
  const core = ui.world;
  // Reads the host's state. Its objects have names only during a draw.
  const reader = (view: 'words' | 'bytes', shift: number) => (setting: number, at: number) => {
    const read = ui.surface?.readSetting
      ? ui.surface.readSetting(setting)
      : gl.getParameter(setting);
    const value = read as number | number[] | null;
    const memory = core[view];
    if (typeof value !== 'object') memory[at >> shift] = value;
    else if (value?.length) memory.set(value, at >> shift);
    else memory[at >> shift] = names.lend(value);
  };
  const imports: Imports = {
    ...passThrough(gl, [
      'copyTexSubImage2D',
      'copyTexSubImage3D',
      'depthFunc',
      'depthMask',
      'drawArrays',
      'pauseTransformFeedback',
      'pixelStorei',
      'resumeTransformFeedback',
    ]),
    glGetIntegerv: reader('words', 2),
    glGetBooleanv: reader('bytes', 0),
    glIsEnabled: (capability) => gl.isEnabled(capability),
    glBindSampler: (unit, sampler) => gl.bindSampler(unit, objects[sampler]),
    // Firefox on Mesa cannot link while a host's transform feedback is bound, even if paused.
    glLinkProgram(program) {
      const hosts = gl.getParameter(gl.TRANSFORM_FEEDBACK_BINDING);
      const idle = gl.createTransformFeedback();
      gl.bindTransformFeedback(gl.TRANSFORM_FEEDBACK, idle);
      gl.linkProgram(objects[program]);
      gl.bindTransformFeedback(gl.TRANSFORM_FEEDBACK, hosts);
      gl.deleteTransformFeedback(idle);
    },
    glGetFramebufferAttachmentParameteriv(target, attachment, setting, result) {
      core.words[result >> 2] = gl.getFramebufferAttachmentParameter(target, attachment, setting);
    },
    glUniform4i: (location, x, y, z, w) => gl.uniform4i(objects[location], x, y, z, w),
    glUniformMatrix4fv: (location, count, _, values) =>
      gl.uniformMatrix4fv(objects[location], false, core.floats, values >> 2, count * 16),
  };
  for (const size of [1, 2, 3, 4] as const) {
    const method = `uniform${size}fv` as const;
    imports[`glUniform${size}fv`] = (location, count, values) =>
      gl[method](objects[location], core.floats, values >> 2, count * size);
  }
  return imports;
}
