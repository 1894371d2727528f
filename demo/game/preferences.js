/** The player's preferences, which the browser keeps between visits. */
import { themes } from '../themes.js';
import { isCompact } from './arrange.js';
import { languages } from './language.js';

/** A phone has room for one of these at a time. */
const panels = /** @type {const} */ (['quests', 'inventory', 'chat']);

const defaults = {
  scale: 1,
  opacity: 1,
  theme: 0,
  language: 0,
  minimap: true,
  quests: true,
  inventory: true,
  chat: true,
  /** The one that a phone shows, if any. */
  panel: 'inventory',
};

/** @typedef {typeof defaults} Preferences */

export const least = { scale: 0.6, opacity: 0.3 };

/** @type {Record<string, (value: number) => boolean>} */
const isInRange = {
  scale: (value) => value >= least.scale && value <= 1,
  opacity: (value) => value >= least.opacity && value <= 1,
  theme: (index) => index in Object.keys(themes),
  language: (index) => index in languages,
};

const storageKey = 'tenter-demo-preferences';

/** @returns {Preferences} */
function load() {
  try {
    const saved = Object.entries(JSON.parse(localStorage.getItem(storageKey) ?? '{}')).filter(
      ([key, value]) =>
        typeof value === typeof Reflect.get(defaults, key) && (isInRange[key]?.(value) ?? true),
    );
    return { ...defaults, ...Object.fromEntries(saved) };
  } catch {
    return { ...defaults };
  }
}

/** @param {Preferences} values */
function save(values) {
  try {
    localStorage.setItem(storageKey, JSON.stringify(values));
  } catch {
    // Storage is full or switched off, so they last until the page is closed.
  }
}

/**
 * Gives an object that saves whatever is assigned to it, and then calls `onChange`.
 * @param {(key: string) => void} onChange
 * @returns {Preferences}
 */
export function createPreferences(onChange) {
  const isExclusive = (/** @type {string} */ key) =>
    isCompact.matches && panels.some((panel) => panel === key);
  return new Proxy(load(), {
    get: (values, /** @type {string} */ key) =>
      isExclusive(key) ? values.panel === key : Reflect.get(values, key),
    set(values, /** @type {string} */ key, value) {
      if (!isExclusive(key)) Reflect.set(values, key, value);
      else if (value) values.panel = key;
      else if (values.panel === key) values.panel = '';
      save(values);
      onChange(key);
      return true;
    },
  });
}
