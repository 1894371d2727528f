/** A reference count for a file, or for work under way. When it reaches zero, all is let go. */
export class Lease {
  private holders = 1;
  private readonly endings: (() => void)[] = [];

  get isOver(): boolean {
    return !this.holders;
  }

  retain(): void {
    this.holders++;
  }

  readonly release = (): void => {
    if (--this.holders === 0) for (const end of this.endings.splice(0)) end();
  };

  /** Runs at once if the lease is over, so that a late result is freed too. */
  onEnd(end: () => void): void {
    if (this.isOver) end();
    else this.endings.push(end);
  }

  /** Keeps the other alive for as long as this one is. */
  hold(other: Lease): void {
    other.retain();
    this.onEnd(other.release);
  }

  /** A new lease, held by this one alone. */
  child(): Lease {
    const child = new Lease();
    this.onEnd(child.release);
    return child;
  }
}
