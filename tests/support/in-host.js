// What tests of shared contexts use inside the page.
import { createThreeUI } from '/dist/three.js';
import { addCanvas, readPixels } from './in-page.js';

export function addContext(attributes, size = 100) {
  const canvas = Object.assign(addCanvas(size, size), { width: size, height: size });
  return canvas.getContext('webgl2', { antialias: false, ...attributes });
}

/** A black three.js scene, 200 pixels square, in which z = 0 spans -10 to 10. */
export async function threeStage({ renderer: settings, ...options } = {}) {
  const THREE = await import('/node_modules/three/build/three.module.js');
  const canvas = addCanvas(200, 200);
  const renderer = new THREE.WebGLRenderer({ canvas, ...settings });
  renderer.setSize(200, 200);
  const scene = new THREE.Scene();
  const camera = new THREE.PerspectiveCamera(90, 1, 0.1, 100);
  camera.position.z = 10;
  const ui = await createThreeUI(renderer, { camera, ...options });
  ui.on('error', reportError);
  return {
    ...{ THREE, canvas, renderer, scene, camera, ui },
    load: (root, assets) => ui.load({ version: 1, ...assets, root }),
    addPlane(width, height, position, material) {
      const geometry = new THREE.PlaneGeometry(width, height);
      const mesh = new THREE.Mesh(geometry, new THREE.MeshBasicMaterial(material));
      mesh.position.set(...position);
      scene.add(mesh);
      return mesh;
    },
    draw() {
      renderer.render(scene, camera);
      ui.frame(1 / 60);
      return readPixels(canvas);
    },
  };
}

const identities = new Map();

function describe(value) {
  if (value === null || typeof value !== 'object') return value;
  if ('length' in value) return [...value].join();
  if (!identities.has(value)) identities.set(value, identities.size);
  return `object ${identities.get(value)}`;
}

const ofUnit = /^(TEXTURE_BINDING_|SAMPLER_BINDING)/;
const contextState =
  /^(BLEND($|_)|UNPACK_|PACK_|STENCIL_(BACK_)?(TEST|FUNC|FAIL|PASS_|REF|VALUE_MASK|WRITEMASK|CLEAR)|DEPTH_(TEST|FUNC|WRITEMASK|RANGE|CLEAR)|COLOR_(WRITEMASK|CLEAR)|SCISSOR_|CULL_FACE|POLYGON_OFFSET_|SAMPLE_(ALPHA|COVERAGE)|TRANSFORM_FEEDBACK_(ACTIVE|PAUSED))|^(VIEWPORT|DITHER|FRONT_FACE|RASTERIZER_DISCARD|CURRENT_PROGRAM|ACTIVE_TEXTURE)$|^(?!VERTEX_ATTRIB|UNIFORM_BLOCK).*_BINDING$/;

/** All of the context's state, by the names that the browser lists. */
export function stateOf(gl) {
  const names = Object.keys(WebGL2RenderingContext);
  const read = (name) => describe(gl.getParameter(gl[name]));
  const state = {};
  for (const name of names.filter((each) => contextState.test(each))) state[name] = read(name);
  for (let unit = 0; unit < 12; unit++) {
    gl.activeTexture(gl.TEXTURE0 + unit);
    for (const name of names.filter((each) => ofUnit.test(each))) state[name + unit] = read(name);
  }
  gl.activeTexture(state.ACTIVE_TEXTURE);
  return state;
}

function startRecording(gl) {
  const program = gl.createProgram();
  for (const [stage, code] of [
    [gl.VERTEX_SHADER, 'out float value; void main() { value = 1.0; }'],
    [gl.FRAGMENT_SHADER, 'void main() {}'],
  ]) {
    const shader = gl.createShader(stage);
    gl.shaderSource(shader, `#version 300 es\n${code}`);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.transformFeedbackVaryings(program, ['value'], gl.SEPARATE_ATTRIBS);
  gl.linkProgram(program);
  gl.useProgram(program);
  gl.bindBufferBase(gl.TRANSFORM_FEEDBACK_BUFFER, 0, gl.createBuffer());
  gl.bufferData(gl.TRANSFORM_FEEDBACK_BUFFER, 64, gl.DYNAMIC_READ);
  gl.beginTransformFeedback(gl.POINTS);
}

/** Sets every piece of state that could spoil a draw or an upload. */
export function disturb(gl) {
  const on =
    'CULL_FACE DEPTH_TEST STENCIL_TEST SCISSOR_TEST POLYGON_OFFSET_FILL RASTERIZER_DISCARD';
  for (const name of `${on} SAMPLE_ALPHA_TO_COVERAGE SAMPLE_COVERAGE`.split(' '))
    gl.enable(gl[name]);
  gl.cullFace(gl.FRONT_AND_BACK);
  gl.depthFunc(gl.NEVER);
  gl.stencilFunc(gl.NEVER, 3, 7);
  gl.stencilOp(gl.INVERT, gl.INVERT, gl.INVERT);
  gl.sampleCoverage(0, false);
  gl.scissor(1, 2, 3, 4);
  gl.viewport(5, 6, 7, 8);
  gl.colorMask(false, true, false, false);
  gl.clearColor(1, 0, 1, 1);
  gl.blendFuncSeparate(gl.ZERO, gl.SRC_COLOR, gl.DST_ALPHA, gl.ZERO);
  gl.blendEquationSeparate(gl.MIN, gl.FUNC_SUBTRACT);
  const unpack = {
    ALIGNMENT: 8,
    ROW_LENGTH: 3,
    IMAGE_HEIGHT: 2,
    SKIP_PIXELS: 1,
    SKIP_ROWS: 1,
    SKIP_IMAGES: 1,
  };
  const ofWebGl = { FLIP_Y_WEBGL: 1, PREMULTIPLY_ALPHA_WEBGL: 1, COLORSPACE_CONVERSION_WEBGL: 0 };
  for (const [name, value] of Object.entries({ ...unpack, ...ofWebGl })) {
    gl.pixelStorei(gl[`UNPACK_${name}`], value);
  }
  gl.bindBuffer(gl.PIXEL_UNPACK_BUFFER, gl.createBuffer());
  gl.bindVertexArray(gl.createVertexArray());
  gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
  gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, gl.createFramebuffer());
  const sampler = gl.createSampler();
  gl.samplerParameteri(sampler, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_LINEAR);
  for (let unit = 11; unit >= 0; unit--) {
    gl.activeTexture(gl.TEXTURE0 + ((unit + 3) % 12));
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.bindTexture(gl.TEXTURE_2D_ARRAY, gl.createTexture());
    gl.bindSampler(unit, sampler);
  }
  // WebKitGTK draws nothing at all, for anyone, while transform feedback is paused.
  if (!navigator.vendor.startsWith('Apple')) startRecording(gl);
}
