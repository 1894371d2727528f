/** Ability icons, each in a square of 100: a glowing sign on a disc of coloured smoke. */
import { paint } from './materials.ts';
import { group, line, oval, radialGradient, repeat, shape } from './svg.ts';

const around = (count: number, part: string): string =>
  repeat(count, (turn) => group(`transform="rotate(${(turn * 360) / count} 50 50)"`, part));

const ability = (name: string, colors: string[], ...sign: string[]): string =>
  [
    radialGradient(name, colors),
    shape(oval(50, 50, 48), `url(#${name})`),
    group('opacity="0.09"', around(14, shape('M50 50 46 3H54Z', '#fff'))),
    group('filter="url(#bloom)"', ...sign),
  ].join('');

export const abilities = {
  fire: ability(
    'fire',
    ['#c8480f', '#7a1a0c', '#22060a'],
    shape(
      'M52 14Q50 30 63 41 67 36 66 30 82 52 70 70 62 82 48 81 26 78 27 56 28 46 36 38 36 47 41 49 36 28 52 14Z',
      '#ff8a1e',
    ),
    shape('M51 42Q52 54 61 62 64 77 49 78 35 75 39 62L44 65Q42 52 51 42Z', '#fff3b0'),
  ),
  frost: ability(
    'frost',
    ['#2a8fd0', '#12407e', '#050f2a'],
    around(6, line('M50 50V18M42 24l8 8 8-8M45 38l5 4 5-4', '#d6f6ff', 2.8)),
  ),
  storm: ability(
    'storm',
    ['#8447dc', '#3d1a86', '#100628'],
    shape('M61 13 30 54H47L38 87 71 42H53Z', '#f6e6ff'),
  ),
  whirlwind: ability(
    'whirlwind',
    ['#1b9a94', '#0c4d58', '#04161e'],
    around(4, shape('M50 47Q34 20 66 17 46 28 55 46Z', '#d0fff2')),
  ),
  mend: ability(
    'mend',
    ['#3f9e38', '#17551f', '#05180c'],
    shape('M50 77Q20 56 26 37 37 20 50 37 63 20 74 37 80 56 50 77Z', '#b6f58a'),
    line('M50 44V62M41 53H59', '#1f7a2c', 5),
  ),
  ward: ability(
    'ward',
    ['#b8822a', '#61390f', '#1c0f04'],
    line('M50 20Q61 28 73 28 74 64 50 81 26 64 27 28 39 28 50 20Z', '#ffe9a8', 3.5),
    shape('M50 32 54 45 64 49 54 53 50 68 46 53 36 49 46 45Z', paint('flame')),
  ),
};
