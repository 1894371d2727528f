import {
  atLeast,
  type Component,
  type Dirt,
  number,
  type Properties,
  vector4,
} from './declaration.ts';

const custom = (dirties: readonly Dirt[]): Properties => ({
  name: {
    type: 'string',
    dirties,
    doc: 'The name that you gave the function when you defined it.',
  },
  parameters: vector4([0, 0, 0, 0], dirties, 'Four numbers for its function. They can be tweened.'),
  data: { type: 'json', dirties, doc: 'Any JSON value, for its function.' },
});

const meshed: Properties = {
  ...custom(['mesh']),
  overflow: {
    ...number(
      0,
      ['bounds', 'paint'],
      'How far beyond its usual bounds it draws, so that it is not skipped as off screen.',
    ),
    clamp: atLeast(0),
  },
};

export const customGraphic: Component = {
  key: 'customGraphic',
  doc: 'Draws the triangles that your own function builds.',
  family: 'graphic',
  properties: {
    ...meshed,
    sprite: {
      type: 'sprite',
      dirties: ['mesh'],
      doc: "The sprite that the vertices' u and v sample.",
    },
  },
};

export const customEffect: Component = {
  key: 'customEffect',
  doc: "An effect in which your own function changes the graphic's vertices.",
  family: 'effect',
  properties: meshed,
};

export const customLayoutGroup: Component = {
  key: 'customLayoutGroup',
  doc: 'A layout group in which your own function places the children.',
  family: 'group',
  dirties: ['children'],
  properties: custom(['measure', 'arrange']),
};
