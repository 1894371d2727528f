/** An inputField as C holds it. C counts code points, and JavaScript code units. */

import type { Pointer } from '../core/exports.js';
import {
  TN_INPUT_TYPE_AUTO_CORRECT,
  TN_INPUT_TYPE_PASSWORD,
  TN_LINE_TYPE_MULTI_LINE_NEWLINE,
} from '../generated/enums.js';
import { readFieldRules, readTextSelection } from '../generated/structs.js';
import type { World } from '../scene/world.js';

export interface Selected {
  value: string;
  anchor: number;
  caret: number;
}

/** Each is an index into its enumeration, with the contentType's presets applied. */
export interface Rules {
  lineType: number;
  inputType: number;
  keyboardType: number;
}

export const autoCorrect = TN_INPUT_TYPE_AUTO_CORRECT;
export const password = TN_INPUT_TYPE_PASSWORD;
export const multiLineNewline = TN_LINE_TYPE_MULTI_LINE_NEWLINE;

export const pointsIn = (value: string, units: number): number =>
  value.slice(0, units).replace(/[^\0-\uffff]/gu, '.').length;

function unitsIn(value: string, points: number): number {
  let units = 0;
  for (; points > 0; points--) units += (value.codePointAt(units) ?? 0) > 0xffff ? 2 : 1;
  return units;
}

export function readField(world: World, node: Pointer): Selected & Rules {
  const value = world.stringAt(world.exports.readField(node));
  const { lineType, inputType, keyboard: keyboardType } = readFieldRules(world);
  world.exports.getSelection(node);
  const { anchor, caret } = readTextSelection(world);
  const place = (points: number) =>
    Math.min(unitsIn(value, Math.min(points, value.length)), value.length);
  return { value, anchor: place(anchor), caret: place(caret), lineType, inputType, keyboardType };
}

export function selectInField(world: World, node: Pointer, { value, anchor, caret }: Selected) {
  world.exports.selectInField(node, pointsIn(value, anchor), pointsIn(value, caret));
}
