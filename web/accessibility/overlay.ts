/** The DOM that lies over a canvas, and the focus that it shares with the UI. */
import type { Mapping } from '../browser/canvas-point.js';
import { KeyboardInput } from '../browser/keyboard-input.js';
import type { Input } from '../input/scripted.js';
import type { World } from '../scene/world.js';

export interface OverlayOptions {
  canvas: HTMLCanvasElement;
  mapping: () => Mapping;
  signal: AbortSignal;
  /** Whether screen readers are shown the UI. */
  accessibility: boolean;
}

export class Overlay {
  private readonly keyboard: KeyboardInput;

  constructor(world: World, input: Input, { canvas, signal }: OverlayOptions) {
    this.keyboard = new KeyboardInput(world, input, canvas, signal);
  }

  /** Call after each frame, before it is drawn. */
  afterFrame(): void {
    this.keyboard.followSelection();
  }
}
