import {
  atLeast,
  type Component,
  type Dirt,
  number,
  type Properties,
  vector4,
} from './declaration.ts';

const custom = (dirties: readonly Dirt[]): Properties => ({
  name: { type: 'string', dirties, doc: 'The name that the program defined it under.' },
  parameters: vector4([0, 0, 0, 0], dirties, 'Four numbers for its function. They can be tweened.'),
  data: { type: 'json', dirties, doc: 'Any JSON value, for its function.' },
});

const meshed: Properties = {
  ...custom(['mesh']),
  overflow: {
    ...number(
      0,
      ['bounds', 'paint'],
      'How much further than usual it may draw, so that it is not culled too soon.',
    ),
    clamp: atLeast(0),
  },
};

export const customGraphic: Component = {
  key: 'customGraphic',
  doc: "Draws the triangles that a function of the program's gives.",
  family: 'graphic',
  properties: {
    ...meshed,
    sprite: { type: 'sprite', dirties: ['mesh'], doc: "What the vertices' u and v refer to." },
  },
};

export const customEffect: Component = {
  key: 'customEffect',
  doc: "Lets a function of the program's change the graphic's vertices.",
  family: 'effect',
  properties: meshed,
};

export const customLayoutGroup: Component = {
  key: 'customLayoutGroup',
  doc: "Places children where a function of the program's says.",
  family: 'group',
  dirties: ['children'],
  properties: custom(['measure', 'arrange']),
};
