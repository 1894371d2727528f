import { aBoolean } from './checks.js';
import { merge } from './merge.js';
import { clear, ornament, skinned, stateLayer, states } from './parts.js';
import { place } from './placement.js';
import { defineWidget, type Widget } from './widget.js';

export interface ScrollbarOptions {
  /** Runs from left to right. */
  horizontal?: boolean;
}

export const scrollbarThickness = 14;

const shortestHandle = 24;

/** For a `scrollRect` of your own. It lies along its parent's right or bottom edge. */
export const scrollbar: Widget<ScrollbarOptions> = /* @__PURE__ */ defineWidget<ScrollbarOptions>(
  'scrollbar',
  () => ({ horizontal: aBoolean }),
  (options, theme) => {
    const { horizontal } = options;
    // The handle overhangs its travel, so that it can still be grabbed beside a million rows.
    const ends = (length: number) =>
      horizontal ? { left: length, right: length } : { top: length, bottom: length };
    const thumb = {
      name: 'Thumb',
      ...place('stretch', { margin: 4 }),
      ...skinned(theme, 'thumb', ornament(theme.outline, 3)),
      children: [stateLayer(theme, 3, 'thumb')],
    };
    const handle = merge(place('stretch', { margin: ends(-shortestHandle / 2) }), {
      name: 'Handle',
      image: { color: clear },
      children: [thumb],
    });
    return {
      box: { place: options.place ?? (horizontal ? 'stretchBottom' : 'stretchRight') },
      size: { width: scrollbarThickness, height: scrollbarThickness },
      roundedRect: { color: clear, cornerRadius: scrollbarThickness / 2 },
      scrollbar: {
        ...states(theme, 'Travel/Handle/Thumb/State', false, 'thumb'),
        handleRect: 'Travel/Handle',
        direction: horizontal ? 'leftToRight' : 'bottomToTop',
      },
      children: [
        {
          name: 'Travel',
          ...place('stretch', { margin: ends(shortestHandle / 2) }),
          children: [handle],
        },
      ],
    };
  },
);
