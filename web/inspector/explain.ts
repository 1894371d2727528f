/** Answers "why can't I click this?". C gives the verdict and its causes; this words them. */
import { events } from '../../properties/events.js';
import type { UI, UINode } from '../index.js';
import { holds, type Miss, missesOf, type Point } from './pick.js';
import { graphicOf, lineageOf, memberOf, viewOf, walk } from './tree.js';

export interface Obstacle {
  /** The rule that keeps the click away. */
  kind:
    | 'inactive'
    | 'canvasDisabled'
    | 'outside'
    | 'noGraphic'
    | 'raycastTarget'
    | 'raycastPadding'
    | 'blocksRaycasts'
    | 'masked'
    | 'filtered'
    | 'transparent'
    | 'unreachable'
    | 'covered'
    | 'notInteractable'
    | 'noHandler';
  /** The node to look at. */
  node: UINode;
  /** The same in a sentence. */
  message: string;
}

export interface Candidate {
  /** A graphic or handler that the click might be meant for. */
  node: UINode;
  /** Empty if a click at the point reaches it. */
  obstacles: Obstacle[];
}

export interface Explanation {
  /** What the ray hits, and the node, itself or above it, that a press then goes to. */
  hit: UINode | null;
  /** The node that a press goes to, or null if none handles it. */
  handler: UINode | null;
  /** The outcome in words. */
  summary: string;
  /** The node that was asked about, or else each graphic and handler at the point, topmost first. */
  candidates: Candidate[];
}

const obstacle = (kind: Obstacle['kind'], node: UINode, reason: string): Obstacle => ({
  kind,
  node,
  message: `${node.path} ${reason}`,
});

/** The nearest node, from this one up, that takes a click or a press. */
function handlerOf(node: UINode): UINode | null {
  const { world, pointer } = node;
  const handlers = (['pointerClick', 'pointerDown'] as const).map((name) =>
    world.exports.nearestHandler(pointer, events.indexOf(name)),
  );
  return lineageOf(node).find((each) => handlers.includes(each.pointer)) ?? null;
}

function groupsIn(lineage: UINode[]): UINode[] {
  const groups = lineage.filter(({ canvasGroup }) => canvasGroup?.enabled);
  const top = groups.findIndex(({ canvasGroup }) => canvasGroup.ignoreParentGroups);
  return top < 0 ? groups : groups.slice(0, top + 1);
}

function masksOf(node: UINode): string {
  const keys = (['rectMask2D', 'mask'] as const).filter((key) => node[key]?.enabled);
  return keys.length
    ? `clips the point away with its ${keys.join(' or ')}`
    : 'is clipped by a mask above it';
}

const reasons: Record<Exclude<Miss, 'masked'>, string> = {
  inactive: 'is not active',
  canvasDisabled: 'has its canvas disabled',
  blocksRaycasts: 'has canvasGroup.blocksRaycasts off',
  noGraphic: 'has no enabled graphic to hit; a clear image will do',
  raycastTarget: 'has raycastTarget off',
  raycastPadding: 'has a raycastPadding that leaves the point out',
  outside: 'does not cover the point',
  transparent: 'is below its alphaHitTestMinimumThreshold at the point, or is only particles',
  filtered: 'has a raycastFilter that refuses the point',
  unreachable: "faces away, is out of the camera's range, or is behind one of the host's objects",
};

const faultsOfRay = (node: UINode, point: Point): Obstacle[] =>
  missesOf(node, point).map(([kind, blamed]) =>
    obstacle(kind, blamed, kind === 'masked' ? masksOf(blamed) : reasons[kind]),
  );

function* faultsOfControl(node: UINode): Generator<Obstacle> {
  const key = memberOf(node, 'selectable');
  const control = key && viewOf(node, key);
  if (!control) return;
  if (!control.enabled) yield obstacle('notInteractable', node, `has its ${key} disabled`);
  if (!control.interactable) yield obstacle('notInteractable', node, `has ${key}.interactable off`);
  const group = node.world.optionalHandle(node.world.exports.disablingGroup(node.pointer));
  if (group) yield obstacle('notInteractable', group, 'has canvasGroup.interactable off');
}

function obstaclesOf(node: UINode, point: Point, hits: UINode[]): Obstacle[] {
  const [hit] = hits;
  const handler = memberOf(node, 'selectable') ? node : handlerOf(node);
  const found = [...faultsOfControl(handler ?? node)];
  const leadsHere = (each: UINode) =>
    each === node || (lineageOf(each).includes(node) && handlerOf(each) === handlerOf(node));
  if (!hits.some(leadsHere)) {
    found.unshift(...faultsOfRay(node, point));
  } else if (hit && !leadsHere(hit) && !(handler && handlerOf(hit) === handler)) {
    found.unshift(obstacle('covered', hit, 'is in front, and takes the ray'));
  }
  if (!found.length && !handler) {
    found.push(
      obstacle(
        'noHandler',
        node,
        'has no control and no pointerClick or pointerDown listener, on it or above it',
      ),
    );
  }
  return found;
}

const hiding = new Set<Obstacle['kind']>(['inactive', 'canvasDisabled', 'masked']);

/** The control that a click was most likely meant for: one that can be seen at the point. */
function intended(handler: UINode | null, candidates: Candidate[]): Candidate | undefined {
  const seen = candidates.filter(
    ({ node, obstacles }) =>
      obstacles.length &&
      !obstacles.some(({ kind }) => hiding.has(kind)) &&
      !groupsIn(lineageOf(node)).some(({ canvasGroup }) => canvasGroup.alpha === 0),
  );
  // A listener, such as a backdrop's, may be what covers the control. Another control was meant.
  if (handler && memberOf(handler, 'selectable')) return seen.find(({ node }) => node === handler);
  const control = seen.find(
    ({ node }) =>
      (memberOf(node, 'selectable') || handlerOf(node) === node) &&
      !(handler && lineageOf(handler).includes(node)),
  );
  return control ?? (seen.length === 1 && !handler ? seen[0] : undefined);
}

function summarize(hit: UINode | null, handler: UINode | null, blocked?: Candidate): string {
  const works = handler && faultsOfControl(handler).next().done;
  const outcome = works
    ? `A click here goes to ${handler.path}.`
    : hit
      ? `A click here hits ${hit.path}, and does nothing.`
      : 'A click here hits nothing.';
  const [first] = blocked?.obstacles ?? [];
  return first ? `${outcome} ${blocked?.node.path} cannot be clicked: ${first.message}.` : outcome;
}

export function explain(ui: UI, point: Point, target?: UINode): Explanation {
  const hits = ui.raycastAll(...point);
  const matters = (node: UINode) =>
    holds(node, point) &&
    (graphicOf(node) || memberOf(node, 'selectable') || handlerOf(node) === node);
  const nodes = target
    ? [target]
    : new Set([...hits, ...[...walk(ui.roots)].filter(matters).reverse()]);
  const candidates = [...nodes].map((node) => ({
    node,
    obstacles: obstaclesOf(node, point, hits),
  }));
  const hit = hits[0] ?? null;
  const handler = hit && handlerOf(hit);
  const blocked = target ? candidates[0] : intended(handler, candidates);
  return { hit, handler, summary: summarize(hit, handler, blocked), candidates };
}
