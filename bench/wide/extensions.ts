/** Users' own meshes and fragment code. */
import { Mesh, MeshGeometry, MeshSimple, Shader, Texture } from 'pixi.js';
import { defineGraphic } from 'tenter/custom';
import { defineMaterial } from 'tenter/materials';
import { placed } from '../page/placed.ts';
import { times, type Workload } from '../page/workload.ts';

const size = 24;
const columns = 45;

const cornerOf = (index: number) => ({
  x: (index % columns) * 28,
  y: Math.floor(index / columns) * 28,
});
const placeOf = (index: number) => placed({ ...cornerOf(index), width: size, height: size });
const amountAt = (index: number, frame: number) => (((index + frame) % size) + 1) / size;

const animating = (components: { parameters: readonly number[] }[]) => ({
  change: (frame: number) =>
    components.forEach((component, index) => {
      component.parameters = [amountAt(index, frame), 0, 0, 0];
    }),
});

export const custom = (count: number): Workload => ({
  tenter({ ui, root }) {
    defineGraphic(ui, 'wedge', (mesh, { parameters }) =>
      mesh.addTriangle(
        mesh.addVertex(0, 0),
        mesh.addVertex(parameters[0] * size, 0),
        mesh.addVertex(0, -size),
      ),
    );
    return animating(
      times(
        count,
        (index) => root.add({ ...placeOf(index), customGraphic: { name: 'wedge' } }).customGraphic,
      ),
    );
  },

  // A small mesh is batched, and unlike Graphics is not triangulated again.
  pixi({ root }) {
    const meshes = times(count, (index) =>
      root.addChild(
        new MeshSimple({
          texture: Texture.WHITE,
          vertices: new Float32Array([0, 0, size, 0, 0, size]),
          uvs: new Float32Array(6),
          indices: new Uint32Array([0, 1, 2]),
          ...cornerOf(index),
        }),
      ),
    );
    return {
      change: (frame) =>
        meshes.forEach(({ vertices }, index) => {
          vertices[2] = amountAt(index, frame) * size;
        }),
    };
  },
});

const drain = (amount: string, uv: string) =>
  `${uv}.x < ${amount} ? vec4(1.0, ${uv}.x, 0.2, 1.0) : vec4(0.2, 0.2, 0.4, 1.0)`;

// The amount travels as the mesh's alpha, so that all can share one shader.
const pixiProgram = {
  vertex: `
    attribute vec2 aPosition, aUV;
    uniform mat3 uProjectionMatrix, uWorldTransformMatrix, uTransformMatrix;
    uniform vec4 uColor;
    varying vec3 values;
    void main() {
      values = vec3(aUV, uColor.a);
      gl_Position = vec4((uProjectionMatrix * uWorldTransformMatrix * uTransformMatrix * vec3(aPosition, 1.0)).xy, 0.0, 1.0);
    }`,
  fragment: `
    varying vec3 values;
    void main() { gl_FragColor = ${drain('values.z', 'values')}; }`,
};

export const material = (count: number): Workload => ({
  tenter({ ui, root }) {
    const fragment = `vec4 shade(Fragment f) { return ${drain('f.parameters.x', 'f.uv')}; }`;
    defineMaterial(ui, 'drain', { fragment });
    return animating(
      times(
        count,
        (index) => root.add({ ...placeOf(index), image: {}, material: { name: 'drain' } }).material,
      ),
    );
  },

  pixi({ root }) {
    const shader = Shader.from({ gl: pixiProgram });
    const geometry = new MeshGeometry({});
    const meshes = times(count, (index) =>
      root.addChild(new Mesh({ geometry, shader, ...cornerOf(index), scale: size })),
    );
    return {
      change: (frame) =>
        meshes.forEach((mesh, index) => {
          mesh.alpha = amountAt(index, frame);
        }),
    };
  },
});
