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
      doc: 'Its name, like aria-label. By default, the text in or beside it.',
    },
    description: { type: 'string', dirties: syncs, doc: 'Read after the name.' },
    role: choice(
      role,
      'automatic',
      syncs,
      'Its ARIA role. automatic chooses one from its components.',
    ),
    live: choice(
      enumeration('AccessibleLive', 'off', 'polite', 'assertive'),
      'off',
      syncs,
      'Reads out changes to its text, like aria-live.',
    ),
    hidden: flag(false, syncs, 'Hides the node and its descendants from screen readers.'),
  },
};
