/** Uploads the browser's images for src/gl. */
import { sizeOf } from '../assets/textures.js';
import type { Imports } from '../core/core.js';
import { messageOf, TenterError } from '../core/errors.js';
import type { TextureSource } from '../scene/value-types.js';
import type { World } from '../scene/world.js';

/** A host's texture is sampled in place, and never uploaded. */
type Picture = Extract<TextureSource, TexImageSource>;

/** Uploads from memory refuse this setting, so it is on only while it is needed. */
export function premultiplying(gl: WebGL2RenderingContext, upload: () => void): void {
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
  try {
    upload();
  } finally {
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
  }
}

export function imageImports(gl: WebGL2RenderingContext, world: World): Imports {
  const { TEXTURE_2D, RGBA8, RGBA, UNSIGNED_BYTE } = gl;
  const uploadBlank = () => gl.texImage2D(TEXTURE_2D, 0, RGBA8, 1, 1, 0, RGBA, UNSIGNED_BYTE, null);
  return {
    uploadTexture(texture) {
      const source = world.textures.sources.get(texture) as Picture | undefined;
      if (!source || sizeOf(source).includes(0)) return uploadBlank();
      try {
        premultiplying(gl, () => gl.texImage2D(TEXTURE_2D, 0, RGBA8, RGBA, UNSIGNED_BYTE, source));
      } catch (cause) {
        // Such as an image from another origin. An exception must not unwind through C.
        uploadBlank();
        const message = `rawImage.texture cannot be read: ${messageOf(cause)}`;
        queueMicrotask(() => world.report(new TenterError(message, { cause })));
      }
    },
  };
}
