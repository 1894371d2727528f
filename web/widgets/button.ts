import type { EventOf } from '../index.js';
import { aBoolean, aFunction, aLength, aString, oneOf } from './checks.js';
import { directed } from './direction.js';
import {
  clear,
  iconOf,
  lettering,
  packed,
  rowHeight,
  skinned,
  stateLayer,
  states,
} from './parts.js';
import { aSkin, type ImageFields } from './theme.js';
import { defineWidget, type Widget } from './widget.js';

export interface ButtonOptions {
  /** What it says. Later: `setOptions(node, { text: 'Stop' })`. */
  text?: string;
  /** Before the text: a sprite's name, or the fields of an `image`. Alone, it needs an `accessibility.label`. */
  icon?: string | ImageFields;
  /** The icon's width and height. @default 20 */
  iconSize?: number;
  /** `primary` is filled with the accent, and `quiet` has no fill. @default "normal" */
  variant?: 'normal' | 'primary' | 'quiet';
  /** Later: `node.button.interactable = false`. */
  disabled?: boolean;
  /** Called on a click, a tap, Enter or Space. A dialog waits for a promise that it returns. */
  onClick?: (event: EventOf<'click'>) => unknown;
}

/** A button as wide as its text, unless it is given a width or a column stretches it. */
export const button: Widget<ButtonOptions> = /* @__PURE__ */ defineWidget<ButtonOptions>(
  'button',
  () => ({
    text: aString,
    icon: aSkin,
    iconSize: aLength,
    variant: oneOf(['normal', 'primary', 'quiet']),
    disabled: aBoolean,
    onClick: aFunction,
  }),
  (options, theme, say) => {
    const { text = '', icon, iconSize = 20, variant = 'normal', disabled, onClick } = options;
    const height = options.height ?? rowHeight(theme);
    const part = ({ normal: 'button', primary: 'primaryButton', quiet: undefined } as const)[
      variant
    ];
    const skin = part && theme.sprites?.[part];
    const spriteState = typeof skin === 'object' ? skin?.spriteState : undefined;
    const color = variant === 'primary' ? { color: theme.onAccent } : {};
    // Within a given width, the text needs the room more than the padding does.
    const side =
      options.width !== undefined ? 4 : icon && !text ? Math.max(height - iconSize, 0) / 2 : 18;
    return directed(theme, {
      size: { height },
      layoutElement: { minHeight: height, minWidth: theme.minTargetSize || undefined },
      ...skinned(theme, part, {
        color: { normal: theme.control, primary: theme.accent, quiet: clear }[variant],
        cornerRadius: theme.radius,
        borderWidth: variant === 'normal' ? 1 : 0,
        borderColor: theme.outline,
      }),
      horizontalLayoutGroup: {
        ...packed,
        spacing: icon && text ? 8 : 0,
        padding: { left: side, right: side },
        childAlignment: 'middleCenter',
      },
      button: {
        ...states(theme, 'State', disabled, part),
        ...(spriteState && { transition: 'spriteSwap', targetGraphic: '.', spriteState }),
      },
      on: { click: onClick },
      children: [
        ...(icon ? [iconOf(icon, iconSize)] : []),
        {
          name: 'Label',
          text: lettering(theme, say(text), { ...color, alignment: 'middleCenter' }, 'button'),
        },
        { ...stateLayer(theme, theme.radius, part), active: !spriteState },
      ],
    });
  },
);
