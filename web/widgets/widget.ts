/** What every widget shares: checked options, a theme, a size, a place and node properties. */

import type { NodeDescription, UINode } from '../index.js';
import {
  aLength,
  anObject,
  arrayOf,
  checkOptions,
  checkValue,
  type Rule,
  type Rules,
  rule,
} from './checks.js';
import { directed } from './direction.js';
import { merge } from './merge.js';
import { isNodeKey } from './node-keys.js';
import {
  aPlacement,
  type BoxOptions,
  boxRules,
  type Placement,
  place,
  stretchedAxes,
} from './placement.js';
import { type Theme, themeWith } from './theme.js';

export interface SharedOptions extends BoxOptions {
  /** Where it goes in a parent that is not a layout group. @default "center" */
  place?: Placement;
  /** Its share of a row's or column's spare room, like CSS's flex-grow. */
  grow?: number;
  /** Changes to the current theme, for this widget but not for its `children`. */
  theme?: Partial<Theme>;
}

/** A widget's own options, the shared ones, and any property of a node. */
export type WidgetOptions<Own> = Own &
  SharedOptions &
  Omit<NodeDescription, keyof Own | 'template' | 'overrides'>;

export interface Design extends NodeDescription {
  /** The size that it prefers. Without a `width` or `height`, its content decides that. */
  size?: { width?: number; height?: number };
}

export const someNodes = arrayOf('node descriptions', anObject);

const sharedRules: Rules<SharedOptions> = {
  place: aPlacement,
  ...boxRules,
  grow: aLength,
  theme: anObject,
};

/** The fitters that widgets gave themselves, as opposed to those that the user asked for. */
const ownFitters = new WeakSet<object>();

/** A fitter would overrule the size that a layout group gives. */
export function inGroup(child: NodeDescription): NodeDescription {
  const { contentSizeFitter, ...rest } = child;
  return contentSizeFitter && ownFitters.has(contentSizeFitter) ? rest : child;
}

function boxOf(options: SharedOptions & NodeDescription, size: Design['size']): NodeDescription {
  const { place: placement = 'center', margin, grow, sizeDelta, anchorMin, anchorMax } = options;
  const width = options.width ?? sizeDelta?.[0] ?? size?.width;
  const height = options.height ?? sizeDelta?.[1] ?? size?.height;
  const fit = (axis: number, length?: number) => {
    const isStretched = stretchedAxes(placement)[axis] || anchorMin?.[axis] !== anchorMax?.[axis];
    return length === undefined && !isStretched ? 'preferredSize' : 'unconstrained';
  };
  const contentSizeFitter = { horizontalFit: fit(0, width), verticalFit: fit(1, height) } as const;
  ownFitters.add(contentSizeFitter);
  return {
    ...place(placement, {
      margin,
      width: Math.max(width ?? 0, 0),
      height: Math.max(height ?? 0, 0),
    }),
    layoutElement: {
      preferredWidth: width,
      preferredHeight: height,
      // Saying 0 keeps a group from asking for room because one of its children grows.
      flexibleWidth: grow ?? 0,
      flexibleHeight: grow ?? 0,
    },
    ...(Object.values(contentSizeFitter).includes('preferredSize') && { contentSizeFitter }),
  };
}

/** Coordinates mean the same in any language, and would not suit a mirrored `place`. */
const isPlacedByHand = (node: NodeDescription): boolean =>
  [
    node.anchorMin,
    node.anchorMax,
    node.pivot,
    node.anchoredPosition,
    node.offsetMin,
    node.offsetMax,
  ].some(Boolean);

/** Unless `rules` has `children`, the user's follow the widget's own. */
export function widget<Own extends object>(
  kind: string,
  options: WidgetOptions<Own>,
  rules: Rules<Own>,
  design: (theme: Theme) => Design,
): NodeDescription {
  const known: Record<string, Rule> = { ...rules, ...sharedRules };
  checkOptions(kind, options, known, isNodeKey);
  const given = Object.entries(options).filter(([key]) => !Object.hasOwn(known, key));
  const { children = [], ...properties }: NodeDescription = Object.fromEntries(given);
  checkOptions(kind, { children }, { children: someNodes });
  const theme = themeWith(options.theme);
  const { size, ...look } = design(theme);
  const name = kind.charAt(0).toUpperCase() + kind.slice(1);
  const box = boxOf(options as SharedOptions, size);
  return merge(
    { name },
    isPlacedByHand(properties) ? box : directed(theme, box),
    look,
    properties,
    {
      children: [...(look.children ?? []), ...children],
    },
  );
}

export const aLiveNode = rule(
  'a node that add has made',
  (value) => typeof (value as UINode | null)?.find === 'function',
);

/** A node that a widget is known to have. */
export function partOf(node: UINode, path: string, kind: string): UINode {
  checkValue(`the ${kind}`, node, aLiveNode);
  const part = node.find(path);
  if (!part) throw new TypeError(`${node.path} is not a ${kind}: it has no ${path}`);
  return part;
}
