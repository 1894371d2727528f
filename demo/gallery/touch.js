import { picture, words } from './exhibit.js';

/** @type {import('./exhibit.js').Exhibit[]} */
export const touch = [
  {
    title: 'Sorting',
    note: 'layoutTransition: tap an item to move it first',
    children: [
      {
        name: 'Bag',
        sizeDelta: [216, 104],
        gridLayoutGroup: { cellSize: [48, 48], spacing: [8, 8] },
        layoutTransition: { duration: 0.3, ease: 'outCubic' },
        children: ['axe', 'bow', 'staff', 'shield', 'helm', 'key', 'herb', 'amulet'].map((sprite) =>
          picture(
            sprite,
            0,
            48,
            {},
            { on: { pointerClick: ({ node }) => node.setParent(node.parent, 0) } },
          ),
        ),
      },
    ],
  },
  {
    title: 'Long press',
    note: 'longPress takes the place of the click',
    children: [
      words('Tap or hold', undefined, {
        on: {
          pointerClick: ({ node }) => node.set({ text: { text: 'Tapped' } }),
          longPress: ({ node }) => node.set({ text: { text: 'Held' } }),
        },
      }),
    ],
  },
];
