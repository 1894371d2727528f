import { picture, swing } from './exhibit.js';

/** @typedef {import('./exhibit.js').Node} Node */

/** @type {(sprite: string, x: number, fill: Node['image']) => Node} */
const gauge = (sprite, x, fill) =>
  picture(
    sprite,
    x,
    72,
    { color: '#fff3' },
    { children: [picture(sprite, 0, 72, { type: 'filled', fillAmount: 0.65, ...fill })] },
  );

/** @type {(stage: import('tenter').UINode, time: number) => void} */
function fillAll(stage, time) {
  for (const { children } of stage.children)
    children[0]?.set({ image: { fillAmount: swing(time + 0.3) } });
}

/** @type {(x: number, roundedRect: Node['roundedRect']) => Node} */
const shape = (x, roundedRect) => ({ anchoredPosition: [x, 0], sizeDelta: [64, 64], roundedRect });

/** @type {import('./exhibit.js').Exhibit[]} */
export const images = [
  {
    title: 'Simple',
    note: 'Stretched, preserveAspect, and tinted',
    children: [
      picture('shield', -78, 0, {}, { sizeDelta: [72, 120] }),
      picture('shield', 0, 0, { preserveAspect: true }, { sizeDelta: [72, 120] }),
      picture('shield', 78, 72, { color: '#ff9d86' }),
    ],
  },
  {
    title: 'Sliced',
    note: 'The corners keep their size',
    children: [picture('frame', 0, 0, { type: 'sliced' }, { sizeDelta: [175, 118] })],
    animate: (stage, time) => stage.children[0]?.setSizeDelta(120 + 110 * swing(time), 118),
  },
  {
    title: 'Tiled',
    note: 'Nine quads at most, for any number of tiles',
    children: [
      picture(
        'gem',
        0,
        0,
        { type: 'tiled', pixelsPerUnitMultiplier: 3.2 },
        { sizeDelta: [220, 120] },
      ),
    ],
  },
  {
    title: 'Filled, straight',
    note: 'horizontal and vertical',
    children: [
      gauge('scroll', -78, { fillMethod: 'horizontal' }),
      gauge('healing', 0, { fillMethod: 'vertical' }),
      gauge('mana', 78, { fillMethod: 'vertical', fillOrigin: 1 }),
    ],
    animate: fillAll,
  },
  {
    title: 'Filled, radial',
    note: 'radial90, radial180 and radial360',
    children: [
      gauge('fire', -78, { fillMethod: 'radial90' }),
      gauge('frost', 0, { fillMethod: 'radial180' }),
      gauge('storm', 78, { fillMethod: 'radial360', fillOrigin: 2 }),
    ],
    animate: fillAll,
  },
  {
    title: 'Raw image',
    note: 'uvRect is a window on a texture',
    children: [
      { sizeDelta: [220, 120], rawImage: { texture: 'backdrop', uvRect: [0.55, 0.3, 0.41, 0.4] } },
    ],
    animate: (stage, time) =>
      stage.children[0]?.set({
        rawImage: { uvRect: [0.55 * swing(time / 4 + 1.6), 0.3, 0.41, 0.4] },
      }),
  },
  {
    title: 'Rounded rectangles',
    note: 'Border, gradient and shadow, with no sprite',
    children: [
      shape(-80, { color: '#0000', cornerRadius: 14, borderWidth: 3, borderColor: '#f0cf86' }),
      shape(0, {
        color: '#ff9d86',
        gradient: true,
        gradientColor: '#8447dc',
        cornerRadius: [28, 6, 28, 6],
      }),
      shape(80, {
        color: '#d6f6ff',
        cornerRadius: 32,
        shadowColor: '#2f8df0',
        shadowBlur: 14,
        shadowSpread: 2,
      }),
    ],
  },
  {
    title: 'Circular group',
    note: 'radius and startAngle',
    children: [
      {
        circularLayoutGroup: { radius: 48, startAngle: 90 },
        children: ['fire', 'frost', 'storm', 'whirlwind', 'mend', 'ward'].map((sprite) =>
          picture(sprite, 0, 42),
        ),
      },
    ],
    animate: (stage, time) =>
      stage.children[0]?.set({ circularLayoutGroup: { startAngle: 90 + time * 20 } }),
  },
];
