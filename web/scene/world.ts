import { errors } from '../../properties/limits.js';
import type { AnimationHost } from '../animation/host.js';
import { Loads } from '../assets/loads.js';
import { Pictures } from '../assets/pictures.js';
import { Textures } from '../assets/textures.js';
import { Core, type Import, type Imports } from '../core/core.js';
import { TenterError } from '../core/errors.js';
import type { Pointer } from '../core/exports.js';
import { services } from '../core/features.js';
import { isFullBuild } from '../core/wasm-file.js';
import type { HostImports } from '../generated/functions.js';
import { Events } from '../input/events.js';
import { TextHost } from '../text/host.js';
import type { UI } from '../ui.js';
import { parseColor } from './color.js';
import { Libraries } from './libraries.js';
import type { UINode } from './node.js';
import { type Field, fieldsByLabel } from './schema.js';
import type { Updates } from './updates.js';
import { assetAt } from './values.js';
import { Widgets } from './widgets.js';

/** A core, with what JavaScript keeps beside its nodes and assets. */
export class World extends Core {
  readonly textures: Textures = new Textures(this);
  readonly loads: Loads = new Loads(this);
  readonly pictures: Pictures = new Pictures(this);
  readonly libraries: Libraries = new Libraries(this);
  readonly text: TextHost = new TextHost(this);
  readonly events: Events = new Events(this);
  readonly widgets: Widgets = new Widgets(this);
  /** Only the feature `update` remembers descriptions. */
  remembered: Updates | undefined;
  /** Set by the UI, since animation builds on this folder. */
  animation!: AnimationHost;
  /** For entry points that are given only a node. */
  ui!: UI;
  readonly errorListeners = new Set<(error: unknown) => void>();
  /** While a subtree is built, its paths wait here for the nodes that they lead to. */
  laterWrites: (() => void)[] | null = null;
  /** False on a context that someone else made without a stencil buffer. */
  canMask = true;
  /** False for a headless UI. */
  draws = false;
  /** Whether screen readers are to be shown the UI. */
  wantsMirror = false;
  isDestroyed = false;
  /** Called when a node is given an inputField. */
  onField: (() => void) | undefined;
  /** Set by tenter/custom. */
  runCustom: HostImports['runCustom'] = () => false;
  /** For entry points, which would otherwise each bundle the parser. */
  readonly parseColor = parseColor;
  readonly isFullBuild = isFullBuild;

  /** By the node's index. A Map's lookup would be a quarter of a hit test's time. */
  private readonly handles: (UINode | undefined)[] = [];
  private indexOffset = 0;

  constructor(private readonly makeHandle: (world: World, pointer: Pointer) => UINode) {
    super();
    this.forgetters.push((pointer) => {
      const index = this.indexOf(pointer);
      const node = this.handles[index];
      if (node?.pointer !== pointer) return; // an asset, or a node with no handle
      node.lastPath = this.pathOf(pointer, false);
      node.pointer = 0;
      node.latestChildren = undefined;
      this.handles[index] = undefined;
    });
  }

  override link(imports: Imports): (name: string) => Import {
    const runCustom: HostImports['runCustom'] = (...args) => this.runCustom(...args);
    return super.link({ ...this.text.imports, ...this.pictures.imports, runCustom, ...imports });
  }

  override begin(scratch: Pointer): void {
    super.begin(scratch);
    this.exports.startText();
    this.exports.startPictures();
    this.indexOffset = this.exports.indexOffset();
  }

  /** For those who need that feature. */
  get updates(): Updates {
    return this.remembered ?? services.startUpdates(this);
  }

  indexOf(node: Pointer): number {
    return this.word(node + this.indexOffset);
  }

  /** There is one for each node, made when it is first asked for. */
  handle(pointer: Pointer): UINode {
    const index = this.indexOf(pointer);
    let node = this.handles[index];
    if (!node) {
      node = this.makeHandle(this, pointer);
      // A long gap would turn the array into a dictionary.
      while (this.handles.length < index) this.handles.push(undefined);
      this.handles[index] = node;
      this.exports.watchNode(pointer);
    }
    return node;
  }

  optionalHandle(pointer: Pointer): UINode | null {
    return pointer ? this.handle(pointer) : null;
  }

  /** 0 for anything but a live node of this UI. */
  pointerOf(value: unknown): Pointer {
    const pointer = (value as UINode | undefined)?.pointer ?? 0;
    return pointer && this.handles[this.indexOf(pointer)] === value ? pointer : 0;
  }

  /** Its templates go with it. */
  destroyNode(node: Pointer): void {
    this.exports.destroyNode(node);
    this.libraries.templates?.sweep();
  }

  /** The font of the node's text. */
  fontOf(node: Pointer): Pointer {
    return assetAt(this, node, (fieldsByLabel.get('text.font') as Field).id);
  }

  /** For an add-on whose C is only in the full build. */
  needFullBuild(subject: string): void {
    if (!isFullBuild) throw new TenterError(`${subject} ${errors.notInBuild}`);
  }

  alive(member: string): this {
    if (!this.isDestroyed) return this;
    throw new TenterError(`ui.${member} cannot be used: the UI was destroyed`);
  }

  /** Ends an edit. Controls react to it now, which may run the user's listeners. */
  changed(): void {
    this.exports.reconcile();
    this.widgets.sendReady();
    this.askForFrame();
  }

  /** Runs the user's code while C is on the stack, which an exception must never unwind. */
  guard<Result>(run: () => Result): Result | undefined {
    try {
      return run();
    } catch (error) {
      this.report(error);
    }
  }

  report(error: unknown): void {
    if (!this.errorListeners.size) console.error(error);
    for (const listener of [...this.errorListeners]) {
      try {
        listener(error);
      } catch (second) {
        console.error(second);
      }
    }
  }
}
