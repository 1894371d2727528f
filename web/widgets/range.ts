/** The options that a slider and a progress bar share. */
import type { UINode } from '../index.js';
import { aFunction, aNumber, aString, checkValue, type Rules, rule } from './checks.js';
import { caption, captionHeight } from './parts.js';
import type { Theme } from './theme.js';

export interface RangeOptions {
  /** Shown above it, with the value. */
  text?: string;
  /** Where it starts. Later: `node.slider.value = 0.5`. @default min */
  value?: number;
  /** The least value. @default 0 */
  min?: number;
  /** The greatest value. @default 1 */
  max?: number;
  /** Words the value. By default a range of 0 to 1 shows a percentage, and any other a number. */
  format?: (value: number) => string;
}

export const rangeRules: Rules<RangeOptions> = {
  text: aString,
  value: aNumber,
  min: aNumber,
  max: aNumber,
  format: aFunction,
};

const percentage = (value: number) => `${Math.round(value * 100)}%`;
const rounded = (value: number) => String(Number(value.toFixed(2)));

export function rangeOf(kind: string, options: RangeOptions, theme: Theme, wholeNumbers = false) {
  const { text, min = 0, max = 1 } = options;
  checkValue(
    `${kind}: max`,
    max,
    rule(`at least min, ${min}`, () => max >= min),
  );
  const format = options.format ?? (min === 0 && max === 1 ? percentage : rounded);
  const clamped = Math.min(Math.max(options.value ?? min, min), max);
  const value = wholeNumbers ? Math.round(clamped) : clamped;
  const hasCaption = text !== undefined || options.format !== undefined;
  return {
    fields: { minValue: min, maxValue: max, wholeNumbers, value },
    captionHeight: hasCaption ? captionHeight(theme) : 0,
    caption: hasCaption ? caption(theme, text ?? '', String(format(value))) : [],
    showValue: (node: UINode, now: number) =>
      node.find('Value')?.set({ text: { text: String(format(now)) } }),
  };
}
