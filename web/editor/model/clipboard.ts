/** Nodes as text. References that lead out of a copied node travel beside it, as links. */
import { isRecord } from '../../core/checks.js';
import type { UINode } from '../../index.js';
import { lineageOf, walk } from '../../inspector/tree.js';
import { dataPathsOf, referencesOf } from './references.js';
import type { Session } from './session.js';
import { type Description, pathBetween, SourceMap } from './source-map.js';
import { type Addition, add, siblingAfter, topsOf } from './structure.js';
import { writeValue } from './values.js';

/** The index of a copied node, or -1 for the root, and a path down from it. */
type Place = [top: number, path: string];

export interface Clipping {
  nodes: Description[];
  links: { from: Place; property: string; to: Place }[];
}

export function copy(session: Session, nodes: readonly UINode[]): Clipping {
  const { root, scene } = session.editable;
  const tops = topsOf(session, nodes);
  const map = new SourceMap(root, structuredClone(scene.root));
  const indices = new Map(tops.map((top, at) => [top, at]));
  const topOf = (node: UINode) =>
    indices.get(lineageOf(node).find((each) => indices.has(each)) ?? root) ?? -1;
  const placeOf = (node: UINode): Place => [
    topOf(node),
    pathBetween(tops[topOf(node)] ?? root, node) ?? '.',
  ];
  // A part of a template has no description of its own, so it is given one.
  const descriptions = tops.map((top) => map.descriptionOf(top) ?? (top.toJSON() as Description));
  const links = tops.flatMap((top, at) => {
    const own = new SourceMap(top, descriptions[at] as Description);
    const outward = own.nodes.flatMap(referencesOf).filter(({ target }) => topOf(target) !== at);
    for (const { node, property } of outward) own.write(node, property, null);
    // A path in a track or a call needs no link, since it can start at the root.
    for (const { target, holder, key } of own.nodes.flatMap((node) => dataPathsOf(own, node))) {
      if (topOf(target) !== at) holder[key] = `/${root.name}/${pathBetween(root, target)}`;
    }
    return outward.map(({ node, property, target }) => ({
      from: placeOf(node),
      property,
      to: placeOf(target),
    }));
  });
  return { nodes: descriptions, links };
}

/** A node's JSON, as in the docs, can be pasted too. Undefined for any other text. */
export function readClipping(text: string): Clipping | undefined {
  try {
    const json = JSON.parse(text);
    if (!isRecord(json)) return undefined;
    const isClipping = Array.isArray(json.nodes) && Array.isArray(json.links);
    return isClipping ? (json as unknown as Clipping) : { nodes: [json], links: [] };
  } catch {
    return undefined;
  }
}

type Destination = Omit<Addition, 'description'>;

/** Within an edit. A link whose target is not in this scene is left empty. */
export function paste(
  session: Session,
  { nodes, links }: Clipping,
  destinationOf: (index: number) => Destination,
): void {
  const added = add(
    session,
    nodes.map((each, at) => ({ description: structuredClone(each), ...destinationOf(at) })),
  );
  const { map } = session.editable;
  for (const { node, target, holder, key } of [...walk(added)].flatMap((each) =>
    dataPathsOf(map, each),
  )) {
    holder[key] = pathBetween(node, target);
  }
  const nodeAt = ([top, path]: Place) => (added[top] ?? session.editable.root).find(path);
  for (const { from, property, to } of links) {
    const [node, target] = [nodeAt(from), nodeAt(to)];
    if (node && target) writeValue(session, node, property, pathBetween(node, target));
  }
}

/** Just after the node, or after the copy of a template that it is part of. */
export function beside(session: Session, node: UINode): Destination {
  const own = session.editable.map.instanceOf(node) ?? node;
  return own.parent ? { parent: own.parent, next: siblingAfter(own) } : { parent: own };
}

/** Within an edit. */
export function duplicate(session: Session, nodes: readonly UINode[]): void {
  const tops = topsOf(session, nodes);
  if (!tops.length) throw new Error('The root cannot be duplicated.');
  paste(session, copy(session, tops), (at) => beside(session, tops[at] as UINode));
}
