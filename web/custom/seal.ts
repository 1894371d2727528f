/**
 * While a custom function runs, C defers its edits, and refuses whatever else would disturb the walk
 * that it is part of. This turns each refusal into an exception, and has the edits made soon.
 */
import { messageOf, TenterError } from '../core/errors.js';
import type { Exports } from '../core/exports.js';
import type { World } from '../scene/world.js';

const refusal =
  'a custom graphic, effect or layout group can read and set fields, and destroy nodes. Anything that adds to the tree or needs layout must wait: use queueMicrotask';

export class Seal {
  private readonly open: Exports;
  private readonly sealed: Exports;
  private isFlushQueued = false;

  constructor(private readonly world: World) {
    const open = world.exports;
    const throwing =
      (call: (...args: number[]) => unknown) =>
      (...args: number[]) => {
        const result = call(...args);
        if (open.wasRefused()) throw new TenterError(refusal);
        return result;
      };
    const { memory, addVertex, addQuad, copyQuad } = open;
    this.open = open;
    this.sealed = {
      ...Object.fromEntries(Object.entries(open).map(([name, call]) => [name, throwing(call)])),
      // A mesh's functions are never refused, and run for each vertex.
      ...{ memory, addVertex, addQuad, copyQuad },
      releaseGl: (isLost: boolean) => queueMicrotask(() => open.releaseGl(isLost)),
    } as Exports;
  }

  private readonly flush = (): void => {
    this.isFlushQueued = false;
    this.open.flushEdits();
    this.world.changed();
  };

  /** Gives false, having reported why, if `run` throws. */
  during(run: () => void, place: () => string): boolean {
    const { world, open } = this;
    world.exports = this.sealed;
    try {
      run();
      return true;
    } catch (cause) {
      world.report(new TenterError(`${place()} threw: ${messageOf(cause)}`, { cause }));
      return false;
    } finally {
      world.exports = open;
      if (!this.isFlushQueued && open.hasDeferred()) {
        this.isFlushQueued = true;
        queueMicrotask(this.flush);
      }
    }
  }
}
