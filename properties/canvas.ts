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
  doc: 'Sets where a root is drawn, and in what order. Every root has one. On another node, it gives that subtree its own order or pixel snapping.',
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
      ...number(100, ['bounds'], 'With screenSpaceCamera, the distance from the camera.'),
      clamp: atLeast(1e-5),
    },
    faceCamera: flag(false, ['bounds'], 'With worldSpace, turns the canvas to face the camera.'),
    ignoreReversedGraphics: flag(
      true,
      ['bounds'],
      'On a root, makes pointers miss graphics that are seen from behind.',
    ),
    additionalShaderChannels: {
      ...integer(
        3,
        ['paint'],
        'On a root, which extra vertex data materials receive: 1 for uv1, 2 for uv2, 3 for both.',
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
      "Draws this subtree by its own sortingOrder, like z-index, and outside its ancestors' masks.",
    ),
    sortingLayerID: integer(
      0,
      ['order'],
      'Canvases with a higher number are drawn on top. It counts before sortingOrder.',
    ),
    sortingOrder: {
      ...integer(
        0,
        ['order'],
        'Among canvases with the same sortingLayerID, a higher order is drawn on top.',
      ),
      range: [-32768, 32767],
    },
  },
};

export const canvasScaler: Component = {
  key: 'canvasScaler',
  doc: 'Scales the whole UI, by setting the size of a unit. It works only on a root.',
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
      "Whether a unit is a number of device pixels, follows the display's size, is a physical length, or is a number of CSS pixels.",
    ),
    scaleFactor: {
      ...number(1, ['scaler'], 'Pixels per unit, in the two constant pixel modes.'),
      clamp: atLeast(0.01),
    },
    referencePixelsPerUnit: {
      ...number(
        100,
        ['scaler'],
        'A sprite whose pixelsPerUnit equals this shows at one pixel per unit.',
      ),
      range: atLeast(1e-5),
    },
    referenceResolution: {
      ...vector2(
        [800, 600],
        ['scaler'],
        'With scaleWithScreenSize, the size in units that the scene was designed for.',
      ),
      clamp: atLeast(1e-5),
    },
    screenMatchMode: choice(
      enumeration('ScreenMatchMode', 'matchWidthOrHeight', 'expand', 'shrink'),
      'matchWidthOrHeight',
      ['scaler'],
      'For a display of another shape: expand keeps all of referenceResolution visible, shrink crops it, and matchWidthOrHeight uses that field.',
    ),
    matchWidthOrHeight: {
      ...number(
        0,
        ['scaler'],
        "0 scales with the display's width, 1 with its height, and a value between blends the two.",
      ),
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
      ...number(1, ['scaler'], 'With worldSpace, the resolution of text, in pixels per unit.'),
      clamp: atLeast(0.01),
    },
  },
};

export const canvasGroup: Component = {
  key: 'canvasGroup',
  doc: 'Fades or disables a whole subtree, at no cost in meshes or draw calls.',
  properties: {
    alpha: {
      ...number(
        1,
        ['pose'],
        'The opacity of every graphic in the subtree. Add a layer to fade them as one picture.',
      ),
      clamp: unit,
    },
    interactable: flag(true, ['controls'], 'False disables every control in the subtree.'),
    blocksRaycasts: flag(
      true,
      [],
      'False lets pointers through the subtree, like pointer-events: none.',
    ),
    ignoreParentGroups: flag(
      false,
      ['paint', 'controls'],
      'Ignores the canvasGroups of its ancestors.',
    ),
  },
};

export const canvasRenderer: Component = {
  key: 'canvasRenderer',
  doc: "Tints or hides the node's graphic without rebuilding its mesh.",
  properties: {
    color: color([1, 1, 1, 1], ['paint'], 'Tints the graphic and its effects.'),
    blend: choice(
      enumeration('BlendMode', 'normal', 'add', 'multiply', 'screen'),
      'normal',
      ['paint'],
      "How the graphic, or the node's layer, is mixed with what lies under it.",
    ),
    cull: flag(false, ['paint'], 'Hides the graphic. It still takes part in layout.'),
    cullTransparentMesh: flag(true, ['paint'], 'Skips the graphic while its alpha is 0.'),
  },
};
