/** Packs the icons into one picture. hud.json cuts them out by `rect`, so their order matters. */
import { abilities } from './abilities.ts';
import { items } from './items.ts';
import { menuIcons } from './menu-icons.ts';
import { marks } from './ornaments.ts';
import { group, type Picture } from './svg.ts';

const cellSize = 128;
const columns = 6;

const icons = [
  ...Object.values(items).map((item) => group('filter="url(#lift)"', item)),
  ...Object.values(abilities),
  ...Object.values(marks),
  ...Object.values(menuIcons),
];
const height = Math.ceil(icons.length / columns) * cellSize;

// Rows run upwards, because a sprite's rect is measured from the bottom-left.
const place = (icon: string, index: number): string => {
  const x = (index % columns) * cellSize;
  const y = height - (Math.floor(index / columns) + 1) * cellSize;
  return `<svg x="${x}" y="${y}" width="${cellSize}" height="${cellSize}" viewBox="0 0 100 100">${icon}</svg>`;
};

export const sheet: Picture = {
  width: columns * cellSize,
  height,
  markup: icons.map(place).join(''),
};
