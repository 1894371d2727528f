import type { Color, NodeDescription } from '../index.js';
import { aColor } from './checks.js';
import { directed } from './direction.js';
import { ornament } from './parts.js';
import { place } from './placement.js';
import { type RangeOptions, rangeOf, rangeRules } from './range.js';
import { type WidgetOptions, widget } from './widget.js';

export interface ProgressBarOptions extends RangeOptions {
  /** The fill, in place of the accent. */
  color?: Color;
}

const rules = { ...rangeRules, color: aColor };

/** A slider that takes no input, so `node.slider.value = 0.5` moves it. */
export const progressBar = (options: WidgetOptions<ProgressBarOptions> = {}): NodeDescription =>
  widget<ProgressBarOptions>('progressBar', options, rules, (theme) => {
    const range = rangeOf('progressBar', options, theme);
    const top = range.captionHeight && range.captionHeight + 6;
    const { height = top + 8, color = theme.accent } = options;
    const radius = Math.min(Math.max(height - top, 0) / 2, theme.radius);
    return directed(theme, {
      size: { width: 220, height },
      layoutElement: { minHeight: height },
      slider: {
        ...range.fields,
        fillRect: 'Track/Fill',
        interactable: false,
        transition: 'none',
        navigation: { mode: 'none' },
      },
      accessibility: { role: 'progressBar' },
      on: { valueChanged: ({ node, value }) => range.showValue(node, value) },
      children: [
        ...range.caption,
        {
          name: 'Track',
          ...place('stretch', { margin: { top } }),
          roundedRect: ornament(theme.track, radius),
          children: [{ name: 'Fill', ...place('stretch'), roundedRect: ornament(color, radius) }],
        },
      ],
    });
  });
