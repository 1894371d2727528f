import { picture, swing } from './exhibit.js';

const wares = ['sword', 'healing', 'gem', 'tome', 'amulet', 'feather', 'key'];

/** @type {import('./exhibit.js').Exhibit['animate']} */
const pan = (stage, time) => stage.find('[0]/[0]')?.setAnchoredPosition(40 * Math.sin(time / 2), 0);

/** @type {import('./exhibit.js').Exhibit[]} */
export const masks = [
  {
    title: 'Stencil mask',
    note: "mask takes the shape of a sprite's alpha",
    children: [
      picture(
        'diamond',
        0,
        150,
        {},
        { mask: { showMaskGraphic: false }, children: [picture('map', 0, 220)] },
      ),
    ],
    animate: pan,
  },
  {
    title: 'Alpha mask',
    note: "mode: 'alpha' fades as the sprite does",
    children: [
      picture(
        'glow',
        0,
        156,
        {},
        { mask: { mode: 'alpha', showMaskGraphic: false }, children: [picture('map', 0, 240)] },
      ),
    ],
    animate: pan,
  },
  {
    title: 'Tutorial spotlight',
    note: 'invert shows children only outside the shape',
    children: [
      ...['sword', 'healing', 'key'].map((sprite, index) => picture(sprite, (index - 1) * 76, 60)),
      {
        name: 'Spot',
        sizeDelta: [76, 76],
        roundedRect: { cornerRadius: 38 },
        mask: { mode: 'alpha', invert: true, showMaskGraphic: false },
        children: [
          {
            name: 'Dimmer',
            sizeDelta: [240, 136],
            roundedRect: { color: '#000c', cornerRadius: 10 },
          },
        ],
      },
    ],
    animate(stage, time) {
      const x = 76 * Math.sin(time);
      stage.find('Spot')?.setAnchoredPosition(x, 0);
      stage.find('Spot/Dimmer')?.setAnchoredPosition(-x, 0);
    },
  },
  {
    title: 'Soft edges',
    note: 'rectMask2D with softness',
    children: [
      {
        sizeDelta: [236, 100],
        rectMask2D: { softness: [110, 0] },
        children: [
          { children: wares.map((sprite, index) => picture(sprite, (index - 3) * 58, 56)) },
        ],
      },
    ],
    animate: pan,
  },
  {
    title: 'Round corners',
    note: 'rectMask2D with cornerRadius',
    children: [
      {
        anchoredPosition: [-60, 0],
        sizeDelta: [104, 104],
        rectMask2D: { cornerRadius: 52 },
        children: [picture('portrait', 0, 104)],
      },
      {
        anchoredPosition: [60, 0],
        sizeDelta: [104, 104],
        rectMask2D: { cornerRadius: [40, 8, 40, 8] },
        children: [picture('map', 0, 160)],
      },
    ],
  },
  {
    title: 'Nested and rotated',
    note: 'The clips intersect, in no extra draw call',
    children: [
      {
        sizeDelta: [200, 96],
        roundedRect: { color: '#ffffff14', cornerRadius: 20 },
        rectMask2D: { cornerRadius: 20 },
        children: [
          {
            sizeDelta: [124, 124],
            rotation: 45,
            rectMask2D: { cornerRadius: 12 },
            children: [picture('map', 0, 180)],
          },
        ],
      },
    ],
    animate: (stage, time) => stage.find('[0]/[0]')?.set({ rotation: 90 * swing(time / 2) }),
  },
];
