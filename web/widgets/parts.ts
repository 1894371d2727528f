/** The pieces that give the widgets one look. */
import type { Color, NodeDescription, NodeProperties } from '../index.js';
import { place } from './placement.js';
import type { ImageFields, Skin, SkinnedPart, TextFields, TextRole, Theme } from './theme.js';

export const clear = '#0000';

type ShapeFields = NonNullable<NodeProperties['roundedRect']>;

/** `more` lies over the theme's body style, and under the style of `role`. */
export const lettering = (
  theme: Theme,
  text: string,
  more?: TextFields,
  role?: TextRole,
): TextFields => ({
  font: theme.font,
  fontSize: theme.fontSize,
  color: theme.text,
  alignment: 'middleLeft',
  raycastTarget: false,
  ...theme.textStyles?.body,
  ...(role === 'muted' && { color: theme.mutedText }),
  ...more,
  ...(role && theme.textStyles?.[role]),
  text,
});

/** The height of a single row that can be pressed. */
export const rowHeight = (theme: Theme): number => target(theme, theme.controlHeight);

export const target = (theme: Theme, size: number): number =>
  Math.max(size, theme.minTargetSize ?? 0);

function imageOf(skin: Skin): ImageFields {
  if (typeof skin === 'string') return { sprite: skin };
  const { spriteState, ...fields } = skin;
  return fields;
}

export const iconOf = (icon: string | ImageFields, size: number): NodeDescription => ({
  name: 'Icon',
  layoutElement: {
    preferredWidth: size,
    preferredHeight: size,
    fixedWidth: true,
    fixedHeight: true,
  },
  image: { preserveAspect: true, raycastTarget: false, ...imageOf(icon) },
});

/** The theme's picture for that part, or else the shape. */
export function skinned(
  theme: Theme,
  part: SkinnedPart | undefined,
  shape: ShapeFields,
): NodeProperties {
  const skin = part && theme.sprites?.[part];
  if (!skin) return { roundedRect: shape };
  return { image: { type: 'sliced', raycastTarget: shape.raycastTarget, ...imageOf(skin) } };
}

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
export const stateLayer = (
  theme: Theme,
  cornerRadius: ShapeFields['cornerRadius'],
  part?: SkinnedPart,
): NodeDescription => ({
  name: 'State',
  ...place('stretch'),
  layoutElement: { ignoreLayout: true },
  ...skinned(theme, part, ornament('#fff', 0, { cornerRadius })),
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
  ...skinned(
    theme,
    'field',
    ornament(theme.control, theme.radius, { borderWidth: 1, borderColor: theme.outline }),
  ),
  children: [...children, stateLayer(theme, theme.radius, 'field')],
});

/** The fields that make a control show its state in the `stateLayer` at that path. */
export function states(theme: Theme, targetGraphic: string, disabled = false, part?: SkinnedPart) {
  // A picture's layer is the same picture, which only a dark tint would show on.
  const shades = { hover: '#00000020', pressed: '#00000050', disabled: '#00000090' };
  const tints = part && theme.sprites?.[part] ? shades : theme;
  return {
    targetGraphic,
    interactable: !disabled,
    focusColor: theme.accent,
    colors: {
      normalColor: clear,
      highlightedColor: tints.hover,
      pressedColor: tints.pressed,
      selectedColor: tints.hover,
      disabledColor: tints.disabled,
    },
  };
}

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
