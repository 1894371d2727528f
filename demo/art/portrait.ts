/** The hero. The picture is square; the scene's mask makes it round. */
import { solid } from './materials.ts';
import { box, group, line, oval, type Picture, radialGradient, shape } from './svg.ts';

const bothSides = (...parts: string[]): string =>
  parts.join('') + group('transform="matrix(-1 0 0 1 100 0)"', ...parts);

export const portrait: Picture = {
  width: 256,
  height: 256,
  markup: group(
    'transform="scale(2.56)"',
    radialGradient('aura', ['#6fc4d8', '#2b5f86', '#111c38']),
    shape(box(-15, -20, 130, 130), 'url(#aura)'),
    solid('M50 7Q74 14 77 46L82 78H18L23 46Q26 14 50 7Z', 'ruby'),
    shape('M50 7Q74 14 77 46L82 78H18L23 46Q26 14 50 7Z', '#30040c66'),
    shape('M50 15Q71 24 71 52L62 76H38L29 52Q29 24 50 15Z', '#14060c'),
    solid('M50 20Q67 26 67 46L64 63 50 75 36 63 33 46Q33 26 50 20Z', 'steel'),
    shape('M50 20Q67 26 67 46L64 63 50 75Z', '#10182e55'),
    shape('M35 43 50 47 65 43 64 50 53 54V70L50 73 47 70V54L36 50Z', '#07070e'),
    bothSides(
      line('M40 58V63M43.5 59V66', '#1a2030', 1.1),
      shape('M38.5 46.5 46 49 40 49.500Z', '#9ff4ff', 'filter="url(#bloom)"'),
    ),
    solid('M50 20 53 38 66 37 66 42 50 47 34 42 34 37 47 38Z', 'gold'),
    solid('M20 74Q50 88 80 74L84 104H16Z', 'iron'),
    solid('M24 69 50 80 76 69 72 84 50 93 28 84Z', 'ruby'),
    bothSides(
      solid('M-2 96Q0 70 27 72L33 88 20 102Z', 'steel'),
      line('M26 74 31 88 20 100', '#e3b04b', 2),
    ),
    solid(oval(50, 86, 5), 'gold'),
  ),
};
