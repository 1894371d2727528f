/**
 * A custom function runs while C is in the middle of walking the tree. So while it does, the core's
 * functions are swapped for ones that read, put a change off until the frame is over, or refuse.
 */
import { messageOf } from '../core/errors.js';
import type { Exports, Pointer } from '../core/exports.js';
import { TenterError } from '../index.js';
import type { World } from '../scene/world.js';

type Name = keyof Exports;
type Call = (...args: number[]) => number;

const reading = [
  ['memory', 'allocate', 'deallocate', 'retain', 'release', 'watchNode', 'nodeWithId', 'stats'],
  ['parentOf', 'rootOf', 'firstChild', 'nextSibling', 'siblingIndex', 'find', 'pathOf'],
  ['hasComponent', 'effectType', 'addressOf', 'getNumbers', 'getReference', 'isDefault'],
  ['isInternal', 'isActiveInHierarchy', 'itemIndex', 'drivenProperties', 'nodeCount', 'selected'],
  ['addVertex', 'addQuad', 'copyQuad', 'hasSameChildren'],
] satisfies Name[][];

/** Each takes a node first. */
const deferred: Name[] = [
  'setNumbers',
  'setAnchoredPosition',
  'setOffset',
  'markCustom',
  'destroyNode',
];

function refuse(): never {
  throw new TenterError(
    'a custom graphic, effect or layout group can read and set fields, and destroy nodes. Anything that adds to the tree or needs layout must wait: use queueMicrotask',
  );
}

export class Seal {
  private readonly open: Exports;
  private readonly sealed: Exports;
  private readonly waiting: (() => void)[] = [];

  constructor(private readonly world: World) {
    const real = world.exports;
    const calls = real as unknown as Record<Name, Call>;
    // A program may run one frame straight after another, ahead of any microtask.
    const frame = (dt: number): number => {
      this.flush();
      return real.frame(dt);
    };
    // What layout decides may not have been decided yet.
    const unlessDriven = (read: Exports['getOffset']) => (node: Pointer, which: number) =>
      real.drivenProperties(node) ? refuse() : read(node, which);
    this.open = { ...real, frame };
    this.sealed = {
      ...Object.fromEntries(Object.keys(real).map((name) => [name, refuse])),
      ...Object.fromEntries(reading.flat().map((name) => [name, real[name]])),
      ...Object.fromEntries(
        deferred.map((name) => [
          name,
          (node: Pointer, ...rest: number[]) => this.defer(node, () => calls[name](node, ...rest)),
        ]),
      ),
      setString: (node: Pointer, key: number, bytes: Pointer, length: number) => {
        const text = world.decode(bytes, length);
        return this.defer(node, () => {
          const size = world.encode(text);
          return real.setString(node, key, world.encoded, size);
        });
      },
      setAsset: (node: Pointer, key: number, asset: Pointer) => {
        real.retain(asset);
        this.defer(node, () => real.setAsset(node, key, asset));
        this.waiting.push(() => real.release(asset));
        return 0;
      },
      setReference: (node: Pointer, key: number, other: Pointer) => {
        const target = world.optionalHandle(other);
        return this.defer(node, () => real.setReference(node, key, target?.pointer ?? 0));
      },
      addComponent: (node: Pointer, type: number) => (real.hasComponent(node, type) ? 0 : refuse()),
      getEffective: unlessDriven(real.getEffective),
      getOffset: unlessDriven(real.getOffset),
      releaseGl: (isLost: boolean) => queueMicrotask(() => real.releaseGl(isLost)),
      reconcile() {},
    } as unknown as Exports;
    world.exports = this.open;
  }

  private defer(pointer: Pointer, change: () => number): 0 {
    const { world } = this;
    const node = world.handle(pointer);
    if (!this.waiting.length) queueMicrotask(() => this.flush());
    this.waiting.push(
      () => node.destroyed || world.check(change(), pointer, 'a value that a custom function set'),
    );
    return 0;
  }

  private flush(): void {
    if (!this.waiting.length) return;
    for (const change of this.waiting.splice(0)) this.world.guard(change);
    this.world.changed();
  }

  /** Gives false, having reported why, if `run` throws. */
  during(run: () => void, place: () => string): boolean {
    const { world } = this;
    world.exports = this.sealed;
    try {
      run();
      return true;
    } catch (cause) {
      world.report(new TenterError(`${place()} threw: ${messageOf(cause)}`, { cause }));
      return false;
    } finally {
      world.exports = this.open;
    }
  }
}
