/** The options that a slider and a progress bar share. */
import type { NodeDescription, NodeEvent } from '../index.js';
import { aFunction, aNumber, aString, checkValue, type Rules, rule } from './checks.js';
import { lettering } from './parts.js';
import { place } from './placement.js';
import type { Theme } from './theme.js';
import type { Say } from './widget.js';

export interface RangeOptions {
  /** Shown above it, with the value. */
  text?: string;
  /** Where it starts. Later: `node.slider.value = 0.5`. @default min */
  value?: number;
  /** The least value. @default 0 */
  min?: number;
  /** The greatest value. @default 1 */
  max?: number;
  /** Formats the value. By default a range of 0 to 1 shows a percentage, and any other a number. */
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

/** Its name at the left and its value at the right. */
function caption(theme: Theme, height: number, text: string, value: string): NodeDescription[] {
  const line = place('stretchTop', { height });
  return [
    { name: 'Label', ...line, text: lettering(theme, text, { verticalOverflow: 'overflow' }) },
    {
      name: 'Value',
      keep: ['text.text'],
      ...line,
      text: lettering(
        theme,
        value,
        { alignment: 'middleRight', verticalOverflow: 'overflow' },
        'muted',
      ),
    },
  ];
}

export function rangeOf(
  kind: string,
  options: RangeOptions & { wholeNumbers?: boolean },
  theme: Theme,
  say: Say,
) {
  const { text, min = 0, max = 1, wholeNumbers = false, format } = options;
  checkValue(
    `${kind}: max`,
    max,
    rule(`at least min, ${min}`, () => max >= min),
  );
  const word = (value: number, least: number, most: number) =>
    String((format ?? (least === 0 && most === 1 ? percentage : rounded))(value));
  const clamped = Math.min(Math.max(options.value ?? min, min), max);
  const value = wholeNumbers ? Math.round(clamped) : clamped;
  const hasCaption = text !== undefined || format !== undefined;
  const fontSize = theme.textStyles?.body?.fontSize ?? theme.fontSize;
  const captionHeight = hasCaption ? Math.ceil(fontSize * 1.4) : 0;
  const showValue = ({ node }: NodeEvent) => {
    const { slider } = node;
    const label = slider && node.find('Value');
    label?.set({ text: { text: word(slider.value, slider.minValue, slider.maxValue) } });
  };
  return {
    fields: {
      minValue: min,
      maxValue: max,
      wholeNumbers,
      value: options.value === undefined ? undefined : value,
    },
    captionHeight,
    caption: hasCaption
      ? caption(theme, captionHeight, say(text ?? ''), word(value, min, max))
      : [],
    saved: hasCaption ? { text: text ?? '' } : {},
    showValue,
  };
}
