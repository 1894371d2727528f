import {
  type Component,
  choice,
  type Dirt,
  enumeration,
  flag,
  integer,
  number,
  type Properties,
  textAnchor,
  vector2,
} from './declaration.ts';

const regroups: Dirt[] = ['measure', 'arrange'];
const groupDirties: Dirt[] = ['children'];
const refits: Dirt[] = ['rect', 'slot'];

const layoutSize = (doc: string) => number(-1, ['measure'], `${doc} A negative value is ignored.`);

const fixed = (size: string) =>
  flag(
    false,
    ['measure', 'slot'],
    `Keeps its preferred ${size} in a row or column, which neither shrinks nor stretches it.`,
  );

export const layoutElement: Component = {
  key: 'layoutElement',
  doc: 'States the sizes that a node asks of a layout group or fitter.',
  properties: {
    ignoreLayout: flag(false, ['traits', 'rect'], "Takes the node out of its parent's group."),
    minWidth: layoutSize('The least width.'),
    minHeight: layoutSize('The least height.'),
    preferredWidth: layoutSize('The width to have when there is room.'),
    preferredHeight: layoutSize('The height to have when there is room.'),
    flexibleWidth: layoutSize('The share of spare width.'),
    flexibleHeight: layoutSize('The share of spare height.'),
    layoutPriority: integer(
      1,
      ['measure'],
      'The highest wins. Graphics and groups have priority 0.',
    ),
    fixedWidth: fixed('width'),
    fixedHeight: fixed('height'),
    growsAlongGroup: flag(
      false,
      ['slot'],
      'Its flexible size counts only along its row or column, where it is also the first to shrink.',
    ),
  },
};

const padded: Properties = {
  padding: {
    type: 'padding',
    default: [0, 0, 0, 0],
    dirties: regroups,
    doc: 'Space kept free inside each edge: { left, right, top, bottom }, or one number for all.',
  },
};

const aligned: Properties = {
  ...padded,
  childAlignment: choice(textAnchor, 'upperLeft', ['arrange'], 'Where children go in spare room.'),
  rightToLeft: flag(
    false,
    ['arrange'],
    'Mirrors the order, alignment and padding, left for right.',
  ),
};

const linearGroup = (key: string, doc: string): Component => ({
  key,
  doc,
  family: 'group',
  struct: 'LinearGroup',
  dirties: groupDirties,
  properties: {
    ...aligned,
    spacing: number(0, regroups, 'The gap between children.'),
    childControlWidth: flag(true, regroups, "Whether the group sets its children's widths."),
    childControlHeight: flag(true, regroups, "Whether the group sets its children's heights."),
    childForceExpandWidth: flag(true, regroups, 'Gives every child a share of spare width.'),
    childForceExpandHeight: flag(true, regroups, 'Gives every child a share of spare height.'),
    childScaleWidth: flag(false, regroups, "Counts children's horizontal localScale."),
    childScaleHeight: flag(false, regroups, "Counts children's vertical localScale."),
    reverseArrangement: flag(false, ['arrange'], 'Places the last child first.'),
  },
});

export const horizontalLayoutGroup = linearGroup(
  'horizontalLayoutGroup',
  'Places children in a row.',
);

export const verticalLayoutGroup = linearGroup(
  'verticalLayoutGroup',
  'Places children in a column.',
);

