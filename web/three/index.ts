/** Draws a UI with a three.js renderer's context, camera and objects. It imports none of three.js. */
import type { Camera, Object3D, Raycaster, Texture, WebGLRenderer } from 'three';
import {
  createUI,
  type SharedOptions,
  TenterError,
  type UI,
  type UINode,
  type WrappedTexture,
} from '../index.js';
import { blockerFor } from './blocker.js';
import { ScenePass } from './scene-pass.js';
import { wrapThreeTexture } from './texture.js';

export interface ThreeOptions extends Omit<SharedOptions, 'gl'> {
  /** What camera and world canvases are seen through. */
  camera?: Camera | null;
}

export interface ThreeUI extends UI {
  /** Its matrices are read in each frame. */
  camera: Camera | null;
  /** Makes a world-space root follow an object, like a child. Null detaches it. */
  attach(root: UINode, object: Object3D | null): void;
  /** Stops clicks on UI that is behind these objects or their visible descendants. */
  blockRays(raycaster: Raycaster, objects: Object3D | readonly Object3D[]): void;
  /** For `rawImage.texture` or a material: a texture, or the `texture` of a render target. */
  textureOf(texture: Texture): WrappedTexture;
}

function followCamera(ui: ThreeUI): void {
  const { camera } = ui;
  ui.setCamera(
    camera && {
      view: camera.matrixWorldInverse.elements,
      projection: camera.projectionMatrix.elements,
      reversedDepth: Boolean(camera.reversedDepth),
    },
  );
}

/** Call `ui.frame(dt)` after `renderer.render` or `composer.render`. It draws into the renderer's current target. */
export async function createThreeUI(
  renderer: WebGLRenderer,
  { camera = null, ...options }: ThreeOptions = {},
): Promise<ThreeUI> {
  if (!(renderer as { isWebGLRenderer?: boolean } | undefined)?.isWebGLRenderer) {
    throw new TenterError('createThreeUI: the first argument must be a THREE.WebGLRenderer');
  }
  if (camera !== null && !camera.isCamera) {
    throw new TenterError('createThreeUI: camera must be a THREE.Camera, or null');
  }
  const gl = renderer.getContext() as WebGL2RenderingContext;
  const ui = (await createUI({ ...options, gl })) as ThreeUI;
  const carriers = new Map<UINode, Object3D>();
  const textures = new WeakMap<Texture, WrappedTexture>();
  const advance = ui.advance.bind(ui);

  ui.camera = camera;
  const followHost = (): void => {
    followCamera(ui);
    for (const [root, object] of carriers) {
      if (root.destroyed) carriers.delete(root);
      else ui.setWorldMatrix(root, object.matrixWorld.elements);
    }
  };
  ui.advance = (dt) => {
    // A window of no size gives a camera no aspect, and a throw would end the game's loop for good.
    if (!ui.destroyed) ui.world.guard(followHost);
    advance(dt);
  };
  const pass = new ScenePass(ui, renderer, (target) => textures.has(target.texture));
  ui.frame = (dt = 0) => (ui.destroyed ? advance(dt) : pass.frame(dt)); // which says so
  ui.attach = (root, object) => {
    if (object !== null && !object?.isObject3D) {
      throw new TenterError('ui.attach: expected a root, then a THREE.Object3D or null');
    }
    object?.updateWorldMatrix(true, false);
    ui.setWorldMatrix(root, object ? object.matrixWorld.elements : null);
    if (object) carriers.set(root, object);
    else carriers.delete(root);
  };
  ui.blockRays = (raycaster, objects) => {
    ui.rayBlocker = blockerFor(ui, raycaster, objects);
  };
  ui.textureOf = (texture) => wrapThreeTexture(ui, renderer, texture, textures);
  camera?.updateWorldMatrix(true, false);
  ui.world.guard(followHost);
  return ui;
}
