import { TenterError, unexpected } from '../core/errors.js';
import type { Rect, Scene, UI, UINode } from '../index.js';
import { type AtlasPage, atlasPages, readPage } from './atlas.js';
import { targetsOf } from './copies.js';
import { type DrawCall, drawCalls, repaintedRegions } from './draw-calls.js';
import { type Explanation, explain } from './explain.js';
import { intercept } from './intercept.js';
import { pickAll } from './pick.js';
import { type FrameSample, Profiler } from './profiler.js';
import { hasProperty, type Property, propertiesOf, setProperty } from './properties.js';
import { checkSwitches } from './switches.js';
import { describeTree, search, type TreeEntry } from './tree.js';

/** What the panel draws over every active node. The selected node always shows the first three. */
export interface Overlays {
  /** Outlines each rectangle. */
  rects: boolean;
  /** Marks each node's anchors. */
  anchors: boolean;
  /** Marks each pivot. */
  pivots: boolean;
  /** Marks the graphics that can be hit. */
  raycastTargets: boolean;
  /** Flashes the parts of the display that each frame paints again. */
  repaints: boolean;
}

/** Points are device pixels from the display's bottom-left, as for `ui.raycast`. */
export class Inspector {
  /** The host of the panel's shadow root, or null. */
  element: HTMLElement | null = null;
  /** @internal Calls back after a frame, and after a change to the inspector's own state. */
  onChange = (): void => {};
  /** @internal Calls back after each frame. */
  onFrame = (): void => {};
  /** @internal */
  readonly cleanUps: (() => void)[];
  /** @internal */
  readonly gl: WebGL2RenderingContext | undefined;

