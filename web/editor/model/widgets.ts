/** The registered widgets, as the editor adds and changes them. */
import type { UINode } from '../../index.js';
import { widgetTypes } from '../../scene/widget-types.js';
import type { Session } from './session.js';
import { type Description, type Json, savedChildrenOf } from './source-map.js';

interface Rule {
  expected: string;
  accepts(value: unknown): boolean;
  standIn?: unknown;
}

export const rulesOf = (type: string) =>
  (widgetTypes().get(type)?.rules ?? {}) as Record<string, Rule>;

/** What a new widget needs in order to be seen. Each takes the options that it has. */
const samples: Json = {
  options: ['One', 'Two', 'Three'],
  pages: [{ text: 'One' }, { text: 'Two' }],
  count: 20,
};

function describeNew(type: string, title: string): Description {
  const rules = rulesOf(type);
  const options = Object.entries({ text: title, ...samples }).filter(([key, value]) =>
    rules[key]?.accepts(value),
  );
  // An empty container would fit itself to nothing.
  const box = rules.children && !rules.title && { sizeDelta: [300, 240] };
  return { widget: { type, options: Object.fromEntries(options) }, ...box };
}

/** In their short form. One that cannot be made without code or further options is left out. */
export const newWidgets = (titleOf: (type: string) => string): [title: string, Description][] =>
  [...widgetTypes()]
    .sort(([a], [b]) => a.localeCompare(b))
    .flatMap(([type, { revive }]) => {
      const description = describeNew(type, titleOf(type));
      try {
        return revive(description).widget?.type === type ? [[titleOf(type), description]] : [];
      } catch {
        return [];
      }
    });

/** Within an edit. A new widget that is placed by hand stops fitting its content, so that it can be resized. */
export function fixSize(session: Session, node: UINode): void {
  const { map } = session.editable;
  const driven = node.drivenProperties;
  if (!map.shortWidgetOf(node) || !driven.length || driven.includes('anchoredPosition')) return;
  map.write(node, 'sizeDelta', [
    Math.max(Math.ceil(node.rect.width), 160),
    Math.ceil(node.rect.height),
  ]);
}

/** The part of a widget that takes its children, such as a scroll view's content. Else the node. */
export function slotOf(node: UINode): UINode {
  const type = widgetTypes().get(node.widget?.type);
  if (!type || !rulesOf(node.widget.type).children) return node;
  // Two, since a widget that wraps each child in a row of its own has no one such part.
  const probes: Description[] = [{}, {}];
  const search = (live: UINode | undefined, { children = [] }: Description): UINode | undefined => {
    if (!live || probes.every((probe) => children.includes(probe))) return live;
    const parts = savedChildrenOf(live);
    return children
      .filter(Boolean)
      .map((child, at) => search(parts[at], child))
      .find(Boolean);
  };
  const options = { ...(node.widget.options as Json), children: probes };
  return search(node, type.describe(options as never) as Description) ?? node;
}
