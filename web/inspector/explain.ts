/** Answers "why can't I click this?". The real hit test gives the verdict; this finds its cause. */
import { events } from '../../properties/events.js';
import type { UI, UINode } from '../index.js';
import { clipsAt, holds, influencesOn, type Point } from './pick.js';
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

function* switchesAbove(node: UINode): Generator<Obstacle> {
  for (const each of lineageOf(node)) {
    if (!each.active) yield obstacle('inactive', each, 'is not active');
    if (each.canvas?.enabled === false)
      yield obstacle('canvasDisabled', each, 'has its canvas disabled');
  }
  for (const group of groupsIn(influencesOn(node))) {
    if (!group.canvasGroup.blocksRaycasts) {
      yield obstacle('blocksRaycasts', group, 'has canvasGroup.blocksRaycasts off');
    }
  }
}

const masksAt = (node: UINode, point: Point): Obstacle[] =>
  clipsAt(node, point).map(([each, key]) =>
    obstacle('masked', each, `clips the point away with its ${key}`),
  );

function* faultsOfGraphic(node: UINode, point: Point): Generator<Obstacle> {
  const graphic = graphicOf(node);
  if (!graphic?.enabled) {
    yield obstacle('noGraphic', node, 'has no enabled graphic to hit; a clear image will do');
  } else if (!graphic.raycastTarget) yield obstacle('raycastTarget', node, 'has raycastTarget off');
  if (holds(node, point, graphic?.raycastPadding)) return;
  yield holds(node, point)
    ? obstacle('raycastPadding', node, 'has a raycastPadding that leaves the point out')
    : obstacle('outside', node, 'does not cover the point');
}

/** What is left once everything that can be read from the scene has been ruled out. */
function subtleCause(node: UINode, point: Point): Obstacle {
  const influences = influencesOn(node);
  const filtered = influences.find(
    (each) => each.raycastFilter && !each.raycastFilter(...each.screenToLocal(...point)),
  );
  if (filtered) return obstacle('filtered', filtered, 'has a raycastFilter that refuses the point');
  if (node.image?.alphaHitTestMinimumThreshold) {
    return obstacle('transparent', node, 'is below its alphaHitTestMinimumThreshold at the point');
  }
  const rounded = influences.find(
    ({ rectMask2D }) => rectMask2D?.enabled && rectMask2D.cornerRadius.some(Boolean),
  );
  const isFlat = !lineageOf(node).some(({ transform3D }) => transform3D?.enabled);
  if (isFlat && node.root.canvas.renderMode === 'screenSpaceOverlay') {
    if (rounded) return obstacle('masked', rounded, 'clips the point away with a rounded corner');
    return obstacle('outside', node, 'has a shape that misses the point, or is off the display');
  }
  return obstacle(
    'unreachable',
    node,
    "faces away, is out of the camera's range, or is behind one of the host's objects",
  );
}

function* faultsOfControl(node: UINode): Generator<Obstacle> {
  const key = memberOf(node, 'selectable');
  const control = key && viewOf(node, key);
  if (!control) return;
  if (!control.enabled) yield obstacle('notInteractable', node, `has its ${key} disabled`);
  if (!control.interactable) yield obstacle('notInteractable', node, `has ${key}.interactable off`);
  for (const group of groupsIn(lineageOf(node))) {
    if (!group.canvasGroup.interactable) {
      yield obstacle('notInteractable', group, 'has canvasGroup.interactable off');
    }
  }
}

function obstaclesOf(node: UINode, point: Point, hits: UINode[]): Obstacle[] {
  const [hit] = hits;
  const handler = memberOf(node, 'selectable') ? node : handlerOf(node);
  const found = [...faultsOfControl(handler ?? node)];
  const leadsHere = (each: UINode) =>
    each === node || (lineageOf(each).includes(node) && handlerOf(each) === handlerOf(node));
  if (!hits.some(leadsHere)) {
    const misses = [
      ...switchesAbove(node),
      ...faultsOfGraphic(node, point),
      ...masksAt(node, point),
    ];
    found.unshift(...(misses.length ? misses : [subtleCause(node, point)]));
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
