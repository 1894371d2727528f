/** Uploads the characters and words that the browser draws. */
import type { Imports } from '../core/core.js';
import type { World } from '../scene/world.js';
import type { ClusterImage } from '../text/clusters.js';
import { premultiplying } from './image-imports.js';

const imageWords = 7;

/** Reads a TnClusterImage. */
function imageAt({ words, floats }: World, at: number): ClusterImage {
  const integer = (member: number) => (words[at + member] as number) | 0;
  return {
    id: integer(0),
    size: floats[at + 1] as number,
    penX: floats[at + 2] as number,
    penY: integer(3),
    left: integer(4),
    width: integer(5),
    height: integer(6),
  };
}

export const clusterImports = (gl: WebGL2RenderingContext, world: World): Imports => ({
  uploadClusters(address, count, x, y, page, width, height) {
    const images = Array.from({ length: count }, (_, index) =>
      imageAt(world, (address >> 2) + index * imageWords),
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
