import { syncs } from './controls.ts';
import { type Component, choice, enumeration, flag } from './declaration.ts';

const role = enumeration(
  'AccessibleRole',
  ...['automatic', 'button', 'link', 'heading', 'image', 'group', 'region', 'dialog', 'list'],
  ...['listItem', 'progressBar', 'switch', 'log', 'alert'],
  ...['table', 'row', 'cell', 'columnHeader'],
);

export const accessibility: Component = {
  key: 'accessibility',
  doc: 'Says how screen readers present the node.',
  properties: {
    label: {
      type: 'string',
      dirties: syncs,
      doc: 'Its name. Without it, the text in or beside it.',
    },
    description: { type: 'string', dirties: syncs, doc: 'Read after the name.' },
    role: choice(role, 'automatic', syncs, 'What it is. automatic goes by its components.'),
    live: choice(
      enumeration('AccessibleLive', 'off', 'polite', 'assertive'),
      'off',
      syncs,
      'Whether changes of the text in it are read out as they happen.',
    ),
    hidden: flag(false, syncs, 'Keeps the node and its descendants from screen readers.'),
  },
};
