/** Inventory icons, each in a square of 100. */
import { type Material, paint, solid } from './materials.ts';
import { box, group, line, oval, repeat, shape } from './svg.ts';

const tilted = (...parts: string[]): string =>
  group('transform="translate(50 50) rotate(45) scale(1.12) translate(-50 -50)"', ...parts);

const shine = (course: string): string => line(course, '#fff', 2.4, 'opacity="0.75"');

const potion = (bottle: string, liquid: string, material: Material, glint: string): string =>
  [
    solid('M43 8h14l-2 14H45Z', 'wood'),
    solid(bottle, 'glass'),
    shape(liquid, paint(material)),
    shape(oval(56, 68, 3) + oval(47, 77, 2) + oval(53, 58, 1.5), '#fff7'),
    solid(box(39, 19, 22, 6), 'gold'),
    shine(glint),
  ].join('');

const coin = (x: number, y: number): string =>
  solid(`M${x - 18} ${y}v6a18 7 0 0 0 36 0v-6Z`, 'gold') + solid(oval(x, y, 18, 7), 'gold');

const ingot = (x: number, y: number): string =>
  group(
    `transform="translate(${x} ${y})"`,
    solid('M4 18 24 25 60 8 64 22 25 42 0 32Z', 'iron'),
    solid('M4 18 42 1 60 8 24 25Z', 'steel'),
    line('M24 25 25 41', '#c9d6e8', 1),
  );

