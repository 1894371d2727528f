/** Moves what is written between a template and a copy of it. Each is called within an edit. */
import { isRecord } from '../../core/checks.js';
import type { UINode } from '../../index.js';
import { lineageOf } from '../../inspector/tree.js';
import { keyedComponents } from '../../scene/schema.js';
import { referencesOf } from './references.js';
import type { Session } from './session.js';
import {
  type Description,
  type Json,
  objectAt,
  pathBetween,
  refill,
  SourceMap,
} from './source-map.js';
import { freeName } from './structure.js';
import { keepOffsets, ownDescriptionOf } from './values.js';

/** Writes a short widget, or a copy of a template, out in full. */
export function unpack(session: Session, node: UINode): void {
  ownDescriptionOf(session, node);
  session.editable.map.expand(node);
  session.remap();
}

const placeKeys = [
  'name',
  'anchorMin',
  'anchorMax',
  'pivot',
  'anchoredPosition',
  'offsetMin',
  'offsetMax',
];

const partOf = (description: Description, keys: string[], isListed: boolean): Description =>
  Object.fromEntries(
    Object.entries(description).filter(([key]) => keys.includes(key) === isListed),
  );

/** Moves all but the node's name and place into a new template, and leaves a copy of that. */
export function makeTemplate(session: Session, node: UINode): void {
  const description = ownDescriptionOf(session, node);
  // A path that leads out would be wrong for other copies, so it becomes this one's override.
  const { map } = session.editable;
  const isInside = (each: UINode) => lineageOf(each).includes(node);
  const outward = map.nodes
    .filter(isInside)
    .flatMap(referencesOf)
    .filter(({ target }) => !isInside(target));
  for (const each of outward) map.write(each.node, each.property, null);
  const templates = objectAt(session.editable.scene, 'templates');
  const template = freeName(node.name || 'template', Object.keys(templates));
  Object.assign(objectAt(templates, template), partOf(description, placeKeys, false));
  refill(description, { template, name: node.name, ...partOf(description, placeKeys, true) });
  const after = session.remap();
  for (const each of outward)
    after.write(each.node, each.property, pathBetween(each.node, each.target));
}

/** Each value that `set` would write, with its path. `{}` stands for a component that is added. */
function* valuesIn(properties: Json, prefix = ''): Generator<[string, unknown]> {
  for (const [key, value] of Object.entries(properties)) {
    const [component = '', ...field] = (prefix + key).split('.');
    const fields = keyedComponents.get(component)?.fields;
    const isGroup = fields && !fields.has(field.join('.')) && isRecord(value);
    yield [prefix + key, isGroup ? {} : value];
    if (isGroup) yield* valuesIn(value, `${prefix}${key}.`);
  }
}

/** The copy keeps its name, its place and its own children. All else goes to its template. */
export function applyToTemplate(session: Session, instance: UINode): void {
  const description = ownDescriptionOf(session, instance);
  const { children = [], overrides = {}, template: name } = description;
  const template = (session.editable.scene.templates as Record<string, Description>)[`${name}`];
  if (!template) throw new Error(`The template ${name} is not in the scene's own list.`);
  const stays = [...placeKeys, 'template', 'children', 'active'];
  if (template.offsetMin ?? template.offsetMax) stays.push('sizeDelta');
  const { overrides: _, ...own } = partOf(description, stays, false);

  // For the moment the template has the copy's children too, so that it matches the live nodes.
  const parts = template.children;
  template.children = [...(parts ?? []), ...children];
  const map = new SourceMap(instance, template);
  if (parts) template.children = parts;
  else delete template.children;

  const changes = Object.entries(overrides).map(
    ([path, values]) => [instance.find(path), values] as const,
  );
  for (const [node, values] of [[instance, own] as const, ...changes]) {
    if (!node) throw new Error(`${instance.path} renames a part, so its overrides must stay.`);
    for (const [path, value] of valuesIn(values)) map.write(node, path, value);
    if (node !== instance) keepOffsets(node, map.makeHolder(node));
  }
  refill(description, partOf(description, stays, true));
  session.remap();
}
