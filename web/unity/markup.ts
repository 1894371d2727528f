/** Fits the tags in a label to those that Tenter reads. */
import type { NodeConversion } from './conversion.js';

/** Tags that Unity acts on and Tenter does not. Any other text in angle brackets shows in both. */
const unread = {
  Text: new Set(['material', 'quad']),
  TextMeshPro: new Set([
    ...['a', 'action', 'align', 'allcaps', 'cspace', 'font', 'font-weight', 'gradient', 'indent'],
    ...['liga', 'line-height', 'line-indent', 'lowercase', 'margin', 'margin-left', 'margin-right'],
    ...['mark', 'material', 'mspace', 'nobr', 'page', 'pos', 'rotate', 'scale', 'smallcaps'],
    ...['space', 'sprite', 'style', 'uppercase', 'voffset', 'width'],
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

export function withKnownTags(
  at: NodeConversion,
  text: string,
  dialect: keyof typeof unread,
): string {
  return text.replace(tagOrLiteral, (tag, name = '') => {
    const lower = name.toLowerCase();
    if (!unread[dialect].has(lower))
      return (dialect === 'TextMeshPro' && characterTags.get(lower)) || tag;
    at.note('setting', `the <${lower}> tag was left out`);
    return '';
  });
}

const escapes: Record<string, string> = { n: '\n', r: '\r', t: '\t', v: '\v', '\\': '\\' };

/** TextMeshPro reads a typed `\n` as a line break. */
export const withEscapesRead = (text: string): string =>
  text.replace(
    /\\(u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|[nrtv\\])/g,
    (_, code: string) => escapes[code] ?? String.fromCodePoint(Number.parseInt(code.slice(1), 16)),
  );

/** Changes all but the tags. */
export const mapLetters = (text: string, change: (letters: string) => string): string =>
  text
    .split(/(<[^<>]*>)/)
    .map((piece, index) => (index % 2 ? piece : change(piece)))
    .join('');
