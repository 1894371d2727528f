/**
 * The GL functions that src/gl calls. Emscripten's own bindings cover all of GLES 3 and need its
 * JavaScript runtime; these cover what Tenter uses, at a small part of the download.
 */
import type { Core, Imports } from '../core/core.js';

type Method = keyof WebGL2RenderingContext;

// Their arguments are all numbers, and an ordinary frame calls none of them.
const passedThrough = [
  'blendFunc',
  'blitFramebuffer',
  'colorMask',
  'disable',
  'enable',
  'generateMipmap',
  'scissor',
  'stencilFunc',
  'stencilOp',
  'texParameteri',
  'texStorage2D',
  'texStorage3D',
  'viewport',
] satisfies Method[];

export function glImports(gl: WebGL2RenderingContext, core: Core): Imports {
  // C names a GL object by its index here. The first is null, which GL takes for none.
  // biome-ignore lint/suspicious/noExplicitAny: it holds every kind of WebGL object
  const objects: any[] = [null];
  const freeNames: number[] = [];
  const name = (object: unknown): number => {
    const index = freeNames.pop() ?? objects.length;
    objects[index] = object;
    return index;
  };
  const unname = (index: number) => {
    const object = objects[index];
    if (index) freeNames.push(index);
    objects[index] = null;
    return object;
  };
  const generate = (create: () => unknown) => (count: number, names: number) => {
    for (let index = 0; index < count; index++) core.words[(names >> 2) + index] = name(create());
  };
  const discard = (remove: (object: never) => void) => (count: number, names: number) => {
    for (let index = 0; index < count; index++) {
      remove(unname(core.word(names + index * 4)) as never);
    }
  };
  const string = (address: number) =>
    core.decode(address, core.bytes.indexOf(0, address) - address);

  const imports: Imports = {
    glActiveTexture: (unit) => gl.activeTexture(unit),
    glClear: (buffers) => gl.clear(buffers),
    glDrawElements: (mode, count, type, offset) => gl.drawElements(mode, count, type, offset),

    glGenBuffers: generate(() => gl.createBuffer()),
    glGenFramebuffers: generate(() => gl.createFramebuffer()),
    glGenTextures: generate(() => gl.createTexture()),
    glGenVertexArrays: generate(() => gl.createVertexArray()),
    glDeleteBuffers: discard((buffer) => gl.deleteBuffer(buffer)),
    glDeleteFramebuffers: discard((framebuffer) => gl.deleteFramebuffer(framebuffer)),
    glDeleteTextures: discard((texture) => gl.deleteTexture(texture)),
    glDeleteVertexArrays: discard((array) => gl.deleteVertexArray(array)),
    glBindBuffer: (target, buffer) => gl.bindBuffer(target, objects[buffer]),
    glBindFramebuffer: (target, framebuffer) => gl.bindFramebuffer(target, objects[framebuffer]),
    glBindTexture: (target, texture) => gl.bindTexture(target, objects[texture]),
    glBindVertexArray: (array) => gl.bindVertexArray(objects[array]),

    glCreateProgram: () => name(gl.createProgram()),
    glCreateShader: (stage) => name(gl.createShader(stage)),
    glDeleteProgram: (program) => gl.deleteProgram(unname(program)),
    glDeleteShader: (shader) => gl.deleteShader(unname(shader)),
    glShaderSource(shader, count, parts) {
      const texts = Array.from({ length: count }, (_, part) => string(core.word(parts + part * 4)));
      gl.shaderSource(objects[shader], texts.join(''));
    },
    glCompileShader: (shader) => gl.compileShader(objects[shader]),
    glAttachShader: (program, shader) => gl.attachShader(objects[program], objects[shader]),
    glLinkProgram: (program) => gl.linkProgram(objects[program]),
    glGetProgramiv(program, parameter, result) {
      core.words[result >> 2] = gl.getProgramParameter(objects[program], parameter);
    },
    glUseProgram: (program) => gl.useProgram(objects[program]),
    glGetUniformLocation: (program, uniform) =>
      name(gl.getUniformLocation(objects[program], string(uniform))),
    glUniform1i: (location, value) => gl.uniform1i(objects[location], value),
    glUniform2f: (location, x, y) => gl.uniform2f(objects[location], x, y),

    glBufferData: (target, size, _data, usage) => gl.bufferData(target, size, usage),
    glBufferSubData: (target, offset, size, data) =>
      gl.bufferSubData(target, offset, core.bytes, data, size),
    glTexImage2D(target, level, storage, width, height, border, format, type, data) {
      const pixels = data ? core.bytes.subarray(data) : null;
      gl.texImage2D(target, level, storage, width, height, border, format, type, pixels);
    },
    glTexSubImage2D: (target, level, x, y, width, height, format, type, data) =>
      gl.texSubImage2D(target, level, x, y, width, height, format, type, core.words, data >> 2),
    glTexSubImage3D: (target, level, x, y, z, width, height, depth, format, type, data) =>
      gl.texSubImage3D(
        target,
        level,
        x,
        y,
        z,
        width,
        height,
        depth,
        format,
        type,
        core.bytes,
        data,
      ),
    glFramebufferTexture2D: (target, attachment, kind, texture, level) =>
      gl.framebufferTexture2D(target, attachment, kind, objects[texture], level),
    glFramebufferTextureLayer: (target, attachment, texture, level, layer) =>
      gl.framebufferTextureLayer(target, attachment, objects[texture], level, layer),
  };
  // Each is looked up at the call, so that a tool that wraps the context's methods sees them all.
  const methods = gl as unknown as Record<Method, (...args: number[]) => void>;
  for (const method of passedThrough) {
    const imported = `gl${method.charAt(0).toUpperCase()}${method.slice(1)}`;
    imports[imported] = (...args) => methods[method](...args);
  }
  return imports;
}
