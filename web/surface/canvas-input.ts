/** Every way in which a person reaches a UI that is shown on a canvas element. */

import { windowOf } from '../core/window-of.js';
import { EventGate } from '../dom-input/event-gate.js';
import { GamepadInput } from '../dom-input/gamepad.js';
import { PointerInput } from '../dom-input/pointer.js';
import { hideTapHighlight } from '../dom-input/tap-highlight.js';
import { listenToWheel } from '../dom-input/wheel.js';
import type { Input } from '../input/scripted.js';
import { Overlay, type OverlayOptions } from '../overlay/overlay.js';
import type { World } from '../scene/world.js';

export class CanvasInput {
  readonly gamepads: GamepadInput;
  private readonly pointers: PointerInput;
  private readonly overlay: Overlay;

  constructor(world: World, input: Input, options: OverlayOptions) {
    const { canvas, mapping, signal } = options;
    hideTapHighlight(canvas, signal);
    const gate = new EventGate(canvas, signal);
    this.pointers = new PointerInput(world, gate, mapping);
    listenToWheel(world, gate, mapping);
    this.overlay = new Overlay(world, input, gate, options);
    this.gamepads = new GamepadInput(world, input, windowOf(canvas), signal);
  }

  /** Call after each frame, before it is drawn. */
  afterFrame(): void {
    this.pointers.followCursor();
    this.overlay.afterFrame();
  }
}
