import type { NodeDescription, ValueChangedEvent } from '../index.js';
import { aBoolean, aFunction, aString } from './checks.js';
import { directed } from './direction.js';
import { clear, lettering, ornament, packed, stateLayer, states } from './parts.js';
import { place } from './placement.js';
import type { Theme } from './theme.js';
import { type WidgetOptions, widget } from './widget.js';

export interface ToggleOptions {
  /** Shown beside the switch. */
  text?: string;
  /** Whether it starts on. Later: `node.toggle.isOn = true`. */
  value?: boolean;
  /** Later: `node.toggle.interactable = false`. */
  disabled?: boolean;
  /** Called when the user or code flips it. */
  onChange?: (value: boolean, event: ValueChangedEvent) => void;
}

const rules = { text: aString, value: aBoolean, disabled: aBoolean, onChange: aFunction };

const knob = (theme: Theme, isOn: boolean): NodeDescription => ({
  anchoredPosition: [isOn ? 10 : -10, 0],
  roundedRect: { color: isOn ? theme.onAccent : theme.mutedText },
});

const track = (theme: Theme, isOn: boolean): NodeDescription => ({
  name: 'Switch',
  layoutElement: { minWidth: 44, minHeight: 24 },
  roundedRect: ornament(theme.control, 12, { borderWidth: 1, borderColor: theme.outline }),
  children: [
    { name: 'On', ...place('stretch'), roundedRect: ornament(theme.accent, 12) },
    {
      name: 'Knob',
      ...knob(theme, isOn),
      sizeDelta: [16, 16],
      roundedRect: { ...ornament(clear, 8), ...knob(theme, isOn).roundedRect },
    },
    stateLayer(12),
  ],
});

/** A switch, which its text also flips. */
export const toggle = (options: WidgetOptions<ToggleOptions> = {}): NodeDescription =>
  widget<ToggleOptions>('toggle', options, rules, (theme) => {
    const { text = '', value = false, disabled, onChange } = options;
    return directed(theme, {
      layoutElement: { minHeight: options.height ?? theme.controlHeight },
      roundedRect: { color: clear, cornerRadius: theme.radius },
      horizontalLayoutGroup: { ...packed, spacing: text ? 12 : 0, childAlignment: 'middleLeft' },
      toggle: { ...states(theme, 'Switch/State', disabled), isOn: value, graphic: 'Switch/On' },
      accessibility: { role: 'switch' },
      on: {
        valueChanged(event) {
          const goal = directed(theme, knob(theme, event.value));
          event.node.find('Switch/Knob')?.tween(goal, { duration: 0.1 });
          onChange?.(event.value, event);
        },
      },
      children: [
        { name: 'Label', layoutElement: { flexibleWidth: 1 }, text: lettering(theme, text) },
        track(theme, value),
      ],
    });
  });
