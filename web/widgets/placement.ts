/** Names for the usual anchors, with margins that push inwards as they do in CSS. */
import type { NodeProperties, Padding } from '../index.js';
import {
  aLength,
  aNumber,
  checkOptions,
  checkValue,
  isRecord,
  oneOf,
  type Rules,
  rule,
} from './checks.js';

/** The two anchors along one axis. */
type Span = readonly [min: number, max: number];

const low: Span = [0, 0];
const middle: Span = [0.5, 0.5];
const high: Span = [1, 1];
const whole: Span = [0, 1];

const spans = {
  topLeft: [low, high],
  top: [middle, high],
  topRight: [high, high],
  left: [low, middle],
  center: [middle, middle],
  right: [high, middle],
  bottomLeft: [low, low],
  bottom: [middle, low],
  bottomRight: [high, low],
  stretch: [whole, whole],
  stretchTop: [whole, high],
  stretchBottom: [whole, low],
  stretchLeft: [low, whole],
  stretchRight: [high, whole],
} as const;

export type Placement = keyof typeof spans;

/** One number for every side, or some of `left`, `right`, `top` and `bottom`. */
export type Insets = number | Partial<Padding>;

export interface BoxOptions {
  /** The distance kept from the parent's edges. `top` pushes down. */
  margin?: Insets;
  /** In units. A stretched width ignores it. */
  width?: number;
  /** In units. A stretched height ignores it. */
  height?: number;
}

export const aPlacement = oneOf(Object.keys(spans));

export const someInsets = rule(
  'a number, or { left, right, top, bottom }',
  (value) => Number.isFinite(value) || isRecord(value),
);

export const boxRules: Rules<BoxOptions> = { margin: someInsets, width: aLength, height: aLength };

export function sidesOf(subject: string, insets: Insets): Padding {
  if (typeof insets === 'number')
    return { left: insets, right: insets, top: insets, bottom: insets };
  checkOptions(subject, insets, { left: aNumber, right: aNumber, top: aNumber, bottom: aNumber });
  const { left = 0, right = 0, top = 0, bottom = 0 } = insets;
  return { left, right, top, bottom };
}

/** Whether the parent decides the width, and the height. */
export const stretchedAxes = (placement: Placement): boolean[] =>
  spans[placement].map((span) => span === whole);

function along(span: Span, before: number, after: number, length: number) {
  const pivot = (span[0] + span[1]) / 2;
  if (span === whole) return { pivot, position: (before - after) / 2, size: 0 - before - after };
  const position = span === low ? before : span === high ? 0 - after : before - after;
  return { pivot, position, size: length };
}

/** The anchors, pivot, position and size that put any node there. */
export function place(placement: Placement, options: BoxOptions = {}): NodeProperties {
  checkValue('place: the placement', placement, aPlacement);
  checkOptions('place', options, boxRules);
  const { margin = 0, width = 100, height = 100 } = options;
  const { left, right, top, bottom } = sidesOf('margin', margin);
  const [across, up] = spans[placement];
  const x = along(across, left, right, width);
  const y = along(up, bottom, top, height);
  return {
    anchorMin: [across[0], up[0]],
    anchorMax: [across[1], up[1]],
    pivot: [x.pivot, y.pivot],
    anchoredPosition: [x.position, y.position],
    sizeDelta: [x.size, y.size],
  };
}
