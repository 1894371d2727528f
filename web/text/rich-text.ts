/** Mixes an app's own markup with text that it does not trust. */

/** They would turn the text after them round, as far as the end of the paragraph. */
const directionControls = /[\u202a-\u202e\u2066-\u2069]/g;

/** Escapes text, so that rich text shows it as typed. Use the result between tags. */
export function escapeRichText(text: string): string {
  const literal = text.replace(directionControls, '').replaceAll('</', '<</noparse><noparse>/');
  // Between those two, it takes its own direction and leaves that of the paragraph alone.
  return `<noparse>\u2068${literal}\u2069</noparse>`;
}

/**
 * A template tag. The template is markup, and each value in it is text. A value inside a tag, as in
 * `<color=${team}>`, loses its angle brackets and quotes.
 */
export function richText(markup: TemplateStringsArray, ...values: unknown[]): string {
  return values.reduce<string>((done, value, index) => {
    const isInTag = /<(#|[\w ]+=)[^<>]*$/.test(done);
    const text = String(value);
    return (
      done + (isInTag ? text.replace(/[<>"']/g, '') : escapeRichText(text)) + markup[index + 1]
    );
  }, markup[0] ?? '');
}
