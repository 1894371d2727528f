import type { EventOf, NodeDescription } from '../index.js';
import { button } from './button.js';
import {
  aFunction,
  aLength,
  anObject,
  arrayOf,
  aString,
  checkOptions,
  checkValue,
  isRecord,
  oneOf,
  rule,
  standingIn,
} from './checks.js';
import { column, row } from './containers.js';
import { label } from './label.js';
import { ornament } from './parts.js';
import { stretchedAxes } from './placement.js';
import { scrollFrame } from './scroll-frame.js';
import { scrollbarThickness } from './scrollbar.js';
import type { Theme } from './theme.js';
import { defineWidget, type Widget, type WidgetOptions } from './widget.js';

export interface Column {
  /** Its heading. */
  text?: string;
  /** In units. Columns without one share the rest of the table's width. */
  width?: number;
  /** Its share of that rest. @default 1 without a width, and 0 with one */
  grow?: number;
  /** Where its cells' contents sit. @default "left" */
  align?: 'left' | 'center' | 'right';
}

/** Text, which is never translated, or any node. */
export type Cell = string | number | NodeDescription | null | undefined | false;

/** Its cells, alone or with a `key` by which `update` knows the row. */
export type TableRow =
  | readonly Cell[]
  | {
      /** Unique among the rows. */
      key?: string | number;
      /** One for each column. */
      cells: readonly Cell[];
    };

export interface TableOptions {
  /** From left to right. */
  columns?: readonly Column[];
  /** From top to bottom. Later: `node.update(table({ columns, rows }))`. */
  rows?: readonly TableRow[];
  /** Makes each row a button, and is called with its index. */
  onSelect?: (index: number, event: EventOf<'click'>) => void;
}

const usualWidth = 120;
const gap = 12;
const sides = { left: 12, right: 12 };
/** It shows on dark and light surfaces alike. */
const stripe = '#8888881c';

/** Every cell of a column asks for the same room, whatever it holds. That is what aligns them. */
const roomOf = ({ width, grow = width === undefined ? 1 : 0 }: Column) => ({
  minWidth: width ?? 0,
  preferredWidth: width ?? 0,
  flexibleWidth: grow,
});

function cell(
  content: Cell,
  of: Column,
  theme: Partial<Theme> | undefined,
  isPlain: boolean,
): NodeDescription {
  const shared = {
    name: 'Cell',
    layoutElement: roomOf(of),
    accessibility: isPlain ? { role: 'cell' as const } : undefined,
  };
  if (isRecord(content)) {
    const justify = ({ left: 'start', center: 'center', right: 'end' } as const)[
      of.align ?? 'left'
    ];
    return row({ ...shared, theme, justify, children: [content as NodeDescription] });
  }
  const text = content || content === 0 ? String(content) : '';
  return label({
    ...shared,
    theme: { ...theme, words: {} },
    text,
    align: of.align,
    ellipsis: true,
  });
}

const aCell = () =>
  rule('', (value) => !value || isRecord(value) || ['string', 'number'].includes(typeof value));

/** Rows and cells are widgets in their own right, so that the table need not save them as options. */
function rowOf(
  written: TableRow,
  index: number,
  options: WidgetOptions<TableOptions>,
): NodeDescription {
  const { columns = [], theme, onSelect } = options;
  const { cells, key } = isRecord(written) ? written : { cells: written, key: undefined };
  const { accepts, expected } = arrayOf(
    `at most ${columns.length} texts, numbers or nodes`,
    aCell(),
  );
  const fits = rule(
    expected,
    (value) => accepts(value) && (value as Cell[]).length <= columns.length,
  );
  checkValue(`table: rows[${index}]`, cells, fits);
  const children = columns.map((of, at) => cell((cells as Cell[])[at], of, theme, !onSelect));
  const line = { theme, gap, padding: { ...sides, top: 4, bottom: 4 }, children };
  const shared = {
    name: 'Row',
    key,
    roundedRect: { color: index % 2 ? '#0000' : stripe, cornerRadius: 4 },
  };
  if (!onSelect)
    return row({
      ...shared,
      ...line,
      layoutElement: { minHeight: 36 },
      accessibility: { role: 'row' },
    });
  return button({
    ...shared,
    theme,
    variant: 'quiet',
    layoutElement: { preferredHeight: -1 },
    horizontalLayoutGroup: { padding: { left: 0, right: 0 } },
    onClick: (event) => onSelect(event.node.siblingIndex, event),
    children: [row({ name: 'Cells', ...line, grow: 1 })],
  });
}

/** Rows of cells in aligned columns. Given a height, its rows scroll under the headings. */
export const table: Widget<TableOptions> = /* @__PURE__ */ defineWidget<TableOptions>(
  'table',
  () => ({
    // They shape the rows too, so only `update` may change them.
    columns: standingIn(arrayOf('{ text, width, grow, align }', anObject), (columns) => columns),
    rows: standingIn(rule('an array of rows', Array.isArray), () => []),
    onSelect: aFunction,
  }),
  (options, theme, say) => {
    const { columns = [], rows = [], height, grow, place = 'center', onSelect } = options;
    const align = oneOf(['left', 'center', 'right']);
    for (const each of columns)
      checkOptions('table: a column', each, {
        text: aString,
        width: aLength,
        grow: aLength,
        align,
      });
    const scrolls = height !== undefined || Boolean(grow) || stretchedAxes(place)[1];
    const [left, right] = scrolls ? [1, scrollbarThickness] : [0, 0];
    const heading = row({
      name: 'Heading',
      theme,
      gap,
      active: columns.some(({ text }) => text),
      padding: { left: sides.left + left, right: sides.right + right, top: 8, bottom: 8 },
      accessibility: { role: onSelect ? 'automatic' : 'row' },
      children: columns.map((of) =>
        label({
          name: 'Cell',
          theme,
          text: say(of.text ?? ''),
          variant: 'muted',
          align: of.align,
          bold: true,
          ellipsis: true,
          layoutElement: roomOf(of),
          accessibility: { role: onSelect ? 'automatic' : 'columnHeader' },
        }),
      ),
    });
    const children = rows.map((each, index) => rowOf(each, index, options));
    const content = column({ name: 'Content', theme, gap: 0, place: 'stretchTop', children });
    const line = {
      name: 'Line',
      layoutElement: { minHeight: 1 },
      roundedRect: ornament(theme.border, 0),
    };
    const view = { name: 'View', layoutElement: { preferredHeight: 200, flexibleHeight: 1 } };
    const widths = columns.map(({ width = usualWidth }) => width + gap);
    return {
      size: { width: widths.reduce((sum, width) => sum + width, gap + left + right) },
      verticalLayoutGroup: { childForceExpandHeight: false },
      accessibility: { role: onSelect ? 'group' : 'table' },
      children: scrolls
        ? [heading, { ...view, ...scrollFrame(theme, content, {}) }]
        : [heading, line, content],
    };
  },
);
