/** Input by code: for tests, replays, headless UIs and hosts with input of their own. */

import { limits } from '../../properties/limits.js';
import { aBoolean, aFiniteNumber, type Check, checkObject, oneOf } from '../core/checks.js';
import { TenterError } from '../core/errors.js';
import { pointerActionNames, scrollKeyNames } from '../generated/enums.js';
import type { World } from '../scene/world.js';
import { type Direction, directions } from './events.js';

export type PointerAction = (typeof pointerActionNames)[number];

export type ScrollKey = (typeof scrollKeyNames)[number];

export const mouseId = -1;

export interface PointerOptions {
  /** Tells several pointers apart. @default -1, the mouse */
  id?: number;
  /** 0 left, 1 middle, 2 right. @default 0 */
  button?: number;
  /** A touch hovers only while it is down. @default false */
  isTouch?: boolean;
}

const anInteger: Check = {
  test: (value) => value === ((value as number) | 0),
  expected: 'a whole number',
};
const aScale: Check = {
  test: (value) => Number.isFinite(value) && (value as number) > 0,
  expected: 'a number above 0',
};
const pointerChecks = { action: oneOf(...pointerActionNames), x: aFiniteNumber, y: aFiniteNumber };
const optionChecks = { id: anInteger, button: anInteger, isTouch: aBoolean };

const checkArguments = (method: string, values: object, checks: Record<string, Check>): void =>
  checkObject(values, `ui.input.${method}: `, checks, Object.keys(checks));

/**
 * Each method acts at once, and returns whether the UI used the input. Positions are as for
 * screenRect.
 */
export class Input {
  /** @internal */
  constructor(private readonly world: World) {}

  private finish(isUsed: number): boolean {
    this.world.changed();
    return isUsed !== 0;
  }

  /** Moves, presses or releases a pointer. A click is a `down` and then an `up`. */
  pointer(action: PointerAction, x: number, y: number, options: PointerOptions = {}): boolean {
    const { exports } = this.world.alive('input');
    checkArguments('pointer', { action, x, y }, pointerChecks);
    checkObject(options, 'ui.input.pointer: ', optionChecks);
    const { id = mouseId, button = 0, isTouch = false } = options;
    const seconds = performance.now() / 1000;
    return this.finish(
      exports.pointer(pointerActionNames.indexOf(action), x, y, seconds, id, button, isTouch),
    );
  }

  /** Positive notches scroll towards the left and the top. */
  wheel(notchesX: number, notchesY: number, x: number, y: number): boolean {
    const { exports } = this.world.alive('input');
    const checks = {
      notchesX: aFiniteNumber,
      notchesY: aFiniteNumber,
      x: aFiniteNumber,
      y: aFiniteNumber,
    };
    checkArguments('wheel', { notchesX, notchesY, x, y }, checks);
    return this.finish(exports.wheel(notchesX, notchesY, 0, 0, x, y, mouseId, false, 0));
  }

  /** A whole pinch in one step, as Ctrl and the wheel make. A `scale` above 1 zooms in. */
  pinch(scale: number, x: number, y: number): boolean {
    const { exports } = this.world.alive('input');
    checkArguments('pinch', { scale, x, y }, { scale: aScale, x: aFiniteNumber, y: aFiniteNumber });
    return this.finish(exports.pinch(scale, x, y, 0, mouseId, 0, false));
  }

  /** One press of Page Up, Page Down, Home or End. */
  scroll(key: ScrollKey): boolean {
    const { exports } = this.world.alive('input');
    checkArguments('scroll', { key }, { key: oneOf(...scrollKeyNames) });
    return this.finish(exports.scrollKey(scrollKeyNames.indexOf(key)));
  }

  /** One press of an arrow key. It goes to the selected node. */
  navigate(direction: Direction): boolean {
    checkArguments('navigate', { direction }, { direction: oneOf(...directions) });
    return this.finish(this.world.alive('input').exports.navigate(directions.indexOf(direction)));
  }

  /** One press of Enter. It goes to the selected node. */
  submit(): boolean {
    return this.finish(this.world.alive('input').exports.submit());
  }

  /** One press of Escape. It bubbles from the selected node. */
  cancel(): boolean {
    return this.finish(this.world.alive('input').exports.cancel());
  }

  /** Types over the selection of the inputField that is being edited. "\b" is a backspace. */
  type(text: string): boolean {
    const world = this.world.alive('input');
    if (typeof text !== 'string')
      throw new TenterError(`ui.input.type: text has the type ${typeof text}; expected a string`);
    const length = world.encode(text.slice(0, limits.textLength * 2));
    return this.finish(world.exports.type?.(world.encoded, length) ?? 0);
  }

  /** Selects the next control in the hierarchy. Past the last it selects none, and gives false. */
  tab(backwards = false): boolean {
    return this.finish(this.world.alive('input').exports.tab(backwards === true));
  }
}
