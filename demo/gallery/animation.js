import { find } from '../find.js';
import { picture, words } from './exhibit.js';

/** @typedef {import('tenter').NodeDescription} Node */

/** @type {(sprite: string, index: number) => Node} */
const prize = (sprite, index) => ({
  name: sprite,
  sizeDelta: [60, 76],
  roundedRect: { color: '#3b3158', cornerRadius: 8, borderWidth: 1, borderColor: '#f0cf86' },
  rectMask2D: { cornerRadius: 8 },
  children: [
    picture(
      'glow',
      0,
      90,
      { color: index === 1 ? '#ffc85a' : '#8f7bff' },
      { name: 'Glow', canvasRenderer: { blend: 'add' } },
    ),
    picture(sprite, 0, 48),
    {
      name: 'Shine',
      sizeDelta: [14, 120],
      rotation: -20,
      offset: [-60, 0],
      image: { color: '#fff7' },
    },
  ],
});

/**
 * @param {import('tenter').UI} ui
 * @param {import('tenter').UINode} screen
 */
function reward(ui, screen) {
  const cards = find(screen, 'Cards').children;
  const parts = (/** @type {string} */ name) => cards.map((card) => find(card, name));
  const [coins, total] = [find(screen, 'Coins'), find(screen, 'Total')];
  const showTotal = (/** @type {number} */ gold) => total.set({ text: { text: gold.toFixed(0) } });
  const dealt = { offset: /** @type {const} */ ([0, -40]), canvasGroup: { alpha: 0 } };
  const sequence = ui
    .timeline()
    .call(() => showTotal(500))
    .to(cards, {}, { from: dealt, duration: 0.4, ease: 'outBack', stagger: 0.15 })
    .to(parts('Glow'), {}, { from: { localScale: [0, 0] }, duration: 0.5, at: '-=0.2' })
    .to(parts('Shine'), { offset: [60, 0] }, { duration: 0.5, stagger: 0.1, at: '<' })
    .call(() => coins.particles.emit(24))
    .value(500, 750, { delay: 0.6, duration: 0.5, ease: 'linear', onUpdate: showTotal });
  const skip = () => {
    sequence.finish();
    coins.particles.clear();
  };
  skip();
  screen.on('pointerClick', () =>
    sequence.time < sequence.duration ? skip() : sequence.restart(),
  );
}

/** @type {import('./exhibit.js').Exhibit[]} */
export const animation = [
  {
    title: 'Reward',
    note: 'ui.timeline and particles: tap to play or skip',
    children: [
      {
        name: 'Cards',
        anchoredPosition: [0, -20],
        sizeDelta: [204, 76],
        gridLayoutGroup: { cellSize: [60, 76], spacing: [12, 0] },
        children: ['sword', 'gem', 'tome'].map(prize),
      },
      picture('currency', -28, 24, {}, { name: 'Purse', anchoredPosition: [-28, 50] }),
      words(
        '500',
        { fontSize: 22 },
        { name: 'Total', anchoredPosition: [14, 50], sizeDelta: [60, 30] },
      ),
      {
        name: 'Coins',
        anchoredPosition: [0, -20],
        sizeDelta: [160, 20],
        particles: {
          sprite: 'currency',
          lifetime: [0.6, 1.1],
          endColor: 'white',
          target: '../Purse',
        },
      },
    ],
    setUp: reward,
  },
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
];
