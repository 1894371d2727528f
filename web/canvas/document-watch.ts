/**
 * Follows a canvas into a shadow root or a document, such as an iframe's or a picture-in-picture window's.
 * Many events do not leave the one that they begin in, so their listeners must be added there.
 */

const parentOf = (node: Node): Node | undefined =>
  node.parentNode ??
  (node.nodeType === Node.DOCUMENT_FRAGMENT_NODE ? (node as ShadowRoot).host : undefined);

export class CanvasHome {
  private document: Document | undefined;
  private root: Node | undefined;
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
    this.followRoot();
  }

  /** Call it in each frame, since nothing reports where a detached canvas is put. */
  check(): void {
    if (!this.isDetached) return;
    if (this.canvas.isConnected) this.watchAncestors();
    else this.followRoot();
  }

  private followRoot(): void {
    const { ownerDocument, isConnected } = this.canvas;
    const root = this.canvas.getRootNode();
    if (isConnected ? root === this.root : ownerDocument === this.document) return;
    this.document = ownerDocument;
    this.root = root;
    this.stay.abort(); // cancels presses, whose listeners may destroy the UI
    if (this.end.aborted) return;
    this.stay = new AbortController();
    this.settle(this.stay.signal);
    this.watchAncestors();
  }
}
