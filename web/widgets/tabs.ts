import type { NodeDescription, NodeEvent, UINode, ValueChangedEvent } from '../index.js';
import {
  aCount,
  aFunction,
  anObject,
  arrayOf,
  aString,
  checkOptions,
  checkValue,
  rule,
  standingIn,
} from './checks.js';
import { column } from './containers.js';
import { directed } from './direction.js';
import {
  clear,
  lettering,
  ornament,
  packed,
  rowHeight,
  skinned,
  stateLayer,
  states,
} from './parts.js';
import { place } from './placement.js';
import { type Theme, themeOf } from './theme.js';
import { type Children, defineWidget, partOf, someNodes, type Widget } from './widget.js';

export interface Page {
  /** What its tab says. */
  text: string;
  /** Identifies the page for `update`. */
  key?: string | number;
  /** Laid out in a column. */
  children?: Children;
}

export interface TabsOptions {
  /** One for each tab. */
  pages?: readonly Page[];
  /** The index of the page that shows first. Later: `showTab(node, 1)`. @default 0 */
  value?: number;
  /** Called with the index when another page shows. */
  onChange?: (index: number, event: ValueChangedEvent) => void;
}

const rules = () => ({
  pages: standingIn(arrayOf('{ text, children }', anObject), (pages: Page[]) =>
    pages.map(({ text }) => ({ text })),
  ),
  value: aCount,
  onChange: aFunction,
});

const anIndexBelow = (count: number) =>
  rule(
    `the index of one of the ${count} pages`,
    (index) => aCount.accepts(index) && Number(index) < count,
  );

const tabsIn = (bar: UINode | null) => bar?.children.filter((child) => child.toggle) ?? [];

const tabText = (theme: Theme, text: string, isOn: boolean) =>
  lettering(theme, text, isOn ? {} : { color: theme.mutedText }, 'button');

/** Shows or hides the tab's page, and says whether that changed anything. */
function follow(tab: UINode, index: number): boolean {
  const [top, page] = [tab.find('../..'), tab.find(`../../Pages/[${index}]`)];
  if (!top || !page) return false;
  const { isOn } = tab.toggle;
  tab.find('Label')?.set({ text: { color: tabText(themeOf(top), '', isOn).color } });
  const hasChanged = page.active !== isOn;
  page.active = isOn;
  return hasChanged;
}

function followAll({ node }: NodeEvent): void {
  const all = tabsIn(node.find('Bar'));
  if (!all.some((each) => each.toggle.isOn)) all[0]?.set({ toggle: { isOn: true } });
  for (const [index, each] of all.entries()) if (!each.destroyed) follow(each, index);
}

function tab(
  theme: Theme,
  text: string,
  index: number,
  { value, onChange }: TabsOptions,
): NodeDescription {
  const isFirstShown = index === (value ?? 0);
  const valueChanged = (event: ValueChangedEvent) => {
    // A toggle that its group keeps on says so again at every click.
    if (follow(event.node, index) && event.value) onChange?.(index, event);
  };
  const label = { name: 'Label', keep: ['text.color'], text: tabText(theme, text, isFirstShown) };
  const { radius } = theme;
  const state = stateLayer(theme, [radius, radius, 0, 0], 'tab');
  const mark = underline('Mark', theme.accent, 2);
  const picture = skinned(theme, 'activeTab', { raycastTarget: false }).image;
  return {
    name: 'Tab',
    layoutElement: {
      minHeight: rowHeight(theme),
      minWidth: theme.minTargetSize || undefined,
      flexibleWidth: 1,
    },
    ...skinned(theme, 'tab', { color: clear, cornerRadius: radius / 2 }),
    horizontalLayoutGroup: {
      ...packed,
      padding: { left: 12, right: 12 },
      childAlignment: 'middleCenter',
    },
    toggle: {
      ...states(theme, 'State', false, 'tab'),
      isOn: value === undefined ? undefined : isFirstShown,
      group: '..',
      graphic: 'Mark',
    },
    on: { valueChanged },
    children: [
      picture
        ? { name: 'Mark', ...place('stretch'), layoutElement: mark.layoutElement, image: picture }
        : mark,
      label,
      state,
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
export const tabs: Widget<TabsOptions> = /* @__PURE__ */ defineWidget<TabsOptions>(
  'tabs',
  rules,
  (options, theme, say) => {
    const { pages = [], value = 0 } = options;
    for (const page of pages)
      checkOptions(
        'tabs: a page',
        page,
        { text: aString, children: someNodes },
        (key) => key === 'key',
      );
    if (value) checkValue('tabs: value', value, anIndexBelow(pages.length));
    const bar: NodeDescription = {
      name: 'Bar',
      toggleGroup: {},
      horizontalLayoutGroup: packed,
      children: [
        underline('Line', theme.border, 1),
        ...pages.map(({ text, key }, index) => ({
          ...tab(theme, say(text ?? ''), index, options),
          key,
        })),
      ],
    };
    const bodies = pages.map(({ children, key }, index) =>
      column({
        name: 'Page',
        key,
        keep: ['active'],
        theme,
        active: index === value,
        grow: 1,
        children,
      }),
    );
    return {
      // A new function each time, so that any update is followed by `ready`.
      on: { ready: (event) => followAll(event), itemBound: followAll },
      verticalLayoutGroup: { spacing: 16, childForceExpandHeight: false },
      children: [directed(theme, bar), column({ name: 'Pages', theme, grow: 1, children: bodies })],
    };
  },
);

/** Shows the page at that index. */
export function showTab(node: UINode, index: number): void {
  const buttons = tabsIn(partOf(node, 'Bar', 'set of tabs'));
  checkValue('showTab: the index', index, anIndexBelow(buttons.length));
  buttons[index]?.set({ toggle: { isOn: true } });
}
