import type { EventOf, NodeDescription } from '../index.js';
import { aBoolean, aFunction, aString, oneOf } from './checks.js';
import { directed } from './direction.js';
import { clear, lettering, packed, stateLayer, states } from './parts.js';
import { type WidgetOptions, widget } from './widget.js';

export interface ButtonOptions {
  /** What it says. Later: `node.find('Label').text.text = 'Stop'`. */
  text?: string;
  /** `primary` is filled with the accent, and `quiet` has no fill. @default "normal" */
  variant?: 'normal' | 'primary' | 'quiet';
  /** Later: `node.button.interactable = false`. */
  disabled?: boolean;
  /** Called on a click, a tap, Enter or Space. */
  onClick?: (event: EventOf<'click'>) => void;
}

const rules = {
  text: aString,
  variant: oneOf(['normal', 'primary', 'quiet']),
  disabled: aBoolean,
  onClick: aFunction,
};

/** A button as wide as its text, unless it is given a width or a column stretches it. */
export const button = (options: WidgetOptions<ButtonOptions> = {}): NodeDescription =>
  widget<ButtonOptions>('button', options, rules, (theme) => {
    const { text = '', variant = 'normal', disabled, onClick } = options;
    const height = options.height ?? theme.controlHeight;
    const color = variant === 'primary' ? theme.onAccent : theme.text;
    return directed(theme, {
      size: { height },
      layoutElement: { minHeight: height },
      roundedRect: {
        color: { normal: theme.control, primary: theme.accent, quiet: clear }[variant],
        cornerRadius: theme.radius,
        borderWidth: variant === 'normal' ? 1 : 0,
        borderColor: theme.outline,
      },
      horizontalLayoutGroup: {
        ...packed,
        padding: { left: 18, right: 18 },
        childAlignment: 'middleCenter',
      },
      button: states(theme, 'State', disabled),
      on: { click: onClick },
      children: [
        { name: 'Label', text: lettering(theme, text, { color, alignment: 'middleCenter' }) },
        stateLayer(theme.radius),
      ],
    });
  });
