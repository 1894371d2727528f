/** Turns the property table into the reference page. */
import type { Property } from '../../properties/declaration.ts';
import { baseOf, bases, type Entry, table } from './table.ts';

/** It is committed, so that links to it work with no build. A test fails while it is out of date. */
export const referencePath = 'docs/components.md';

function typeOf(property: Property): string {
  if (property.type === 'enum') return property.of.values.map((value) => `\`${value}\``).join(', ');
  return property.type;
}

function row([name, property]: [string, Property]): string {
  const initial =
    'default' in property && !property.isRequest ? `\`${JSON.stringify(property.default)}\`` : '';
  return `| \`${name}\` | ${typeOf(property)} | ${initial} | ${property.doc} |\n`;
}

function section(title: string, doc: string, properties: Entry['properties']): string {
  const rows = Object.entries(properties).map(row).join('');
  const heading = '| Field | Type | Default | Meaning |\n|---|---|---|---|\n';
  return `## ${title}\n\n${doc}\n${rows && `\n${heading}${rows}`}`;
}

const linkTo = (title: string) => `[${title}](#${title.toLowerCase().replaceAll(' ', '-')})`;

const sharedTitles = { graphic: 'Every graphic', selectable: 'Every control' };

function componentSection(entry: Entry): string {
  const shared = Object.entries(sharedTitles).find(([family]) => family === entry.family)?.[1];
  const more = shared ? ` It also has the fields of ${linkTo(shared.toLowerCase())}.` : '';
  return section(entry.key, entry.doc + more, entry.properties);
}

function sharedSection(family: keyof typeof bases): string {
  const members = table.filter((entry) => baseOf(entry) === bases[family]);
  const doc = `These fields are shared by ${members.map(({ key }) => linkTo(key)).join(', ')}.`;
  return section(sharedTitles[family], doc, bases[family].properties);
}

const opening = `<!-- Generated from properties/ by \`npm run format\`. Do not edit. -->

# Component reference

Look up any field and its default here. [Concepts](concepts.md) explains the terms, and
[Scenes](scenes.md#nodes) shows how to write each type of value.

A component is a key of a node, except for the effects, which go in the node's \`effects\` list. Every
component also has \`enabled\`: while that is false, it keeps its values and does nothing.

${table.map(({ key }) => linkTo(key)).join(' · ')}
`;

export const referencePage = (): string =>
  [
    opening,
    ...table.map(componentSection),
    sharedSection('graphic'),
    sharedSection('selectable'),
  ].join('\n');
