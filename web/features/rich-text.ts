/** What markup asks of the browser, and the members of a live text that read it. */
import { addFeature } from '../add-feature.js';
import type { Owned } from '../controls/computed.js';
import { readTextSpan } from '../generated/structs.js';
import { pointerOf, type TextComputed, textMembers } from '../text/computed.js';

/** Past this many, a name that means nothing is not watched for. */
const mostAsked = 50_000;

/** Filled during a call of readSpans. */
const spans: { text: string; link: string | null }[] = [];

function spansOf(owned: Owned, member: string): typeof spans {
  const { world } = owned.node;
  const pointer = pointerOf(owned, member);
  const status = world.exports.readSpans(pointer);
  const found = spans.splice(0);
  world.check(status, pointer, `text.${member}`);
  return found;
}

const markupMembers: Partial<TextComputed> & ThisType<Owned> = {
  get plainText() {
    pointerOf(this, 'plainText');
    const { text, supportRichText } = this.node.text;
    return supportRichText || this.node.textStyle
      ? spansOf(this, 'plainText')
          .map((span) => span.text)
          .join('')
      : text;
  },
  get links() {
    const links = spansOf(this, 'links').flatMap((span) =>
      span.link === null ? [] : [Object.freeze({ id: span.link, text: span.text })],
    );
    return Object.freeze(links);
  },
  linkAt(x, y) {
    const { world } = this.node;
    const address = world.exports.linkAt(pointerOf(this, 'linkAt'), x, y);
    return address ? world.decode(address, world.word(world.scratch)) : null;
  },
};

addFeature({
  computed: { TextComputed: [textMembers, markupMembers] },
  start: (world) => ({
    findAsset(node, isFont, address, length) {
      const name = world.decode(address, length);
      const pointer = world.libraries.find(node, isFont ? 'fonts' : 'sprites', name)?.pointer ?? 0;
      const { asked } = world.text;
      if (asked.size < mostAsked || pointer) asked.add(name).add(pointer);
      return pointer;
    },
    findColor(address, length, result) {
      const color = world.parseColor(world.decode(address, length));
      world.bytes.set(color?.map((channel) => Math.round(channel * 255)) ?? [], result);
      return color !== undefined;
    },
    noteSpan(span) {
      const { text, length, link, linkLength } = readTextSpan(world, span);
      spans.push({
        text: world.decode(text, length),
        link: link ? world.decode(link, linkLength) : null,
      });
    },
  }),
});
