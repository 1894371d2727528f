// Reads back how a text was set, through the public interface alone: each of its parts becomes a
// link, and the label is then scanned for them. It runs in Node and in a page.

/** For each line from the top, the parts in it from left to right. */
export function linesOf(label, parts) {
  const linked = parts.map((part, index) =>
    part.trim() ? `<link=${index}><noparse>${part}</noparse></link>` : part,
  );
  label.set({ text: { text: linked.join(''), supportRichText: true } });
  const { x, y, width, height } = label.screenRect;
  const step = label.text.fontSizeUsedForBestFit / 6;
  const lines = new Map();
  for (let row = y + height - 0.1; row > y; row -= step * 3) {
    const line = new Set();
    for (let column = x + 0.1; column < x + width; column += step)
      line.add(label.text.linkAt(column, row));
    line.delete(null);
    if (line.size)
      lines.set(
        [...line].join(),
        [...line].map((index) => parts[index]),
      );
  }
  return [...lines.values()];
}

export const charactersOf = (text) =>
  Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);

export const wordsOf = (text) => text.split(/( )/);
