/** The least that a frame can cost: a clear and one triangle, with no library. */
import { display } from '../display.ts';
import { Player } from './player.ts';

const vertex = `#version 300 es
void main() { gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 0.1, 0.0, 1.0); }`;
const fragment = `#version 300 es
out lowp vec4 color;
void main() { color = vec4(1.0); }`;

export function startFloor(): Player {
  const canvas = Object.assign(document.querySelector('canvas') as HTMLCanvasElement, display);
  const gl = canvas.getContext('webgl2', { antialias: false });
  if (!gl) throw new Error('The benchmark needs WebGL2.');
  const program = gl.createProgram();
  for (const [type, source] of [
    [gl.VERTEX_SHADER, vertex],
    [gl.FRAGMENT_SHADER, fragment],
  ] as const) {
    const shader = gl.createShader(type) as WebGLShader;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  return new Player(gl, { change() {} }, () => {
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  });
}
