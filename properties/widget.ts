import { type Component, flag } from './declaration.ts';

const json = (doc: string) => ({ type: 'json', dirties: [], doc }) as const;

export const widget: Component = {
  key: 'widget',
  doc: 'Says which widget of tenter/widgets the node is, so that it can be loaded and restyled.',
  properties: {
    type: { type: 'string', dirties: [], doc: 'The name of its function, such as "button".' },
    options: json('Its options. Change them with setOptions.'),
    isBuilt: flag(
      false,
      [],
      "Whether the description already includes the widget's parts. If not, they are built as it loads.",
    ),
    needsCode: flag(
      false,
      [],
      'Whether the widget has built-in listeners, to restore as it loads.',
    ),
    theme: json('The fields in which its theme differs from the default.'),
    tooltip: json("The options of the node's tooltip."),
  },
};