export const items = {
  sword: tilted(
    solid('M50-2 58 11 56 66H44L42 11Z', 'steel'),
    shape('M50-1 57 11 55 66H50Z', '#1a264055'),
    line('M50 16V62', '#7fe3ff', 1.8, 'stroke-dasharray="7 4 1 4"'),
    solid(box(46.5, 70, 7, 20), 'wood'),
    solid('M29 61Q40 68 50 62 60 68 71 61 68 75 50 73 32 75 29 61Z', 'gold'),
    solid(oval(50, 93, 5.5), 'gold'),
    solid(oval(50, 68, 4), 'sapphire'),
  ),
  axe: tilted(
    solid(box(46.5, 8, 7, 88), 'wood'),
    solid('M47 22Q36 22 30 10 12 32 30 54 36 40 47 40Z', 'steel'),
    solid('M53 22Q64 22 70 10 88 32 70 54 64 40 53 40Z', 'steel'),
    solid(box(44, 20, 12, 22) + box(45, 88, 10, 7), 'gold'),
  ),
  bow: group(
    'transform="rotate(-45 50 50)"',
    line('M38 5V95', '#efe3c4', 1.4),
    solid('M35 1Q38 14 54 23 80 50 54 77 38 86 35 99 44 89 59 83 91 50 59 17 44 11 35 1Z', 'wood'),
    solid(box(65, 41, 11, 18), 'gold'),
    line('M18 50H88', '#d9b47c', 2.6),
    solid('M99 50 85 44V56Z', 'steel'),
    solid('M32 50 24 43H12L18 50 12 57H24Z', 'ruby'),
  ),
  staff: tilted(
    solid('M46 34H54L52.5 99H47.500Z', 'wood'),
    shape(oval(50, 19, 11), '#b25cff', 'filter="url(#bloom)"'),
    solid(oval(50, 19, 11), 'amethyst'),
    solid('M40 5Q24 26 45 39V45H55V39Q76 26 60 5 68 28 50 32 32 28 40 5Z', 'gold'),
  ),
  shield: [
    solid('M50 8Q66 18 84 18 86 70 50 93 14 70 16 18 34 18 50 8Z', 'steel'),
    solid('M50 16Q63 24 77 25 77 66 50 84 23 66 23 25 37 24 50 16Z', 'sapphire'),
    shape('M50 16Q63 24 77 25 77 66 50 84Z', '#0a103844'),
    solid('M50 25 55 43 70 48 55 53 50 75 45 53 30 48 45 43Z', 'gold'),
  ].join(''),
  helm: [
    solid('M30 46Q4 38 13 10 17 28 36 30ZM70 46Q96 38 87 10 83 28 64 30Z', 'paper'),
    shape(box(30, 46, 40, 30), '#0b0b12'),
    solid(
      'M50 18Q77 22 76 54L74 78 57 90V64L68 58V52L54 55 50 70 46 55 32 52V58L43 64V90L26 78 24 54Q23 22 50 18Z',
      'steel',
    ),
    solid('M46 17H54V43L76 42V48L50 52 24 48V42L46 43Z', 'gold'),
  ].join(''),
  healing: potion(
    'M42 24H58V36A28 28 0 1 1 42 36Z',
    'M27 54Q38 50 50 54T73 54A24.5 24.5 0 1 1 27 54Z',
    'ruby',
    'M30 60Q31 48 41 43',
  ),
  mana: potion(
    'M42 24H58V40L79 80Q82 91 70 91H30Q18 91 21 80L42 40Z',
    'M39 53H61L75 80Q78 87 69 87H31Q22 87 25 80Z',
    'sapphire',
    'M43 48 30 75',
  ),
  venom: potion(
    'M42 24H58V32L69 42 62 91H38L31 42 42 32Z',
    'M35.5 48H64.500L59 87H41Z',
    'emerald',
    'M38 44 42 74',
  ),
  signet: [
    solid(`${oval(50, 61, 28)}M30 62a20 20 0 0 1 40 0a20 20 0 0 1-40 0Z`, 'gold'),
    solid('M33 28H67L61 44H39Z', 'gold'),
    solid('M40 12H60L68 23 58 36H42L32 23Z', 'ruby'),
    line('M33 23H67M42 13 44 23 50 35 56 23 58 13', '#ffd0c488', 1),
  ].join(''),
  amulet: [
    line('M46 48Q8 12 50 10 92 12 54 48', '#e3b04b', 3.4, 'stroke-dasharray="2 4"'),
    solid('M50 40 74 64 50 94 26 64Z', 'gold'),
    solid(oval(50, 65, 11, 14), 'emerald'),
    shine('M44 63Q45 57 49 56'),
  ].join(''),
  gem: [
    solid('M30 20H70L89 42 50 87 11 42Z', 'amethyst'),
    shape('M30 20 35 42H11ZM50 20 65 42H35ZM35 42H65L50 87Z', '#fff4'),
    shape('M65 42H89L50 87ZM50 20H70L65 42Z', '#1a004044'),
  ].join(''),
  scroll: group(
    'transform="rotate(-12 50 50)"',
    solid('M26 20H74Q70 50 74 80H26Q30 50 26 20Z', 'paper'),
    line('M35 36H64M35 44H60M35 52H64M35 60H48', '#6b4520', 2, 'stroke-dasharray="9 3 4 3"'),
    solid('M22 13H78a6 6 0 0 1 0 12H22a6 6 0 0 1 0-12Z', 'paper'),
    solid('M22 75H78a6 6 0 0 1 0 12H22a6 6 0 0 1 0-12Z', 'paper'),
    solid(oval(63, 67, 9), 'ruby'),
  ),
  key: tilted(
    solid('M46 38H54V70H68V77H61V82H68V90H54V94H46Z', 'gold'),
    solid(`${oval(50, 24, 17)}M41 24 50 14 59 24 50 34Z`, 'gold'),
    solid(box(42, 43, 16, 5), 'gold'),
  ),
  tome: group(
    'transform="rotate(10 50 50)"',
    solid('M26 18H79V87H26Q20 84 22 76Z', 'paper'),
    solid('M26 12H76V79H26L20 83V18Z', 'ruby'),
    solid('M62 12H76V26ZM62 79H76V65ZM28 12h4V79h-4Z', 'gold'),
    solid('M53 28 67 45 53 62 39 45Z', 'gold'),
    solid(oval(53, 45, 5), 'sapphire'),
  ),
  coins:
    repeat(6, (level) => coin(61 + (level % 2), 64 - level * 8)) +
    repeat(3, (level) => coin(34 - (level % 2), 74 - level * 8)),
  mushroom: [
    solid('M42 50H60Q58 70 66 86 50 94 36 86 44 70 42 50Z', 'paper'),
    solid('M12 52Q18 14 50 14T88 52Q50 68 12 52Z', 'ruby'),
    shape(
      oval(34, 34, 6, 5) + oval(57, 27, 5, 4) + oval(70, 44, 6, 5) + oval(47, 48, 5, 4),
      '#ffeed6',
    ),
  ].join(''),
  feather: tilted(
    solid('M50 0Q70 18 67 42L59 48 66 50Q64 68 50 78 36 68 34 54L41 52 33 44Q31 18 50 0Z', 'flame'),
    repeat(5, (barb) => line(`M40 ${22 + barb * 10}l10 9 10-9`, '#b32a0a88', 1)),
    line('M50 14V96', '#fff0cf', 2.2),
  ),
  ingots: ingot(22, 44) + ingot(14, 20),
  herb: [
    line('M46 92Q52 74 50 50', '#5d9a3c', 4),
    ...[-52, 52, 0].map((angle) =>
      group(
        `transform="rotate(${angle} 50 70)"`,
        solid(`M50 70Q26 42 50 ${angle ? 20 : 8} 74 42 50 70Z`, 'emerald'),
        line('M50 68V30M42 42l8 9 8-9', '#e2ffb888', 1.2),
      ),
    ),
  ].join(''),
};
