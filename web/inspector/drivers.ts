/** Names the component that decides a property in place of its authored value. */
import type { DrivenProperty, UINode } from '../index.js';
import { lineageOf, memberOf, viewOf, walk } from './tree.js';

export interface Driver {
  /** The node that has the component. */
  node: UINode;
  /** The key of the component. */
  component: string;
  /** For a vector of which it decides only a part: 0 for x, 1 for y. */
  axis?: number;
}

/** A component, and those of its references that lead to what it drives. */
type Link = readonly [component: string, ...references: string[]];

const placers: Link[] = [
  ['slider', 'fillRect', 'handleRect'],
  ['scrollbar', 'handleRect'],
  ['scrollRect', 'viewport', 'horizontalScrollbar', 'verticalScrollbar'],
];

const bars: Link = ['scrollRect', 'horizontalScrollbar', 'verticalScrollbar'];

const writers: Record<string, Link[] | undefined> = {
  'image.fillAmount': [['slider', 'fillRect']],
  'text.text': [
    ['dropdown', 'captionText'],
    ['inputField', 'textComponent'],
  ],
  'scrollbar.value': [bars],
  'scrollbar.size': [bars],
};

function linkedFrom(node: UINode, links: Link[], owners: Iterable<UINode>): Driver | undefined {
  for (const owner of owners) {
    for (const [component, ...references] of links) {
      const view = viewOf(owner, component);
      if (view?.enabled && references.some((name) => view[name] === node)) {
        return { node: owner, component };
      }
    }
  }
  return undefined;
}

function ownFitter(node: UINode, property: DrivenProperty): string | undefined {
  const mode = node.aspectRatioFitter?.enabled && node.aspectRatioFitter.aspectMode;
  if (mode === 'fitInParent' || mode === 'envelopeParent') return 'aspectRatioFitter';
  if (property !== 'width' && property !== 'height') return undefined;
  const isWidth = property === 'width';
  if (mode === (isWidth ? 'heightControlsWidth' : 'widthControlsHeight'))
    return 'aspectRatioFitter';
  const fitter = node.contentSizeFitter;
  const group = fitter?.yieldsToGroup && node.parent && parentGroup(node, node.parent);
  const control = isWidth ? 'childControlWidth' : 'childControlHeight';
  if (group && viewOf(group.node, group.component)?.[control] !== false) return undefined;
  const fit = fitter?.enabled && (isWidth ? fitter.horizontalFit : fitter.verticalFit);
  return fit && fit !== 'unconstrained' ? 'contentSizeFitter' : undefined;
}

function parentGroup(node: UINode, parent: UINode): Driver | undefined {
  const component = memberOf(parent, 'group');
  const isIgnored = node.layoutElement?.enabled && node.layoutElement.ignoreLayout;
  return component && viewOf(parent, component)?.enabled && !isIgnored
    ? { node: parent, component }
    : undefined;
}

function recycler(node: UINode): Driver | undefined {
  const list = lineageOf(node).find(
    ({ recycledList, scrollRect }) =>
      recycledList?.enabled && [node, node.parent].includes(scrollRect?.content ?? null),
  );
  return list && { node: list, component: 'recycledList' };
}

function driverOfRect(node: UINode, property: DrivenProperty): Driver | undefined {
  const { parent } = node;
  if (!parent) {
    const isScaled = node.canvasScaler?.enabled && property === 'localScale';
    return { node, component: isScaled ? 'canvasScaler' : 'canvas' };
  }
  const fitter = property === 'rotation' ? undefined : ownFitter(node, property);
  if (fitter) return { node, component: fitter };
  return (
    parentGroup(node, parent) ??
    (node.safeArea?.enabled ? { node, component: 'safeArea' } : undefined) ??
    recycler(node) ??
    linkedFrom(node, placers, lineageOf(node)) ??
    linkedFrom(node, placers, walk([node.root]))
  );
}

const rectParts: Record<string, DrivenProperty[] | undefined> = {
  anchorMin: ['anchors'],
  anchorMax: ['anchors'],
  anchoredPosition: ['anchoredPosition'],
  sizeDelta: ['width', 'height'],
  rotation: ['rotation'],
  localScale: ['localScale'],
};

export function driversOf(node: UINode, path: string): Driver[] {
  const links = writers[path];
  if (links) {
    const isMoot = path === 'image.fillAmount' && node.image.type !== 'filled';
    const driver = !isMoot && linkedFrom(node, links, lineageOf(node));
    return driver ? [driver] : [];
  }
  const parts = rectParts[path] ?? [];
  const driven = parts.length ? node.drivenProperties : [];
  return parts.flatMap((part, axis) => {
    const driver = driven.includes(part) && driverOfRect(node, part);
    return driver ? { ...driver, ...(parts.length > 1 && { axis }) } : [];
  });
}
