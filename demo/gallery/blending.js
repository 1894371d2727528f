import { picture, swing } from './exhibit.js';

/**
 * Three discs that overlap, and turn, on a ground that suits the mode.
 * @param {'add' | 'multiply' | 'screen'} blend
 * @param {import('./exhibit.js').Node} ground
 * @param {string[]} colors
 * @returns {Pick<import('./exhibit.js').Exhibit, 'children' | 'animate'>}
 */
const discs = (blend, ground, colors) => ({
  children: [
    { sizeDelta: [220, 136], ...ground },
    {
      name: 'Discs',
      children: colors.map((color, index) => ({
        anchoredPosition: [24 * Math.sin(index * 2.094), 24 * Math.cos(index * 2.094)],
        sizeDelta: [80, 80],
        roundedRect: { color, cornerRadius: 40 },
        canvasRenderer: { blend },
      })),
    },
  ],
  animate: (stage, time) => stage.find('Discs')?.set({ rotation: time * 20 }),
});

/** @type {(color: string) => import('./exhibit.js').Node} */
const plate = (color) => ({ roundedRect: { color, cornerRadius: 10 } });

/** @type {import('./exhibit.js').Exhibit[]} */
export const blending = [
  {
    title: 'Glow',
    note: "blend: 'add', in no extra draw call",
    children: [
      picture('staff', 0, 116),
      picture('glow', 0, 150, { color: '#b060ff' }, { canvasRenderer: { blend: 'add' } }),
    ],
    animate: (stage, time) => stage.find('glow')?.set({ canvasGroup: { alpha: swing(time * 2) } }),
  },
  {
    title: 'Add',
    note: "blend: 'add' sums the light",
    ...discs('add', plate('#000'), ['#f00', '#0f0', '#00f']),
  },
  {
    title: 'Multiply',
    note: "blend: 'multiply' darkens, as inks do",
    ...discs('multiply', plate('#fff'), ['#0ff', '#f0f', '#ff0']),
  },
  {
    title: 'Screen',
    note: "blend: 'screen' lightens, and never burns out",
    ...discs('screen', plate('#000'), ['#c44', '#4c4', '#44c']),
  },
];
