import type { NodeDescription } from '../index.js';
import { aBoolean } from './checks.js';
import { merge } from './merge.js';
import { clear, ornament, stateLayer, states } from './parts.js';
import { place } from './placement.js';
import { type WidgetOptions, widget } from './widget.js';

export interface ScrollbarOptions {
  /** Runs from left to right. */
  horizontal?: boolean;
}

export const scrollbarThickness = 14;

const shortestHandle = 24;

/** For a `scrollRect` of your own. It lies along its parent's right or bottom edge. */
export function scrollbar(options: WidgetOptions<ScrollbarOptions> = {}): NodeDescription {
  const horizontal = options.horizontal;
  const edge = { place: horizontal ? 'stretchBottom' : 'stretchRight', ...options } as const;
  return widget<ScrollbarOptions>('scrollbar', edge, { horizontal: aBoolean }, (theme) => {
    // The handle overhangs its travel, so that it can still be grabbed beside a million rows.
    const ends = (length: number) =>
      horizontal ? { left: length, right: length } : { top: length, bottom: length };
    const thumb = {
      name: 'Thumb',
      ...place('stretch', { margin: 4 }),
      roundedRect: ornament(theme.outline, 3),
      children: [stateLayer(3)],
    };
    const handle = merge(place('stretch', { margin: ends(-shortestHandle / 2) }), {
      name: 'Handle',
      image: { color: clear },
      children: [thumb],
    });
    return {
      size: { width: scrollbarThickness, height: scrollbarThickness },
      roundedRect: { color: clear, cornerRadius: scrollbarThickness / 2 },
      scrollbar: {
        ...states(theme, 'Travel/Handle/Thumb/State'),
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
  });
}
