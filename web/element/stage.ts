/** A canvas and its UI, for as long as one element stays in the document. */
import { createUI, type UI } from '../index.js';
import { Lease, makeRoom } from './contexts.js';

/** Stages start one at a time, so that each can make room for its context. */
let latestStart: Promise<unknown> = Promise.resolve();

export class Stage {
  readonly canvas = document.createElement('canvas');
  /** Null if the stage was stopped first. */
  readonly started: Promise<UI | null>;
  ui: UI | null = null;

  private lease: Lease | undefined;
  private isInSight = false;
  private isStopped = false;
  // The margin lets it draw just before it scrolls in.
  private readonly observer = new IntersectionObserver(
    (entries) => {
      this.isInSight = entries.at(-1)?.isIntersecting ?? false;
      this.followSight();
    },
    { rootMargin: '100px' },
  );

  constructor(parent: HTMLElement, wasm: string | undefined) {
    this.canvas.part.add('canvas');
    parent.append(this.canvas);
    this.observer.observe(parent);
    this.started = latestStart.then(() => this.start(wasm));
    latestStart = this.started.catch(() => {});
  }

  private async start(wasm: string | undefined): Promise<UI | null> {
    if (this.isStopped) return null;
    makeRoom();
    this.ui = await createUI({ canvas: this.canvas, wasm });
    this.lease = new Lease(this.canvas);
    if (this.isStopped) this.stop();
    else this.followSight();
    return this.ui;
  }

  private followSight(): void {
    if (!this.ui || this.ui.destroyed) return;
    this.ui.paused = !this.isInSight;
    this.lease?.setInSight(this.isInSight);
  }

  stop(): void {
    this.isStopped = true;
    this.observer.disconnect();
    this.ui?.destroy();
    this.ui = null;
    this.lease?.end();
    this.canvas.remove();
  }
}
