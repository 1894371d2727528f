import type { NodeDescription, ValueChangedEvent } from '../index.js';
import { aBoolean, aCount, aFunction, arrayOf, aString } from './checks.js';
import { directed } from './direction.js';
import { merge } from './merge.js';
import {
  clear,
  fieldBox,
  lettering,
  ornament,
  rowHeight,
  sheet,
  skinned,
  stateLayer,
  states,
  stroke,
} from './parts.js';
import { place } from './placement.js';
import { contentPath, scrollFrame } from './scroll-frame.js';
import type { Theme } from './theme.js';
import { defineWidget, type Widget } from './widget.js';

export interface DropdownOptions {
  /** Shown to the left of the field. */
  text?: string;
  /** What can be chosen. Later: `node.dropdown.options = [...]`. */
  options?: readonly string[];
  /** The index of the chosen option. Later: `node.dropdown.value = 2`. @default 0 */
  value?: number;
  /** Later: `node.dropdown.interactable = false`. */
  disabled?: boolean;
  /** Called with the index when the user or code chooses another option. */
  onChange?: (index: number, event: ValueChangedEvent) => void;
}

const rules = () => ({
  text: aString,
  options: arrayOf('strings', aString),
  value: aCount,
  disabled: aBoolean,
  onChange: aFunction,
});

/** Half a row shows that there are more. */
const visibleRows = 6.5;
const inset = 5;

const field = (theme: Theme, start: number): NodeDescription =>
  fieldBox(theme, start, [
    { name: 'Value', ...place('stretch', { margin: { left: 14, right: 34 } }), ...oneLine(theme) },
    {
      name: 'Arrow',
      ...place('right', { width: 12, height: 12, margin: 14 }),
      children: [stroke(theme.mutedText, -2.5, 9, -45), stroke(theme.mutedText, 2.5, 9, 45)],
    },
  ]);

const oneLine = (theme: Theme): NodeDescription => ({
  rectMask2D: {},
  children: [
    {
      name: 'Text',
      ...place('stretch'),
      text: lettering(theme, '', { horizontalOverflow: 'overflow' }),
    },
  ],
});

const option = (theme: Theme): NodeDescription => ({
  name: 'Option',
  ...place('stretchTop', { height: rowHeight(theme), margin: { top: inset } }),
  roundedRect: { color: clear, cornerRadius: theme.radius * 0.75 },
  toggle: { ...states(theme, 'State'), graphic: 'Mark' },
  children: [
    {
      name: 'Mark',
      ...place('left', { width: 3, height: 18 }),
      roundedRect: ornament(theme.accent, 1.5),
    },
    { name: 'Label', ...place('stretch', { margin: { left: 10, right: 4 } }), ...oneLine(theme) },
    stateLayer(theme, theme.radius * 0.75),
  ],
});

function template(theme: Theme, start: number): NodeDescription {
  // The core shrinks the list to its content's height, so the inset has to be part of the content.
  const content: NodeDescription = {
    sizeDelta: [-2 * inset, rowHeight(theme) + 2 * inset],
    children: [directed(theme, option(theme))],
  };
  const frame = scrollFrame(theme, content, { inset: 0, gutter: 0, isBarFocusable: false });
  return merge(
    frame,
    directed(theme, {
      name: 'Template',
      active: false,
      anchorMin: [start, 0],
      anchorMax: [1, 0],
      pivot: [0.5, 1],
      anchoredPosition: [0, -4],
      sizeDelta: [0, rowHeight(theme) * visibleRows],
      ...skinned(theme, 'view', { ...sheet(theme, theme.radius), borderColor: theme.outline }),
    }),
  );
}

/** A field that opens a list to choose from. */
export const dropdown: Widget<DropdownOptions> = /* @__PURE__ */ defineWidget<DropdownOptions>(
  'dropdown',
  rules,
  (options, theme, say) => {
    const { text = '', value, disabled, onChange } = options;
    const start = text ? 0.45 : 0;
    return {
      size: { width: text ? 320 : 200, height: rowHeight(theme) },
      layoutElement: { minHeight: options.height ?? rowHeight(theme) },
      roundedRect: { color: clear, cornerRadius: theme.radius },
      dropdown: {
        ...states(theme, 'Field/State', disabled, 'field'),
        template: 'Template',
        captionText: 'Field/Value/Text',
        itemText: `Template/${contentPath}/Option/Label/Text`,
        options: options.options?.map(say),
        value,
      },
      on: { valueChanged: onChange && ((event) => onChange(event.value as number, event)) },
      children: [
        directed(theme, {
          name: 'Label',
          ...place('stretch'),
          anchorMax: [start, 1],
          text: lettering(theme, say(text)),
        }),
        directed(theme, field(theme, start)),
        template(theme, start),
      ],
    };
  },
);
