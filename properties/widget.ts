import { type Component, flag } from './declaration.ts';

const json = (doc: string) => ({ type: 'json', dirties: [], doc }) as const;

export const widget: Component = {
  key: 'widget',
  doc: 'Says which widget of tenter/widgets the node is, so that it can be loaded and restyled.',
  properties: {
    type: { type: 'string', dirties: [], doc: 'The name of its function, such as "button".' },
    options: json('Its options. Change them with setOptions.'),
    isBuilt: flag(false, [], 'The description has its parts. Otherwise they are made as it loads.'),
    needsCode: flag(false, [], 'It has listeners of its own, which are put back as it loads.'),
    theme: json('How the theme that it is drawn in differs from the default.'),
    tooltip: json("The options of the node's tooltip."),
  },
};
