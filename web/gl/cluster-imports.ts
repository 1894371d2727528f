/** Uploads the characters and words that the browser draws. */
import type { Imports } from '../core/core.js';
import type { World } from '../scene/world.js';
import { premultiplying } from './image-imports.js';

export const clusterImports = (gl: WebGL2RenderingContext, world: World): Imports => ({
  uploadCluster(id, size, penX, penY, width, height, x, y, page) {
    const { canvas } = world.text.clusters.draw(id, size, penX, penY, width, height);
    const { TEXTURE_2D_ARRAY, RGBA, UNSIGNED_BYTE } = gl;
    premultiplying(gl, () =>
      gl.texSubImage3D(
        TEXTURE_2D_ARRAY,
        0,
        x,
        y,
        page,
        width,
        height,
        1,
        RGBA,
        UNSIGNED_BYTE,
        canvas,
      ),
    );
  },
});
