import type { NodeDescription, UINode, ValueChangedEvent } from '../index.js';
import {
  aCount,
  aFunction,
  anObject,
  arrayOf,
  aString,
  checkOptions,
  checkValue,
  rule,
} from './checks.js';
import { column } from './containers.js';
import { directed } from './direction.js';
import { clear, lettering, ornament, packed, stateLayer, states } from './parts.js';
import { place } from './placement.js';
import type { Theme } from './theme.js';
import { inGroup, partOf, someNodes, type WidgetOptions, widget } from './widget.js';

export interface Page {
  /** What its tab says. */
  text: string;
  /** Laid out in a column. */
  children?: readonly NodeDescription[];
}

export interface TabsOptions {
  /** One for each tab. */
  pages?: readonly Page[];
  /** The index of the page that shows first. Later: `showTab(node, 1)`. @default 0 */
  value?: number;
  /** Called with the index when another page shows. */
  onChange?: (index: number, event: ValueChangedEvent) => void;
}

const rules = {
  pages: arrayOf('{ text, children }', anObject),
  value: aCount,
  onChange: aFunction,
};

const anIndexBelow = (count: number) =>
  rule(
    `the index of one of the ${count} pages`,
    (index) => aCount.accepts(index) && Number(index) < count,
  );

function tab(theme: Theme, text: string, index: number, options: TabsOptions): NodeDescription {
  const isFirstShown = index === (options.value ?? 0);
  const color = (isOn: boolean) => (isOn ? theme.text : theme.mutedText);
  const valueChanged = (event: ValueChangedEvent) => {
    const page = event.node.find(`../../Pages/[${index}]`);
    // A toggle that its group keeps on says so again at every click.
    if (!page || page.active === event.value) return;
    page.active = event.value;
    event.node.find('Label')?.set({ text: { color: color(event.value) } });
    if (event.value) options.onChange?.(index, event);
  };
  return {
    name: 'Tab',
    layoutElement: { minHeight: theme.controlHeight, flexibleWidth: 1 },
    roundedRect: { color: clear, cornerRadius: theme.radius / 2 },
    horizontalLayoutGroup: {
      ...packed,
      padding: { left: 12, right: 12 },
      childAlignment: 'middleCenter',
    },
    toggle: { ...states(theme, 'State'), isOn: isFirstShown, group: '..', graphic: 'Mark' },
    on: { valueChanged },
    children: [
      { name: 'Label', text: lettering(theme, text, { color: color(isFirstShown) }) },
      {
        ...stateLayer(0),
        roundedRect: ornament('#fff', 0, { cornerRadius: [theme.radius, theme.radius, 0, 0] }),
      },
      underline('Mark', theme.accent, 2),
    ],
  };
}

const underline = (name: string, color: Theme['accent'], height: number): NodeDescription => ({
  name,
  ...place('stretchBottom', { height }),
  layoutElement: { ignoreLayout: true },
  roundedRect: ornament(color, 0),
});

/** A bar of tabs over the page of the chosen one. */
export const tabs = (options: WidgetOptions<TabsOptions> = {}): NodeDescription =>
  widget<TabsOptions>('tabs', options, rules, (theme) => {
    const { pages = [], value = 0 } = options;
    for (const page of pages)
      checkOptions('tabs: a page', page, { text: aString, children: someNodes });
    if (value) checkValue('tabs: value', value, anIndexBelow(pages.length));
    const bar: NodeDescription = {
      name: 'Bar',
      toggleGroup: {},
      horizontalLayoutGroup: packed,
      children: [
        underline('Line', theme.border, 1),
        ...pages.map(({ text }, index) => tab(theme, text, index, options)),
      ],
    };
    const bodies = pages.map(({ children }, index) =>
      column({ name: 'Page', theme, active: index === value, grow: 1, children }),
    );
    return {
      verticalLayoutGroup: { spacing: 16, childForceExpandHeight: false },
      children: [
        directed(theme, bar),
        inGroup(column({ name: 'Pages', theme, grow: 1, children: bodies })),
      ],
    };
  });

/** Shows the page at that index. */
export function showTab(node: UINode, index: number): void {
  const buttons = partOf(node, 'Bar', 'set of tabs').children.filter((child) => child.toggle);
  checkValue('showTab: the index', index, anIndexBelow(buttons.length));
  buttons[index]?.set({ toggle: { isOn: true } });
}
