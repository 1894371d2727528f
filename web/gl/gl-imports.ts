/**
 * The GL functions that src/gl calls. Emscripten's own bindings cover all of GLES 3 and need its
 * JavaScript runtime; these cover what Tenter uses, at a small part of the download.
 */
import type { Core, Imports } from '../core/core.js';
import type { GlNames } from './gl-names.js';

type Method = keyof WebGL2RenderingContext;

// Their arguments are all numbers, and an ordinary frame in our own context calls none of them.
const passedThrough = [
  'blendEquationSeparate',
  'blendFuncSeparate',
  'blitFramebuffer',
  'colorMask',
  'disable',
  'enable',
  'generateMipmap',
  'stencilFunc',
  'stencilOp',
  'texParameteri',
  'texStorage2D',
  'texStorage3D',
  'viewport',
] satisfies Method[];

/** Each is looked up at the call, so that a tool that wraps the context's methods sees them all. */
export function passThrough(gl: WebGL2RenderingContext, list: Method[]): Imports {
  const methods = gl as unknown as Record<Method, (...args: number[]) => void>;
  return Object.fromEntries(
    list.map((method) => [
      `gl${method.charAt(0).toUpperCase()}${method.slice(1)}`,
      (...args: number[]) => methods[method](...args),
    ]),
  );
}

export function glImports(gl: WebGL2RenderingContext, core: Core, names: GlNames): Imports {
  const { objects } = names;
  const name = (object: unknown) => names.add(object);
  const unname = (index: number) => names.remove(index);
  /** The names of each program's uniforms, which go with it. */
  const locations: number[][] = [];
  const readLog =
    (read: (object: never) => string | null) =>
    (object: number, size: number, _: number, log: number) => {
      const room = core.bytes.subarray(log, log + size - 1);
      core.bytes[
        log + new TextEncoder().encodeInto(read(objects[object] as never) ?? '', room).written
      ] = 0;
    };
  const generate = (create: () => unknown) => (count: number, list: number) => {
    for (let index = 0; index < count; index++) core.words[(list >> 2) + index] = name(create());
  };
  const discard = (remove: (object: never) => void) => (count: number, list: number) => {
    for (let index = 0; index < count; index++) {
      remove(unname(core.word(list + index * 4)) as never);
    }
  };
  const string = (address: number) =>
    core.decode(address, core.bytes.indexOf(0, address) - address);

  return {
    ...passThrough(gl, passedThrough),
    glActiveTexture: (unit) => gl.activeTexture(unit),
    glClear: (buffers) => gl.clear(buffers),
    glClearBufferfv: (buffer, index, color) =>
      gl.clearBufferfv(buffer, index, core.floats, color >> 2),
    glScissor: (x, y, width, height) => gl.scissor(x, y, width, height),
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
    glDeleteProgram(program) {
      for (const location of locations[program]?.splice(0) ?? []) unname(location);
      gl.deleteProgram(unname(program));
    },
    glGetShaderInfoLog: readLog((shader) => gl.getShaderInfoLog(shader)),
    glGetProgramInfoLog: readLog((program) => gl.getProgramInfoLog(program)),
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
    glGetUniformLocation(program, uniform) {
      const location = name(gl.getUniformLocation(objects[program], string(uniform)));
      locations[program] = [...(locations[program] ?? []), location];
      return location;
    },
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
}
