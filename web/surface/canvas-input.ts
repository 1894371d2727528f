/** Every way in which a person reaches a UI that is shown on a canvas element. */
import type { Mapping } from '../canvas/point.js';
import { features } from '../core/features.js';
import { EventGate } from '../dom-input/event-gate.js';
import { KeyboardInput } from '../dom-input/keyboard.js';
import { PointerInput } from '../dom-input/pointer.js';
import { hideTapHighlight } from '../dom-input/tap-highlight.js';
import { listenToWheel } from '../dom-input/wheel.js';
import type { Input } from '../input/scripted.js';
import type { World } from '../scene/world.js';

interface CanvasInputOptions {
  world: World;
  input: Input;
  canvas: HTMLCanvasElement;
  mapping: () => Mapping;
  /** Aborts when the UI is destroyed, or the canvas leaves its document. */
  signal: AbortSignal;
  /** Whether screen readers are shown the UI. */
  accessibility: boolean;
}

/** What a feature gets to add its own input with. */
export interface CanvasContext extends CanvasInputOptions {
  gate: EventGate;
  keyboard: KeyboardInput;
}

export interface CanvasAttachment {
  /** Frames must keep coming while this is true. */
  readonly isPolling?: boolean;
  /** Reads input that sends no events, before each frame. */
  poll?(dt: number): void;
  /** Runs after each frame, before it is drawn. */
  afterFrame?(): void;
}

export class CanvasInput {
  private readonly pointers: PointerInput;
  private readonly keyboard: KeyboardInput;
  private readonly attachments: CanvasAttachment[];

  constructor(options: CanvasInputOptions) {
    const { world, input, canvas, mapping, signal } = options;
    hideTapHighlight(canvas, signal);
    const gate = new EventGate(canvas, signal);
    this.pointers = new PointerInput(world, gate, mapping);
    listenToWheel(world, gate, mapping);
    this.keyboard = new KeyboardInput(world, input, canvas, signal);
    const context = { ...options, gate, keyboard: this.keyboard };
    this.attachments = features.flatMap(({ attach }) => attach?.(context) ?? []);
    this.keyboard.listen();
  }

  get isPolling(): boolean {
    return this.attachments.some(({ isPolling }) => isPolling);
  }

  poll(dt: number): void {
    for (const attachment of this.attachments) attachment.poll?.(dt);
  }

  afterFrame(): void {
    this.pointers.followCursor();
    this.keyboard.followSelection();
    for (const attachment of this.attachments) attachment.afterFrame?.();
  }
}
