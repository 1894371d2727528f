/** An inputField as C holds it. C counts code points, and JavaScript code units. */
import type { Pointer } from '../core/exports.js';
import type { World } from '../scene/world.js';

declare module '../core/exports.js' {
  interface Exports {
    watchEditing(): void;
    editedField(): Pointer;
    activateField(node: Pointer, activates: boolean): void;
    readField(node: Pointer): Pointer;
    selectInField(node: Pointer, anchor: number, caret: number): void;
    takeValue(node: Pointer, bytes: Pointer, length: number, from: number, to: number): void;
    acceptTyped(node: Pointer, bytes: Pointer, length: number): number;
    type(bytes: Pointer, length: number): number;
    measureField(node: Pointer): Pointer;
  }
}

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

export const [autoCorrect, password] = [1, 2];
export const multiLineNewline = 2;

export const pointsIn = (value: string, units: number): number =>
  value.slice(0, units).replace(/[^\0-\uffff]/gu, '.').length;

function unitsIn(value: string, points: number): number {
  let units = 0;
  for (; points > 0; points--) units += (value.codePointAt(units) ?? 0) > 0xffff ? 2 : 1;
  return units;
}

export function readField(world: World, node: Pointer): Selected & Rules {
  const value = world.stringAt(world.exports.readField(node));
  const [anchor = 0, caret = 0, lineType = 0, inputType = 0, keyboardType = 0] = world.numbers;
  const place = (points: number) =>
    Math.min(unitsIn(value, Math.min(points, value.length)), value.length);
  return { value, anchor: place(anchor), caret: place(caret), lineType, inputType, keyboardType };
}

export function selectInField(world: World, node: Pointer, { value, anchor, caret }: Selected) {
  world.exports.selectInField(node, pointsIn(value, anchor), pointsIn(value, caret));
}
