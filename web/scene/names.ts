/** What nodes declare by name, of one kind: sprites, fonts or templates. */
import type { Pointer } from '../core/exports.js';
import type { World } from './world.js';

interface Declaration<Item> {
  item: Item;
  /** The place of the call that declared it, in the order of calls. */
  order: number;
}

export class Names<Item extends { name: string }> {
  private readonly scopes = new Map<Pointer, Map<string, Declaration<Item>>>();
  /** Each list is in the order of calls. */
  private readonly byName = new Map<string, Declaration<Item>[]>();

  constructor(
    private readonly world: World,
    /** Runs once for each `add`, when its item is no longer declared. */
    private readonly onRemove: (item: Item) => void,
  ) {
    world.forgetters.push((node) => {
      if (!this.scopes.has(node)) return;
      this.removeAll(node);
      this.scopes.delete(node);
    });
  }

  /** It replaces what the node declares under its name, unless a later call declared that. */
  add(node: Pointer, item: Item, order: number): void {
    const { name } = item;
    const scope = this.scopes.get(node) ?? new Map<string, Declaration<Item>>();
    if ((scope.get(name)?.order ?? 0) > order) {
      this.onRemove(item);
      return;
    }
    this.remove(node, name);
    const declaration = { item, order };
    const all = this.byName.get(name) ?? [];
    all.splice(all.findLastIndex((each) => each.order <= order) + 1, 0, declaration);
    this.byName.set(name, all);
    this.scopes.set(node, scope.set(name, declaration));
    this.world.exports.watchNode(node);
  }

  private remove(node: Pointer, name: string): void {
    const scope = this.scopes.get(node);
    const declaration = scope?.get(name);
    const all = this.byName.get(name);
    if (!declaration || !all) return;
    scope?.delete(name);
    all.splice(all.lastIndexOf(declaration), 1);
    if (!all.length) this.byName.delete(name);
    this.onRemove(declaration.item);
  }

  /** Leaves what calls after `order` have declared. */
  removeAll(node: Pointer, order = Infinity, isChosen = (_: Item) => true): void {
    for (const [name, each] of this.scopes.get(node) ?? []) {
      if (each.order <= order && isChosen(each.item)) this.remove(node, name);
    }
  }

  at(node: Pointer): Item[] {
    const scope = this.scopes.get(node);
    return scope ? Array.from(scope.values(), ({ item }) => item) : [];
  }

  get names(): string[] {
    return [...this.byName.keys()];
  }

  /** The nearest declaration above the node wins; failing that, the latest in any scene. */
  find(node: Pointer, name: string): Item | undefined {
    const { exports, loads } = this.world;
    const all = this.byName.get(name) ?? [];
    let found: Declaration<Item> | undefined;
    for (let each = node; each && !found && all.length > 1; each = exports.parentOf(each)) {
      found = this.scopes.get(each)?.get(name);
    }
    // A load that was overtaken takes what it would have found in its turn.
    const now = loads.building?.order ?? Infinity;
    found ??= all.findLast(({ order }) => order <= now) ?? all.at(-1);
    if (found?.order !== now) loads.noteBorrowed(name, !!found);
    return found?.item;
  }
}
