/**
 * Code that only some pages need, fetched with `import()` on first use. Each lazy-*.ts is bundled
 * by itself and imports nothing: a chunk that imported an app's main one could deadlock against a
 * top-level `await`. So it has its own copy of each helper, and is handed whatever has state.
 */
import { messageOf, TenterError } from './errors.js';

export class LazyModule<Exports extends object> {
  /** Undefined until it has arrived. */
  exports: Exports | undefined;

  constructor(private readonly fetch: () => Promise<Exports>) {}

  /** After a failure, the next call tries again. */
  async load(subject: string): Promise<Exports> {
    this.exports = await this.fetch().catch((cause) => {
      const reason = "could not fetch one of Tenter's lazy-*.js files, which go beside index.js";
      throw new TenterError(`${subject}: ${reason}: ${messageOf(cause)}`, { cause });
    });
    return this.exports;
  }
}
