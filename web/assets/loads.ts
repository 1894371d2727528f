/** The loads under way. Their order of call decides what they do, whichever finishes first. */
import { anInstance, aUrl, checkObject, oneOf } from '../core/checks.js';
import { TenterError } from '../core/errors.js';
import type { Pointer } from '../core/exports.js';
import { resolveUrl } from '../core/files.js';
import { LazyModule } from '../core/on-demand.js';
import type { AssetNames } from '../scene/description.js';
import type { World } from '../scene/world.js';
import type { FileCache, Request } from './file-cache.js';
import { Lease } from './lease.js';

export interface LoadOptions {
  /** What each relative src is resolved against. By default the scene's own URL, or the page's. */
  baseUrl?: string | URL;
  /** Aborts the load, which then rejects with the signal's reason and adds nothing. */
  signal?: AbortSignal;
  /** For a loading bar: it receives a number that rises from 0 to 1. */
  onProgress?: (progress: number) => void;
  /** `reload` fetches every file again, even one that the UI already holds. */
  cache?: 'reload';
}

const readersModule = new LazyModule(() => import('./lazy-assets.js'));

const optionChecks = {
  baseUrl: aUrl,
  signal: anInstance('AbortSignal'),
  onProgress: { test: (value: unknown) => typeof value === 'function', expected: 'a function' },
  cache: oneOf('reload'),
};

export class Load implements Request {
  readonly lease = new Lease();
  readonly ended = new Promise<void>((resolve) => this.lease.onEnd(resolve));
  /** What it will declare, as far as is known. It is all known once `isListed`. */
  readonly names = new Set<string>();
  isListed = false;
  /** Its node's path at the call, which cannot be read once the node is destroyed. */
  path = '';
  /** What its node has been told to unload since the call. */
  readonly unloaded: (AssetNames | undefined)[] = [];
  /** How much of each file has arrived. */
  private readonly shares = new Map<string, number>();
  private sum = 0;
  private reported = -1;

  constructor(
    readonly order: number,
    /** The node that will declare the assets, or 0 for a new scene. */
    readonly scope: Pointer,
    readonly base: URL,
    readonly cache: 'reload' | undefined,
    /** Ends it. A string is worded as an error. */
    readonly fail: (reason: unknown) => void,
    private readonly onProgress: (progress: number) => void,
  ) {}

  /** Counts the files towards the progress. All of them have arrived once `work` is done. */
  async track<Result>(urls: string[], work: Promise<Result>): Promise<Result> {
    for (const url of urls) this.shares.set(url, this.shares.get(url) ?? 0);
    const result = await work;
    for (const url of urls) this.advance(url, 1);
    return result;
  }

  advance(url: string, share: number): void {
    const before = this.shares.get(url);
    if (before === undefined || share <= before) return;
    this.shares.set(url, share);
    this.sum += share - before;
    // The last step is building the scene.
    if (this.isListed) this.report((this.sum / this.shares.size) * 0.99);
  }

  report(progress: number): void {
    if (progress <= this.reported || this.lease.isOver) return;
    this.reported = progress;
    this.onProgress(progress);
  }
}

export class Loads {
  /** It and `files` are there once `fetchReaders` has succeeded. */
  readers: typeof readersModule.exports;
  files!: FileCache;
  /** Code that some nodes need and that is on its way. A load ends only after it. */
  awaitedCode: Promise<void> | undefined;
  readonly pending = new Set<Load>();
  /** Sprites and fonts by what they were made from, so that equal ones are one. */
  readonly made = new Map<string, Pointer>();
  /** The one whose nodes are being built. */
  building: Load | undefined;
  private readonly recipes = new Map<Pointer, string>();
  /** Nodes that have had a load. */
  private readonly scopes = new Set<Pointer>();
  private count = 0;
  private awaited: Load | undefined;

