import { errors } from '../properties/limits.js';
import { AnimationHost } from './animation/host.js';
import type { ValueOptions } from './animation/options.js';
import type { Tween } from './animation/playback.js';
import type { LoadOptions } from './assets/loads.js';
import type { Imports } from './core/core.js';
import { reasonFor, TenterError, unexpected } from './core/errors.js';
import { hookNames } from './generated/enums.js';
import { readStats } from './generated/structs.js';
import { Input } from './input/scripted.js';
import { type ChildList, isWorthKeeping, rootList } from './scene/child-list.js';
import type { Scene } from './scene/description.js';
import type { UINode } from './scene/node.js';
import { loadScene } from './scene/scene-file.js';
import { childrenOf } from './scene/structure.js';
import type { World } from './scene/world.js';
import type { FrameLoop } from './surface/frame-loop.js';
import type { DisplayOptions, Surface } from './surface/surface.js';

/** The first five describe the present picture, and the rest the work of the latest frame. */
export type Stats = Readonly<ReturnType<typeof readStats>>;

export interface UIEvents {
  /** Runs at the start of each frame, before the scaler. `dt` is in seconds. */
  preWillRender: (dt: number) => void;
  /** Runs after the scaler and before layout. */
  willRender: (dt: number) => void;
  /** A listener threw, or something failed inside a frame, and the rest went on. With no listener it is logged. */
  error: (error: unknown) => void;
}

// The files of web/features add more members.
export class UI {
  /** @internal */
  readonly world: World;
  /** @internal */
  surface!: Surface;
  /** @internal */
  loop: FrameLoop | undefined;

  /** @internal For the profiler. */
  onStage: ((stage: number) => void) | undefined;

  /** @internal Reports the materials that a draw could not compile. False if there were none. */
  reportMaterials: (() => boolean) | undefined;

  /** Input by code. A UI on a canvas listens to the DOM as well. */
  readonly input: Input;

  private latestRoots: ChildList | undefined;
  private readonly hookListeners = hookNames.map(() => new Set<(dt: number) => void>());
  /** @internal */
  isInFrame = false;
  private readonly hits: UINode[] = [];

  /** @internal */
  constructor(world: World) {
    this.world = world;
    world.ui = this;
    this.input = new Input(world);
    world.animation = new AnimationHost(world);
  }

  /** The only member that can still be used after `destroy`. */
  get destroyed(): boolean {
    return this.world.isDestroyed;
  }

  /** While true, no frame runs by itself. Edits and `frame` still work. */
  get paused(): boolean {
    return this.loop?.isStopped ?? true;
  }

  set paused(paused: boolean) {
    this.world.alive('paused');
    if (paused) this.loop?.stop();
    else if (this.paused) this.loop?.start();
  }

  /** Each scene that is loaded adds one. */
  get roots(): readonly UINode[] {
    const roots = rootList(this.world.alive('roots'), this.latestRoots);
    this.latestRoots = isWorthKeeping(roots) ? roots : undefined;
    return roots;
  }

  /** Counts of what is drawn, and of the latest frame's work. */
  get stats(): Stats {
    const world = this.world.alive('stats');
    world.exports.stats();
    return Object.freeze(readStats(world));
  }

  /**
   * Adds a scene, given as an object or by its URL, and gives its root once its sprites and fonts
   * are ready. If anything fails, nothing is added.
   */
  async load(scene: Scene | string | URL, options: LoadOptions = {}): Promise<UINode> {
    return loadScene(this.world.alive('load'), scene, options);
  }

  /** Settles when no load is under way, and every `image.src` asked for so far has arrived or failed. */
  whenLoaded(): Promise<void> {
    return this.world.alive('whenLoaded').loads.idle();
  }

  /**
   * Adds a listener, and returns a function that removes it. Frames run continuously while
   * `willRender` or `preWillRender` has one.
   */
  on<Name extends keyof UIEvents>(name: Name, listener: UIEvents[Name]): () => void {
    const world = this.world.alive('on');
    const hook = hookNames.indexOf(name as 'willRender');
    const listeners = name === 'error' ? world.errorListeners : this.hookListeners[hook];
    if (!listeners)
      throw new TenterError(
        unexpected('ui.on: the event', name, `one of ${hookNames.join(', ')}, error`),
      );
    if (typeof listener !== 'function')
      throw new TenterError(unexpected('ui.on: the listener', listener, 'a function'));
    // Its own function, so that subscribing twice takes unsubscribing twice.
    const own = (argument: unknown) => listener(argument as number);
    listeners.add(own);
    if (hook >= 0) world.exports.watchHook(hook);
    world.askForFrame();
    return () => void listeners.delete(own);
  }

  /** Animates a plain number, and passes it to `onUpdate`. */
  tween(from: number, to: number, options?: ValueOptions<number>): Tween;
  /** The same for up to four numbers. */
  tween(from: readonly number[], to: readonly number[], options?: ValueOptions<number[]>): Tween;
  tween(from: unknown, to: unknown, options: ValueOptions<never> = {}): Tween {
    return this.world.alive('tween').animation.tweenValue(from, to, options);
  }

  /** Waits on the UI's clock, which stands still while no frame runs. */
  wait(seconds: number): Tween {
    return this.world.alive('wait').animation.wait(seconds);
  }

  /**
   * While true, things fade but do not move. It follows prefers-reduced-motion unless you set it.
   * Set null to undo that.
   */
  get reducedMotion(): boolean {
    return this.world.alive('reducedMotion').animation.isReduced;
  }

  set reducedMotion(isReduced: boolean | null) {
    this.world.alive('reducedMotion').animation.chooseReduction(isReduced);
  }

