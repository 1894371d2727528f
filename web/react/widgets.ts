/** A component for each widget. */
import {
  Children,
  cloneElement,
  createElement,
  type FC,
  type ReactElement,
  type ReactNode,
  useCallback,
} from 'react';
import type { NodeDescription } from '../index.js';
import * as widgets from '../widgets/index.js';
import { useRoot } from './hooks.js';
import type { NodeProps, PropsOf } from './node.js';
import { useTheme, widgetComponent } from './widget-component.js';

/** The component of a widget's function. `Content` has the options that take elements. */
export type Widget<Describe extends (options: never) => unknown, Content = object> = FC<
  PropsOf<Omit<NonNullable<Parameters<Describe>[0]>, keyof Content>> & Content
>;

export interface TabsContent {
  /** One for each tab. */
  pages?:
    | readonly {
        /** What its tab says. */
        text: string;
        /** Laid out in a column. */
        children?: ReactNode;
      }[]
    | undefined;
}

export interface TableContent {
  /** From top to bottom: the cells of each, alone or with a `key`. A cell is a text, a number or an element. */
  rows?:
    | readonly (
        | readonly ReactNode[]
        | {
            /** Tells the row from the others. */
            key?: string | number;
            /** From left to right. */
            cells: readonly ReactNode[];
          }
      )[]
    | undefined;
}

export interface DialogContent {
  /** Buttons for the bottom right, in an array or a fragment. Each closes the dialog after its own `onClick`. */
  actions?: ReactNode;
}

/** A button. Text among its children is what it says. */
export const Button: Widget<typeof widgets.button> = /* @__PURE__ */ widgetComponent(
  widgets.button,
  'Button',
);

/** Text, from its `text` or its children. */
export const Label: Widget<typeof widgets.label> = /* @__PURE__ */ widgetComponent(
  widgets.label,
  'Label',
);

/** Lays its children out from left to right. */
export const Row: Widget<typeof widgets.row> = /* @__PURE__ */ widgetComponent(widgets.row, 'Row');

/** Lays its children out from top to bottom. */
export const Column: Widget<typeof widgets.column> = /* @__PURE__ */ widgetComponent(
  widgets.column,
  'Column',
);

/** A column on a raised surface. */
export const Panel: Widget<typeof widgets.panel> = /* @__PURE__ */ widgetComponent(
  widgets.panel,
  'Panel',
);

/** A checkbox, a switch or a radio button. */
export const Toggle: Widget<typeof widgets.toggle> = /* @__PURE__ */ widgetComponent(
  widgets.toggle,
  'Toggle',
);

/** Picks a number from a range. */
export const Slider: Widget<typeof widgets.slider> = /* @__PURE__ */ widgetComponent(
  widgets.slider,
  'Slider',
);

/** Shows a number in a range. */
export const ProgressBar: Widget<typeof widgets.progressBar> = /* @__PURE__ */ widgetComponent(
  widgets.progressBar,
  'ProgressBar',
);

/** Picks one of several options. */
export const Dropdown: Widget<typeof widgets.dropdown> = /* @__PURE__ */ widgetComponent(
  widgets.dropdown,
  'Dropdown',
);

/** Takes typed text. */
export const InputField: Widget<typeof widgets.inputField> = /* @__PURE__ */ widgetComponent(
  widgets.inputField,
  'InputField',
);

/** Scrolls its children. */
export const ScrollView: Widget<typeof widgets.scrollView> = /* @__PURE__ */ widgetComponent(
  widgets.scrollView,
  'ScrollView',
);

/** A scrollbar by itself. */
export const Scrollbar: Widget<typeof widgets.scrollbar> = /* @__PURE__ */ widgetComponent(
  widgets.scrollbar,
  'Scrollbar',
);

/** A bar of tabs over the page of the chosen one. */
export const Tabs: Widget<typeof widgets.tabs, TabsContent> = /* @__PURE__ */ widgetComponent(
  widgets.tabs,
  'Tabs',
) as never;

/** A modal dialog, which covers its parent. Stop rendering it in `onClose`. */
export const Dialog: Widget<typeof widgets.dialog, DialogContent> = /* @__PURE__ */ widgetComponent(
  widgets.dialog,
  'Dialog',
) as never;

/** Rows of cells in aligned columns. */
export const Table: Widget<typeof widgets.table, TableContent> = /* @__PURE__ */ widgetComponent(
  widgets.table,
  'Table',
) as never;

const ReorderableRows = /* @__PURE__ */ widgetComponent(
  ({ rows, ...options }: { rows: NodeDescription[] }) =>
    widgets.reorderableList({ ...options, children: rows }),
  'ReorderableRows',
);

/** Rows that the user can put in another order. Each child is one row, and needs a `key`. */
export const ReorderableList: Widget<typeof widgets.reorderableList> = ({ children, ...props }) =>
  createElement(ReorderableRows, {
    ...props,
    rows: Children.map(children, (child) => child && createElement(Keyed, null, child)) ?? [],
  } as never);

/** A component is never read as a description, so each row stays React's own. */
const Keyed = ({ children }: { children?: ReactNode }): ReactNode => children;

/** Gives a function that shows a toast over the root, in the current theme. */
export function useToast(): (options: widgets.ToastOptions) => widgets.Toast {
  const root = useRoot();
  const theme = useTheme();
  return useCallback(
    (options) => widgets.showToast(root, { ...options, theme: { ...theme, ...options.theme } }),
    [root, theme],
  );
}

export interface TooltipProps extends Pick<widgets.TooltipOptions, 'text' | 'delay' | 'theme'> {
  /** What it explains: a Node, a widget, or a component that passes its props on to one. */
  children: ReactElement<NodeProps>;
}

/** Explains its child on hover, on a held touch and on focus. */
export function Tooltip({ children, ...options }: TooltipProps): ReactNode {
  const theme = { ...useTheme(), ...options.theme };
  return cloneElement(
    children,
    widgets.tooltip({ ...options, theme, target: { on: children.props.on } }) as NodeProps,
  );
}
