/** What a click or a marquee on the stage selects. */
import type { Rect, UINode, Vector2 } from '../../index.js';
import { internalTopOf } from '../../inspector/copies.js';
import { pickAll } from '../../inspector/pick.js';
import { graphicOf, lineageOf, memberOf, walk } from '../../inspector/tree.js';
import type { Session } from '../model/session.js';
import type { Viewport } from './viewport.js';

/** A press on a button's label means the button, and one on a template's part means its copy. */
function wholeOf(session: Session, node: UINode): UINode {
  const map = session.shown?.map;
  const control = lineageOf(node).find((each) => memberOf(each, 'selectable')) ?? node;
  return map?.instanceOf(node) && !memberOf(control, 'selectable')
    ? (map.instanceOf(node) as UINode)
    : control;
}

/** In the order in which repeated clicks select them. */
export function stackAt(session: Session, point: Vector2): UINode[] {
  const hits = pickAll(session.ui, point).flatMap((hit) => {
    const top = internalTopOf(hit);
    return top ? (top.parent ?? []) : hit;
  });
  const wholes = hits.flatMap((hit) => [wholeOf(session, hit), hit]);
  return [...new Set([...wholes, ...hits.flatMap(lineageOf)])].filter((node) => node.parent);
}

/** The outermost nodes that lie wholly inside the box. */
export function nodesInside(root: UINode, viewport: Viewport, box: Rect): UINode[] {
  const found: UINode[] = [];
  const isInside = ([x, y]: Vector2) =>
    x >= box.x && y >= box.y && x <= box.x + box.width && y <= box.y + box.height;
  const enters = (node: UINode): boolean => {
    if (!node.active || internalTopOf(node)) return false;
    const isFound =
      (graphicOf(node) || node.children.length) && viewport.cornersOf(node).every(isInside);
    if (isFound) found.push(node);
    return !isFound;
  };
  Array.from(walk(root.children, enters));
  return found;
}