  private checkPoint(member: string, x: number, y: number): World {
    if (Number.isFinite(x) && Number.isFinite(y)) return this.world.alive(member);
    throw new TenterError(unexpected(`ui.${member}: the point`, [x, y], 'two finite numbers'));
  }

  /** The topmost node that can be hit at a point in device pixels from the bottom-left. */
  raycast(x: number, y: number): UINode | null {
    const world = this.checkPoint('raycast', x, y);
    return world.optionalHandle(world.exports.raycast(x, y));
  }

  /** Every such node, topmost first. */
  raycastAll(x: number, y: number): UINode[] {
    this.checkPoint('raycastAll', x, y).exports.raycastAll(x, y);
    return this.hits.splice(0);
  }

  /** Whether a `focusScope`, such as a dialog, is open. A game should then ignore its shortcuts. */
  get isDialogOpen(): boolean {
    return this.world.alive('isDialogOpen').exports.openScope() !== 0;
  }

  /** Whether any pointer is over a graphic that can be hit, or is held down since it was. */
  get isPointerOverUI(): boolean {
    return this.world.alive('isPointerOverUI').exports.isAnyOver() !== 0;
  }

  /** The same for one pointer: -1 for the mouse, or a touch's pointerId. */
  isPointerOver(id: number): boolean {
    return this.world.alive('isPointerOver').exports.isOver(id) !== 0;
  }

  /** The node that keys and gamepads act on. */
  get selected(): UINode | null {
    return this.world.optionalHandle(this.world.alive('selected').exports.selected());
  }

  /** Gives a node the keyboard's and gamepad's focus, and scrolls it into view. */
  select(node: UINode | null): void {
    const world = this.world.alive('select');
    const pointer = world.pointerOf(node);
    if (!pointer && node !== null) {
      throw new TenterError(
        unexpected('ui.select: the node', node, 'a live node of this UI, or null'),
      );
    }
    world.exports.select(pointer);
    world.changed();
  }

  /** Runs one whole frame. In its own context, it makes no GL call if nothing that is visible has changed. */
  frame(dt = 0): void {
    this.advance(dt);
    if (!this.destroyed) this.paint();
  }

  /** Runs a frame up to its drawing. In a host's context, `draw` does the rest. */
  advance(dt = 0): void {
    const world = this.world.alive('frame');
    if (!(Number.isFinite(dt) && dt >= 0)) {
      throw new TenterError(unexpected('ui.frame: dt', dt, 'a number of seconds from 0'));
    }
    if (this.isInFrame) throw new TenterError(`ui.frame ${errors.nestedFrame}`);
    this.surface.measure();
    this.isInFrame = true;
    // Not world.guard, whose closure would be allocated in every frame.
    try {
      this.surface.poll(dt);
    } catch (error) {
      world.report(error);
    }
    world.animation.beforeFrame();
    const status = world.exports.frame(dt);
    this.isInFrame = false;
    if (world.isDestroyed) return;
    const failure =
      status && world.errorAt(world.exports.failedNode(), `the node ${reasonFor(status)}`);
    world.animation.reportFailures();
    if (failure) world.report(failure);
  }

  /** @internal */
  paint(): void {
    const { world } = this;
    const drawStatus = this.surface.draw();
    world.pictures.sweep();
    if (drawStatus && !this.reportMaterials?.()) {
      const start = world.exports.linkLog();
      const log = world.decode(start, world.bytes.indexOf(0, start) - start);
      world.report(new TenterError(`the frame ${reasonFor(drawStatus)}${log && `:\n${log}`}`));
    }
  }

  /** Updates scaling and layout now, without drawing or running the hooks. */
  forceUpdate(): void {
    const world = this.world.alive('forceUpdate');
    this.surface.measure(true);
    world.exports.forceUpdate();
  }

  /** Gives a headless UI a new size in device pixels. Options that are left out stay as they are. */
  resize(width: number, height: number, options: DisplayOptions = {}): void {
    this.world.alive('resize');
    this.surface.resize(width, height, options);
  }

  /**
   * Destroys every node, deletes the GL objects and releases the canvas. It is safe to call twice.
   */
  destroy(): void {
    const { world } = this;
    if (world.isDestroyed) return;
    world.isDestroyed = true;
    this.loop?.stop();
    world.loads.abandon();
    for (const root of childrenOf(world, 0)) world.exports.destroyNode(root);
    world.pictures.sweep();
    world.text.dispose();
    world.animation.abandon();
    this.surface.dispose();
  }

  /** @internal Whether another frame is needed, with no further edit or input. */
  get needsFrame(): boolean {
    return (
      !this.destroyed &&
      (this.hookListeners.some(({ size }) => size) || this.world.exports.isAnimating() !== 0)
    );
  }

  /** @internal What C calls, with or without a canvas. */
  get imports(): Imports {
    const { world } = this;
    return {
      ...world.animation.imports,
      runHook: (hook, dt) => {
        const listeners = this.hookListeners[hook];
        for (const listener of [...(listeners ?? [])]) {
          if (!this.destroyed && listeners?.has(listener)) world.guard(() => listener(dt));
        }
      },
      endStage: (stage) => this.onStage?.(stage),
      deliver: (event, node, hit, subject) => world.events.deliver(event, node, hit, subject),
      editingChanged: () => world.guard(world.events.onEditingChanged),
      copyListeners: (from, to) => world.events.copy(from, to),
      noteHit: (node) => node && this.hits.push(world.handle(node)),
      readAlpha: (texture, x, y) => world.guard(() => world.textures.alphaAt(texture, x, y)) ?? -1,
    };
  }
}
