/** What the reward screen looks like once everything has arrived. reward.js moves it. */
import { place } from 'tenter/widgets';

/** @typedef {import('tenter').NodeDescription} Node */

const prizes = [
  { name: 'Star of the Vale', sprite: 'shield', color: '#7db6ff', shade: '#1a2a48' },
  { name: 'Dawnbreaker', sprite: 'sword', color: '#ffb650', shade: '#4a301c' },
  { name: 'Twilight gem', sprite: 'gem', color: '#cf9bff', shade: '#301e46' },
];

/** @type {(text: string, y: number, fontSize: number, color: string) => Node} */
const line = (text, y, fontSize, color) => ({
  anchoredPosition: [0, y],
  sizeDelta: [320, 40],
  text: { text, fontSize, color, alignment: 'middleCenter' },
});

/** @type {(prize: typeof prizes[0]) => Node} */
const card = ({ name, sprite, color, shade }) => ({
  name,
  roundedRect: {
    color: shade,
    gradient: true,
    gradientColor: '#14111c',
    cornerRadius: 10,
    borderWidth: 2,
    borderColor: color,
  },
  rectMask2D: { cornerRadius: 10 },
  children: [
    { anchoredPosition: [0, 18], sizeDelta: [88, 88], image: { sprite } },
    line(name, -52, 13, color),
    {
      name: 'Shine',
      anchoredPosition: [-130, 0],
      sizeDelta: [70, 320],
      rotation: -20,
      image: { sprite: 'glow' },
      canvasRenderer: { blend: 'add' },
    },
  ],
});

/**
 * @param {import('tenter').UINode} target Where the coins fly.
 * @param {number} gold
 * @returns {Node}
 */
export const rewardScreen = (target, gold) => ({
  name: 'Reward',
  ...place('stretch'),
  image: { color: '#0d0b14e0' },
  button: { transition: 'none', focusColor: '#0000' },
  focusScope: {},
  accessibility: {
    label: `You found ${prizes.map(({ name }) => name).join(', ')} and ${gold} gold`,
  },
  children: [
    {
      name: 'Glow',
      sizeDelta: [640, 480],
      image: { sprite: 'glow', color: '#ff9a40c0' },
      canvasRenderer: { blend: 'add' },
    },
    { name: 'Title', ...line('Treasure found!', 108, 30, '#fff0c0') },
    {
      name: 'Cards',
      sizeDelta: [350, 148],
      anchoredPosition: [0, 6],
      gridLayoutGroup: { cellSize: [110, 148], spacing: [10, 0] },
      children: prizes.map(card),
    },
    { name: 'Gold', ...line(`+${gold} gold`, -92, 22, '#f0cf86') },
    { name: 'Prompt', ...line('Tap to skip', -124, 14, '#d8d2e0') },
    {
      name: 'Coins',
      anchoredPosition: [0, -92],
      sizeDelta: [80, 10],
      particles: {
        sprite: 'currency',
        target,
        lifetime: [0.6, 1.1],
        speed: [200, 420],
        spread: 360,
        startSize: 36,
        endSize: 26,
        endColor: 'white',
      },
    },
  ],
});
