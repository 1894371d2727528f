/** What every widget shares: checked options, a theme, a size, a place and node properties. */

import type { NodeDescription, UINode } from '../index.js';

import {
  aLength,
  anObject,
  arrayOf,
  checkOptions,
  checkValue,
  isRecord,
  type Rule,
  type Rules,
  rule,
  standingIn,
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
import { register } from './registry.js';
import { withListeners } from './revival.js';
import { differencesOf, type Theme, themeOver, themes, translate } from './theme.js';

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

export type Widget<Own> = (options?: WidgetOptions<Own>) => NodeDescription;

export interface Design extends NodeDescription {
  /** The size that it prefers. Without a `width` or `height`, its content decides that. */
  size?: { width?: number; height?: number };
  /** In place of some shared options, for its outermost node. */
  box?: SharedOptions;
  /** In place of some options, among those that are saved. */
  saved?: object;
}

/** Translates a text with the theme's words. */
export type Say = (text: string) => string;

export type Children = NonNullable<NodeDescription['children']>;

const aChild = rule('', (child) => !child || isRecord(child));

export const someNodes = standingIn(arrayOf('node descriptions', aChild), (nodes: Children) =>
  nodes.length ? [null] : [],
);

const sharedRules: Rules<SharedOptions> = {
  place: aPlacement,
  ...boxRules,
  grow: aLength,
  theme: anObject,
};

function boxOf(options: SharedOptions & NodeDescription, size: Design['size']): NodeDescription {
  const { place: placement = 'center', margin, grow, sizeDelta, anchorMin, anchorMax } = options;
  const width = options.width ?? sizeDelta?.[0] ?? size?.width;
  const height = options.height ?? sizeDelta?.[1] ?? size?.height;
  const fit = (axis: number, length?: number) => {
    const isStretched = stretchedAxes(placement)[axis] || anchorMin?.[axis] !== anchorMax?.[axis];
    return length === undefined && !isStretched ? 'preferredSize' : 'unconstrained';
  };
  const fits = { horizontalFit: fit(0, width), verticalFit: fit(1, height) } as const;
  const { flexibleWidth, flexibleHeight } = options.layoutElement ?? {};
  return {
    ...place(placement, {
      margin,
      width: Math.max(width ?? 0, 0),
      height: Math.max(height ?? 0, 0),
    }),
    layoutElement: {
      preferredWidth: width,
      preferredHeight: height,
      fixedWidth: options.width !== undefined,
      fixedHeight: options.height !== undefined,
      // Saying 0 keeps a group from asking for room because one of its children grows.
      flexibleWidth: grow ?? 0,
      flexibleHeight: grow ?? 0,
      growsAlongGroup: Boolean(grow) && (flexibleWidth ?? flexibleHeight) === undefined,
    },
    // A fitter that the user asks for overrules a group, as any other does.
    ...(Object.values(fits).includes('preferredSize') && {
      contentSizeFitter: { ...fits, yieldsToGroup: !options.contentSizeFitter },
    }),
  };
}

/** Coordinates mean the same in any language, and would not suit a mirrored `place`. */
const coordinates = [
  'anchorMin',
  'anchorMax',
  'pivot',
  'anchoredPosition',
  'offsetMin',
  'offsetMax',
] as const;

/** The options from which the widget's own nodes can be described again. */
function savedOptions(options: object, rules: Record<string, Rule>): Record<string, unknown> {
  const saved: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(options)) {
    const isPlace = key === 'sizeDelta' || coordinates.includes(key as never);
    // A value is its control's to save, which knows a password when it has one.
    if (value === undefined || typeof value === 'function' || key === 'value') continue;
    // A graphic that the user chose stays, whatever sprites a later theme has.
    if (value && (key === 'image' || key === 'roundedRect')) saved[key] = {};
    else if (isPlace || rules[key]) saved[key] = rules[key]?.standIn?.(value as never) ?? value;
  }
  return saved;
}

/** The themes that designs were given. A widget in one of them is a part of another widget. */
const partThemes = new WeakSet<object>();

/**
 * Makes a widget's function, and lets scenes name it. Unless its rules have `children`, the user's
 * follow its own. Mark the call as pure, so that bundlers drop a widget that is not used.
 */
export function defineWidget<Own extends object>(
  type: string,
  ownRules: () => Rules<Own>,
  design: (options: WidgetOptions<Own>, theme: Theme, say: Say) => Design,
): Widget<Own> {
  const rules: Record<string, Rule> = { ...ownRules(), ...sharedRules };
  const name = type.charAt(0).toUpperCase() + type.slice(1);

  function describe(options = {} as WidgetOptions<Own>): NodeDescription {
    checkOptions(type, options, rules, isNodeKey);
    const given = Object.entries(options).filter(([key]) => !Object.hasOwn(rules, key));
    const { children = [], ...properties }: NodeDescription = Object.fromEntries(given);
    checkValue(`${type}: children`, children, someNodes);
    const isPart = partThemes.has(options.theme as object);
    const theme = isPart
      ? (options.theme as Theme)
      : { ...themeOver(themes.current, options.theme) };
    partThemes.add(theme);
    const words = new Map<string, string>();
    const say = (text: string) => {
      const word = isPart ? text : translate(theme, text);
      if (word !== text) words.set(text, word);
      return word;
    };
    const { size, box: shared, saved, ...look } = design(options, theme, say);
    if (properties.roundedRect) delete look.image;
    if (properties.image) delete look.roundedRect;
    const box = boxOf({ ...(options as SharedOptions), ...shared }, size);
    const widget = isPart
      ? undefined
      : {
          type,
          options: { ...savedOptions(options, rules), ...saved },
          theme: {
            ...differencesOf(theme),
            ...(words.size && { words: Object.fromEntries(words) }),
          },
          isBuilt: true,
          needsCode: Boolean(look.on?.ready),
        };
    return merge(
      { name, widget },
      coordinates.some((key) => properties[key]) ? box : directed(theme, box),
      look,
      properties,
      { children: [...(look.children ?? []), ...children] },
    );
  }

  return register(type, rules, describe, (description) => {
    const { widget, ...rest } = description;
    const options = (widget?.options ?? {}) as WidgetOptions<Own>;
    if (widget?.isBuilt) {
      const isWhole = !widget.needsCode || description.on?.ready;
      return isWhole ? description : withListeners(description, describe(options));
    }
    checkValue(`${type}: widget.options`, options, anObject);
    const { type: _, options: __, isBuilt, ...others } = widget ?? {};
    return describe({ ...options, ...rest, widget: others });
  });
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