  readonly #profiler: Profiler;
  #overlays: Readonly<Overlays> = Object.freeze({
    rects: false,
    anchors: false,
    pivots: false,
    raycastTargets: false,
    repaints: false,
  });
  #selected: UINode | null = null;
  #lastDrawCall: number | null = null;
  #hasPainted = false;

  /** @internal */
  constructor(
    /** The UI that it inspects. */
    readonly ui: UI,
  ) {
    this.gl = (ui.surface as { gl?: WebGL2RenderingContext }).gl;
    this.#profiler = new Profiler(ui);
    this.cleanUps = [
      () => this.#profiler.stop(),
      intercept(ui, 'frame', (frame) => {
        this.#profiler.record(frame);
        if (!this.closed) this.onFrame();
        this.onChange();
      }),
      intercept(ui.surface, 'draw', (draw) => this.#watchPaint(() => this.#drawSome(draw))),
      intercept(ui, 'destroy', (destroy) => {
        this.close();
        destroy();
      }),
    ];
  }

  get #world() {
    if (this.closed) throw new TenterError('the inspector cannot be used: it was closed');
    return this.ui.world;
  }

  #check(node: UINode, member: string): UINode {
    if (this.#world.pointerOf(node)) return node;
    throw new TenterError(
      unexpected(`inspector.${member}: the node`, node, 'a live node of its UI'),
    );
  }

  /** A frame that paints nothing leaves the core with the regions of the one before. */
  #watchPaint(draw: () => unknown): unknown {
    const { gl } = this;
    const note = (proceed: () => unknown): unknown => {
      this.#hasPainted = true;
      return proceed();
    };
    this.#hasPainted = false;
    const restores = gl ? [intercept(gl, 'clear', note), intercept(gl, 'drawElements', note)] : [];
    try {
      return draw();
    } finally {
      for (const restore of restores) restore();
    }
  }

  /**
   * Leaves out the later batches, with no help from the core. A batch is known by where its indices
   * start, since in a host's context a mask takes two passes over the same ones.
   */
  #drawSome(draw: () => unknown): unknown {
    const last = this.#lastDrawCall;
    if (!this.gl || last === null) return draw();
    this.#world.exports.redraw(); // or only the parts that have changed would be drawn
    const starts = new Set<unknown>();
    const restore = intercept(this.gl, 'drawElements', (proceed, [, , , start]) => {
      if (starts.add(start).size <= last + 1) proceed();
    });
    try {
      return draw();
    } finally {
      restore();
    }
  }

  /** True after `close`, and once the UI is destroyed. */
  get closed(): boolean {
    return this.cleanUps.length === 0;
  }

  /** Removes the panel, and leaves the UI running as it did before. Edits stay. */
  close(): void {
    if (this.closed) return;
    this.lastDrawCall = null;
    for (const cleanUp of this.cleanUps.splice(0)) cleanUp();
    this.element = null;
  }

  /** One entry for each root. */
  tree(): TreeEntry[] {
    return this.ui.roots.map(describeTree);
  }

  /** The nodes whose name or text holds the query, or that have the component of that key. */
  search(query: string): UINode[] {
    return search(this.ui, `${query}`);
  }

  /** The topmost graphic that is drawn at the point, whether or not it can be hit. */
  pick(x: number, y: number): UINode | null {
    return pickAll(this.ui, [x, y])[0] ?? null;
  }

  /** The node that the panel shows. It has nothing to do with `ui.selected`. */
  get selected(): UINode | null {
    return this.#selected?.destroyed ? null : this.#selected;
  }

  set selected(node: UINode | null) {
    this.#selected = node === null ? null : this.#check(node, 'selected');
    this.onChange();
  }

  /** What the panel draws over the UI. */
  get overlays(): Readonly<Overlays> {
    return this.#overlays;
  }

  /** Those that are left out stay as they are. */
  set overlays(changes: Partial<Overlays>) {
    checkSwitches(changes, 'inspector.overlays.', Object.keys(this.#overlays));
    this.#overlays = Object.freeze({ ...this.#overlays, ...changes });
    this.onChange();
  }

  /** Every property of the node, its components and its effects. */
  properties(node: UINode): Property[] {
    return propertiesOf(this.#check(node, 'properties'));
  }

  /** Writes one property, by a path such as `pivot` or `image.color`. A list's template follows its row. */
  setProperty(node: UINode, path: string, value: unknown): void {
    const [, original] = targetsOf(this.#check(node, 'setProperty'), path);
    setProperty(node, path, value);
    if (original && hasProperty(original, path)) setProperty(original, path, value);
    this.onChange();
  }

  /** The scene that holds the node, with its edits. By default the selected one's, or the first. */
  exportScene(node = this.selected ?? this.ui.roots[0]): Scene {
    return this.#check(node as UINode, 'exportScene').root.toJSON() as Scene;
  }

  /** Every scene, one for each root. */
  exportScenes(): Scene[] {
    return this.ui.roots.map((root) => this.exportScene(root));
  }

  /** Those of the latest frame. */
  drawCalls(): DrawCall[] {
    return drawCalls(this.#world);
  }

  /** The parts of the display that the latest frame painted again, in device pixels. */
  repaintedRegions(): Rect[] {
    const world = this.#world;
    return this.#hasPainted ? repaintedRegions(world) : [];
  }

  /** Frames stop drawing after the call of this index. Null draws them all. */
  get lastDrawCall(): number | null {
    return this.#lastDrawCall;
  }

  set lastDrawCall(index: number | null) {
    if (index !== null && !(Number.isInteger(index) && index >= 0)) {
      throw new TenterError(
        unexpected('inspector.lastDrawCall', index, 'null or a whole number from 0'),
      );
    }
    if (index === this.#lastDrawCall) return;
    this.#lastDrawCall = index;
    this.#world.exports.redraw();
    this.#world.askForFrame();
    this.onChange();
  }

  /** The latest 240 frames, oldest first. */
  get frames(): FrameSample[] {
    return [...this.#profiler.samples];
  }

  /** While false, `frames` stays as it is. */
  get recording(): boolean {
    return this.#profiler.isRecording;
  }

  set recording(isRecording: boolean) {
    this.#profiler.isRecording = Boolean(isRecording);
    this.onChange();
  }

  /** Adds a marker to the present frame, or else the next, with the time that `work` takes. */
  mark(name: string): undefined;
  mark<Result>(name: string, work: () => Result): Result;
  mark(name: string, work?: () => unknown): unknown {
    const start = performance.now();
    try {
      return work?.();
    } finally {
      this.#profiler.addMarker(`${name}`, work ? performance.now() - start : 0);
    }
  }

  /** The pages of sprites and glyphs. */
  atlasPages(): AtlasPage[] {
    return atlasPages(this.#world);
  }

  /** A page's pixels from the GPU. Null if it is not there, as in a headless UI. */
  readAtlasPage(index: number): ImageData | null {
    return this.gl ? readPage(this.#world, this.gl, index) : null;
  }

  /** Says where a click at the point goes, and what keeps it from `node` or from the others there. */
  explain(x: number, y: number, node?: UINode): Explanation {
    return explain(this.ui, [x, y], node && this.#check(node, 'explain'));
  }
}