export const gridLayoutGroup: Component = {
  key: 'gridLayoutGroup',
  doc: 'Places children in cells of one size.',
  family: 'group',
  dirties: groupDirties,
  properties: {
    ...aligned,
    cellSize: vector2([100, 100], regroups, 'The size of every child.'),
    spacing: vector2([0, 0], regroups, 'The gaps between columns and between rows.'),
    startCorner: choice(
      enumeration('GridCorner', 'upperLeft', 'upperRight', 'lowerLeft', 'lowerRight'),
      'upperLeft',
      ['arrange'],
      'The corner that holds the first child.',
    ),
    startAxis: choice(
      enumeration('GridAxis', 'horizontal', 'vertical'),
      'horizontal',
      ['arrange'],
      'Whether children fill a row or a column first.',
    ),
    constraint: choice(
      enumeration('GridConstraint', 'flexible', 'fixedColumnCount', 'fixedRowCount'),
      'flexible',
      regroups,
      'Whether the number of columns or rows is fixed.',
    ),
    constraintCount: {
      ...integer(2, regroups, 'The fixed number of columns or rows.'),
      clamp: [1, 2 ** 31 - 1],
    },
  },
};

export const flowLayoutGroup: Component = {
  key: 'flowLayoutGroup',
  doc: 'Places children in lines that wrap, and can share spare room out between them.',
  family: 'group',
  dirties: groupDirties,
  properties: {
    ...aligned,
    spacing: vector2([0, 0], regroups, 'The gaps between columns and between rows.'),
    wrap: flag(true, regroups, 'Starts a new row where a child does not fit.'),
    vertical: flag(false, regroups, 'Makes one column, which never wraps.'),
    justify: choice(
      enumeration('FlowJustify', 'packed', 'spaceBetween', 'spaceAround', 'spaceEvenly'),
      'packed',
      ['arrange'],
      "Where a line's spare room goes, as in CSS. packed leaves it to childAlignment.",
    ),
    stretch: flag(false, ['arrange'], 'Makes children as thick as their line.'),
  },
};

export const circularLayoutGroup: Component = {
  key: 'circularLayoutGroup',
  doc: 'Spaces the centres of children evenly round a circle. They keep their own sizes.',
  family: 'group',
  dirties: groupDirties,
  properties: {
    ...padded,
    radius: number(100, regroups, "The distance from the group's centre to each child's."),
    startAngle: number(
      0,
      ['arrange'],
      'Where the first child goes, in degrees counter-clockwise from the right.',
    ),
    clockwise: flag(false, ['arrange'], 'The direction in which children follow.'),
    faceCenter: flag(false, ['arrange'], 'Turns each child so that its top faces the centre.'),
    rotationOffset: number(0, ['arrange'], 'Degrees added to the rotation that faceCenter gives.'),
  },
};

const fitMode = enumeration('FitMode', 'unconstrained', 'minSize', 'preferredSize');

export const contentSizeFitter: Component = {
  key: 'contentSizeFitter',
  doc: 'Sizes a node to what its own graphic, group or layoutElement asks for.',
  dirties: ['measure'],
  properties: {
    horizontalFit: choice(fitMode, 'unconstrained', [...refits, 'measure'], 'What sets the width.'),
    verticalFit: choice(fitMode, 'unconstrained', [...refits, 'measure'], 'What sets the height.'),
    yieldsToGroup: flag(
      false,
      [...refits, 'measure'],
      "Does nothing along an axis on which the parent's group sets the size.",
    ),
  },
};

export const aspectRatioFitter: Component = {
  key: 'aspectRatioFitter',
  doc: "Keeps a node's width and height in proportion.",
  properties: {
    aspectMode: choice(
      enumeration(
        'AspectMode',
        'none',
        'widthControlsHeight',
        'heightControlsWidth',
        'fitInParent',
        'envelopeParent',
      ),
      'none',
      [...refits, 'traits'],
      "What sets the size. The last two take the node out of its parent's group.",
    ),
    aspectRatio: { ...number(1, refits, 'Width divided by height.'), clamp: [0.001, 1000] },
  },
};

const avoids = (edge: string) => flag(true, ['rect'], `Keeps clear of the ${edge} inset.`);

export const safeArea: Component = {
  key: 'safeArea',
  doc: "Stretches a node over its parent, less the display's notches and system bars.",
  properties: {
    left: avoids('left'),
    bottom: avoids('bottom'),
    right: avoids('right'),
    top: avoids('top'),
  },
};
