import type { NodeDescription } from '../index.js';
import { directed } from './direction.js';
import { merge } from './merge.js';
import { skinned } from './parts.js';
import { place } from './placement.js';
import { scrollbar, scrollbarThickness } from './scrollbar.js';
import type { Theme } from './theme.js';

export const contentPath = 'Viewport/Content';

interface FrameOptions {
  horizontal?: boolean;
  /** The space round the viewport. */
  inset?: number;
  /** The space kept for the scrollbar. */
  gutter?: number;
  /** Whether keys can go to the scrollbar. */
  isBarFocusable?: boolean;
}

/** A bordered, clipped view of `content`, with a scrollbar while it overflows. */
export function scrollFrame(
  theme: Theme,
  content: NodeDescription,
  {
    horizontal = false,
    inset = 1,
    gutter = scrollbarThickness,
    isBarFocusable = true,
  }: FrameOptions,
): NodeDescription {
  const margin = {
    left: inset,
    right: inset,
    top: inset,
    bottom: inset,
    [horizontal ? 'bottom' : 'right']: gutter,
  };
  const start = place(horizontal ? 'stretchLeft' : 'stretchTop', { width: 0, height: 0 });
  return {
    ...skinned(theme, 'view', {
      color: theme.surface,
      cornerRadius: theme.radius,
      borderWidth: 1,
      borderColor: theme.border,
    }),
    scrollRect: {
      content: contentPath,
      viewport: 'Viewport',
      horizontal,
      vertical: !horizontal,
      scrollSensitivity: theme.controlHeight,
      [horizontal ? 'horizontalScrollbar' : 'verticalScrollbar']: 'Scrollbar',
      horizontalScrollbarVisibility: 'autoHide',
      verticalScrollbarVisibility: 'autoHide',
    },
    children: [
      {
        name: 'Viewport',
        ...directed(theme, place('stretch', { margin })),
        rectMask2D: {},
        children: [merge(directed(theme, start), content, { name: 'Content' })],
      },
      scrollbar({
        // The view shows it when needed. Before that, a dialog must not give it the first focus.
        active: false,
        horizontal,
        theme,
        scrollbar: { navigation: { mode: isBarFocusable ? 'automatic' : 'none' } },
      }),
    ],
  };
}
