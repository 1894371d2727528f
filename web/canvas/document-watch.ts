/** Follows a canvas from one document to another, such as an iframe's or a picture-in-picture window's. */

const parentOf = (node: Node): Node | undefined =>
  node.parentNode ??
  (node.nodeType === Node.DOCUMENT_FRAGMENT_NODE ? (node as ShadowRoot).host : undefined);

export class CanvasHome {
  private document: Document | undefined;
  private isDetached = false;
  private stay = new AbortController();
  /** Unlike frames and sizes, this is reported while the old window is hidden or closing. */
  private readonly removals = new MutationObserver(() => this.watchAncestors());

  /** `settle` runs now and after each move. Its signal is aborted when the canvas leaves, or by `end`. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly end: AbortSignal,
    private readonly settle: (stay: AbortSignal) => void,
  ) {
    end.addEventListener('abort', () => {
      this.removals.disconnect();
      this.stay.abort();
    });
    this.watchAncestors();
  }

  private watchAncestors(): void {
    this.removals.disconnect();
    for (let node = parentOf(this.canvas); node; node = parentOf(node))
      this.removals.observe(node, { childList: true });
    this.isDetached = !this.canvas.isConnected;
    this.followDocument();
  }

  /** Call it in each frame, since nothing reports where a detached canvas is put. */
  check(): void {
    if (!this.isDetached) return;
    if (this.canvas.isConnected) this.watchAncestors();
    else this.followDocument();
  }

  private followDocument(): void {
    const { ownerDocument } = this.canvas;
    if (ownerDocument === this.document) return;
    this.document = ownerDocument;
    this.stay.abort(); // cancels presses, whose listeners may destroy the UI
    if (this.end.aborted) return;
    this.stay = new AbortController();
    this.settle(this.stay.signal);
    this.watchAncestors();
  }
}
