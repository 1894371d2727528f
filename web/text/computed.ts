/** The members of a live text component that are not stored properties. */

import { errors } from '../../properties/limits.js';
import type { Owned } from '../controls/computed.js';
import { unexpected } from '../core/errors.js';
import type { Pointer } from '../core/exports.js';
import { readTextMetrics } from '../generated/structs.js';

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

export function pointerOf({ node }: Owned, member: string): Pointer {
  const pointer = node.live(`text.${member}`);
  if (node.text) return pointer;
  throw node.world.errorAt(pointer, `text.${member} ${errors.noComponent}`);
}

function metricsOf(owned: Owned, member: string) {
  const { world } = owned.node;
  world.exports.getTextFit(pointerOf(owned, member));
  return readTextMetrics(world);
}

/** As they are for a text with no markup. See web/features/rich-text.ts. */
export const textMembers: TextComputed & ThisType<Owned> = {
  get plainText() {
    pointerOf(this, 'plainText');
    return this.node.text.text;
  },
  get links() {
    pointerOf(this, 'links');
    return Object.freeze([]);
  },
  get characterCount() {
    return this.node.world.exports.characterCount(pointerOf(this, 'characterCount'));
  },
  get fontSizeUsedForBestFit() {
    return metricsOf(this, 'fontSizeUsedForBestFit').fontSize;
  },
  get lineCount() {
    return metricsOf(this, 'lineCount').lineCount;
  },
  get isTextTruncated() {
    return metricsOf(this, 'isTextTruncated').isTruncated;
  },
  linkAt() {
    pointerOf(this, 'linkAt');
    return null;
  },
  warm(characters) {
    const { world } = this.node;
    const pointer = pointerOf(this, 'warm');
    if (typeof characters !== 'string') {
      throw world.errorAt(pointer, unexpected('text.warm: characters', characters, 'a string'));
    }
    world.exports.getTextFit(pointer); // layout may run code that encodes other strings
    world.encode(`${characters.replaceAll('\0', '')}\0`);
    world.check(world.exports.warmText(pointer, world.encoded), pointer, 'text.warm');
    world.askForFrame();
  },
};
