import type { NodeProperties, UINode } from '../index.js';
import { aBoolean, aNumber, anObject } from './checks.js';
import { column, row } from './containers.js';
import { type Insets, someInsets } from './placement.js';
import { contentPath, scrollFrame } from './scroll-frame.js';
import { type Children, defineWidget, partOf, someNodes, type Widget } from './widget.js';

export interface ScrollViewOptions {
  /** What scrolls. Later: `contentOf(node).add(child)`. */
  children?: Children;
  /** Makes it a row that scrolls sideways, in place of a column. */
  horizontal?: boolean;
  /** The space between children. @default 12 */
  gap?: number;
  /** The space round the children. @default 12 */
  padding?: Insets;
  /** Makes the children glide to their new places. */
  layoutTransition?: NodeProperties['layoutTransition'];
}

const rules = () => ({
  children: someNodes,
  horizontal: aBoolean,
  gap: aNumber,
  padding: someInsets,
  layoutTransition: anObject,
});

/** A column or row that scrolls. For very many items, `list` costs less. */
export const scrollView: Widget<ScrollViewOptions> =
  /* @__PURE__ */ defineWidget<ScrollViewOptions>('scrollView', rules, (options, theme) => {
    const { children, horizontal, gap, padding = 12, layoutTransition } = options;
    const shared = { theme, children, gap, padding, ...(layoutTransition && { layoutTransition }) };
    const content = horizontal
      ? row({ ...shared, place: 'stretchLeft' })
      : column({ ...shared, place: 'stretchTop' });
    return { size: { width: 280, height: 200 }, ...scrollFrame(theme, content, { horizontal }) };
  });

/** The node that holds a scroll view's children. */
export const contentOf = (view: UINode): UINode => partOf(view, contentPath, 'scroll view');
