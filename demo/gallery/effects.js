import { picture, swing } from './exhibit.js';

/** @type {import('./exhibit.js').Exhibit[]} */
export const effects = [
  {
    title: 'Shadow and outline',
    note: 'Mesh effects, in any order',
    children: [
      { sizeDelta: [220, 110], roundedRect: { color: '#b9a9d0', cornerRadius: 10 } },
      picture(
        'key',
        -52,
        84,
        {},
        { effects: [{ shadow: { effectColor: '#0008', effectDistance: [6, -6] } }] },
      ),
      picture(
        'herb',
        52,
        84,
        {},
        { effects: [{ outline: { effectColor: '#000', effectDistance: [2, 2] } }] },
      ),
    ],
  },
  {
    title: 'Grey scale',
    note: 'An amount of 0, 0.6 and 1',
    children: [0, 0.6, 1].map((amount, index) =>
      picture('fire', (index - 1) * 78, 72, {}, { effects: [{ grayscale: { amount } }] }),
    ),
  },
  {
    title: 'Group alpha',
    note: 'canvasGroup fades, and rebuilds no mesh',
    children: [
      {
        canvasGroup: { alpha: 0.6 },
        children: ['axe', 'helm', 'bow'].map((sprite, index) =>
          picture(sprite, (index - 1) * 74, 72),
        ),
      },
    ],
    animate: (stage, time) =>
      stage.children[0]?.set({ canvasGroup: { alpha: swing(time * 1.5 + 0.2) } }),
  },
  {
    title: 'Tweens',
    note: 'Press one: outBack, outElastic, outBounce',
    children: /** @type {const} */ (['outBack', 'outElastic', 'outBounce']).map((ease, index) =>
      picture(
        ['signet', 'coins', 'mushroom'][index] ?? '',
        (index - 1) * 78,
        72,
        {},
        {
          name: ease,
          button: {},
          accessibility: { label: ease },
          on: {
            click: ({ node }) =>
              node
                .set({ localScale: [0.3, 0.3] })
                .tween({ localScale: [1, 1] }, { ease, duration: 0.9 }),
          },
        },
      ),
    ),
  },
];
