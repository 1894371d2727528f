import type { Texture, WebGLRenderer } from 'three';
import { TenterError, type UI, type WrappedTexture } from '../index.js';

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
  const image = texture.image as { width?: number; height?: number } | null;
  const wrapped = ui.wrapTexture(() => glTextureOf(renderer, texture), {
    width: image?.width ?? 1,
    height: image?.height ?? 1,
    colorSpace: 'linear', // as three.js's own shaders take every texture that they sample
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
