/** A row's keys are the headings. What was not measured is undefined. */
export type Row = Record<string, string | number | undefined>;

/** Lays rows out as a Markdown table, without the columns that are empty. */
export function formatTable(rows: Row[]): string {
  const columns = [...new Set(rows.flatMap(Object.keys))]
    .filter((heading) => rows.some((row) => row[heading] !== undefined))
    .map((heading) => {
      const cells = [heading, ...rows.map((row) => `${row[heading] ?? ''}`)];
      const width = Math.max(...cells.map((cell) => cell.length));
      const padded = cells.map((cell) => cell.padEnd(width));
      return padded.toSpliced(1, 0, '-'.repeat(width));
    });
  const lines = columns[0]?.map((_, line) => columns.map((column) => column[line]).join(' | '));
  return lines?.map((line) => `| ${line} |`).join('\n') ?? '';
}
