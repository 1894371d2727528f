/**
 * One scene being edited. Its text is the truth. An edit changes the live nodes, which checks it,
 * and the same place in the parsed JSON; the text is then rewritten and the nodes built again.
 */
import { isRecord } from '../../core/checks.js';
import { messageOf } from '../../core/errors.js';
import type { UI, UINode } from '../../index.js';
import { type Address, History } from '../file/history.js';
import { rewrite } from '../file/rewrite.js';
import { Builder } from './builder.js';
import { addressOf, Identities, nodeAt } from './identities.js';
import { followReferences } from './references.js';
import { type SceneJson, SourceMap } from './source-map.js';

/** The latest version of the text that loaded. */
interface Shown {
  text: string;
  scene: SceneJson;
  root: UINode;
  map: SourceMap;
}

/** In milliseconds. */
const burstPause = 250;

function parseScene(text: string): SceneJson {
  const scene = JSON.parse(text);
  if (isRecord(scene)) return scene as SceneJson;
  throw new Error('the scene is not an object with a version and a root');
}

export class Session {
  history = new History('');
  shown: Shown | undefined;
  /** Why the text does not load, or ''. */
  problem = '';
  /** Hears of an edit that had to be taken back, because the scene no longer loaded. */
  onRefusal = (_message: string): void => {};
  /** Hears of each new root, before it is first drawn. */
  onBuild = (_root: UINode): void => {};
  isPlaying = false;

  private readonly builder: Builder;
  private readonly listeners = new Set<() => void>();
  private readonly identities = new Identities();
  private selected: readonly UINode[] = [];
  /** What to select once the next build is there. */
  private wanted: Address[] | undefined;
  private takeBack: (() => void) | undefined;
  private burst: { key: string; finish(): void } | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private builds = 0;
  private building = Promise.resolve();

  constructor(readonly ui: UI) {
    this.builder = new Builder(ui);
  }

  listen(listener: () => void, signal?: AbortSignal): void {
    this.listeners.add(listener);
    signal?.addEventListener('abort', () => this.listeners.delete(listener));
  }

  private notify(): void {
    for (const listener of this.listeners) listener();
  }

  open(history: History, baseUrl?: string): Promise<void> {
    this.flush();
    this.history = history;
    this.builder.baseUrl = baseUrl;
    this.builder.forgetFiles();
    this.shown?.root.destroy();
    this.shown = undefined;
    this.isPlaying = false;
    return this.rebuild([]);
  }

  get selection(): readonly UINode[] {
    return this.selected.filter((node) => !node.destroyed);
  }

  set selection(nodes: readonly UINode[]) {
    this.selected = [...new Set(nodes)];
    this.notify();
  }

  idOf(node: UINode): number {
    return this.identities.of(node);
  }

  /** The node that has taken this one's place, however often the scene was built since. */
  successorOf(node: UINode): UINode | undefined {
    const id = this.idOf(node);
    return this.shown?.map.nodes.find((each) => this.idOf(each) === id);
  }

  /** Throws if the scene cannot be edited now. */
  get editable(): Shown {
    const { shown } = this;
    if (this.isPlaying) throw new Error('Stop playing to edit the scene.');
    if (shown?.text === this.history.text) return shown;
    throw new Error(this.problem ? 'Correct the JSON first, or undo.' : 'The scene is loading.');
  }

  /**
   * Makes one step of the history out of what `work` does. Edits with a key come in bursts, as when
   * typing, so they reach the text at the next pause, and may be merged into one step.
   */
  edit(work: (shown: Shown) => void, key?: string): void {
    if (key !== this.burst?.key) this.flush();
    const shown = this.editable;
    const { indices } = shown.map;
    const before = this.selection.map(addressOf);
    try {
      work(shown);
    } catch (error) {
      if (this.burst) this.flush();
      else {
        void this.rebuild(before);
        shown.text = ''; // its JSON may hold half of the edit
      }
      throw error;
    }
    const commit = (): void => {
      shown.text = rewrite(shown.text, shown.scene, indices);
      this.takeBack ??= this.history.mark();
      this.history.push(shown.text, [before, this.selection.map(addressOf)], key);
      this.remap();
      this.queueBuild();
    };
    if (key) this.putOff(key, commit);
    else commit();
  }

