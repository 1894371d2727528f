/** Clips and state machines, as a scene file holds them. */
import type { Ease } from '../generated/components.js';

export interface Keyframe {
  /** In seconds. Keys are in order of time. */
  time: number;
  /** Of the property's type: a number, a vector, a colour, true or false, or a sprite's name. */
  value: number | readonly number[] | boolean | string | null;
  /** Holds this value until the next key. Booleans and sprites always do. */
  step?: boolean;
  /** The easing from this key to the next, in place of slopes. */
  ease?: Ease;
  /** The rate of change per second, just before the key. By default, a straight line's. */
  inSlope?: number | readonly number[];
  /** The rate of change per second, just after the key. By default, a straight line's. */
  outSlope?: number | readonly number[];
  /** How far back the arriving slope reaches, from 0 to 1. @default 1/3 */
  inWeight?: number | readonly number[];
  /** How far on the leaving slope reaches, from 0 to 1. @default 1/3 */
  outWeight?: number | readonly number[];
}

export interface Track {
  /** The node to animate, as a path from the one that has the clip. By default, that node. */
  path?: string;
  /** Such as "rotation", "offset.x", "image.color.a" or "effects.0.shadow.effectColor". */
  property: string;
  /** At least one. */
  keys: readonly Keyframe[];
}

export interface ClipEvent {
  /** In seconds. */
  time: number;
  /** Passed to the node's animationEvent listeners. */
  name: string;
  /** Any JSON, which is passed along too. */
  data?: unknown;
}

export interface Clip {
  /** In seconds. Without it, the time of the last key or event. */
  duration?: number;
  /** pingPong plays every other time backwards. @default false */
  loop?: boolean | 'pingPong';
  /** One for each property. */
  tracks?: readonly Track[];
  /** Each is sent as the clip passes it. */
  events?: readonly ClipEvent[];
}

export type Clips = Readonly<Record<string, Clip>>;

export type SpriteNames = readonly string[];

/** With no comparison, the trigger or boolean must be set. */
export interface Condition {
  /** The name of one of the controller's parameters. */
  parameter: string;
  /** The parameter must have this value. */
  equals?: number | boolean;
  /** The parameter must have any other value. */
  notEquals?: number | boolean;
  /** The parameter must be above this. */
  greater?: number;
  /** The parameter must be below this. */
  less?: number;
}

export interface AnimatorTransition {
  /** Without it, any state of the layer. Such transitions are tried first. */
  from?: string;
  /** A state of the same layer. */
  to: string;
  /** All must hold. */
  conditions?: readonly Condition[];
  /** Waits until this much of the current clip has played. 1 is all of it. */
  exitTime?: number;
  /** Seconds of cross-fade. @default 0 */
  duration?: number;
  /** Where the next clip starts, as a fraction of its length. @default 0 */
  offset?: number;
  /** Without `from`: it may restart the state that is playing. @default false */
  toSelf?: boolean;
  /** If false, only a transition without `from` can cut its fade short. @default true */
  interruptible?: boolean;
}

export interface AnimatorState {
  /** One of the node's clips. Without it, the state animates nothing and is a second long. */
  clip?: string;
  /** A negative speed plays the clip backwards. @default 1 */
  speed?: number;
  /** Resets the properties that this state does not animate, but others do. @default true */
  writeDefaults?: boolean;
}

export interface AnimatorLayer {
  /** For people to read. */
  name?: string;
  /** How far it overrides the layers before it, from 0 to 1. @default 1 */
  weight?: number;
  /** Without it, the first. */
  defaultState?: string;
  /** By name. At least one. */
  states: Readonly<Record<string, AnimatorState>>;
  /** They are tried in order. */
  transitions?: readonly AnimatorTransition[];
}

export interface Controller {
  /** Each one's first value, or "trigger". */
  parameters?: Readonly<Record<string, number | boolean | 'trigger'>>;
  /** They all play at once. */
  layers: readonly AnimatorLayer[];
}
