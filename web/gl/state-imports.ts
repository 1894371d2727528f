import type { Imports } from '../core/core.js';
import type { UI } from '../ui.js';
import type { GlNames } from './gl-names.js';

/** The calls with which src/gl reads the host's state. Its objects have names only during a draw. */
export function stateImports(gl: WebGL2RenderingContext, ui: UI, names: GlNames): Imports {
  const reader = (view: 'words' | 'bytes', shift: number) => (setting: number, at: number) => {
    const read = ui.surface?.readSetting
      ? ui.surface.readSetting(setting)
      : gl.getParameter(setting);
    const value = read as number | number[] | null;
    const memory = ui.world[view];
    if (typeof value !== 'object') memory[at >> shift] = value;
    else if (value?.length) memory.set(value, at >> shift);
    else memory[at >> shift] = names.lend(value);
  };
  return {
    glGetIntegerv: reader('words', 2),
    glGetBooleanv: reader('bytes', 0),
    glIsEnabled: (capability) => gl.isEnabled(capability),
    glBindSampler: (unit, sampler) => gl.bindSampler(unit, names.objects[sampler]),
  };
}
