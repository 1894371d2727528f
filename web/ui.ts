import { errors } from '../properties/limits.js';
import type { LoadOptions } from './assets/load.js';
import { loadScene } from './assets/scene-file.js';
import { reasonFor, TenterError, unexpected } from './core/errors.js';
import type { Scene } from './scene/description.js';
import { UINode } from './scene/node.js';
import { childrenOf } from './scene/structure.js';
import type { World } from './scene/world.js';
import type { DisplayOptions, Surface } from './surface.js';

// In the order of TnStats.
const statNames = [
  'nodes',
  'graphics',
  'quads',
  'drawCalls',
  'atlasPages',
  'layoutPasses',
  'groupsArranged',
  'meshesBuilt',
  'uploadBytes',
] as const;

/** The first five describe the present picture, and the rest the work of the latest frame. */
export type Stats = Readonly<Record<(typeof statNames)[number], number>>;

export interface UIEvents {
  /** Runs at the start of each frame, before the scaler. `dt` is in seconds. */
  preWillRender: (dt: number) => void;
  /** Runs after the scaler and before layout. */
  willRender: (dt: number) => void;
  /** Something failed inside a frame, and the rest went on. With no listener it is logged. */
  error: (error: unknown) => void;
}

// In the order of TnHook.
const hooks = ['preWillRender', 'willRender'] as const;

export class UI {
  /** @internal */
  surface!: Surface;
  /** @internal */
  onDestroy = (): void => {};

  // Each list is replaced, never edited, so a listener may subscribe and unsubscribe freely.
  private readonly listeners: { [Name in keyof UIEvents]: UIEvents[Name][] } = {
    preWillRender: [],
    willRender: [],
    error: [],
  };
  private isInFrame = false;

  /** @internal */
  constructor(private readonly world: World<UINode>) {
    world.forgetters.push((object) => UINode.forget(world, object));
  }

  private live(member: string): World<UINode> {
    if (!this.world.isDestroyed) return this.world;
    throw new TenterError(`ui.${member} cannot be used: the UI was destroyed`);
  }

  /** The only member that can still be used after `destroy`. */
  get destroyed(): boolean {
    return this.world.isDestroyed;
  }

  /** Each scene that is loaded adds one. */
  get roots(): readonly UINode[] {
    const world = this.live('roots');
    return Object.freeze(childrenOf(world, 0).map((root) => UINode.at(world, root)));
  }

  get stats(): Stats {
    const world = this.live('stats');
    const address = world.exports.stats();
    const entries = statNames.map((name, index) => [name, world.word(address + index * 4)]);
    return Object.freeze(Object.fromEntries(entries));
  }

  /**
   * Adds a scene, given as an object or by its URL, and gives its root once its sprites and fonts
   * are ready. If anything fails, nothing is added.
   */
  async load(scene: Scene | string | URL, options: LoadOptions = {}): Promise<UINode> {
    const world = this.live('load');
    return loadScene(world, scene, options, (root) => UINode.at(world, root));
  }

  /** Gives the function that unsubscribes. While a hook has a listener, frames run without rest. */
  on<Name extends keyof UIEvents>(name: Name, listener: UIEvents[Name]): () => void {
    const world = this.live('on');
    if (!Object.hasOwn(this.listeners, name)) {
      const known = `one of ${Object.keys(this.listeners).join(', ')}`;
      throw new TenterError(unexpected('ui.on: the event', name, known));
    }
    if (typeof listener !== 'function') {
      throw new TenterError(unexpected('ui.on: the listener', listener, 'a function'));
    }
    const lists = this.listeners as Record<string, unknown[]>;
    const own = (argument: never) => lists[name]?.includes(own) && listener(argument);
    lists[name] = [...this.listeners[name], own];
    if (name !== 'error') world.exports.watchHook(hooks.indexOf(name));
    world.changed();
    return () => {
      lists[name] = this.listeners[name].filter((other) => other !== own);
    };
  }

  /** Runs one whole frame. It makes no GL call if nothing that is visible has changed. */
  frame(dt = 0): void {
    const world = this.live('frame');
    if (!(Number.isFinite(dt) && dt >= 0)) {
      throw new TenterError(unexpected('ui.frame: dt', dt, 'a number of seconds from 0'));
    }
    if (this.isInFrame) throw new TenterError(`ui.frame ${errors.nestedFrame}`);
    this.surface.measure();
    this.isInFrame = true;
    const status = world.exports.frame(dt);
    this.isInFrame = false;
    if (world.isDestroyed) return;
    const failure = status && `the graphic ${reasonFor(status)}`;
    const drawStatus = this.surface.draw();
    if (failure) this.report(world.errorAt(world.exports.failedNode(), failure));
    if (drawStatus) this.report(new TenterError(`the frame ${reasonFor(drawStatus)}`));
  }

  /** Settles the scaler and layout now, without drawing or running the hooks. */
  forceUpdate(): void {
    const world = this.live('forceUpdate');
    this.surface.measure();
    world.exports.forceUpdate();
  }

  /** Gives a headless UI a new size in device pixels. Options that are left out stay as they are. */
  resize(width: number, height: number, options: DisplayOptions = {}): void {
    this.live('resize');
    this.surface.resize(width, height, options);
  }

  /** Destroys every node, deletes the GL objects and lets go of the canvas. Again, does nothing. */
  destroy(): void {
    const { world } = this;
    if (world.isDestroyed) return;
    world.isDestroyed = true;
    this.onDestroy();
    for (const root of childrenOf(world, 0)) world.exports.destroyNode(root);
    this.surface.dispose();
  }

  /** @internal */
  get hasHooks(): boolean {
    return this.listeners.preWillRender.length + this.listeners.willRender.length > 0;
  }

  /** @internal */
  runHook(hook: number, dt: number): void {
    for (const listener of this.listeners[hooks[hook] ?? 'willRender']) {
      try {
        if (!this.destroyed) listener(dt);
      } catch (error) {
        this.report(error);
      }
    }
  }

  /** @internal It never throws, since C may be on the stack. */
  report(error: unknown): void {
    if (!this.listeners.error.length) console.error(error);
    for (const listener of this.listeners.error) {
      try {
        listener(error);
      } catch (second) {
        console.error(second);
      }
    }
  }
}
