/** Carries the differences between two descriptions of a widget over to its live nodes. */
import type { NodeDescription, NodeProperties, UINode } from '../index.js';
import { isRecord } from './checks.js';
import { childrenIn, counterparts } from './revival.js';

type Fields = Record<string, unknown>;
type Path = readonly string[];

const isSame = (a: unknown, b: unknown) => a === b || JSON.stringify(a) === JSON.stringify(b);
const keysOf = (a: object, b: object) => Object.keys({ ...a, ...b });
const read = (node: UINode, path: Path) =>
  path.reduce<unknown>((value, key) => (value as Fields)[key], node);

/** Works every change out, which checks it, before it makes any. */
export class Patch {
  private readonly steps: (() => void)[] = [];
  private readonly readings = new Map<string, unknown>();
  private scratch: UINode | undefined;

  /** With `keepsEdits`, a component's field that no longer has its described value is left alone. */
  private constructor(
    private readonly top: UINode,
    private readonly keepsEdits: boolean,
  ) {}

  static apply(top: UINode, keepsEdits: boolean, plan: (patch: Patch) => void): void {
    const patch = new Patch(top, keepsEdits);
    try {
      plan(patch);
    } finally {
      patch.scratch?.destroy();
    }
    for (const step of patch.steps) step();
  }

  /** A listener may destroy a node before its turn. */
  later(node: UINode, step: () => void): void {
    this.steps.push(() => node.destroyed || step());
  }

  /** What a node would give back for that value, or for none. It throws if the value is refused. */
  private reading(path: Path, value: unknown): unknown {
    const id = JSON.stringify([path, value ?? 'default']);
    if (!this.readings.has(id)) {
      const [key = ''] = path;
      this.scratch ??= this.top.add({ name: '(new look)', children: [{}], active: false });
      const [node = this.scratch] = this.scratch.children;
      node.set(path.reduceRight((inner, name) => ({ [name]: inner }), value) as NodeProperties);
      this.readings.set(id, read(node, path));
      if (path.length > 1 || isRecord(value)) node.set({ [key]: null });
    }
    return this.readings.get(id);
  }

  private fields(node: UINode, path: Path, before: Fields = {}, after: Fields = {}): Fields {
    const changes: Fields = {};
    for (const name of keysOf(before, after)) {
      const [old, now, inner] = [before[name], after[name], [...path, name]];
      if (isSame(old, now)) continue;
      if (name === 'targetGraphic') changes[name] = now;
      else if (name === 'colors' || name === 'spriteState')
        changes[name] = this.fields(node, inner, old as Fields, now as Fields);
      else if (!this.keepsEdits || this.isUnedited(node, inner, old)) {
        const reading = this.reading(inner, now);
        changes[name] = now ?? reading;
      }
    }
    return changes;
  }

  private isUnedited(node: UINode, path: Path, described: unknown): boolean {
    try {
      const expected = this.reading(path, described);
      const holds = () => isSame(read(node, path), expected);
      return holds() || node.world.animation.withAuthored(node.pointer, holds);
    } catch {
      return false; // it names a sprite or font that has gone, so the node cannot be using it
    }
  }

  private properties(node: UINode, before: Fields, after: Fields): Fields {
    const changes: Fields = {};
    const has = (key: string) => Boolean(read(node, [key]));
    const hasOwnGraphic = ['image', 'roundedRect'].some((key) => before[key] && !has(key));
    for (const key of keysOf(before, after)) {
      const [old, now] = [before[key], after[key]];
      if (['children', 'on', 'keep', 'widget'].includes(key) || isSame(old, now)) continue;
      if (!isRecord(old) && !isRecord(now)) changes[key] = now ?? this.reading([key], now);
      else if (old && now) {
        if (has(key)) changes[key] = this.fields(node, [key], old as Fields, now as Fields);
      } else if (!hasOwnGraphic) {
        if (now) this.reading([key], now);
        changes[key] = now ?? null;
      }
    }
    return changes;
  }

  parts(node: UINode, before: NodeDescription, after: NodeDescription): void {
    const changes = this.properties(node, before as Fields, after as Fields);
    if (Object.keys(changes).length) this.later(node, () => node.set(changes));
    const [old, now] = [childrenIn(before), childrenIn(after)];
    if (!old.length && !now.length) return;
    const [live, successors] = [counterparts(old, node.children), counterparts(old, now)];
    for (const [index, part] of old.entries()) {
      const [child, next] = [live[index], successors[index]];
      if (!child) continue;
      if (!next && child.children.length)
        throw new TypeError(
          `${this.top.path}: that change would rebuild ${child.name}; use update`,
        );
      if (!next) this.later(child, () => child.destroy());
      else for (const each of [child, ...rowsLike(child)]) this.parts(each, part, next);
    }
    for (const [index, part] of now.entries()) {
      if (successors.includes(part)) continue;
      if (part.image) this.reading(['image'], part.image);
      this.later(node, () => node.add(part, index));
    }
  }
}

/** The copies that a list has made of its item. */
const rowsLike = (part: UINode): readonly UINode[] =>
  (part.name === 'Item' && part.find('../Viewport/Content')?.children) || [];
