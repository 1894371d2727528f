import {
  atLeast,
  type Component,
  choice,
  color,
  cornerRadius,
  type Dirt,
  enumeration,
  flag,
  integer,
  number,
  type Properties,
  unit,
  vector2,
  vector4,
} from './declaration.ts';

const resizes: Dirt[] = ['mesh', 'measure'];
const reshapes: Dirt[] = ['mesh', 'bounds'];

/** Every component of the graphic family starts with these. */
export const graphicProperties: Properties = {
  color: color(
    [1, 1, 1, 1],
    ['color'],
    'The colour. It tints a sprite, so white leaves one unchanged.',
  ),
  raycastPadding: vector4(
    [0, 0, 0, 0],
    ['bounds'],
    'Shrinks the area that pointers hit: left, bottom, right, top. Negative values enlarge it.',
  ),
  raycastTarget: flag(
    true,
    ['bounds'],
    'False lets pointers through the graphic, like pointer-events: none.',
  ),
  maskable: flag(
    true,
    ['bounds', 'paint', 'order'],
    "Whether its ancestors' masks clip the graphic.",
  ),
};

/** What controls put on a graphic. The tint is stored as 1 minus itself, so that zeros mean none. */
export const graphicState = ['float tint_complement[4]', 'float fade_loss'];

export const image: Component = {
  key: 'image',
  doc: 'Draws a sprite, or a plain rectangle without one.',
  family: 'graphic',
  computed: 'NativeSized',
  state: ['struct TnSprite *override_sprite, *raster', 'struct TnPicture *picture'],
  properties: {
    sprite: { type: 'sprite', dirties: resizes, doc: "The name of one of the scene's sprites." },
    src: {
      type: 'string',
      dirties: resizes,
      doc: 'The URL of a picture to load. The sprite shows until it arrives.',
    },
    type: choice(
      enumeration('ImageType', 'simple', 'sliced', 'tiled', 'filled'),
      'simple',
      resizes,
      'simple stretches the sprite, sliced keeps its border unstretched, tiled repeats it, and filled shows only fillAmount of it.',
    ),
    preserveAspect: flag(
      false,
      ['mesh'],
      "Keeps the sprite's aspect ratio, when simple or filled.",
    ),
    objectFit: choice(
      enumeration('ObjectFit', 'fill', 'contain', 'cover'),
      'fill',
      ['mesh'],
      "As CSS's object-fit, when simple or filled. contain is the same as preserveAspect.",
    ),
    fillCenter: flag(true, ['mesh'], 'Draws the middle part, when sliced or tiled.'),
    pixelsPerUnitMultiplier: {
      ...number(1, ['mesh'], 'Makes borders and tiles this many times smaller.'),
      clamp: atLeast(0.01),
    },
    fillMethod: choice(
      enumeration('FillMethod', 'horizontal', 'vertical', 'radial90', 'radial180', 'radial360'),
      'radial360',
      ['mesh'],
      'Whether a filled image grows in a line, or sweeps through 90, 180 or 360 degrees.',
    ),
    fillOrigin: {
      ...integer(
        0,
        ['mesh'],
        'Where the fill starts, counted from 0. horizontal: left, right. vertical: bottom, top. radial90: the corners, clockwise from bottom-left. radial180: bottom, left, top, right. radial360: bottom, right, top, left.',
      ),
      range: [0, 3],
    },
    fillClockwise: flag(true, ['mesh'], 'The direction of a radial fill.'),
    alphaHitTestMinimumThreshold: {
      ...number(0, [], 'Pointers miss the parts of the sprite whose alpha is below this.'),
      clamp: unit,
    },
    fillAmount: {
      ...number(1, ['mesh'], 'How much of a filled image shows, from 0 to 1.'),
      clamp: unit,
    },
  },
};

export const rawImage: Component = {
  key: 'rawImage',
  doc: 'Draws an image file, canvas or video, or part of one.',
  family: 'graphic',
  computed: 'NativeSized',
  properties: {
    texture: {
      type: 'texture',
      dirties: ['mesh'],
      doc: "A sprite's name, which shows its whole file. In code, also an image, bitmap, canvas or video.",
    },
    uvRect: vector4([0, 0, 1, 1], ['mesh'], 'The part to show: x, y, width, height, from 0 to 1.'),
  },
};

export const roundedRect: Component = {
  key: 'roundedRect',
  doc: 'Draws an antialiased rounded rectangle with no sprite.',
  family: 'graphic',
  properties: {
    cornerRadius: cornerRadius(['mesh']),
    borderWidth: {
      ...number(0, ['mesh'], 'The width of the border, which lies inside the edge.'),
      clamp: atLeast(0),
    },
    borderColor: color([0, 0, 0, 1], ['mesh'], 'The colour of the border.'),
    gradient: flag(false, ['mesh'], 'Blends the fill from color to gradientColor.'),
    gradientColor: color([0, 0, 0, 1], ['mesh'], 'The colour at the end of the gradient.'),
    gradientAngle: number(
      270,
      ['mesh'],
      'The direction of the gradient, in degrees counter-clockwise from the right. 270 runs downwards.',
    ),
    shadowColor: color(
      [0, 0, 0, 0],
      reshapes,
      'The colour of the soft shadow, which lies outside the shape.',
    ),
    shadowOffset: vector2([0, 0], reshapes, 'How far the shadow is moved.'),
    shadowBlur: {
      ...number(0, reshapes, 'How far the shadow fades to either side of its edge.'),
      clamp: atLeast(0),
    },
    shadowSpread: number(0, reshapes, 'How much larger the shadow is on every side.'),
  },
};
