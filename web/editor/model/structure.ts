/** Edits to the shape of the tree. Each is called within an edit. */
import type { NodeDescription, UINode } from '../../index.js';
import { lineageOf } from '../../inspector/tree.js';
import { rememberPlace, writeFrame } from './frame.js';
import type { Session } from './session.js';
import { type Description, savedChildrenOf } from './source-map.js';
import { mapReaching, ownDescriptionOf } from './values.js';

/** Those that are not inside another of them, in the order of the tree, and never the root. */
export function topsOf(session: Session, nodes: readonly UINode[]): UINode[] {
  const all = new Set(nodes.filter((node) => node.parent));
  const isTop = (node: UINode) => !lineageOf(node.parent as UINode).some((each) => all.has(each));
  return (session.shown?.map.nodes ?? []).filter((node) => all.has(node) && isTop(node));
}

/** "Play" becomes "Play 2", and "Play 2" becomes "Play 3". */
export function freeName(wanted: string, taken: Iterable<string>): string {
  const names = new Set(taken);
  const stem = wanted.replace(/ \d+$/, '');
  let name = wanted;
  for (let copy = 2; names.has(name); copy++) name = `${stem} ${copy}`;
  return name;
}

/** Writes out the short widgets whose parts are involved, while the JSON still matches the nodes. */
function prepare(session: Session, nodes: (UINode | null | undefined)[]): void {
  for (const node of nodes) if (node) mapReaching(session, node);
}

/** Puts the description before that of `next`, or last. Gives its index among the live children. */
function attach(session: Session, parent: UINode, description: Description, next?: UINode): number {
  const holder = ownDescriptionOf(session, parent);
  const follower = next && ownDescriptionOf(session, next);
  holder.children ??= [];
  const { children } = holder;
  children.splice(follower ? children.indexOf(follower) : children.length, 0, description);
  return next?.siblingIndex ?? parent.children.length;
}

function detach(session: Session, node: UINode): Description {
  const description = ownDescriptionOf(session, node);
  const holder = ownDescriptionOf(session, node.parent as UINode);
  holder.children = holder.children?.filter((child) => child !== description);
  if (!holder.children?.length) delete holder.children;
  return description;
}

export const siblingAfter = (node: UINode): UINode | undefined => {
  const siblings = savedChildrenOf(node.parent as UINode);
  return siblings[siblings.indexOf(node) + 1];
};

/** Where each goes: under `parent`, before `next` or else last. They become the selection. */
export interface Addition {
  description: Description;
  parent: UINode;
  next?: UINode;
}

export function add(session: Session, additions: Addition[]): UINode[] {
  const added: UINode[] = [];
  for (const { parent, next } of additions) prepare(session, [parent, next]);
  session.restructure(() => {
    for (const { description, parent, next } of additions) {
      const { name } = description;
      const taken = parent.children.map((child) => child.name);
      if (name && typeof name === 'string') description.name = freeName(name, taken);
      const keys =
        ownDescriptionOf(session, parent).children?.map((child) => `${child?.key}`) ?? [];
      if ('key' in description && keys.includes(`${description.key}`))
        description.key = freeName(`${description.key}`, keys);
      const index = attach(session, parent, description, next);
      added.push(parent.add(description as NodeDescription, index));
    }
  });
  session.selection = added;
  return added;
}

export function remove(session: Session, nodes: readonly UINode[]): void {
  const tops = topsOf(session, nodes);
  if (!tops.length) throw new Error('The root cannot be deleted.');
  prepare(
    session,
    tops.flatMap((node) => [node, node.parent]),
  );
  session.restructure(() => {
    for (const node of tops) {
      detach(session, node);
      node.destroy();
    }
  });
}

/** The nodes stay where they are on the screen, unless the new parent lays them out. */
export function move(
  session: Session,
  nodes: readonly UINode[],
  parent: UINode,
  before?: UINode,
): void {
  const tops = topsOf(session, nodes);
  const { indices } = session.editable.map;
  let next = before;
  while (next && tops.includes(next)) next = siblingAfter(next);
  prepare(session, [parent, next, ...tops.flatMap((node) => [node, node.parent])]);
  const places = tops.map((node) => (node.parent === parent ? undefined : rememberPlace(node)));
  session.restructure(() => {
    for (const node of tops) {
      const description = detach(session, node);
      if (node.parent !== parent) indices.delete(description);
      node.setParent(parent);
      node.siblingIndex = attach(session, parent, description, next);
    }
  });
  for (const [at, node] of tops.entries()) {
    const frame = places[at]?.();
    if (frame) writeFrame(session, node, frame);
  }
}
