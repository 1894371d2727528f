/** Gamepads move the selection, submit and cancel. */
import { addFeature } from '../add-feature.js';
import { windowOf } from '../core/window-of.js';
import { GamepadInput } from '../dom-input/gamepad.js';

addFeature({
  attach: ({ world, input, canvas, signal }) =>
    new GamepadInput(world, input, windowOf(canvas), signal),
});
