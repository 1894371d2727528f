/** Frames, bars and marks. */
import { type Material, paint, solid } from './materials.ts';
import {
  box,
  group,
  line,
  linearGradient,
  oval,
  type Picture,
  radialGradient,
  repeat,
  shape,
} from './svg.ts';

/** Each fills a square of 100. The grey ones are tinted by the scene. */
export const marks = {
  slot: [
    radialGradient('well', ['#8c8c8c', '#555', '#2a2a2a']),
    '<rect x="3" y="3" width="94" height="94" rx="7" fill="url(#well)" stroke="#d8d8d8" stroke-width="2.5"/>',
    '<rect x="6" y="6" width="88" height="88" rx="5" fill="none" stroke="#0008" stroke-width="3"/>',
  ].join(''),
  glow: shape(oval(50, 50, 48), 'url(#light)'),
  arrow: shape('M50 10 80 86 50 68 20 86Z', '#fff6dc', 'stroke="#1a1208" stroke-width="7"'),
  diamond:
    shape('M50 8 86 50 50 92 14 50Z', '#fff', 'stroke="#222" stroke-width="8"') +
    shape('M50 13 82 50 50 87Z', '#0003'),
};

// Unbevelled, because a filter's light would turn with each mirrored copy.
const inlay = (outline: string, material: Material): string =>
  shape(outline, paint(material), 'stroke="#140d10" stroke-width="1"');

const corner = [
  inlay('M2 2H36L31 8H18Q10 10 8 18V31L2 36Z', 'gold'),
  line('M13 30Q13 20 21 21M30 13Q20 13 21 21', '#c9983f', 1.3),
  inlay('M11 3 19 11 11 19 3 11Z', 'gold'),
  inlay(oval(11, 11, 3.4), 'ruby'),
  shape(oval(10, 10, 0.9), '#fffc'),
].join('');

const mirrors = ['1 0 0 1 0 0', '-1 0 0 1 96 0', '1 0 0 -1 0 96', '-1 0 0 -1 96 96'];

/** Its edges are even along their length, so that nine-slicing can stretch them. */
export const frame: Picture = {
  width: 288,
  height: 288,
  markup: group(
    'transform="scale(3)"',
    linearGradient('leather', [0, 1], ['#221d2c', '#191622', '#110f18']),
    shape(box(5, 5, 86, 86), 'url(#leather)'),
    line(box(5.5, 5.5, 85, 85), '#120b06', 5),
    line(box(5.5, 5.5, 85, 85), '#8a6229', 3),
    line(box(5, 5, 86, 86), '#e8c474', 1),
    line(box(10.5, 10.5, 75, 75), '#c9983f44', 0.7),
    ...mirrors.map((mirror) => group(`transform="matrix(${mirror})"`, corner)),
  ),
};

export const ring: Picture = {
  width: 384,
  height: 384,
  markup: group(
    'transform="scale(1.92)"',
    line(oval(100, 100, 84), '#0006', 8),
    line(oval(100, 100, 90), '#140d10', 13),
    line(oval(100, 100, 90), paint('gold'), 10),
    line(oval(100, 100, 90), '#3a2410', 3),
    line(oval(100, 100, 90), '#f3d58a', 1.6, 'stroke-dasharray="0.1 5.79"'),
    repeat(4, (turn) =>
      group(
        `transform="rotate(${turn * 90} 100 100)"`,
        solid('M100 1 109 10 100 21 91 10Z', 'gold'),
      ),
    ),
  ),
};

export const bar: Picture = {
  width: 32,
  height: 48,
  markup:
    linearGradient(
      'gloss',
      [0, 1],
      ['#c4c4c4', '#fff', '#d0d0d0', '#a4a4a4', '#858585', '#6a6a6a'],
    ) + shape(box(0, 0, 32, 48), 'url(#gloss)'),
};

export const divider: Picture = {
  width: 640,
  height: 24,
  markup: [
    linearGradient('fade', [1, 0], ['#c9983f00', '#c9983f', '#f3d58a', '#c9983f', '#c9983f00']),
    shape(box(0, 10.5, 640, 3), 'url(#fade)'),
    solid('M320 1 334 12 320 23 306 12Z', 'gold'),
  ].join(''),
};
