/** Keeps the paths in a scene leading to the same nodes while its tree changes. */
import type { UINode } from '../../index.js';
import { viewOf } from '../../inspector/tree.js';
import { PathWriter } from '../../scene/references.js';
import { type FieldType, keyedComponents } from '../../scene/schema.js';
import type { Json, SourceMap } from './source-map.js';

const fieldsOfType = (type: FieldType) =>
  [...keyedComponents.values()]
    .map(({ key, fields }) => ({
      key,
      fields: [...fields.values()].filter((field) => field.type === type),
    }))
    .filter(({ fields }) => fields.length);

const [nodeFields, dataFields] = [fieldsOfType('node'), fieldsOfType('json')];

/** Within JSON data, the keys that hold a path: a clip's track has one, and so does a saved call. */
const pathKeys = ['path', 'target', 'node'];

export interface Reference {
  node: UINode;
  /** Such as `scrollRect.content`. */
  property: string;
  target: UINode;
}

export function referencesOf(node: UINode): Reference[] {
  return nodeFields.flatMap(({ key, fields }) =>
    (viewOf(node, key) ? fields : []).flatMap(({ label: property }) => {
      const step = (holder: unknown, name: string) => (holder as Json)[name];
      const target = property.split('.').reduce<unknown>(step, node) as UINode | null;
      return target ? { node, property, target } : [];
    }),
  );
}

/** An item of a list, such as a track or a call. It is removed when a node that it needs is. */
type Entry = [list: unknown[], item: unknown];

export interface DataPath {
  node: UINode;
  target: UINode;
  holder: Json;
  key: string;
  entry: Entry;
}

/** A saved call's path may start with a slash and the root's name. */
function follow(node: UINode, path: string): UINode | null {
  if (!path.startsWith('/')) return node.find(path);
  const [, name, ...steps] = path.split('/');
  return name === node.root.name ? node.root.find(steps.join('/')) : null;
}

function* dataPathsIn(node: UINode, data: unknown, entry?: Entry): Generator<DataPath> {
  if (typeof data !== 'object' || !data) return;
  for (const [key, inner] of Object.entries(data)) {
    const target = pathKeys.includes(key) && typeof inner === 'string' && follow(node, inner);
    if (target && entry) yield { node, target, holder: data as Json, key, entry };
    yield* dataPathsIn(node, inner, Array.isArray(data) ? [data, inner] : entry);
  }
}

export function dataPathsOf(map: SourceMap, node: UINode): DataPath[] {
  const holder = map.holderOf(node);
  return dataFields
    .filter(({ key }) => holder?.[key])
    .flatMap(({ fields }) =>
      fields.flatMap(({ label }) => [...dataPathsIn(node, map.read(node, label))]),
    );
}

/** Call it before the live tree changes, and its result afterwards with a new map. */
export function followReferences(before: SourceMap): (after: SourceMap) => void {
  const writerOf = ({ nodes }: SourceMap) => {
    const writer = new PathWriter((nodes[0] as UINode).world);
    return (node: UINode, target: UINode) =>
      target.destroyed ? undefined : writer.between(node.pointer, target.pointer);
  };
  const pathBefore = writerOf(before);
  const references = before.nodes
    .flatMap(referencesOf)
    .map((each) => ({ ...each, old: pathBefore(each.node, each.target) }));
  const dataPaths = before.nodes.flatMap((node) => dataPathsOf(before, node));
  return (after) => {
    const pathNow = writerOf(after);
    for (const { node, property, target, old } of references) {
      if (node.destroyed || old === undefined) continue;
      const [written, path] = [after.read(node, property), pathNow(node, target)];
      const holds = typeof written === 'string' ? node.find(written) === target : path === old;
      if (!holds) after.write(node, property, path ?? null);
    }
    for (const { node, target, holder, key, entry } of dataPaths) {
      if (node.destroyed || follow(node, holder[key] as string) === target) continue;
      const [path, [list, item]] = [pathNow(node, target), entry];
      if (path) holder[key] = path;
      else if (list.includes(item)) list.splice(list.indexOf(item), 1);
    }
  };
}
