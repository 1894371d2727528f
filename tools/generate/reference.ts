/** Turns the property table into the reference page. */
import type { Property } from '../../properties/declaration.ts';
import { type Entry, table } from './table.ts';

function typeOf(property: Property): string {
  if (property.type === 'enum') return property.of.values.map((value) => `\`${value}\``).join(', ');
  return property.type;
}

function section({ key, doc, fields }: Entry): string {
  const rows = fields.map(({ name, property }) => {
    const initial =
      'default' in property && !property.isRequest ? `\`${JSON.stringify(property.default)}\`` : '';
    return `| \`${name}\` | ${typeOf(property)} | ${initial} | ${property.doc} |\n`;
  });
  return `## ${key}\n\n${doc}\n\n| Field | Type | Default | |\n|---|---|---|---|\n${rows.join('')}`;
}

const opening = `# Component reference

Each component is a key of a node, but for the effects, which are items of its \`effects\`.
[Scenes](../docs/scenes.md#nodes) says how each type of value is written.

${table.map(({ key }) => `[${key}](#${key.toLowerCase()})`).join(' · ')}
`;

export const referencePage = (): string => [opening, ...table.map(section)].join('\n');
