/** uGUI's Text and TextMeshPro's, which both become `text`. */
import { textAnchor } from '../../properties/declaration.js';
import type { Json, NodeConversion } from './conversion.js';
import { convertFields } from './fields.js';
import type { Font } from './fonts.js';
import type { Part } from './hierarchy.js';
import { textMarkup, textMeshProMarkup, withEscapesRead } from './markup.js';
import type { UnityObject } from './objects.js';
import { faceColorOf, textLookOf } from './text-look.js';
import { labelStyle } from './text-styles.js';
import { numbersIn } from './values.js';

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

const styles = { bold: 1, italic: 2 };
const styleTags = { u: 4, s: 64, sup: 128, sub: 256, mark: 512 };
const cases = { uppercase: 16, lowercase: 8, smallCaps: 32 };

/** What a label does to any text that it is given. */
function textStyleOf(at: NodeConversion, label: UnityObject, style: number): Json {
  const tags = Object.entries(styleTags).flatMap(([tag, bit]) => (style & bit ? tag : []));
  const [opening = '', closing = ''] = labelStyle(at, label);
  // As one text, so that a font that cannot be had takes its closing tag with it.
  const [before, after = ''] = textMeshProMarkup(
    at,
    label,
    withEscapesRead(`${opening}\0${closing}`),
  ).split('\0');
  return {
    textTransform: Object.entries(cases).find(([, bit]) => style & bit)?.[0],
    characterHorizontalScale: label.get('m_characterHorizontalScale'),
    trimFinalLineBreak: true,
    colorNames: 'textMeshPro',
    openingTags:
      (alignmentBits(label) & alignments.flush ? '<align=flush>' : '') +
      tags.map((tag) => `<${tag}>`).join('') +
      before,
    closingTags: tags.reduceRight((inner, tag) => `${inner}</${tag}>`, after),
  };
}

const alignments = {
  left: 1,
  right: 4,
  justified: 8,
  flush: 16,
  top: 256,
  bottom: 1024,
  baseline: 2048,
  midline: 4096,
  capline: 8192,
  separate: 65535,
};

function alignmentBits(label: UnityObject): number {
  const both = label.get('m_textAlignment').number(alignments.separate);
  return both === alignments.separate
    ? label.get('m_HorizontalAlignment').number(alignments.left) |
        label.get('m_VerticalAlignment').number(alignments.top)
    : both;
}

/** Baseline, Midline and Capline are the middle row, with margins that lift the text. */
function marginOf(label: UnityObject, font: Font, size: number): number[] {
  const bits = alignmentBits(label);
  const [left = 0, top = 0, right = 0, bottom = 0] = numbersIn(label.get('m_margin'), 'xyzw');
  const centred =
    bits & alignments.baseline
      ? 0
      : bits & (alignments.midline | alignments.capline)
        ? font.capHeight / 2
        : font.middle;
  const lift = Number(((font.middle - centred) * size).toFixed(2));
  return [left, top - lift, right, bottom + lift];
}

function alignmentOf(label: UnityObject): Json {
  const bits = alignmentBits(label);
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
  const look = textLookOf(at, label, size('m_fontSize') / font.pointSize);
  at.node.textStyle = convertFields(at, 'textStyle', undefined, {
    ...textStyleOf(at, label, style),
    ...look,
  });
  return {
    // An input field keeps a zero-width space at the end of its label.
    text: textMeshProText(at, label, label.get('m_text').text.replace(/\u200b$/, '')),
    supportRichText: label.get('m_isRichText').flag(true),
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
    margin: marginOf(label, font, size('m_fontSize')),
    ...alignmentOf(label),
    ...overflowOf(at, label),
    ...bestFit(
      label.get('m_enableAutoSizing').flag(),
      size('m_fontSizeMin'),
      size('m_fontSizeMax'),
    ),
    ...look,
  };
}

/** How a value of one of TextMeshPro's fields becomes that of a property: scaled, then shifted. */
export function textMeshProScaling(
  at: NodeConversion,
  label: UnityObject,
  name: string,
  channel = '',
): { scale?: number; shift?: number } {
  const [font] = at.font(label.get('m_fontAsset'));
  const { characterSpacing = 0 } = at.node.text as { characterSpacing?: number };
  if (name.endsWith('Size')) return { scale: font.scale };
  if (name === 'text.color') return { scale: faceColorOf(at, label)['rgba'.indexOf(channel)] };
  if (name === 'text.characterSpacing')
    return { shift: characterSpacing - label.get('m_characterSpacing').number() };
  if (name !== 'text.lineSpacing') return {};
  return {
    scale: 0.01 / font.scale / font.lineHeight,
    shift: font.assetLineHeight / font.lineHeight,
  };
}
