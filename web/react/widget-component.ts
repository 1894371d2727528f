/** Turns a function from options to a description into a component. */
import {
  Children,
  createContext,
  createElement,
  type FC,
  Fragment,
  isValidElement,
  type ReactElement,
  type ReactNode,
  useContext,
  useMemo,
} from 'react';
import { isRecord } from '../core/checks.js';
import type { NodeDescription } from '../index.js';
import type { Theme } from '../widgets/index.js';
import type { Props } from './instance.js';
import { Node, type PropsOf } from './node.js';
import { markFor } from './slots.js';

type Describe = (options: never) => NodeDescription;

const ThemeContext = /* @__PURE__ */ createContext<Partial<Theme> | undefined>(undefined);
const describers = new WeakMap<object, Describe>();

export interface ThemeProviderProps {
  /** A whole theme, or changes to the one around it. Keep it the same object until it changes. */
  theme: Partial<Theme>;
  /** The widgets among them, at any depth, are drawn in it. */
  children?: ReactNode;
}

/** Gives its look, direction and words to the widgets inside. They follow when it changes. */
export function ThemeProvider({ theme, children }: ThemeProviderProps): ReactNode {
  const outer = useContext(ThemeContext);
  const value = useMemo(() => ({ ...outer, ...theme }), [outer, theme]);
  return createElement(ThemeContext, { value }, children);
}

/** What the providers around the component say: their themes, merged. */
export const useTheme = (): Partial<Theme> | undefined => useContext(ThemeContext);

const isText = (child: unknown): boolean => typeof child === 'string' || typeof child === 'number';

/** Reads the props of one widget. Each piece of React content in them becomes a slot. */
class Reader {
  readonly slots: ReactElement[] = [];

  constructor(private readonly theme: Partial<Theme> | undefined) {}

  private slot(content: unknown, key: string) {
    this.slots.push(createElement('slot', { key }, content as ReactNode));
    return markFor(this.slots.length - 1);
  }

  /** A widget may add to the elements that it is given as options, as a dialog does to its actions. */
  private element(element: ReactElement<Props>, path: string): unknown {
    const { type, props, key } = element;
    const describe = describers.get(type as object);
    if (props.ref || !(describe || type === Node))
      return { ...this.slot(element, path), key: key ?? undefined };
    const options = { ...this.options(props, path, Boolean(describe)), key: key ?? undefined };
    return describe ? describe(options as never) : options;
  }

  private value(value: unknown, path: string): unknown {
    if (Array.isArray(value))
      return value.map((item, at) =>
        this.value(item, `${path}.${item?.key == null ? at : `$${item.key}`}`),
      );
    if (isValidElement<Props>(value)) {
      const { type, props } = value;
      return type === Fragment
        ? this.value([props.children].flat(9), path)
        : this.element(value, path);
    }
    // Such as a page of tabs, or a row of a table.
    const mayHoldElements =
      isRecord(value) && !('world' in value) && ('children' in value || 'cells' in value);
    return mayHoldElements ? this.options(value, path, false) : value;
  }

  options({ children, ref, ...rest }: Props, path: string, isWidget: boolean): Props {
    const options: Props = {};
    for (const name in rest) options[name] = this.value(rest[name], `${path}.${name}`);
    if (isWidget && 'actions' in options) options.actions = [options.actions].flat(9);
    if (isWidget && this.theme) options.theme = { ...this.theme, ...(rest.theme as object) };
    if (children === undefined) return options;
    const list: unknown[] = [children].flat(9);
    if (!isWidget && list.some((child) => isRecord(child) && !('$$typeof' in child)))
      options.children = children;
    else if (path.startsWith('.item'))
      options.children = this.value(list, path); // a list copies it
    else if (isWidget && list.some(isText)) this.text(options, children as ReactNode, path);
    else if (list.some(Boolean)) options.children = [this.slot(children, path)];
    return options;
  }

  private text(options: Props, children: ReactNode, path: string): void {
    const parts = Children.toArray(children);
    const others = parts.filter((part) => !isText(part));
    options.text = parts.filter(isText).join('');
    if (others.length) options.children = [this.slot(others, path)];
  }
}

/**
 * Makes a component of any function that gives a description, as the widgets do. Its props are the
 * function's options, and its React children go wherever the function puts `children`.
 */
export function widgetComponent<Options>(
  describe: (options: Options) => NodeDescription,
  name: string = describe.name,
): FC<PropsOf<NonNullable<Options>>> {
  function Widget(props: Props): ReactNode {
    const reader = new Reader(useTheme());
    const description = describe(reader.options(props, '', true) as Options);
    const hasHandler = Boolean(props.onChange ?? (props.on as Props | undefined)?.valueChanged);
    return createElement('widget', { description, hasHandler, ref: props.ref }, reader.slots);
  }
  Widget.displayName = name;
  describers.set(Widget, describe);
  return Widget as never;
}
