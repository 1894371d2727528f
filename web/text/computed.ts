/** The members of a live text component that are not stored properties. */
import { errors } from '../../properties/limits.js';
import type { Owned } from '../controls/computed.js';
import { unexpected } from '../core/errors.js';
import type { Pointer } from '../core/exports.js';
import type { Span } from './host.js';

export interface TextLink {
  /** The id in its <link> tag. */
  readonly id: string;
  /** What the tag encloses, without markup. */
  readonly text: string;
}

export interface TextComputed {
  /** The text as it is shown, without its markup or inline sprites. */
  readonly plainText: string;
  /** Each <link> in it, in order. */
  readonly links: readonly TextLink[];
  /** The number that maxVisibleCharacters counts up to: grapheme clusters, spaces and sprites. */
  readonly characterCount: number;
  /** The size that it is drawn at, which resizeTextForBestFit decides. */
  readonly fontSizeUsedForBestFit: number;
  /** The number of lines that show. */
  readonly lineCount: number;
  /** Whether any of it is left out for lack of room. */
  readonly isTextTruncated: boolean;
  /** The id of the link at a point in device pixels, or null. */
  linkAt(x: number, y: number): string | null;
  /**
   * Rasterises these characters in the next frame, in this text's style, to avoid a hitch later.
   */
  warm(characters: string): void;
}

function pointerOf({ node }: Owned, member: string): Pointer {
  const pointer = node.live(`text.${member}`);
  if (node.text) return pointer;
  throw node.world.errorAt(pointer, `text.${member} ${errors.noComponent}`);
}

function read(owned: Owned, member: string): { count: number; spans: Span[] } {
  const { world } = owned.node;
  const count = world.exports.readSpans(pointerOf(owned, member));
  return { count, spans: world.text.spans.splice(0) };
}

function fit(owned: Owned, member: string, index: number): number {
  const { world } = owned.node;
  world.exports.getTextFit(pointerOf(owned, member));
  return world.numbers[index] as number;
}

const wordsOf = ({ text }: Span): string => text.replace(/[\ufffc\u2066-\u2069]/g, '');

export const textMembers: TextComputed & ThisType<Owned> = {
  get plainText() {
    pointerOf(this, 'plainText');
    const { text, supportRichText } = this.node.text;
    return supportRichText || this.node.textStyle
      ? read(this, 'plainText').spans.map(wordsOf).join('')
      : text;
  },
  get links() {
    const links = read(this, 'links').spans.flatMap((span) =>
      span.link === null ? [] : [Object.freeze({ id: span.link, text: wordsOf(span) })],
    );
    return Object.freeze(links);
  },
  get characterCount() {
    return read(this, 'characterCount').count;
  },
  get fontSizeUsedForBestFit() {
    return fit(this, 'fontSizeUsedForBestFit', 0);
  },
  get lineCount() {
    return fit(this, 'lineCount', 1);
  },
  get isTextTruncated() {
    return fit(this, 'isTextTruncated', 2) !== 0;
  },
  linkAt(x, y) {
    const { world } = this.node;
    const address = world.exports.linkAt(pointerOf(this, 'linkAt'), x, y);
    return address ? world.decode(address, world.numbers[0] as number) : null;
  },
  warm(characters) {
    const { world } = this.node;
    const pointer = pointerOf(this, 'warm');
    if (typeof characters !== 'string') {
      throw world.errorAt(pointer, unexpected('text.warm: characters', characters, 'a string'));
    }
    world.exports.getTextFit(pointer); // layout may run code that encodes other strings
    const length = world.encode(characters);
    world.check(world.exports.warmText(pointer, world.encoded, length), pointer, 'text.warm');
    world.askForFrame();
  },
};
