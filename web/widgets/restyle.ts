/** Changes the theme and the options of widgets that are on screen. */
import type { NodeDescription, UINode } from '../index.js';
import type { WidgetType } from '../scene/widget-types.js';
import { anObject, checkOptions, checkValue } from './checks.js';
import { Patch } from './patch.js';
import { sharedTypes } from './registry.js';
import {
  checkTheme,
  darkTheme,
  differencesOf,
  type Theme,
  themeOf,
  themeOver,
  themes,
} from './theme.js';
import { aLiveNode, type SharedOptions } from './widget.js';

type Options = Record<string, unknown>;

/** The nodes that setTheme was given, and their themes. */
let scopes = new WeakMap<UINode, Theme>();

function scopeTheme(node: UINode | null): Theme | undefined {
  return node ? (scopes.get(node) ?? scopeTheme(node.parent)) : undefined;
}

function describeIn(theme: Theme, type: WidgetType, options: Options): NodeDescription {
  const { current } = themes;
  themes.current = theme;
  try {
    return type.describe(options as never);
  } finally {
    themes.current = current;
  }
}

const optionsOf = (node: UINode) => (node.widget.options ?? {}) as Options;

function plan(patch: Patch, node: UINode, type: WidgetType, after: NodeDescription): void {
  patch.parts(node, describeIn(themeOf(node), type, optionsOf(node)), after);
  patch.later(node, () => {
    node.world.widgets.expect(node.pointer);
    node.set({ widget: { options: after.widget?.options, theme: after.widget?.theme } });
  });
}

/** With `isNew`, widgets that are already in the theme are passed over. */
function restyle(top: UINode, theme: Theme, isNew: boolean): void {
  const usual = JSON.stringify(differencesOf(theme));
  Patch.apply(top, true, (patch) => {
    const visit = (node: UINode) => {
      const { children, widget } = node;
      const type = widget && sharedTypes().get(widget.type);
      const drawnIn = type && JSON.stringify(widget.theme);
      if (type && !(isNew && !theme.words && drawnIn === usual)) {
        const after = describeIn(theme, type, optionsOf(node));
        if (!isNew || drawnIn !== JSON.stringify(after.widget?.theme))
          plan(patch, node, type, after);
      }
      if (!isNew) patch.later(node, () => scopes.delete(node));
      for (const child of children) if (!(isNew && scopes.has(child))) visit(child);
    };
    visit(top);
  });
}

/**
 * Styles the widgets that are described from now on. What it leaves out is the dark theme's. Given a
 * node, it also restyles every widget under it, and those that are copied or loaded into it later.
 */
export function setTheme(changes: Partial<Theme>, node?: UINode): void {
  checkTheme('setTheme', changes);
  const theme = themeOver(darkTheme, changes);
  const { current } = themes;
  themes.current = theme;
  if (node === undefined) {
    scopes = new WeakMap();
    return;
  }
  const { widgets } = node?.world ?? {};
  try {
    checkValue('setTheme: the node', node, aLiveNode);
    widgets.restyle = undefined; // what listeners add meanwhile is in the new theme
    restyle(node, theme, false);
    scopes.set(node, theme);
  } catch (error) {
    themes.current = current;
    throw error;
  } finally {
    if (widgets) widgets.restyle = restyleAdded;
  }
}

function restyleAdded(node: UINode): void {
  const theme = scopeTheme(node);
  if (theme) node.world.guard(() => restyle(node, theme, true));
}

/** Changes some options of a live widget. Those that hold functions or nodes need `update`. */
export function setOptions<Own extends object = Options>(
  node: UINode,
  changes: Own & SharedOptions,
): void {
  checkValue('setOptions: the widget', node, aLiveNode);
  const type = sharedTypes().get(node.widget?.type);
  if (!type) throw new TypeError(`${node.path} is not a widget`);
  checkValue('setOptions: the options', changes, anObject);
  checkOptions(node.widget.type, changes, type.rules as never);
  for (const [key, value] of Object.entries(changes)) {
    if (typeof value === 'function' || type.rules[key]?.standIn)
      throw new TypeError(`${node.path}: setOptions cannot change ${key}; use update`);
  }
  // It remembers only the words that it used, and perhaps only a theme of its own.
  const outer = scopeTheme(node) ?? themes.current;
  const own = themeOf(node);
  const theme = 'theme' in changes ? outer : { ...own, words: { ...outer.words, ...own.words } };
  const after = describeIn(theme, type, { ...optionsOf(node), ...changes });
  Patch.apply(node, false, (patch) => plan(patch, node, type, after));
}
