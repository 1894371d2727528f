/** The property table, with each component's shared properties spelled out and ids assigned. */

import { selectableProperties, selectableState } from '../../properties/controls.ts';
import type { Component, Dirt, Enumeration, Property } from '../../properties/declaration.ts';
import { graphicProperties, graphicState } from '../../properties/graphics.ts';
import { components } from '../../properties/index.ts';
import { snake } from './names.ts';

export interface Field {
  name: string;
  id: number;
  /** The path to its value in the component's C struct. */
  member: string;
  property: Property;
}

export interface Entry extends Component {
  id: number;
  /** Everything that the component's presence affects. */
  dirt: Dirt[];
  fields: Field[];
}

let nextId = 0;

const fieldsOf = (properties: Component['properties'], prefix: string): Field[] =>
  Object.entries(properties).map(([name, property]) => ({
    name,
    id: nextId++,
    member: prefix + snake(name),
    property,
  }));

/** The families whose members begin with a struct that they share. */
export const bases = {
  graphic: { properties: graphicProperties, state: graphicState, dirties: ['controls'] as Dirt[] },
  selectable: { properties: selectableProperties, state: selectableState, dirties: [] },
};

export const baseOf = ({ family }: Component) =>
  family === 'graphic' || family === 'selectable' ? bases[family] : undefined;

function expand(component: Component, id: number): Entry {
  const base = baseOf(component);
  const inBase = base ? `${component.family}.` : '';
  const fields = [
    ...fieldsOf(component.properties, ''),
    ...fieldsOf(base?.properties ?? {}, inBase),
  ];
  const dirt = [
    ...new Set<Dirt>([
      'traits',
      ...(component.dirties ?? []),
      ...(base?.dirties ?? []),
      ...fields.flatMap((field) => field.property.dirties),
    ]),
  ];
  if (component.key !== 'node') {
    const doc = 'A disabled component keeps its values and has no effect.';
    const enabled: Property = { type: 'boolean', default: true, dirties: dirt, doc };
    fields.push(...fieldsOf({ enabled }, `${inBase}component.`));
  }
  return { ...component, id, dirt, fields };
}

export const table: Entry[] = components.map(expand);

export const enumerations: Enumeration[] = [
  ...new Set(
    table
      .flatMap((entry) => entry.fields)
      .flatMap(({ property }) => (property.type === 'enum' ? [property.of] : [])),
  ),
];
