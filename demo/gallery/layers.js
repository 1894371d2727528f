/** A `layer` draws its subtree as one picture. */
import { find } from '../find.js';
import { picture, swing, words } from './exhibit.js';

/** @type {(x: number, more?: import('./exhibit.js').Node) => import('./exhibit.js').Node} */
const badge = (x, more) => ({
  name: 'Badge',
  anchoredPosition: [x, 0],
  sizeDelta: [104, 120],
  roundedRect: { color: '#2f6bff', cornerRadius: 10, borderWidth: 2, borderColor: '#f0cf86' },
  children: [
    { ...picture('shield', 0, 80), anchoredPosition: [0, 14] },
    { ...picture('sword', 0, 80), anchoredPosition: [0, 14] },
    words('Warden', { fontSize: 15 }, { anchoredPosition: [0, -42], sizeDelta: [100, 24] }),
  ],
  ...more,
});

/** @type {import('./exhibit.js').Exhibit[]} */
export const layers = [
  {
    title: 'Fading as one',
    note: 'Each graphic by itself, and as a layer',
    children: [
      badge(-60, { canvasGroup: { alpha: 0.5 } }),
      badge(60, { canvasGroup: { alpha: 0.5 }, layer: {} }),
    ],
    animate(stage, time) {
      for (const { canvasGroup } of stage.children) canvasGroup.alpha = 0.2 + 0.6 * swing(time);
    },
  },
  {
    title: 'Blur',
    note: 'layer.blur, in units as in CSS',
    children: [badge(0, { layer: { blur: 3 } })],
    animate: (stage, time) => find(stage, 'Badge').set({ layer: { blur: 6 * swing(time) } }),
  },
  {
    title: 'Drop shadow',
    note: 'One soft shadow for the whole subtree',
    children: [
      { sizeDelta: [220, 136], roundedRect: { color: '#d9cfe8', cornerRadius: 10 } },
      {
        name: 'Arms',
        layer: { shadowColor: '#000c', shadowOffset: [6, -8], shadowBlur: 4 },
        children: [picture('axe', -40, 96), picture('helm', 30, 96)],
      },
    ],
  },
  {
    title: 'One material',
    note: 'A material on a layer burns all of it',
    children: [badge(0, { layer: {}, material: { name: 'burn', parameters: [0.4, 0, 0, 0] } })],
    animate: (stage, time) =>
      find(stage, 'Badge').set({ material: { parameters: [1.2 * swing(time) - 0.15, 0, 0, 0] } }),
  },
  {
    title: 'Frosted glass',
    note: 'layer.backdropBlur blurs what lies under it',
    children: [
      {
        sizeDelta: [220, 136],
        rectMask2D: { cornerRadius: 10 },
        children: [picture('map', 0, 220)],
      },
      {
        name: 'Glass',
        sizeDelta: [120, 84],
        roundedRect: { color: '#14111c44', cornerRadius: 14, borderWidth: 1, borderColor: '#fff8' },
        layer: { backdropBlur: 6 },
        children: [words('Paused', { color: '#fff' }, { sizeDelta: [120, 84] })],
      },
    ],
    animate: (stage, time) => find(stage, 'Glass').setAnchoredPosition(44 * Math.sin(time / 2), 0),
  },
];
