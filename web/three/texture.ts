import type { Texture, WebGLRenderer } from 'three';
import { TenterError, type UI, type WrappedTexture } from '../index.js';
import { isEncoded } from './color-space.js';

/** three.js may upload a texture again, or make it anew, so it is looked up in each frame. */
function glTextureOf(renderer: WebGLRenderer, texture: Texture): WebGLTexture | undefined {
  if (!texture.isRenderTargetTexture && texture.image) renderer.initTexture(texture);
  return (renderer.properties.get(texture) as { __webglTexture?: WebGLTexture }).__webglTexture;
}

/** Each is wrapped once, until that wrapping is disposed of. */
export function wrapThreeTexture(
  ui: UI,
  renderer: WebGLRenderer,
  texture: Texture,
  known: WeakMap<Texture, WrappedTexture>,
): WrappedTexture {
  if (!texture?.isTexture) throw new TenterError('ui.textureOf: expected a THREE.Texture');
  const found = known.get(texture);
  if (found) return found;
  const image = texture.image as Partial<HTMLVideoElement & VideoFrame> | null;
  // GL decodes every other texture as it is sampled, but three.js decodes a video in its shaders.
  const staysEncoded = 'isVideoTexture' in texture && isEncoded(texture.colorSpace);
  const wrapped = ui.wrapTexture(() => glTextureOf(renderer, texture), {
    width: image?.videoWidth || image?.displayWidth || image?.width || 1,
    height: image?.videoHeight || image?.displayHeight || image?.height || 1,
    colorSpace: staysEncoded ? 'srgb' : 'linear',
    premultipliedAlpha: texture.isRenderTargetTexture || texture.premultiplyAlpha,
  });
  const { dispose } = wrapped;
  wrapped.dispose = () => {
    if (known.get(texture) === wrapped) known.delete(texture);
    dispose();
  };
  known.set(texture, wrapped);
  return wrapped;
}