  constructor(private readonly world: World) {
    world.forgetters.push((object) => {
      const recipe = this.recipes.get(object);
      if (recipe && this.made.get(recipe) === object) this.made.delete(recipe);
      this.recipes.delete(object);
      if (!this.scopes.delete(object)) return;
      for (const load of this.pending) {
        if (load.scope !== object) continue;
        load.fail(
          new TenterError(
            `${load.path}: loadAssets failed: the node was destroyed while it loaded`,
          ),
        );
      }
    });
  }

  async fetchReaders(subject: string) {
    this.readers = readersModule.exports ?? (await readersModule.load(subject));
    this.files ??= new this.readers.FileCache(this.world, (url, share) => {
      for (const load of this.pending) load.advance(url, share);
    });
    return this.readers;
  }

  /** A place in the order of calls. */
  get order(): number {
    return this.building?.order ?? ++this.count;
  }

  /** Lets later loads find the asset by its recipe. It keeps its files until it is freed. */
  keep(recipe: string, asset: Pointer, files: Lease): void {
    this.made.set(recipe, asset);
    this.recipes.set(asset, recipe);
    this.files.tie(asset, files);
  }

  /** For the UI's end. */
  abandon(): void {
    for (const load of this.pending) load.fail('the UI was destroyed while it loaded');
  }

  /** Settles when no load and no picture is under way. */
  async idle(): Promise<void> {
    const { loading } = this.world.pictures;
    if (this.awaitedCode) await this.awaitedCode;
    while (this.pending.size || loading.size) {
      await Promise.all([...loading, ...Array.from(this.pending, ({ ended }) => ended)]);
    }
  }

  /** `work` fetches, and gives the function that builds. What that does not declare is freed. */
  run<Result>(
    place: string,
    scope: Pointer,
    options: LoadOptions,
    work: (load: Load) => Promise<() => Result>,
  ): Promise<Result> {
    const { world } = this;
    return new Promise((resolve, reject) => {
      checkObject(options, `${place}: `, optionChecks);
      const { signal, cache, onProgress } = options;
      const base = resolveUrl(options.baseUrl ?? '', 'baseUrl');
      if (signal?.aborted) throw signal.reason;
      const end = () => this.pending.delete(load) && load.lease.release();
      const fail = (reason: unknown): void => {
        const isOurs = typeof reason === 'string' && !signal?.aborted;
        reject(isOurs ? new TenterError(`${place}: ${reason}`) : reason);
        end();
      };
      const report = (progress: number) => world.guard(() => onProgress?.(progress));
      const load = new Load(++this.count, scope, base, cache, fail, report);
      if (scope) load.path = world.pathOf(scope);
      this.pending.add(load);
      this.scopes.add(scope);
      const abort = () => fail(signal?.reason);
      signal?.addEventListener('abort', abort);
      load.lease.onEnd(() => signal?.removeEventListener('abort', abort));
      if (cache) {
        this.made.clear();
        this.files?.clear();
      }
      const succeed = (result: Result): void => {
        resolve(this.awaitedCode?.then(() => result) ?? result);
        end();
        world.changed();
        report(1);
      };
      work(load)
        .then((build) => this.build(load, build, succeed))
        .catch(fail);
    });
  }

  private async build<Result>(load: Load, build: () => Result, succeed: (result: Result) => void) {
    while (!load.lease.isOver) {
      this.building = load;
      this.awaited = undefined;
      try {
        const result = build();
        this.building = undefined;
        return succeed(result);
      } catch (error) {
        this.building = undefined;
        if (!this.awaited) throw error;
      }
      await (this.awaited as Load).ended;
    }
  }

  /**
   * A load that uses a name of someone else's must come after any earlier load that may declare it.
   * This notes such a load, for `checkTurn`.
   */
  noteBorrowed(name: string, isFound: boolean): void {
    for (const load of this.pending) {
      if (!this.building || load === this.building) return;
      if (load.names.has(name) || !(isFound || load.isListed)) this.awaited = load;
    }
  }

  /** Call it while a build can still be taken back. It is then tried again later. */
  checkTurn(): void {
    if (this.building && this.awaited) throw this.awaited;
  }
}
