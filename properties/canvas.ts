import {
  atLeast,
  type Component,
  choice,
  color,
  enumeration,
  flag,
  integer,
  number,
  unit,
  vector2,
} from './declaration.ts';

export const canvas: Component = {
  key: 'canvas',
  doc: 'Every root has one. On another node it can sort and snap that subtree on its own.',
  state: [
    'double scale_factor',
    'double reference_pixels_per_unit',
    'double host_matrix[16]', // all zeros until the host gives one
    'float distance', // from the camera, as the latest frame sorted it
    'bool is_culled',
    'bool is_in_world', // when the scaler last ran
  ],
  computed: 'CanvasComputed',
  properties: {
    renderMode: choice(
      enumeration('RenderMode', 'screenSpaceOverlay', 'screenSpaceCamera', 'worldSpace'),
      'screenSpaceOverlay',
      ['scaler', 'rect', 'bounds', 'paint', 'order'],
      "Where a root is: over everything, on a plane that fills the camera's view, or in the world.",
    ),
    planeDistance: {
      ...number(100, ['bounds'], 'In camera mode, how far the plane is from the camera.'),
      clamp: atLeast(1e-5),
    },
    faceCamera: flag(false, ['bounds'], 'In world space, keeps the canvas square on to the view.'),
    ignoreReversedGraphics: flag(
      true,
      ['bounds'],
      "On a root, stops graphics from being hit from behind, as GraphicRaycaster's does.",
    ),
    additionalShaderChannels: {
      ...integer(
        3,
        ['paint'],
        "On a root, which of a vertex's channels materials get: 1 for uv1, plus 2 for uv2.",
      ),
      range: [0, 3],
    },
    pixelPerfect: flag(false, ['paint'], 'Moves the edges of unrotated graphics to whole pixels.'),
    overridePixelPerfect: flag(
      false,
      ['paint'],
      'Lets a nested canvas switch off the pixelPerfect that it would inherit.',
    ),
    overrideSorting: flag(
      false,
      ['bounds', 'paint', 'order'],
      "Sorts a nested canvas like a root, and frees it from its ancestors' masks.",
    ),
    sortingLayerID: integer(0, ['order'], 'Canvases of a higher layer are drawn later.'),
    sortingOrder: {
      ...integer(0, ['order'], 'Within a layer, canvases of a higher order are drawn later.'),
      range: [-32768, 32767],
    },
  },
};

export const canvasScaler: Component = {
  key: 'canvasScaler',
  doc: 'Sets how many device pixels a unit covers. It acts on roots only.',
  properties: {
    uiScaleMode: choice(
      enumeration(
        'ScaleMode',
        'constantPixelSize',
        'scaleWithScreenSize',
        'constantPhysicalSize',
        'constantCssPixelSize',
      ),
      'constantPixelSize',
      ['scaler'],
      'What a unit is measured in: device pixels, a share of the display, a length or CSS pixels.',
    ),
    scaleFactor: {
      ...number(1, ['scaler'], 'Pixels per unit, in the two constant pixel modes.'),
      clamp: atLeast(0.01),
    },
    referencePixelsPerUnit: {
      ...number(100, ['scaler'], 'A sprite of this pixelsPerUnit shows one pixel per unit.'),
      range: atLeast(1e-5),
    },
    referenceResolution: {
      ...vector2([800, 600], ['scaler'], 'The display size that the scene was designed for.'),
      clamp: atLeast(1e-5),
    },
    screenMatchMode: choice(
      enumeration('ScreenMatchMode', 'matchWidthOrHeight', 'expand', 'shrink'),
      'matchWidthOrHeight',
      ['scaler'],
      'How to scale for a display of another shape than the reference.',
    ),
    matchWidthOrHeight: {
      ...number(0, ['scaler'], '0 follows the width, 1 the height; between them, a blend.'),
      clamp: unit,
    },
    physicalUnit: choice(
      enumeration('PhysicalUnit', 'centimeters', 'millimeters', 'inches', 'points', 'picas'),
      'points',
      ['scaler'],
      'The length of a unit in constantPhysicalSize.',
    ),
    fallbackScreenDPI: {
      ...number(96, ['scaler'], "Used where the display's DPI is 0."),
      clamp: atLeast(1),
    },
    defaultSpriteDPI: {
      ...number(96, ['scaler'], 'Sprite pixels per inch in constantPhysicalSize.'),
      clamp: atLeast(1),
    },
    dynamicPixelsPerUnit: {
      ...number(1, ['scaler'], 'In world space, the pixels per unit that glyphs are made for.'),
      clamp: atLeast(0.01),
    },
  },
};

export const canvasGroup: Component = {
  key: 'canvasGroup',
  doc: 'Fades each graphic of a subtree, without rebuilding a mesh or breaking a batch.',
  properties: {
    alpha: { ...number(1, ['pose'], 'Multiplied into every graphic below.'), clamp: unit },
    interactable: flag(true, ['controls'], 'Whether controls below respond.'),
    blocksRaycasts: flag(true, [], 'Whether graphics below can be hit.'),
    ignoreParentGroups: flag(
      false,
      ['paint', 'controls'],
      'Stops the groups above from having any effect.',
    ),
  },
};

export const canvasRenderer: Component = {
  key: 'canvasRenderer',
  doc: "Tints or hides the node's graphic without rebuilding its mesh.",
  properties: {
    color: color([1, 1, 1, 1], ['paint'], 'Multiplied into the graphic and its effects.'),
    blend: choice(
      enumeration('BlendMode', 'normal', 'add', 'multiply', 'screen'),
      'normal',
      ['paint'],
      "How the graphic, or the node's layer, is mixed with what lies under it.",
    ),
    cull: flag(false, ['paint'], 'Leaves the graphic undrawn. It still takes part in layout.'),
    cullTransparentMesh: flag(true, ['paint'], 'Skips the graphic while its alpha is 0.'),
  },
};
