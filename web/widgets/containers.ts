/** Rows, columns and panels. */

import type { NodeDescription, UINode } from '../index.js';
import { aBoolean, aNumber, anObject, checkValue, oneOf } from './checks.js';
import { directed } from './direction.js';
import { sheet, skinned } from './parts.js';
import { type Insets, sidesOf, someInsets } from './placement.js';
import type { Theme } from './theme.js';
import { aLiveNode, type Children, defineWidget, someNodes, type Widget } from './widget.js';

export interface StackOptions {
  /** What it lays out. Later: `node.add(child)`. */
  children?: Children;
  /** The space between children. @default 12 */
  gap?: number;
  /** The space inside its edges. */
  padding?: Insets;
  /** Where children go across it. By default a row centres them and a column stretches them. */
  align?: 'start' | 'center' | 'end' | 'stretch';
  /** Where children go along it, if there is spare room. @default "start" */
  justify?: 'start' | 'center' | 'end' | 'spaceBetween' | 'spaceAround' | 'spaceEvenly';
}

export interface RowOptions extends StackOptions {
  /** Starts a new line where a child does not fit. */
  wrap?: boolean;
}

const rules = () => ({
  children: someNodes,
  gap: aNumber,
  padding: someInsets,
  align: oneOf(['start', 'center', 'end', 'stretch']),
  justify: oneOf(['start', 'center', 'end', 'spaceBetween', 'spaceAround', 'spaceEvenly']),
});

const vertical = (side: string) =>
  side === 'center' ? 'middle' : side === 'end' ? 'lower' : 'upper';
const horizontal = (side: string) =>
  side === 'center' ? 'Center' : side === 'end' ? 'Right' : 'Left';

function groupOf(isRow: boolean, options: RowOptions, usualPadding: number): NodeDescription {
  const { gap = 12, padding = usualPadding, justify = 'start', wrap = false } = options;
  const { align = isRow ? 'center' : 'stretch' } = options;
  const stretch = align === 'stretch';
  const shared = {
    padding: sidesOf('padding', padding),
    childAlignment: `${vertical(isRow ? align : justify)}${horizontal(isRow ? justify : align)}`,
  } as const;
  const isPacked = justify === 'start' || justify === 'center' || justify === 'end';
  if (wrap || !isPacked) {
    const spread = isPacked ? 'packed' : justify;
    return {
      flowLayoutGroup: {
        ...shared,
        spacing: [gap, gap],
        wrap,
        vertical: !isRow,
        justify: spread,
        stretch,
      },
    };
  }
  return {
    [isRow ? 'horizontalLayoutGroup' : 'verticalLayoutGroup']: {
      ...shared,
      spacing: gap,
      childForceExpandWidth: !isRow && stretch,
      childForceExpandHeight: isRow && stretch,
    },
  };
}

const stack = (
  theme: Theme,
  isRow: boolean,
  options: RowOptions,
  usualPadding = 0,
): NodeDescription => ({
  ...directed(theme, groupOf(isRow, options, usualPadding)),
  children: options.children,
});

/** Lays its children out from left to right. */
export const row: Widget<RowOptions> = /* @__PURE__ */ defineWidget<RowOptions>(
  'row',
  () => ({ ...rules(), wrap: aBoolean }),
  (options, theme) => stack(theme, true, options),
);

/** Lays its children out from top to bottom. */
export const column: Widget<StackOptions> = /* @__PURE__ */ defineWidget<StackOptions>(
  'column',
  rules,
  (options, theme) => stack(theme, false, options),
);

/** A column on a raised surface. */
export const panel: Widget<StackOptions> = /* @__PURE__ */ defineWidget<StackOptions>(
  'panel',
  rules,
  (options, theme) => ({
    ...stack(theme, false, options, 20),
    ...skinned(theme, 'panel', sheet(theme, theme.radius * 1.5)),
  }),
);

/** The same as `container.add`, for a row, column or panel. */
export function addTo(container: UINode, child: NodeDescription, index?: number): UINode {
  checkValue('addTo: the container', container, aLiveNode);
  checkValue('addTo: the child', child, anObject);
  if (
    !(container.horizontalLayoutGroup ?? container.verticalLayoutGroup ?? container.flowLayoutGroup)
  )
    throw new TypeError(`${container.path} is not a row, column or panel: use its add method`);
  return container.add(child, index);
}
