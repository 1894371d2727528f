/** The vocabulary of the property table. */
import { largestNumber } from './limits.js';

/** What a change invalidates. Each name stands for a TnDirty or TnChange flag of src/scene/dirty.h. */
export type Dirt =
  | 'position'
  | 'rect'
  | 'slot'
  | 'scale'
  | 'measure'
  | 'arrange'
  | 'children'
  | 'scaler'
  | 'bounds'
  | 'ink'
  | 'color'
  | 'mesh'
  | 'pose'
  | 'paint'
  | 'order'
  | 'control'
  | 'controls'
  | 'traits';

export interface Enumeration {
  readonly name: string;
  readonly values: readonly string[];
}

export type Range = readonly [min: number, max: number];

type Typed =
  | { type: 'boolean'; default: boolean }
  | { type: 'integer' | 'number'; default: number }
  | { type: 'vector2'; default: readonly [number, number] }
  | {
      type: 'vector4' | 'corners' | 'padding' | 'color';
      default: readonly [number, number, number, number];
    }
  | { type: 'enum'; of: Enumeration; default: string }
  | { type: 'string' | 'strings' | 'json' | 'node' | 'sprite' | 'texture' | 'font' };

export type Property = Typed & {
  /** Values outside this range are refused. */
  range?: Range;
  /** Values outside this range are moved into it, as uGUI does. */
  clamp?: Range;
  /** It is worked out when read. A value that is written is acted on, and neither kept nor saved. */
  isRequest?: true;
  /** What a json value must hold. */
  shape?: 'calls';
  /** For json: its type in web/animation/formats.ts. C holds a shared object that is built from it. */
  compiled?: string;
  /** Few nodes set it, so it is kept in TnExtras. src/scene/property.c knows where. */
  isExtra?: true;
  dirties: readonly Dirt[];
  doc: string;
};

/** A name such as `colors.normalColor` is a field of a nested object. */
export type Properties = Readonly<Record<string, Property>>;

/** A node holds at most one graphic, one group and one selectable, and any number of effects in order. */
export type Family = 'graphic' | 'group' | 'selectable' | 'effect';

export interface Component {
  key: string;
  doc: string;
  family?: Family;
  /** Names the C struct, so that components with the same properties can share one. */
  struct?: string;
  /** C declarations of what the runtime keeps beside the properties. They start as zeros. */
  state?: readonly string[];
  /** An interface of web/scene/computed.ts with more members for the live component. */
  computed?: string;
  /** What adding, removing, enabling or disabling it invalidates, beyond what its properties do. */
  dirties?: readonly Dirt[];
  properties: Properties;
}

export const unit: Range = [0, 1];

export const atLeast = (min: number): Range => [min, largestNumber];

export const flag = (initial: boolean, dirties: readonly Dirt[], doc: string): Property => ({
  type: 'boolean',
  default: initial,
  dirties,
  doc,
});

export const number = (initial: number, dirties: readonly Dirt[], doc: string): Property => ({
  type: 'number',
  default: initial,
  dirties,
  doc,
});

export const integer = (initial: number, dirties: readonly Dirt[], doc: string): Property => ({
  type: 'integer',
  default: initial,
  range: [-(2 ** 31), 2 ** 31 - 1],
  dirties,
  doc,
});

export const vector2 = (
  initial: readonly [number, number],
  dirties: readonly Dirt[],
  doc: string,
): Property => ({ type: 'vector2', default: initial, dirties, doc });

export const vector4 = (
  initial: readonly [number, number, number, number],
  dirties: readonly Dirt[],
  doc: string,
): Property => ({ type: 'vector4', default: initial, dirties, doc });

export const color = (
  initial: readonly [number, number, number, number],
  dirties: readonly Dirt[],
  doc: string,
): Property => ({ type: 'color', default: initial, range: unit, dirties, doc });

export const choice = (
  of: Enumeration,
  initial: string,
  dirties: readonly Dirt[],
  doc: string,
): Property => ({ type: 'enum', of, default: initial, dirties, doc });

export const cornerRadius = (dirties: readonly Dirt[]): Property => ({
  type: 'corners',
  default: [0, 0, 0, 0],
  clamp: atLeast(0),
  dirties,
  doc: 'One radius, or one each for the top-left, top-right, bottom-right and bottom-left corner.',
});

export const reference = (dirties: readonly Dirt[], doc: string): Property => ({
  type: 'node',
  dirties,
  doc,
});

export const request = (property: Property): Property => ({ ...property, isRequest: true });

export const enumeration = (name: string, ...values: string[]): Enumeration => ({ name, values });

export const textAnchor = enumeration(
  'TextAnchor',
  ...['upper', 'middle', 'lower'].flatMap((row) =>
    ['Left', 'Center', 'Right'].map((column) => row + column),
  ),
);
