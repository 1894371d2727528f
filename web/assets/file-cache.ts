/** Fetches a few files at a time, and shares what is made of each while anything holds it. */
import type { Core } from '../core/core.js';
import { messageOf, reasonFor, TenterError } from '../core/errors.js';
import type { Made, Pointer } from '../core/exports.js';
import { type File, readFile } from '../core/files.js';
import type { Lease } from './lease.js';

/** For each origin. Browsers refuse requests once about a thousand are open. */
const mostRequests = 16;

/** How a file is fetched, if it has to be. */
export interface Request {
  /** What holds the result. If it ends first, the request is aborted. */
  lease: Lease;
  cache?: 'reload';
  /** Such requests have a queue of their own, so that they never hold up a load. */
  isInBackground?: boolean;
}

interface Entry {
  lease: Lease;
  value: Promise<unknown>;
  result?: unknown;
}

interface Queue {
  running: number;
  waiting: Set<() => void>;
}

export class FileCache {
  private readonly entries = new Map<string, Entry>();
  private readonly queues = new Map<string, Queue>();
  private readonly tied = new Map<Pointer, Lease>();

  constructor(
    private readonly core: Core,
    /** Hears what share of a file has arrived. */
    private readonly onProgress: (url: string, share: number) => void,
  ) {
    core.forgetters.push((object) => {
      const lease = this.tied.get(object);
      if (this.tied.delete(object)) lease?.release();
    });
  }

  /** What is held stays with its holders, and later requests fetch their files again. */
  clear(): void {
    this.entries.clear();
  }

  /** The messages that `make` throws go after `subject`, which differs for each who asks. */
  share<Value>(
    request: Request,
    key: string,
    subject: string,
    make: (request: Request) => Promise<Value>,
  ): Promise<Value> {
    if (request.lease.isOver) return new Promise(() => {}); // nobody is waiting for it
    let entry = this.entries.get(key);
    if (entry) request.lease.hold(entry.lease);
    else {
      const lease = request.lease.child();
      const drop = () => this.entries.get(key)?.lease === lease && this.entries.delete(key);
      const made: Entry = { lease, value: make({ ...request, lease }) };
      made.value.then((result) => Object.assign(made, { result }), drop);
      this.entries.set(key, made);
      entry = made;
      lease.onEnd(drop);
    }
    return (entry.value as Promise<Value>).catch((error) => {
      throw new TenterError(subject + messageOf(error), { cause: error.cause });
    });
  }

  /** What `share` would give, if that is there already. */
  peek(key: string): unknown {
    return this.entries.get(key)?.result;
  }

  /** Never settles if the lease ends while the request waits for its turn. */
  async read(url: URL, { lease, cache, isInBackground }: Request): Promise<File> {
    const key = `${url.origin} ${isInBackground}`;
    const queue = this.queues.get(key) ?? { running: 0, waiting: new Set() };
    this.queues.set(key, queue);
    if (queue.running < mostRequests) queue.running++;
    else {
      await new Promise<void>((start) => {
        queue.waiting.add(start);
        lease.onEnd(() => queue.waiting.delete(start));
      });
    }
    let stop: AbortController | undefined = new AbortController();
    lease.onEnd(() => stop?.abort());
    try {
      const onProgress = (share: number) => this.onProgress(url.href, share);
      return await readFile(url, '', { signal: stop.signal, cache }, onProgress);
    } finally {
      stop = undefined;
      const [next] = queue.waiting;
      if (next) queue.waiting.delete(next) && next();
      else if (!--queue.running) this.queues.delete(key);
    }
  }

  /** Gives the reference that `made` came with to the lease. */
  own(lease: Lease, made: Made, subject: string): Pointer {
    if (made < 0) throw new TenterError(`${subject} ${reasonFor(-made)}`);
    lease.onEnd(() => this.core.exports.release(made));
    return made;
  }

  /** Keeps the lease until C frees the asset. */
  tie(asset: Pointer, lease: Lease): void {
    lease.retain();
    this.tied.set(asset, lease);
  }
}
