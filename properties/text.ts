import {
  type Component,
  choice,
  color,
  type Dirt,
  enumeration,
  flag,
  integer,
  number,
  type Range,
  textAnchor,
  vector2,
  vector4,
} from './declaration.ts';

const moves: Dirt[] = ['mesh', 'bounds'];
const reflows: Dirt[] = [...moves, 'measure'];

const sizes: Range = [0, 1e6];

const size = (initial: number, dirties: readonly Dirt[], doc: string) => ({
  ...number(initial, dirties, doc),
  range: sizes,
});

const spacing = (dirties: readonly Dirt[], where: string) => ({
  ...number(0, dirties, `Added ${where}, in hundredths of the font size.`),
  range: [-1e4, 1e4] as const,
});

export const text: Component = {
  key: 'text',
  doc: 'Draws text.',
  family: 'graphic',
  computed: 'TextComputed',
  // One more than the place where the typesetter keeps its letters, or 0.
  state: ['TnGlide motion', 'uint8_t slot'],
  properties: {
    text: {
      type: 'string',
      dirties: ['mesh', 'ink', 'measure'],
      doc: 'The string to show. Tags are read only with supportRichText.',
    },
    supportRichText: flag(false, reflows, 'Reads tags such as <b> in the text.'),
    font: {
      type: 'font',
      dirties: reflows,
      doc: "The name of one of the scene's fonts. By default, the built-in Arimo.",
    },
    fontStyle: choice(
      enumeration('FontStyle', 'normal', 'bold', 'italic', 'boldAndItalic'),
      'normal',
      reflows,
      'Bold or italic. A face that the font lacks is synthesised.',
    ),
    fontSize: size(14, reflows, 'The font size, in units.'),
    lineSpacing: number(1, reflows, "Multiplies the font's distance between lines."),
    characterSpacing: spacing(reflows, 'between characters that are not joined'),
    wordSpacing: spacing(reflows, 'to each space'),
    paragraphSpacing: spacing(reflows, 'after each line break in the text'),
    alignment: choice(textAnchor, 'upperLeft', moves, 'Where the text sits in the rectangle.'),
    justify: flag(false, ['mesh'], 'Stretches each line that wraps to the whole width.'),
    isRightToLeftText: flag(
      false,
      reflows,
      'Makes every paragraph right-to-left, and swaps left and right in alignment.',
    ),
    detectDirection: flag(
      true,
      reflows,
      "Without isRightToLeftText, a paragraph's first letter sets its direction.",
    ),
    margin: vector4([0, 0, 0, 0], reflows, 'Insets the text: left, top, right, bottom.'),
    horizontalOverflow: choice(
      enumeration('HorizontalWrapMode', 'wrap', 'overflow', 'truncate', 'ellipsis'),
      'wrap',
      reflows,
      'What a line does when it is wider than the rectangle.',
    ),
    verticalOverflow: choice(
      enumeration('VerticalWrapMode', 'truncate', 'overflow', 'ellipsis'),
      'truncate',
      moves,
      'What happens to lines that do not fit the height.',
    ),
    resizeTextForBestFit: flag(false, reflows, 'Draws at the largest whole size that fits.'),
    resizeTextMinSize: size(10, reflows, 'The smallest size for resizeTextForBestFit.'),
    resizeTextMaxSize: size(40, reflows, 'The largest size for resizeTextForBestFit.'),
    maxVisibleCharacters: {
      ...integer(
        -1,
        ['mesh'],
        'Shows only this many characters, with the layout of the whole text. -1 shows all.',
      ),
      range: [-1, 2 ** 31 - 1],
    },
    outlineWidth: size(0, moves, 'How far the outline reaches past the letters, in units.'),
    outlineColor: color([0, 0, 0, 1], ['mesh'], 'The colour of the outline.'),
    shadowColor: color([0, 0, 0, 0], moves, 'The colour of the soft shadow.'),
    shadowOffset: vector2([0, 0], moves, 'How far the shadow is moved.'),
    shadowBlur: size(0, moves, 'How far the shadow fades to either side of its edge.'),
    gradient: flag(false, ['mesh'], 'Blends each line from color at its top to gradientColor.'),
    gradientColor: color([0, 0, 0, 1], ['mesh'], 'The colour at the bottom of each line.'),
    glyphMode: choice(
      enumeration('GlyphMode', 'automatic', 'bitmap', 'distanceField'),
      'automatic',
      ['mesh'],
      'Bitmaps are crispest, and distance fields scale. automatic uses bitmaps for small text that is neither scaled nor turned.',
    ),
  },
};

const corner = (name: string) =>
  color([1, 1, 1, 1], ['mesh'], `Multiplies the colour at the ${name} of each character.`);

const growth = (doc: string) => ({ ...number(0, moves, doc), range: [-1e6, 1e6] as const });

const markup = (doc: string) => ({ type: 'string' as const, dirties: reflows, doc });

export const textStyle: Component = {
  key: 'textStyle',
  doc: "More styles for the node's text. They stay when its string changes.",
  struct: 'Styling',
  properties: {
    textTransform: choice(
      enumeration('TextTransform', 'none', 'uppercase', 'lowercase', 'smallCaps'),
      'none',
      reflows,
      'The case that letters are drawn in.',
    ),
    characterHorizontalScale: {
      ...number(1, reflows, 'Multiplies the width of each character.'),
      clamp: [0.01, 100],
    },
    faceDilate: growth('Thickens the letters by this many units. Their spacing stays.'),
    shadowSpread: growth('How far the shadow grows, in units.'),
    'colorGradient.topLeft': corner('top-left'),
    'colorGradient.topRight': corner('top-right'),
    'colorGradient.bottomLeft': corner('bottom-left'),
    'colorGradient.bottomRight': corner('bottom-right'),
    trimFinalLineBreak: flag(false, reflows, 'A line break that ends the text adds no line.'),
    colorNames: choice(
      enumeration('ColorNames', 'css', 'textMeshPro'),
      'css',
      reflows,
      "Whether green, orange, purple and yellow in tags are CSS's colours, or those of Unity's TextMeshPro.",
    ),
    openingTags: markup('Markup that is read before the text, even without supportRichText.'),
    closingTags: markup('Markup that is read after the text.'),
  },
};
