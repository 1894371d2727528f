/** A recycled list whose rows are React elements. Each row is a portal into one of the list's items. */
import {
  createElement,
  type FC,
  Fragment,
  memo,
  type ReactElement,
  type ReactNode,
  useState,
  useSyncExternalStore,
} from 'react';
import type { NodeDescription, UINode } from '../index.js';
import { type ListOptions, list, type WidgetOptions } from '../widgets/index.js';
import type { PropsOf } from './node.js';
import { createPortal, flushSync } from './root.js';
import { widgetComponent } from './widget-component.js';

export type ListProps = PropsOf<Omit<WidgetOptions<ListOptions>, 'item'>> & {
  /** The container of each row: a Node, a widget or a description. */
  item?: ReactElement | NodeDescription | undefined;
  /** Gives the contents of the row at that index. It is called only for the rows in view. */
  renderItem?: ((index: number) => ReactNode) | undefined;
};

/** Which index each item shows. */
class Bindings {
  private rows = new Map<UINode, { index: number; key: string }>();
  private lastKey = 0;
  private listener: (() => void) | undefined;

  readonly current = () => this.rows;

  readonly subscribe = (listener: () => void) => {
    this.listener = listener;
    return () => {
      this.listener = undefined;
    };
  };

  /** The list measures the item as soon as this returns. */
  readonly bind = (item: UINode, index: number): void => {
    if (this.rows.get(item)?.index === index) return;
    const others = [...this.rows].filter(([node]) => !node.destroyed);
    // A new key, so that no state passes from one index to another.
    this.rows = new Map(others).set(item, { index, key: `${++this.lastKey}` });
    flushSync(() => this.listener?.());
  };
}

interface RowsProps {
  bindings: Bindings;
  count: number;
  renderItem: (index: number) => ReactNode;
}

function Rows({ bindings, count, renderItem }: RowsProps): ReactNode {
  const rows = useSyncExternalStore(bindings.subscribe, bindings.current);
  return [...rows].map(
    ([item, { index, key }]) =>
      index < count && createPortal(createElement(Row, { renderItem, index }), item, key),
  );
}

const Row = /* @__PURE__ */ memo(
  ({ renderItem, index }: { renderItem: RowsProps['renderItem']; index: number }) =>
    renderItem(index),
);

const Frame = /* @__PURE__ */ widgetComponent(list, 'ListFrame') as FC<ListProps>;

/** A scrolling list or grid that has nodes only for the rows in view. */
export function List({ renderItem, ...props }: ListProps): ReactNode {
  const [bindings] = useState(() => new Bindings());
  if (!renderItem) return createElement(Frame, props);
  const fitsHeight = props.itemHeight === undefined;
  const plainItem: NodeDescription = {
    verticalLayoutGroup: {},
    ...(fitsHeight && { contentSizeFitter: { verticalFit: 'preferredSize' } }),
  };
  const bind = (item: UINode, index: number) => {
    bindings.bind(item, index);
    props.bind?.(item, index);
  };
  return createElement(
    Fragment,
    null,
    createElement(Frame, { ...props, item: props.item ?? plainItem, bind }),
    createElement(Rows, { bindings, count: props.count ?? 0, renderItem }),
  );
}
