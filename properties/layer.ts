import { type Component, color, number, vector2 } from './declaration.ts';

const blur = (doc: string) => ({
  ...number(0, ['bounds', 'pose'], doc),
  clamp: [0, 1000] as const,
});

export const layer: Component = {
  key: 'layer',
  doc: "Draws the subtree as one picture. The node's alpha, blend and material apply to that picture.",
  dirties: ['paint'],
  state: ['TnGlide motion'],
  properties: {
    blur: blur("Blurs the picture, like CSS's blur(). Each blur is a standard deviation in units."),
    shadowColor: color([0, 0, 0, 0], ['bounds', 'pose'], "The colour of the picture's shadow."),
    shadowOffset: vector2([0, 0], ['bounds', 'pose'], 'How far the shadow is moved.'),
    shadowBlur: blur('Blurs the shadow.'),
    backdropBlur: blur("Blurs what lies under the node's graphic or, without one, its rectangle."),
  },
};
