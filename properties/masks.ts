import {
  atLeast,
  type Component,
  choice,
  cornerRadius,
  enumeration,
  flag,
  vector2,
  vector4,
} from './declaration.ts';

export const mask: Component = {
  key: 'mask',
  doc: "Shows descendants only where the node's graphic is not fully transparent.",
  dirties: ['bounds', 'paint'],
  properties: {
    showMaskGraphic: flag(true, ['order'], 'Whether the graphic itself is drawn too.'),
    mode: choice(
      enumeration('MaskMode', 'stencil', 'alpha'),
      'stencil',
      ['bounds', 'paint', 'order'],
      "stencil cuts with a hard edge. alpha fades descendants by the graphic's alpha.",
    ),
    invert: flag(false, ['bounds', 'paint', 'order'], 'Shows descendants only outside the shape.'),
  },
};

export const rectMask2D: Component = {
  key: 'rectMask2D',
  doc: "Clips descendants to the node's rectangle, like overflow: hidden. It costs no draw call.",
  properties: {
    padding: vector4(
      [0, 0, 0, 0],
      ['bounds', 'paint'],
      'Shrinks the visible area: left, bottom, right, top.',
    ),
    softness: {
      ...vector2([0, 0], ['paint'], 'Fades each edge over half this distance, per axis.'),
      clamp: atLeast(0),
    },
    cornerRadius: cornerRadius(['paint']),
  },
};