  private putOff(key: string, finish: () => void): void {
    this.builds++; // one that is on its way would replace the nodes that hold the burst
    this.burst ??= { key, finish };
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.flush(), burstPause);
    this.notify();
  }

  get isInBurst(): boolean {
    return this.burst !== undefined;
  }

  /** Ends a burst now, so that the history has all that was done. */
  flush(): void {
    const { burst } = this;
    clearTimeout(this.timer);
    this.burst = undefined;
    burst?.finish();
  }

  remap(): SourceMap {
    const shown = this.shown as Shown;
    shown.map = new SourceMap(shown.root, shown.scene.root);
    return shown.map;
  }

  /** Within an edit: `work` changes names or the shape of the tree, and every path follows. */
  restructure(work: () => void): void {
    const follow = followReferences(this.editable.map);
    work();
    follow(this.remap());
  }

  replaceText(text: string, key?: string): void {
    if (key !== this.burst?.key) this.flush();
    const selected = this.selection.map(addressOf);
    this.history.push(text, [selected, selected], key);
    if (key) this.putOff(key, () => this.rebuild());
    else void this.rebuild();
  }

  undo(): void {
    this.flush();
    const step = this.history.undo();
    if (step) void this.rebuild(step.selections[0]);
  }

  redo(): void {
    this.flush();
    const step = this.history.redo();
    if (step) void this.rebuild(step.selections[1]);
  }

  reloadFiles(): void {
    this.builder.forgetFiles();
    void this.rebuild();
  }

  /** Play mode runs on nodes of its own, which are thrown away afterwards. */
  play(isPlaying: boolean): Promise<void> {
    this.isPlaying = isPlaying;
    return this.rebuild();
  }

  private rebuild(selection?: Address[]): Promise<void> {
    this.flush();
    this.wanted = selection;
    this.takeBack = undefined;
    this.queueBuild();
    return this.settled();
  }

  /** Resolves once the live nodes show the text, or `problem` says why they cannot. */
  async settled(): Promise<void> {
    this.flush();
    const { building } = this;
    await building;
    if (building !== this.building || this.burst) await this.settled();
  }

  private queueBuild(): void {
    const turn = ++this.builds;
    const isLatest = () => turn === this.builds && !this.ui.destroyed;
    this.building = this.building.then(() => (isLatest() ? this.build(isLatest) : undefined));
    this.notify();
  }

  private async build(isLatest: () => boolean): Promise<void> {
    const { text } = this.history;
    try {
      const scene = parseScene(text);
      this.ui.world.exports.holdAnimations(!this.isPlaying);
      const root = await this.builder.build(scene);
      if (!isLatest()) return void (root.destroyed || root.destroy());
      this.show({ text, scene, root, map: new SourceMap(root, scene.root) });
    } catch (error) {
      if (!isLatest()) return;
      if (this.takeBack) {
        this.takeBack();
        this.takeBack = undefined;
        this.onRefusal(messageOf(error));
        return this.build(isLatest);
      }
      this.problem = messageOf(error);
    }
    this.notify();
  }

  private show(shown: Shown): void {
    const old = this.shown?.root;
    const successorOf = this.identities.carryOver(old, shown.map.nodes);
    this.selected =
      this.wanted?.flatMap((address) => nodeAt(shown.root, address) ?? []) ??
      this.selection.flatMap((node) => successorOf(node) ?? []);
    old?.destroy();
    this.shown = shown;
    this.problem = '';
    this.wanted = this.takeBack = undefined;
    this.onBuild(shown.root);
  }
}
