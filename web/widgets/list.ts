import type { EventOf, NodeDescription, NodeEvent, UINode } from '../index.js';
import { button } from './button.js';
import { aBoolean, aCount, aFunction, aLength, anObject, standingIn } from './checks.js';
import { merge } from './merge.js';
import { rowHeight } from './parts.js';
import { expanded } from './revival.js';
import { contentPath, scrollFrame } from './scroll-frame.js';
import type { Theme } from './theme.js';
import { defineWidget, partOf, type Widget } from './widget.js';

export interface ListOptions {
  /** How many items there are. Later: `itemsOf(node).count = 20`. */
  count?: number;
  /** Returns the text of an item's `Label`. */
  text?: (index: number) => string;
  /** The template that is copied for each item. By default, a button with a `Label`. */
  item?: NodeDescription;
  /** Makes a copy show the item at that index. It may have shown another before. */
  bind?: (item: UINode, index: number) => void;
  /** The height of every item. Without it, a row is as high as its `item`. */
  itemHeight?: number;
  /** More than one makes a grid. @default 1 */
  columns?: number;
  /** The space between items. @default 2 in a list and 6 in a grid */
  gap?: number;
  /** Starts at the end, and stays there as items are added, like a log. */
  stickToBottom?: boolean;
  /** Called when an item that is a button is clicked or submitted. */
  onSelect?: (index: number, event: EventOf<'click'>) => void;
}

const rules = () => ({
  count: aCount,
  text: aFunction,
  item: standingIn(anObject, () => ({})),
  bind: aFunction,
  itemHeight: aLength,
  columns: aCount,
  gap: aLength,
  stickToBottom: aBoolean,
  onSelect: aFunction,
});

const plainItem = (theme: Theme, isCell: boolean): NodeDescription =>
  isCell
    ? button({
        theme,
        roundedRect: theme.sprites?.button ? undefined : { borderColor: theme.border },
        horizontalLayoutGroup: { padding: 4 },
      })
    : button({
        theme,
        variant: 'quiet',
        horizontalLayoutGroup: { childAlignment: 'middleLeft', padding: { left: 10, right: 10 } },
      });

function templateOf(theme: Theme, options: ListOptions): NodeDescription {
  const { columns = 1, itemHeight, onSelect } = options;
  const { contentSizeFitter: fitter, ...item } = expanded(
    options.item ?? plainItem(theme, columns > 1),
  );
  // The list sets the width, so an item may fit only its height.
  const fitsHeight = itemHeight === undefined && fitter?.verticalFit;
  return merge(item, fitter?.yieldsToGroup ? {} : { contentSizeFitter: fitter }, {
    name: 'Item',
    active: false,
    sizeDelta: itemHeight === undefined ? undefined : [0, itemHeight],
    contentSizeFitter: fitsHeight ? { verticalFit: fitsHeight } : undefined,
    on: { click: onSelect && ((event) => onSelect(event.node.itemIndex, event)) },
  });
}

/** A scrolling list or grid that has nodes only for the items in view. */
export const list: Widget<ListOptions> = /* @__PURE__ */ defineWidget<ListOptions>(
  'list',
  rules,
  (options, theme) => {
    const { count, columns = 1, gap = columns > 1 ? 6 : 2, stickToBottom, text, bind } = options;
    const template = templateOf(theme, options);
    const itemSize = template.sizeDelta?.[1] || rowHeight(theme);
    const content: NodeDescription = {
      recycledList: {
        template: '../../Item',
        count,
        columns,
        spacing: gap,
        itemSize,
        stickToBottom,
        rightToLeft: theme.rightToLeft,
      },
      on: {
        bindItem({ item, index }) {
          if (text) (item.find('Label') ?? item).set({ text: { text: String(text(index)) } });
          bind?.(item, index);
        },
      },
    };
    const { children = [], ...frame } = scrollFrame(theme, content, { inset: 6 });
    const on = { ready: ({ node }: NodeEvent) => node.find(contentPath)?.recycledList?.refresh() };
    return { size: { width: 280, height: 200 }, ...frame, on, children: [...children, template] };
  },
);

/** A list's `recycledList`, which has `count`, `refresh()` and `scrollToIndex(index)`. */
export function itemsOf(node: UINode): UINode['recycledList'] {
  const items = partOf(node, contentPath, 'list').recycledList;
  if (!items) throw new TypeError(`${node.path} is not a list: its content has no recycledList`);
  return items;
}
