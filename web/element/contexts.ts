/**
 * A browser gives a page about 16 WebGL contexts, and then takes back the oldest, seen or not. So
 * past a budget, elements that are out of sight give up theirs. A UI survives losing its context.
 */

const budget = 8;

/** Oldest first. */
const held = new Set<Lease>();

export function makeRoom(): void {
  for (const lease of held) if (held.size >= budget && !lease.isInSight) lease.giveUp();
}

export class Lease {
  isInSight = false;
  private readonly extension: WEBGL_lose_context | null | undefined;
  /** While given up: settles when the browser has reported the loss, and would allow a restore. */
  private loss: Promise<unknown> | undefined;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.extension = canvas.getContext('webgl2')?.getExtension('WEBGL_lose_context');
    held.add(this);
  }

  giveUp(): void {
    const { canvas } = this;
    if (!held.delete(this) || canvas.getContext('webgl2')?.isContextLost()) return;
    this.loss = new Promise((resolve) =>
      canvas.addEventListener('webglcontextlost', () => setTimeout(resolve), { once: true }),
    );
    this.extension?.loseContext();
  }

  async setInSight(isInSight: boolean): Promise<void> {
    this.isInSight = isInSight;
    const { loss } = this;
    await loss;
    if (!loss || this.loss !== loss || !this.isInSight) return;
    this.loss = undefined;
    makeRoom();
    held.add(this);
    this.extension?.restoreContext();
  }

  end(): void {
    this.isInSight = false;
    this.giveUp();
  }
}
