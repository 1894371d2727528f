/** Writes references between the nodes of one file's canvases as paths. */
import { stepsTo } from '../scene/path-steps.js';
import type { GameObject } from './hierarchy.js';
import { UniqueNames } from './names.js';
import type { UnityObject } from './objects.js';

export class NodePaths {
  private readonly objects = new Map<UnityObject | undefined, GameObject>();
  private readonly roots = new Map<GameObject, GameObject>();
  private readonly steps = new Map<GameObject, string | undefined>();
  /** The roots that another canvas refers to, which each need a name of their own. */
  readonly rootNames = new Map<GameObject, string>();

  /** `tops` are the file's root objects. */
  constructor(
    tops: readonly GameObject[],
    readonly canvases: readonly GameObject[],
  ) {
    for (const top of tops) this.index(top);
    for (const canvas of canvases) this.addNode(canvas, canvas);
  }

  private index(object: GameObject): void {
    this.objects.set(object.transform.gameObject, object);
    for (const child of object.children) this.index(child);
  }

  private addNode(node: GameObject, root: GameObject): void {
    this.roots.set(node, root);
    const children = node.nodeChildren;
    const steps = stepsTo(children.map(({ name }) => name));
    for (const [index, child] of children.entries()) {
      this.steps.set(child, steps[index]);
      this.addNode(child, root);
    }
  }

  /** The game object that this is, or is a component of. It need not be a node. */
  ownerOf(object: UnityObject | undefined): GameObject | undefined {
    return object && this.objects.get(object.gameObject ?? object);
  }

  /** Undefined for an object that is not a node. */
  rootOf(object: GameObject | undefined): GameObject | undefined {
    return object && this.roots.get(object);
  }

  /** Undefined unless both are nodes of one canvas. */
  between(from: GameObject, to: GameObject | undefined): string | undefined {
    if (!to || !this.roots.has(to) || this.roots.get(to) !== this.roots.get(from)) return undefined;
    const [up, down] = [from.lineage, to.lineage];
    let shared = 0;
    while (shared < up.length && up[shared] === down[shared]) shared++;
    const descent = down.slice(shared).map((node) => this.steps.get(node));
    return [...up.slice(shared).map(() => '..'), ...descent].join('/') || '.';
  }

  private nameOfRoot(root: GameObject): string {
    let name = this.rootNames.get(root);
    if (name !== undefined) return name;
    const names = new UniqueNames();
    for (const other of this.canvases)
      if (other !== root) names.take(this.rootNames.get(other) ?? other.name);
    name = names.take(root.name.replaceAll('/', '_'));
    this.rootNames.set(root, name);
    return name;
  }

  /** The same, but a node of another canvas is reached from `/` and its root's name. */
  anywhere(from: GameObject, to: GameObject | undefined): string | undefined {
    const root = this.rootOf(to);
    if (!root || root === this.rootOf(from)) return this.between(from, to);
    return `/${this.nameOfRoot(root)}${to === root ? '' : `/${this.between(root, to)}`}`;
  }
}
