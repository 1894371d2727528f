/** uGUI's Text and TextMeshPro's, which both become `text`. */
import { textAnchor } from '../../properties/declaration.js';
import type { Json, NodeConversion } from './conversion.js';
import type { Font } from './fonts.js';
import type { Part } from './hierarchy.js';
import { mapLetters, textMarkup, textMeshProMarkup, withEscapesRead } from './markup.js';
import type { UnityObject } from './objects.js';
import { textLookOf } from './text-look.js';

const bestFit = (isOn: boolean, min: number, max: number): Json =>
  isOn ? { resizeTextForBestFit: true, resizeTextMinSize: min, resizeTextMaxSize: max } : {};

export function textFields(at: NodeConversion, label: UnityObject): Json {
  const data = label.get('m_FontData');
  const supportRichText = data.at('m_RichText').flag(true);
  const { text } = label.get('m_Text');
  return {
    text: supportRichText ? textMarkup(at, text) : text,
    supportRichText,
    font: at.font(data.at('m_Font'))[1],
    fontStyle: data.at('m_FontStyle'),
    fontSize: data.at('m_FontSize').number() || undefined, // 0 means the font's own size
    lineSpacing: data.at('m_LineSpacing'),
    alignment: data.at('m_Alignment'),
    horizontalOverflow: data.at('m_HorizontalOverflow'),
    verticalOverflow: data.at('m_VerticalOverflow'),
    ...bestFit(
      data.at('m_BestFit').flag(),
      data.at('m_MinSize').number(),
      data.at('m_MaxSize').number(),
    ),
  };
}

/** A text that a saved call gives to a label. */
export function labelText(at: NodeConversion, { object, className }: Part, text: string): string {
  if (className === 'Text')
    return object.get('m_FontData.m_RichText').flag(true) ? textMarkup(at, text) : text;
  return textMeshProText(at, object, text);
}

function textMeshProText(at: NodeConversion, label: UnityObject, saved: string): string {
  const text = label.get('m_parseCtrlCharacters').flag(true) ? withEscapesRead(saved) : saved;
  return label.get('m_isRichText').flag(true) ? textMeshProMarkup(at, label, text) : text;
}

const styles = { bold: 1, italic: 2, lowerCase: 8, upperCase: 16, smallCaps: 32, highlight: 512 };
const styleTags = { u: 4, s: 64, sup: 128, sub: 256 };

function withCase(at: NodeConversion, text: string, style: number, isRich: boolean): string {
  if (!(style & (styles.lowerCase | styles.upperCase | styles.smallCaps))) return text;
  at.note(
    'setting',
    'a case style was applied to the saved text, and will not apply to later text',
  );
  const change = (letters: string) =>
    style & styles.lowerCase ? letters.toLowerCase() : letters.toUpperCase();
  return isRich ? mapLetters(text, change) : change(text);
}

/** The styles that are not a font's are written into the text. */
function contentOf(at: NodeConversion, label: UnityObject, style: number): Json {
  const isRich = label.get('m_isRichText').flag(true);
  // An input field keeps a zero-width space at the end of its label.
  let text = label.get('m_text').text.replace(/\u200b$/, '');
  if (label.get('m_parseCtrlCharacters').flag(true)) text = withEscapesRead(text);
  text = withCase(at, isRich ? textMeshProMarkup(at, label, text) : text, style, isRich);
  if (style & styles.highlight) at.note('setting', 'the highlight style was left out');
  const tags = Object.entries(styleTags).filter(([, bit]) => text && style & bit);
  if (!tags.length) return { text, supportRichText: isRich };
  const literal = isRich ? text : text.replaceAll('<', '<noparse><</noparse>');
  return {
    text: tags.reduce((inner, [tag]) => `<${tag}>${inner}</${tag}>`, literal),
    supportRichText: true,
  };
}

const alignments = {
  left: 1,
  right: 4,
  justified: 8,
  flush: 16,
  top: 256,
  bottom: 1024,
  separate: 65535,
};

function alignmentOf(label: UnityObject): Json {
  const both = label.get('m_textAlignment').number(alignments.separate);
  const bits =
    both === alignments.separate
      ? label.get('m_HorizontalAlignment').number(alignments.left) |
        label.get('m_VerticalAlignment').number(alignments.top)
      : both;
  const justify = !!(bits & (alignments.justified | alignments.flush));
  const column = justify || bits & alignments.left ? 0 : bits & alignments.right ? 2 : 1;
  const row = bits & alignments.top ? 0 : bits & alignments.bottom ? 2 : 1;
  // Tenter swaps left and right in such text, and TextMeshPro does not.
  const side = label.get('m_isRightToLeft').flag() ? 2 - column : column;
  return { alignment: textAnchor.values[3 * row + side], justify };
}

const overflowModes = [
  'overflow',
  'ellipsis',
  'masking',
  'truncate',
  'scrollRect',
  'page',
  'linked',
];

function overflowOf(at: NodeConversion, label: UnityObject): Json {
  const wrapping = label.get('m_TextWrappingMode', 'm_enableWordWrapping').number(1);
  const mode = overflowModes[label.get('m_overflowMode').number()];
  const isPaged = mode === 'page' || mode === 'linked';
  if (isPaged) at.note('setting', `the overflow mode ${mode} became truncate`);
  // Masking and scrollRect leave the clipping to a mask above.
  const overflow =
    mode === 'ellipsis' ? mode : isPaged || mode === 'truncate' ? 'truncate' : 'overflow';
  return {
    horizontalOverflow: wrapping === 1 || wrapping === 2 ? 'wrap' : overflow,
    verticalOverflow: overflow,
  };
}

/** TextMeshPro adds hundredths of an em, where Text multiplies. */
function lineSpacingOf(label: UnityObject, font: Font): number {
  const added = label.get('m_lineSpacing').number() / 100 / font.scale;
  return Number(((font.assetLineHeight + added) / font.lineHeight).toFixed(3));
}

/** What Tenter's own made bold adds to each character, in hundredths of an em. */
const madeBoldWidening = 5;

export function textMeshProFields(at: NodeConversion, label: UnityObject): Json {
  const [font, fontName] = at.font(label.get('m_fontAsset'));
  const style = label.get('m_fontStyle').number();
  const isBold = style & styles.bold || label.get('m_fontWeight').number() >= 600;
  const size = (key: string) => label.get(key).number(36) * font.scale;
  return {
    ...contentOf(at, label, style),
    font: fontName,
    fontStyle: (isBold ? ['bold', 'boldAndItalic'] : ['normal', 'italic'])[
      style & styles.italic ? 1 : 0
    ],
    fontSize: size('m_fontSize'),
    lineSpacing: lineSpacingOf(label, font),
    characterSpacing:
      label.get('m_characterSpacing').number() +
      font.spacing +
      (isBold && !font.description?.bold ? font.boldSpacing - madeBoldWidening : 0),
    wordSpacing: label.get('m_wordSpacing'),
    paragraphSpacing: label.get('m_paragraphSpacing'),
    isRightToLeftText: label.get('m_isRightToLeft'),
    margin: label.get('m_margin'),
    ...alignmentOf(label),
    ...overflowOf(at, label),
    ...bestFit(
      label.get('m_enableAutoSizing').flag(),
      size('m_fontSizeMin'),
      size('m_fontSizeMax'),
    ),
    ...textLookOf(at, label, size('m_fontSize') / font.pointSize),
  };
}
