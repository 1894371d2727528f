/** The land round the hero, seen from above. */
import { createRandom } from './random.ts';
import { box, group, line, oval, type Picture, repeat, shape } from './svg.ts';

const size = 448;
const random = createRandom(5);

const relief = `<filter id="relief" x="0" y="0" width="1" height="1" color-interpolation-filters="sRGB">
  <feTurbulence type="fractalNoise" baseFrequency="0.011" numOctaves="4" seed="8"/>
  <feDiffuseLighting surfaceScale="22" lighting-color="#8c9c5e">
    <feDistantLight azimuth="230" elevation="48"/></feDiffuseLighting></filter>`;

const river = 'M330-10C270 70 340 130 295 200S330 300 250 350 190 420 200 460';
const roads = 'M-10 290Q120 300 200 232T460 215M200 232Q170 160 205 100T180-10';

const wood = (x: number, y: number): string =>
  repeat(60, () => {
    const [angle, reach] = [random(0, 7), random(0, 52)];
    const [left, top] = [x + Math.cos(angle) * reach, y + Math.sin(angle) * reach];
    return (
      shape(oval(left + 2, top + 2, 7), '#16281888') +
      shape(oval(left, top, 6), '#35572f') +
      shape(oval(left - 1.5, top - 1.5, 3), '#527a3e')
    );
  });

const house = (x: number, y: number): string =>
  group(
    `transform="translate(${x} ${y}) rotate(${random(-40, 10)})"`,
    shape(box(-9, -6, 18, 12), '#b8623c', 'stroke="#2c1a10" stroke-width="1.5"'),
    shape(box(-9, 0, 18, 6), '#0004'),
  );

// At twice its size, since the Motion page zooms into it.
export const map: Picture = {
  width: 2 * size,
  height: 2 * size,
  markup: group(
    'transform="scale(2)"',
    relief,
    shape(box(0, 0, size, size), '#000', 'filter="url(#relief)"'),
    line(river, '#a39c6c', 30),
    line(river, '#2a5876', 23),
    line(river, '#3f7d9c', 12),
    line(roads, '#4a4026', 11),
    line(roads, '#d2bb86', 7),
    wood(112, 170) + wood(170, 342) + wood(385, 115) + wood(372, 325) + wood(70, 80),
    house(215, 190) + house(243, 182) + house(232, 240) + house(165, 232) + house(222, 128),
  ),
};
