/** Rows, columns and panels. */

import type { NodeDescription, UINode } from '../index.js';
import { aNumber, anObject, checkValue, oneOf } from './checks.js';
import { directed } from './direction.js';
import { sheet } from './parts.js';
import { type Insets, sidesOf, someInsets } from './placement.js';
import type { Theme } from './theme.js';
import { aLiveNode, inGroup, someNodes, type WidgetOptions, widget } from './widget.js';

export interface StackOptions {
  /** What it lays out. Later: `addTo(node, child)`. */
  children?: readonly NodeDescription[];
  /** The space between children. @default 12 */
  gap?: number;
  /** The space inside its edges. */
  padding?: Insets;
  /** Where children go across it. By default a row centres them and a column stretches them. */
  align?: 'start' | 'center' | 'end' | 'stretch';
  /** Where children go along it, if there is spare room. @default "start" */
  justify?: 'start' | 'center' | 'end';
}

const rules = {
  children: someNodes,
  gap: aNumber,
  padding: someInsets,
  align: oneOf(['start', 'center', 'end', 'stretch']),
  justify: oneOf(['start', 'center', 'end']),
};

const vertical = { start: 'upper', center: 'middle', end: 'lower', stretch: 'upper' } as const;
const horizontal = { start: 'Left', center: 'Center', end: 'Right', stretch: 'Left' } as const;

function inStack(isRow: boolean, description: NodeDescription): NodeDescription {
  const child = inGroup(description);
  const { flexibleWidth = 0, flexibleHeight } = child.layoutElement ?? {};
  const grows = flexibleWidth > 0 && flexibleWidth === flexibleHeight;
  // `grow` asks for room on both axes, and only the one along the stack is meant.
  const across = isRow ? { flexibleHeight: 0 } : { flexibleWidth: 0 };
  return grows ? { ...child, layoutElement: { ...child.layoutElement, ...across } } : child;
}

function stack(
  theme: Theme,
  isRow: boolean,
  options: StackOptions,
  usualPadding = 0,
): NodeDescription {
  const { gap = 12, padding = usualPadding, justify = 'start' } = options;
  const { align = isRow ? 'center' : 'stretch' } = options;
  const group = {
    spacing: gap,
    padding: sidesOf('padding', padding),
    childAlignment: `${vertical[isRow ? align : justify]}${horizontal[isRow ? justify : align]}`,
    childForceExpandWidth: !isRow && align === 'stretch',
    childForceExpandHeight: isRow && align === 'stretch',
  } as const;
  return {
    ...directed(theme, { [isRow ? 'horizontalLayoutGroup' : 'verticalLayoutGroup']: group }),
    children: options.children?.map((child) => inStack(isRow, child)),
  };
}

/** Lays its children out from left to right. */
export const row = (options: WidgetOptions<StackOptions> = {}): NodeDescription =>
  widget<StackOptions>('row', options, rules, (theme) => stack(theme, true, options));

/** Lays its children out from top to bottom. */
export const column = (options: WidgetOptions<StackOptions> = {}): NodeDescription =>
  widget<StackOptions>('column', options, rules, (theme) => stack(theme, false, options));

/** A column on a raised surface. */
export const panel = (options: WidgetOptions<StackOptions> = {}): NodeDescription =>
  widget<StackOptions>('panel', options, rules, (theme) => ({
    ...stack(theme, false, options, 20),
    roundedRect: sheet(theme, theme.radius * 1.5),
  }));

/** Adds a child to a row, column or panel, and sizes it as if it had been among its `children`. */
export function addTo(container: UINode, child: NodeDescription, index?: number): UINode {
  checkValue('addTo: the container', container, aLiveNode);
  checkValue('addTo: the child', child, anObject);
  const isRow = Boolean(container.horizontalLayoutGroup);
  if (!isRow && !container.verticalLayoutGroup)
    throw new TypeError(`${container.path} is not a row, column or panel: use its add method`);
  return container.add(inStack(isRow, child), index);
}
