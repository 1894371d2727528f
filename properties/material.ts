import { type Component, vector4 } from './declaration.ts';

export const material: Component = {
  key: 'material',
  struct: 'MaterialUse',
  doc: "Shades the node's graphic with a material that the program has defined.",
  properties: {
    name: {
      type: 'string',
      dirties: ['mesh', 'paint'],
      doc: 'The name that the material was given.',
    },
    parameters: vector4(
      [0, 0, 0, 0],
      ['paint'],
      "This node's own values for the shader. They break no batch and rebuild no mesh.",
    ),
  },
};
