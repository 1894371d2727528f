/** The pieces that give the widgets one look. */
import type { Color, NodeDescription, NodeProperties } from '../index.js';
import { place } from './placement.js';
import type { Theme } from './theme.js';

export const clear = '#0000';

type TextFields = NonNullable<NodeProperties['text']>;
type ShapeFields = NonNullable<NodeProperties['roundedRect']>;

export const lettering = (theme: Theme, text: string, more?: TextFields): TextFields => ({
  text,
  font: theme.font,
  fontSize: theme.fontSize,
  color: theme.text,
  alignment: 'middleLeft',
  raycastTarget: false,
  ...more,
});

/** A shape that leaves pointers to the control that it is on. */
export const ornament = (color: Color, cornerRadius: number, more?: ShapeFields): ShapeFields => ({
  color,
  cornerRadius,
  raycastTarget: false,
  ...more,
});

/** A raised surface. */
export const sheet = (theme: Theme, cornerRadius: number): ShapeFields => ({
  color: theme.surface,
  cornerRadius,
  borderWidth: 1,
  borderColor: theme.border,
  shadowColor: theme.shadow,
  shadowOffset: [0, -6],
  shadowBlur: 18,
});

/** A tint can only darken. This layer on top can also lighten a control, and fade its text. */
export const stateLayer = (cornerRadius: number): NodeDescription => ({
  name: 'State',
  ...place('stretch'),
  layoutElement: { ignoreLayout: true },
  roundedRect: ornament('#fff', cornerRadius),
});

/** The outlined box of a dropdown or input field, from `start` of the way across. */
export const fieldBox = (
  theme: Theme,
  start: number,
  children: NodeDescription[],
): NodeDescription => ({
  name: 'Field',
  ...place('stretch'),
  anchorMin: [start, 0],
  roundedRect: ornament(theme.control, theme.radius, {
    borderWidth: 1,
    borderColor: theme.outline,
  }),
  children: [...children, stateLayer(theme.radius)],
});

/** The fields that make a control show its state in the `stateLayer` at that path. */
export const states = (theme: Theme, targetGraphic: string, disabled = false) => ({
  targetGraphic,
  interactable: !disabled,
  focusColor: theme.accent,
  colors: {
    normalColor: clear,
    highlightedColor: theme.hover,
    pressedColor: theme.pressed,
    selectedColor: theme.hover,
    disabledColor: theme.disabled,
  },
});

/** A line of an icon, which so needs neither an image nor a glyph. */
export const stroke = (
  color: Color,
  x: number,
  length: number,
  rotation: number,
): NodeDescription => ({
  anchoredPosition: [x, 0],
  sizeDelta: [length, 2],
  rotation,
  roundedRect: ornament(color, 1),
});

/** A group whose children keep their preferred sizes. */
export const packed = { childForceExpandWidth: false, childForceExpandHeight: false } as const;

/** The top of a slider or progress bar: its name at the left and its value at the right. */
export const captionHeight = (theme: Theme): number => Math.ceil(theme.fontSize * 1.4);

export const caption = (theme: Theme, text: string, value: string): NodeDescription[] => {
  const line = place('stretchTop', { height: captionHeight(theme) });
  return [
    { name: 'Label', ...line, text: lettering(theme, text) },
    {
      name: 'Value',
      ...line,
      text: lettering(theme, value, { alignment: 'middleRight', color: theme.mutedText }),
    },
  ];
};
