import {
  atLeast,
  type Component,
  choice,
  type Dirt,
  enumeration,
  flag,
  integer,
  number,
  reference,
  request,
  unit,
  vector2,
} from './declaration.ts';

const syncs: Dirt[] = ['control'];

const visibility = choice(
  enumeration('ScrollbarVisibility', 'permanent', 'autoHide', 'autoHideAndExpandViewport'),
  'permanent',
  syncs,
  'Whether the bar hides while the content fits, and whether the viewport then takes its room.',
);

const spacing = number(0, syncs, 'The gap between that bar and a viewport that makes room for it.');

export const scrollRect: Component = {
  key: 'scrollRect',
  doc: 'A scroll view. It moves its content by drag, wheel, keys and scrollbar, and sends valueChanged. Add a mask to clip the content.',
  computed: 'ScrollRectComputed',
  state: ['TnScrollState state'],
  properties: {
    content: reference(syncs, 'The node that moves.'),
    viewport: reference(
      syncs,
      'The node whose rectangle is the visible area. By default, this one.',
    ),
    horizontal: flag(true, syncs, 'Whether it scrolls sideways.'),
    vertical: flag(true, syncs, 'Whether it scrolls up and down.'),
    movementType: choice(
      enumeration('MovementType', 'unrestricted', 'elastic', 'clamped'),
      'elastic',
      syncs,
      "At the content's ends, it keeps going, springs back or stops.",
    ),
    elasticity: {
      ...number(0.1, [], 'Roughly how many seconds it takes to spring back.'),
      clamp: atLeast(0),
    },
    inertia: flag(true, [], 'Whether it coasts after a drag.'),
    decelerationRate: {
      ...number(0.135, [], 'The fraction of its speed that is left after coasting for a second.'),
      clamp: unit,
    },
    scrollSensitivity: number(
      1,
      [],
      "Units scrolled for each notch of ui.input.wheel. A real wheel scrolls at the page's speed.",
    ),
    horizontalScrollbar: reference(syncs, 'The node with the horizontal scrollbar.'),
    verticalScrollbar: reference(syncs, 'The node with the vertical scrollbar.'),
    horizontalScrollbarVisibility: visibility,
    verticalScrollbarVisibility: visibility,
    horizontalScrollbarSpacing: spacing,
    verticalScrollbarSpacing: spacing,
    snap: choice(
      enumeration('SnapMode', 'none', 'children', 'pages'),
      'none',
      [],
      "Comes to rest on a child of the content, or on a multiple of the view's size.",
    ),
    snapAlignment: {
      ...number(0, [], "Where a child rests: 0 at the view's start, 1 at its end."),
      clamp: unit,
    },
    anchoring: flag(
      true,
      syncs,
      "Keeps the visible part still when content above it changes, like CSS's overflow-anchor.",
    ),
    reachThreshold: {
      ...number(
        0.5,
        syncs,
        'How near an end it sends startReached or endReached, in lengths of the view.',
      ),
      clamp: atLeast(0),
    },
    zoomRange: {
      ...vector2([1, 1], syncs, 'The least and greatest scale that a pinch gives the content.'),
      range: [0.001, 1000],
    },
    zoom: request(
      number(1, syncs, "The content's scale. Setting it zooms about the view's centre."),
    ),
    velocity: request(vector2([0, 0], syncs, 'Its scrolling speed, in units a second.')),
    scrollOffset: request(vector2([0, 0], syncs, "Units scrolled from the content's top-left.")),
    normalizedPosition: request(
      vector2(
        [0, 0],
        syncs,
        'The scroll position, from [0, 0] at the bottom-left to [1, 1] at the top-right.',
      ),
    ),
    horizontalNormalizedPosition: request(number(0, syncs, '0 at the left, 1 at the right.')),
    verticalNormalizedPosition: request(number(0, syncs, '0 at the bottom, 1 at the top.')),
  },
};

export const recycledList: Component = {
  key: 'recycledList',
  doc: "A virtual list, for a scrollRect's content. It has nodes only for the visible items, and sends bindItem to fill each in.",
  computed: 'RecycledListComputed',
  state: ['TnListState state'],
  properties: {
    template: reference(syncs, 'An inactive node that is copied to make each item.'),
    count: { ...integer(0, syncs, 'How many items there are.'), range: [0, 1e7] },
    itemSize: {
      ...number(
        40,
        syncs,
        'The estimated height of a row, or its width if horizontal, until it has been measured.',
      ),
      range: [1, 1e5],
    },
    spacing: { ...number(0, syncs, 'The gap between items.'), range: [0, 1e5] },
    columns: { ...integer(1, syncs, 'How many items share a row.'), range: [1, 1000] },
    rightToLeft: flag(false, syncs, 'In a vertical list, the columns run from the right.'),
    horizontal: flag(false, syncs, 'Rows follow one another from left to right.'),
    stickToBottom: flag(false, syncs, 'Starts at the end, and stays there until scrolled away.'),
  },
};
