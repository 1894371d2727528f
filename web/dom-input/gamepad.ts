/** Polls gamepads of the standard mapping. Like keys, they act only on a selected node. */
import { type Direction, directions } from '../input/events.js';
import type { Input } from '../input/scripted.js';
import type { World } from '../scene/world.js';

const [submitButton, cancelButton] = [0, 1];
const padButtons = { left: 14, right: 15, up: 12, down: 13 };
const deadZone = 0.5;
const [firstRepeatSeconds, repeatSeconds] = [0.5, 0.1];

function directionOf({ buttons, axes: [x = 0, y = 0] }: Gamepad): Direction | undefined {
  const pressed = directions.find((direction) => buttons[padButtons[direction]]?.pressed);
  if (pressed || Math.hypot(x, y) < deadZone) return pressed;
  return Math.abs(x) > Math.abs(y) ? (x < 0 ? 'left' : 'right') : y < 0 ? 'up' : 'down';
}

/** The axes of any other device mean nothing known, and may rest at -1. */
function connectedPads({ navigator }: Window): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.mapping === 'standard');
  } catch {
    return []; // an insecure page, or a frame that is not allowed them
  }
}

export class GamepadInput {
  private held: Direction | undefined;
  private untilRepeat = 0;
  private wasPressed: boolean[] | undefined;
  private mayHavePads = true;

  constructor(
    private readonly world: World,
    private readonly input: Input,
    private readonly view: Window,
    signal: AbortSignal,
  ) {
    const onConnect = (): void => {
      this.mayHavePads = true;
      world.askForFrame();
    };
    view.addEventListener('gamepadconnected', onConnect, { signal });
  }

  /** Frames must keep coming while this is true. */
  get isPolling(): boolean {
    return this.mayHavePads && this.world.exports.keyTarget() !== 0;
  }

  poll(dt: number): void {
    const pads = this.isPolling ? connectedPads(this.view) : undefined;
    if (pads?.length) {
      this.act(pads, dt);
    } else {
      this.mayHavePads &&= !pads;
      this.wasPressed = undefined;
    }
  }

  /** Apart from `poll`, since its closures allocate on entry, which an idle frame must not. */
  private act(pads: Gamepad[], dt: number): void {
    const { input, world } = this;
    const pressed = [submitButton, cancelButton].map((button) =>
      pads.some(({ buttons }) => buttons[button]?.pressed),
    );
    const direction = pads.map(directionOf).find(Boolean);
    const isNew = direction !== this.held;
    // What was already held as the menu opened is not meant for it.
    const before = this.wasPressed;
    this.wasPressed = pressed;
    this.held = direction;
    this.untilRepeat = isNew || !before ? firstRepeatSeconds : this.untilRepeat - dt;
    const repeats = this.untilRepeat <= 1e-6;
    if (repeats) this.untilRepeat = repeatSeconds;
    if (before && direction && (isNew || repeats)) {
      // A gamepad cannot type, so it goes on past a field.
      world.exports.deactivateField?.(world.exports.editedField?.());
      if (!world.isDestroyed) input.navigate(direction);
    }
    if (before && pressed[0] && !before[0] && !world.isDestroyed) input.submit();
    if (before && pressed[1] && !before[1] && !world.isDestroyed) input.cancel();
  }
}
