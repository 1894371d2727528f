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
    `Stops a row or column from shrinking or stretching its preferred ${size}, like flex: none.`,
  );

export const layoutElement: Component = {
  key: 'layoutElement',
  doc: "Sets the node's size in its parent's layout group, or for its own contentSizeFitter.",
  properties: {
    ignoreLayout: flag(
      false,
      ['traits', 'rect'],
      "Takes the node out of its parent's layout group, like position: absolute.",
    ),
    minWidth: layoutSize('The minimum width.'),
    minHeight: layoutSize('The minimum height.'),
    preferredWidth: layoutSize('The width to have when there is room.'),
    preferredHeight: layoutSize('The height to have when there is room.'),
    flexibleWidth: layoutSize('Its share of spare width, like flex-grow.'),
    flexibleHeight: layoutSize('Its share of spare height, like flex-grow.'),
    layoutPriority: integer(
      1,
      ['measure'],
      "The component with the highest priority decides the node's sizes. A graphic or layout group has 0.",
    ),
    fixedWidth: fixed('width'),
    fixedHeight: fixed('height'),
    growsAlongGroup: flag(
      false,
      ['slot'],
      'In a row or column, grows only along that direction, and shrinks before its siblings.',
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
  childAlignment: choice(
    textAnchor,
    'upperLeft',
    ['arrange'],
    'Where the children sit when there is room to spare.',
  ),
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
    childForceExpandWidth: flag(
      true,
      regroups,
      'Stretches every child into spare width, even one with no flexibleWidth.',
    ),
    childForceExpandHeight: flag(
      true,
      regroups,
      'Stretches every child into spare height, even one with no flexibleHeight.',
    ),
    childScaleWidth: flag(false, regroups, "Makes room for each child's horizontal localScale."),
    childScaleHeight: flag(false, regroups, "Makes room for each child's vertical localScale."),
    reverseArrangement: flag(false, ['arrange'], 'Places the last child first.'),
  },
});

export const horizontalLayoutGroup = linearGroup(
  'horizontalLayoutGroup',
  'Places children in a row, like a flex container.',
);

export const verticalLayoutGroup = linearGroup(
  'verticalLayoutGroup',
  'Places children in a column, like a flex container.',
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
  doc: 'Places children in rows that wrap, like flex-wrap.',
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
      "As CSS's justify-content. With packed, childAlignment decides.",
    ),
    stretch: flag(
      false,
      ['arrange'],
      'Stretches children across their row or column, like align-items: stretch.',
    ),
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
  doc: 'Sizes a node to fit its own graphic, layout group or layoutElement, like fit-content.',
  dirties: ['measure'],
  properties: {
    horizontalFit: choice(
      fitMode,
      'unconstrained',
      [...refits, 'measure'],
      "Which of the content's widths to take. unconstrained leaves the width alone.",
    ),
    verticalFit: choice(
      fitMode,
      'unconstrained',
      [...refits, 'measure'],
      "Which of the content's heights to take. unconstrained leaves the height alone.",
    ),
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
      "Which side follows the other. fitInParent and envelopeParent are like contain and cover, and take the node out of its parent's layout group.",
    ),
    aspectRatio: { ...number(1, refits, 'Width divided by height.'), clamp: [0.001, 1000] },
  },
};

const avoids = (edge: string) => flag(true, ['rect'], `Keeps clear of the ${edge} inset.`);

export const safeArea: Component = {
  key: 'safeArea',
  doc: "Stretches a node over its parent, but clear of the display's notches and system bars.",
  properties: {
    left: avoids('left'),
    bottom: avoids('bottom'),
    right: avoids('right'),
    top: avoids('top'),
  },
};
