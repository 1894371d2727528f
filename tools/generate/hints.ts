/** What the inspector needs of the property table and the core does not: its documentation. */
import { table } from './table.ts';

export function hintsModule(): string {
  const hints = table.flatMap(({ id, key, doc, fields }) => [
    [key, doc],
    ...fields.map(({ name, property }) => [id ? `${key}.${name}` : name, property.doc]),
  ]);
  const json = JSON.stringify(Object.fromEntries(hints));
  return `export const hints: Record<string, string | undefined> = ${json};\n`;
}
