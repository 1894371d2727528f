/** The signs on the HUD's menu buttons, each in a square of 100. */
import { solid } from './materials.ts';
import { line, oval, type Point, repeat, shape, through } from './svg.ts';

const ink = '#2a1a0c';

const cogOutline = Array.from({ length: 32 }, (_, index): Point => {
  const angle = ((index - 0.5) * Math.PI) / 16;
  const radius = index % 4 < 2 ? 41 : 30;
  return [50 + radius * Math.cos(angle), 50 + radius * Math.sin(angle)];
});

export const menuIcons = {
  bag: [
    solid('M38 34 30 13Q41 19 50 12 59 19 70 13L62 34Z', 'wood'),
    solid('M38 33Q12 52 16 73 19 89 50 89 81 89 84 73 88 52 62 33Z', 'wood'),
    solid('M34 29H66V38H34Z', 'gold'),
    solid('M50 50 61 64 50 78 39 64Z', 'gold'),
  ].join(''),
  speech: [
    solid(
      'M26 18H74Q88 18 88 32V56Q88 70 74 70H48L27 88 30 70H26Q12 70 12 56V32Q12 18 26 18Z',
      'paper',
    ),
    repeat(3, (index) => shape(oval(32 + index * 18, 44, 5), ink)),
  ].join(''),
  globe: [
    solid(oval(50, 50, 38), 'sapphire'),
    line(`${oval(50, 50, 17, 37)}M13 50H87M20 30Q50 38 80 30M20 70Q50 62 80 70`, '#e8f6ffcc', 3),
    line(oval(50, 50, 38), '#e3b04b', 4),
  ].join(''),
  cog: [solid(`${through(cogOutline)}Z`, 'steel'), solid(oval(50, 50, 13), 'iron')].join(''),
};
