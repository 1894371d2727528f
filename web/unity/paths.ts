/** Writes references between the nodes of one canvas as relative paths. */
import type { GameObject } from './hierarchy.js';
import type { UnityObject } from './objects.js';

export class NodePaths {
  private readonly nodes = new Map<UnityObject | undefined, GameObject>();
  /** A name where that leads to the node, and otherwise its index. */
  private readonly steps = new Map<GameObject, string>();

  constructor(root: GameObject) {
    this.add(root);
  }

  private add(node: GameObject): void {
    this.nodes.set(node.transform.gameObject, node);
    const taken = new Set(['', '.', '..']);
    for (const [index, child] of node.nodeChildren.entries()) {
      const { name } = child;
      this.steps.set(child, taken.has(name) || name.includes('/') ? `[${index}]` : name);
      taken.add(name);
      this.add(child);
    }
  }

  /** Undefined if the target is not a node of this canvas. */
  between(from: GameObject, target: UnityObject): string | undefined {
    const [up, down] = [from.lineage, this.nodes.get(target)?.lineage];
    if (!down) return undefined;
    let shared = 0;
    while (shared < up.length && up[shared] === down[shared]) shared++;
    const descent = down.slice(shared).map((node) => this.steps.get(node));
    return [...up.slice(shared).map(() => '..'), ...descent].join('/') || '.';
  }
}
