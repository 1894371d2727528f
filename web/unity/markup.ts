/** Fits the tags in a label to those that Tenter reads. */
import type { NodeConversion } from './conversion.js';
import type { UnityObject } from './objects.js';
import { fontTag, spriteTag } from './tagged-assets.js';
import { withStylesExpanded } from './text-styles.js';

/** Tags that Unity acts on and Tenter does not. Any other text in angle brackets shows in both. */
const unread = {
  Text: new Set(['material', 'quad']),
  TextMeshPro: new Set([
    ...['a', 'action', 'gradient', 'liga', 'line-indent', 'margin', 'margin-left'],
    ...['margin-right', 'material', 'mspace', 'page', 'pos', 'rotate', 'scale', 'space'],
    'width',
  ]),
};

const characterTags = new Map([
  ['nbsp', '\u00a0'],
  ['zwsp', '\u200b'],
  ['zwj', '\u200d'],
  ['shy', '\u00ad'],
  ['cr', '\r'],
]);

const tagOrLiteral = /<noparse>[\s\S]*?(?:<\/noparse>|$)|<\/?([a-z-]+)(?:[= ][^<>]*)?>/gi;

function leaveOut(at: NodeConversion, name: string): string {
  at.note('setting', `the <${name}> tag was left out`);
  return '';
}

const mapTags = (text: string, change: (tag: string, name: string) => string): string =>
  text.replace(tagOrLiteral, (tag, name?: string) =>
    name ? change(tag, name.toLowerCase()) : tag,
  );

export const textMarkup = (at: NodeConversion, text: string): string =>
  mapTags(text, (tag, name) => (unread.Text.has(name) ? leaveOut(at, name) : tag));

/** The spaces inside `<nobr>` become ones that no line breaks at. */
const withoutBreaks = (text: string): string =>
  text.replace(
    /<noparse>[\s\S]*?(?:<\/noparse>|$)|<nobr>([\s\S]*?)(?:<\/nobr>|$)/gi,
    (whole, inner?: string) =>
      inner?.replace(/(<[^<>]*>)| /g, (_, tag) => tag ?? '\u00a0') ?? whole,
  );

export function textMeshProMarkup(at: NodeConversion, label: UnityObject, text: string): string {
  const openFonts: string[] = [];
  const openWeights: boolean[] = [];
  return mapTags(withoutBreaks(withStylesExpanded(at, label, text)), (tag, name) => {
    if (name === 'font-weight') {
      if (tag.startsWith('</')) return openWeights.pop() ? '</b>' : '';
      openWeights.push(Number(/\d+/.exec(tag)) >= 600);
      return openWeights.at(-1) ? '<b>' : '';
    }
    if (name === 'sprite') return spriteTag(at, label, tag);
    if (name !== 'font')
      return unread.TextMeshPro.has(name) ? leaveOut(at, name) : (characterTags.get(name) ?? tag);
    // A font that cannot be had takes its closing tag with it.
    if (tag.startsWith('</')) return openFonts.pop() ? tag : '';
    const opening = fontTag(at, tag);
    openFonts.push(opening);
    return opening;
  });
}

const escapes: Record<string, string> = { n: '\n', r: '\r', t: '\t', v: '\v', '\\': '\\' };

/** TextMeshPro reads a typed `\n` as a line break. */
export const withEscapesRead = (text: string): string =>
  text.replace(
    /\\(u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|[nrtv\\])/g,
    (_, code: string) => escapes[code] ?? String.fromCodePoint(Number.parseInt(code.slice(1), 16)),
  );
