/** The property table, with each component's shared properties spelled out and ids assigned. */
import type { Component, Dirt, Enumeration, Property } from '../../properties/declaration.ts';
import { graphicProperties } from '../../properties/graphics.ts';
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

function expand(component: Component, id: number): Entry {
  const isGraphic = component.family === 'graphic';
  const fields = [
    ...fieldsOf(component.properties, ''),
    ...(isGraphic ? fieldsOf(graphicProperties, 'graphic.') : []),
  ];
  const dirt = [
    ...new Set<Dirt>([
      'traits',
      ...(component.dirties ?? []),
      ...fields.flatMap((field) => field.property.dirties),
    ]),
  ];
  if (component.key !== 'node') {
    const doc = 'A disabled component keeps its values and has no effect.';
    const enabled: Property = { type: 'boolean', default: true, dirties: dirt, doc };
    fields.push(...fieldsOf({ enabled }, isGraphic ? 'graphic.component.' : 'component.'));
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
