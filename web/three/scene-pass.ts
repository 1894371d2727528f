/**
 * With post-processing, the scene and its depth are in a render target that is gone by the time of
 * `ui.frame`. So camera and world canvases are drawn there as soon as the scene has been.
 */
import type { Camera, Object3D, RenderTarget, Scene, WebGLRenderer } from 'three';
import type { UI } from '../index.js';
import { TargetFollower } from './target.js';

export class ScenePass {
  private readonly follower: TargetFollower;
  /** Where the scene was last drawn in this frame. Null is the canvas. */
  private sceneTarget: RenderTarget | null | undefined;
  private hasAdvanced = false;
  /** False for a game that draws its scene into a target, and calls `ui.frame` on the same picture. */
  private drawsEarly = true;
  /** Seconds that `ui.frame` was given after its frame had already run. */
  private owed = 0;
  private sceneRenders = 0;

  constructor(
    private readonly ui: UI & { camera: Camera | null },
    private readonly renderer: WebGLRenderer,
    /** Whether the UI shows that target's texture, and so cannot be drawn into it. */
    private readonly shows: (target: RenderTarget) => boolean,
  ) {
    this.follower = new TargetFollower(ui, renderer);
    const { render } = renderer;
    const { destroy } = ui;
    const watch = (scene: Object3D, camera: Camera): void => {
      const before = this.sceneRenders;
      render.call(renderer, scene, camera);
      const { isScene, overrideMaterial } = scene as Scene;
      const isView = isScene && !overrideMaterial && camera === ui.camera;
      // With `setEffects`, a RenderPass inside this call has drawn the scene instead.
      if (isView && before === this.sceneRenders && !ui.destroyed) this.afterScene();
    };
    renderer.render = watch;
    ui.destroy = () => {
      if (renderer.render === watch) renderer.render = render;
      destroy.call(ui);
    };
  }

  private advance(dt: number): void {
    const seconds = this.owed + dt;
    this.owed = 0;
    this.ui.advance(seconds);
  }

  private afterScene(): void {
    const { ui, follower } = this;
    const target = this.renderer.getRenderTarget();
    this.sceneRenders++;
    if (target && this.shows(target)) return;
    if (!target && this.sceneTarget) this.drawsEarly = false;
    this.sceneTarget = target;
    if (!target || !this.drawsEarly || !this.hasCanvasIn3D) return;
    if (!this.hasAdvanced) this.advance(0);
    this.hasAdvanced = true;
    if (ui.destroyed) return;
    ui.draw('3d', follower.read());
    follower.after(ui.camera);
  }

  private get hasCanvasIn3D(): boolean {
    return this.ui.roots.some(({ canvas }) => canvas && canvas.renderMode !== 'screenSpaceOverlay');
  }

  frame(dt: number): void {
    const { ui, follower, sceneTarget, hasAdvanced } = this;
    const isProcessed = sceneTarget !== this.renderer.getRenderTarget();
    this.sceneTarget = undefined;
    this.hasAdvanced = false;
    if (sceneTarget) this.drawsEarly = isProcessed;
    follower.before();
    if (hasAdvanced && sceneTarget && isProcessed && dt >= 0 && Number.isFinite(dt)) this.owed = dt;
    else this.advance(dt);
    if (ui.destroyed) return;
    ui.draw(hasAdvanced && sceneTarget ? 'overlay' : 'all');
    follower.after(ui.camera);
  }
}
