/** Fetches the parts of the core that only some pages need. tools/bundle-core.ts builds them. */
import { messageOf, TenterError } from './errors.js';

/** A part's own file imports nothing, and is handed what it needs. In one script, it is as written. */
type Built<Exports> = Exports | { default(lent: object): Exports };

let lent: object;

/** Call it before any part is loaded, with web/lent.ts. */
export function lend(values: object): void {
  lent = values;
}

export class Part<Exports extends object> {
  /** Undefined until it has arrived. */
  exports: Exports | undefined;

  constructor(private readonly fetch: () => Promise<Built<Exports>>) {}

  /** After a failure, the next call tries again. */
  async load(subject: string): Promise<Exports> {
    const built = await this.fetch().catch((cause) => {
      const reason = "could not fetch one of Tenter's core-*.js files, which go beside index.js";
      throw new TenterError(`${subject}: ${reason}: ${messageOf(cause)}`, { cause });
    });
    this.exports ??= 'default' in built ? built.default(lent) : built;
    return this.exports;
  }
}
