import type { Color } from '../index.js';
import { aColor } from './checks.js';
import { directed } from './direction.js';
import { ornament, skinned } from './parts.js';
import { place } from './placement.js';
import { type RangeOptions, rangeOf, rangeRules } from './range.js';
import { defineWidget, type Widget } from './widget.js';

export interface ProgressBarOptions extends RangeOptions {
  /** The fill, in place of the accent. */
  color?: Color;
}

const rules = () => ({ ...rangeRules, color: aColor });

/** A slider that takes no input, so `node.slider.value = 0.5` moves it. */
export const progressBar: Widget<ProgressBarOptions> =
  /* @__PURE__ */ defineWidget<ProgressBarOptions>('progressBar', rules, (options, theme, say) => {
    const range = rangeOf('progressBar', options, theme, say);
    const top = range.captionHeight && range.captionHeight + 6;
    const { height = top + 8, color = theme.accent } = options;
    const radius = Math.min(Math.max(height - top, 0) / 2, theme.radius);
    const fill = skinned(theme, 'fill', ornament(color, radius));
    if (fill.image && options.color) fill.image.color = color;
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
      saved: range.saved,
      on: { ready: range.showValue, itemBound: range.showValue, valueChanged: range.showValue },
      children: [
        ...range.caption,
        {
          name: 'Track',
          ...place('stretch', { margin: { top } }),
          ...skinned(theme, 'track', ornament(theme.track, radius)),
          children: [{ name: 'Fill', ...place('stretch'), ...fill }],
        },
      ],
    });
  });
