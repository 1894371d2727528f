/** Mixes an app's own markup with text that it does not trust. */

/** They would turn the text after them round, as far as the end of the paragraph. */
const directionControls = /[\u202a-\u202e\u2066-\u2069]/g;
const rightToLeft =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Gives markup that shows the text as it was typed, wherever it stands between tags. */
export function escapeRichText(text: string): string {
  const literal = text.replace(directionControls, '').replaceAll('</', '<</noparse><noparse>/');
  const isolated = rightToLeft.test(literal) ? `\u2068${literal}\u2069` : literal;
  return `<noparse>${isolated}</noparse>`;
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
