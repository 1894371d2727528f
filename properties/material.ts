import { type Component, vector4 } from './declaration.ts';

export const material: Component = {
  key: 'material',
  struct: 'MaterialUse',
  doc: "Draws the node's graphic with your own shader.",
  properties: {
    name: {
      type: 'string',
      dirties: ['mesh', 'paint'],
      doc: 'The name that you gave the material when you defined it.',
    },
    parameters: vector4(
      [0, 0, 0, 0],
      ['paint'],
      'Four numbers for the shader, for this node only. Changing them costs no draw call or new mesh.',
    ),
  },
};
