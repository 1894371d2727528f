/**
 * One scene being edited. Its text is the truth. An edit changes the live nodes, which checks it,
 * and the same place in the parsed JSON; the text is then rewritten and the nodes built again.
 */
import { isRecord } from '../../core/checks.js';
import { messageOf } from '../../core/errors.js';
import type { UI, UINode } from '../../index.js';
import { lineageOf } from '../../inspector/tree.js';
import { type Address, History } from '../file/history.js';
import { rewrite } from '../file/rewrite.js';
import { Builder } from './builder.js';
import { followReferences } from './references.js';
import { type SceneJson, SourceMap, savedChildrenOf } from './source-map.js';

/** The latest version of the text that loaded. */
interface Shown {
  text: string;
  scene: SceneJson;
  root: UINode;
  map: SourceMap;
}

const addressOf = (node: UINode): Address =>
  lineageOf(node)
    .flatMap((each) => (each.parent ? savedChildrenOf(each.parent).indexOf(each) : []))
    .reverse();

const nodeAt = (root: UINode, address: Address): UINode | undefined =>
  address.reduce<UINode | undefined>((node, at) => node && savedChildrenOf(node)[at], root);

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
  private readonly ids = new WeakMap<UINode, number>();
  private lastId = 0;
  private selected: readonly UINode[] = [];
  /** What to select once the next build is there. */
  private wanted: Address[] | undefined;
  private takeBack: (() => void) | undefined;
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
    if (!this.ids.has(node)) this.ids.set(node, ++this.lastId);
    return this.ids.get(node) as number;
  }

  /** The node that has taken this one's place, however often the scene was built since. */
  successorOf(node: UINode): UINode | undefined {
    const id = this.idOf(node);
    return this.shown?.map.nodes.find((each) => this.ids.get(each) === id);
  }

  /** Throws if the scene cannot be edited now. */
  get editable(): Shown {
    const { shown } = this;
    if (this.isPlaying) throw new Error('Stop playing to edit the scene.');
    if (shown?.text === this.history.text) return shown;
    throw new Error(this.problem ? 'Correct the JSON first, or undo.' : 'The scene is loading.');
  }

  /** Makes one step of the history out of what `work` does. Steps with one key may be merged. */
  edit(work: (shown: Shown) => void, key?: string): void {
    const shown = this.editable;
    const { indices } = shown.map;
    const before = this.selection.map(addressOf);
    try {
      work(shown);
    } catch (error) {
      void this.rebuild(before);
      shown.text = ''; // its JSON may hold half of the edit
      throw error;
    }
    const text = rewrite(shown.text, shown.scene, indices);
    this.takeBack ??= this.history.mark();
    this.history.push(text, [before, this.selection.map(addressOf)], key);
    shown.text = text;
    this.remap();
    this.queueBuild();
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
    const selected = this.selection.map(addressOf);
    this.history.push(text, [selected, selected], key);
    void this.rebuild();
  }

  undo(): void {
    const step = this.history.undo();
    if (step) void this.rebuild(step.selections[0]);
  }

  redo(): void {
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
    this.wanted = selection;
    this.takeBack = undefined;
    this.queueBuild();
    return this.settled();
  }

  /** Resolves once the live nodes show the text, or `problem` says why they cannot. */
  async settled(): Promise<void> {
    const { building } = this;
    await building;
    if (building !== this.building) await this.settled();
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
    const successors = new Map<UINode, UINode>();
    if (old) this.pair(old, shown.root, successors);
    this.selected =
      this.wanted?.flatMap((address) => nodeAt(shown.root, address) ?? []) ??
      this.selected.flatMap((node) => successors.get(node) ?? []);
    old?.destroy();
    this.shown = shown;
    this.problem = '';
    this.wanted = this.takeBack = undefined;
    this.onBuild(shown.root);
  }

  /** Children are paired by name, in order. If none was added or removed, the rest go by place. */
  private pair(old: UINode, fresh: UINode, successors: Map<UINode, UINode>): void {
    successors.set(old, fresh);
    this.ids.set(fresh, this.idOf(old));
    const [before, after] = [savedChildrenOf(old), savedChildrenOf(fresh)];
    const byName = new Map<string, UINode[]>();
    for (const child of before.toReversed()) {
      const { name } = child;
      if (!byName.get(name)?.push(child)) byName.set(name, [child]);
    }
    const matches = after.map(({ name }) => byName.get(name)?.pop());
    const taken = new Set(matches);
    for (const [at, child] of after.entries()) {
      const byPlace = before.length === after.length && !taken.has(before[at]) && before[at];
      const match = matches[at] ?? byPlace;
      if (match) this.pair(match, child, successors);
    }
  }
}
