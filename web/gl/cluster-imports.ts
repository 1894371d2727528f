/** Uploads the characters and words that the browser draws. */

import type { Imports } from '../core/core.js';
import { clusterImageSize, readClusterImage } from '../generated/structs.js';
import type { World } from '../scene/world.js';
import { premultiplying } from './image-imports.js';

export const clusterImports = (gl: WebGL2RenderingContext, world: World): Imports => ({
  uploadClusters(address, count, x, y, page, width, height) {
    const images = Array.from({ length: count }, (_, index) =>
      readClusterImage(world, address + index * clusterImageSize),
    );
    const { canvas } = world.text.clusters.draw(images, width, height);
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
