import type { NodeDescription, ValueChangedEvent } from '../index.js';
import { aBoolean, aFunction } from './checks.js';
import { directed } from './direction.js';
import { clear, ornament, skinned, stateLayer, states, target } from './parts.js';
import { place } from './placement.js';
import { type RangeOptions, rangeOf, rangeRules } from './range.js';
import type { Theme } from './theme.js';
import { defineWidget, type Widget } from './widget.js';

export interface SliderOptions extends RangeOptions {
  /** Rounds the value. An arrow key then moves it by 1, instead of a tenth of the range. */
  wholeNumbers?: boolean;
  /** Later: `node.slider.interactable = false`. */
  disabled?: boolean;
  /** Called when the user or code moves it. */
  onChange?: (value: number, event: ValueChangedEvent) => void;
}

const rules = () => ({
  ...rangeRules,
  wholeNumbers: aBoolean,
  disabled: aBoolean,
  onChange: aFunction,
});

const handleSize = 20;
const trackHeight = 6;

const track = (theme: Theme, reach: number): NodeDescription => ({
  name: 'Track',
  ...place('stretchBottom', { height: trackHeight, margin: { bottom: (reach - trackHeight) / 2 } }),
  ...skinned(theme, 'track', ornament(theme.track, trackHeight / 2)),
  children: [
    {
      name: 'Fill',
      ...place('stretch'),
      ...skinned(theme, 'fill', ornament(theme.accent, trackHeight / 2)),
    },
    {
      name: 'Travel',
      ...place('stretch', { margin: { left: handleSize / 2, right: handleSize / 2 } }),
      children: [
        {
          name: 'Handle',
          sizeDelta: [handleSize, handleSize - trackHeight],
          ...skinned(
            theme,
            'handle',
            ornament(theme.onAccent, handleSize / 2, {
              borderWidth: 6,
              borderColor: theme.accent,
            }),
          ),
          children: [stateLayer(theme, handleSize / 2, 'handle')],
        },
      ],
    },
  ],
});

/** Picks a number from a range, by a drag or the arrow keys. */
export const slider: Widget<SliderOptions> = /* @__PURE__ */ defineWidget<SliderOptions>(
  'slider',
  rules,
  (options, theme, say) => {
    const range = rangeOf('slider', options, theme, say);
    const reach = target(theme, 30);
    const height = range.captionHeight + reach;
    return directed(theme, {
      size: { width: 220, height },
      layoutElement: { minHeight: height },
      // A press on the caption must not move the handle.
      roundedRect: {
        color: clear,
        cornerRadius: theme.radius / 2,
        raycastPadding: [0, 0, 0, range.captionHeight],
      },
      slider: {
        ...states(theme, 'Track/Travel/Handle/State', options.disabled, 'handle'),
        ...range.fields,
        fillRect: 'Track/Fill',
        handleRect: 'Track/Travel/Handle',
      },
      saved: range.saved,
      on: {
        ready: range.showValue,
        itemBound: range.showValue,
        valueChanged(event) {
          range.showValue(event);
          options.onChange?.(event.value as number, event);
        },
      },
      children: [...range.caption, track(theme, reach)],
    });
  },
);
