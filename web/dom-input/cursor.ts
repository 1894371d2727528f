/** Shows the cursor of whatever the mouse is over. */
import { keyedComponents } from '../scene/schema.js';
import type { EventGate } from './event-gate.js';

const styles = keyedComponents.get('cursor')?.fields.get('style')?.detail as readonly string[];

/** What C gives for a mouse that is not over the UI. */
const noCursor = -1;

export class CanvasCursor {
  private shown = noCursor;
  private pageStyle = { cursor: '', pointerEvents: '' };

  constructor(private readonly gate: EventGate) {
    gate.signal.addEventListener('abort', () => this.show(noCursor));
  }

  show(cursor: number): void {
    if (cursor === this.shown) return;
    const { style } = this.gate.canvas;
    if (this.shown === noCursor) {
      this.pageStyle = { cursor: style.cursor, pointerEvents: style.pointerEvents };
    }
    this.shown = cursor;
    const name = styles[cursor]?.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    style.cursor = name ?? this.pageStyle.cursor;
    // Over the UI the canvas takes the mouse, so that nothing beneath lights up.
    if (this.gate.isClickThrough)
      style.pointerEvents = name ? 'auto' : this.pageStyle.pointerEvents;
  }
}
