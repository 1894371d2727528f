/** The paints and the light that all sprites share, which is what makes them one set. */
import { filter, linearGradient, radialGradient, shape } from './svg.ts';

const ramps = {
  gold: ['#fff2b8', '#e3b04b', '#a86f24', '#5e3a12'],
  steel: ['#f6fbff', '#b3c2d4', '#68788f', '#2f3849'],
  iron: ['#76839a', '#3a4458', '#171b27'],
  wood: ['#b9803f', '#7a4a22', '#3f2411'],
  paper: ['#fff3d2', '#e2c48c', '#a67f48'],
  ruby: ['#ff9d86', '#de2c35', '#5e0a1c'],
  sapphire: ['#b3efff', '#2f8df0', '#14277a'],
  emerald: ['#d4fb94', '#3fb04e', '#0d4a2c'],
  amethyst: ['#f5c9ff', '#a24be6', '#391372'],
  flame: ['#fff6b0', '#ffa428', '#e03a10'],
  glass: ['#dff3ffb0', '#7896b866', '#36507a99'],
};

export type Material = keyof typeof ramps;

export const paint = (material: Material): string => `url(#${material})`;

/** A bevelled and inked piece of an object. */
export const solid = (outline: string, material: Material): string =>
  shape(outline, paint(material), 'stroke="#140d10" stroke-width="1.2" filter="url(#bevel)"');

export const materials = [
  ...Object.entries(ramps).map(([name, colors]) => linearGradient(name, [0.8, 1], colors)),
  radialGradient('light', ['#ffff', '#fff8', '#fff2', '#fff0']),
  filter(
    'bevel',
    `<feGaussianBlur in="SourceAlpha" stdDeviation="1.5"/>
    <feSpecularLighting surfaceScale="4" specularConstant="0.7" specularExponent="16"
      lighting-color="#fff3dc"><feDistantLight azimuth="230" elevation="32"/></feSpecularLighting>
    <feComposite in2="SourceGraphic" operator="atop"/>`,
  ),
  filter('lift', '<feDropShadow dx="1" dy="2" stdDeviation="1.5" flood-opacity="0.7"/>'),
  filter(
    'bloom',
    `<feGaussianBlur stdDeviation="4" result="halo"/>
    <feMerge><feMergeNode in="halo"/><feMergeNode in="halo"/><feMergeNode in="SourceGraphic"/></feMerge>`,
  ),
].join('');
