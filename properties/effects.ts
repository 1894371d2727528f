import { type Component, color, flag, number, unit, vector2 } from './declaration.ts';

const offsetCopies = (key: string, doc: string): Component => ({
  key,
  doc,
  family: 'effect',
  struct: 'Shadow',
  properties: {
    effectColor: color([0, 0, 0, 0.5], ['mesh'], 'The colour of the copies.'),
    effectDistance: {
      ...vector2([1, -1], ['mesh', 'bounds'], 'How far the copies are moved.'),
      clamp: [-600, 600],
    },
    useGraphicAlpha: flag(true, ['mesh'], "Multiplies the copies' alpha by the graphic's."),
  },
});

export const shadow = offsetCopies(
  'shadow',
  'An effect that draws an offset copy behind the graphic.',
);

export const outline = offsetCopies(
  'outline',
  'An effect that draws four offset copies behind the graphic.',
);

export const grayscale: Component = {
  key: 'grayscale',
  doc: 'An effect that turns the graphic grey, sprite and all.',
  family: 'effect',
  properties: {
    amount: { ...number(1, ['mesh', 'paint'], '0 changes nothing; 1 is fully grey.'), clamp: unit },
  },
};
