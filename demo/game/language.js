/** The game's words in three languages. phrases.json gives the other two for each English phrase. */
import { fetchText } from '../shell/dom.js';

export const languages = [
  { code: 'en', name: 'English', mark: 'EN', isRightToLeft: false },
  { code: 'zh-Hans', name: '中文', mark: '中', isRightToLeft: false },
  { code: 'ar', name: 'العربية', mark: 'ع', isRightToLeft: true },
];

/** @typedef {typeof languages[0]} Language */

/** @type {Map<string, string[]>} */
const phrases = new Map(Object.entries(JSON.parse(await fetchText('game/phrases.json'))));

/** @type {((language: Language) => void)[]} */
const listeners = [];
let current = 0;

export const language = () => /** @type {Language} */ (languages[current]);

/**
 * @param {string} english
 * @param {string | number} [value] Takes the place of {} in the phrase.
 */
export const translate = (english, value = '') =>
  (phrases.get(english)?.[current - 1] ?? english).replace('{}', () => String(value));

/** Every phrase in the player's language, for a theme's `words`. */
export const words = () =>
  Object.fromEntries([...phrases.keys()].map((english) => [english, translate(english)]));

/** @param {(language: Language) => void} listener */
export const onLanguage = (listener) => void listeners.push(listener);

/** @param {number} index */
export function setLanguage(index) {
  current = index;
  for (const listener of listeners) listener(language());
}

/**
 * Keeps the text that a subtree has now in the player's language.
 * @param {import('tenter').UINode} node
 */
export function translateLabels(node) {
  const english = node.text?.text;
  if (phrases.has(english)) onLanguage(() => node.set({ text: { text: translate(english) } }));
  node.children.forEach(translateLabels);
}

/**
 * Names a node for screen readers, in the player's language.
 * @param {import('tenter').UINode} node
 * @param {string} english
 */
export const keepNamed = (node, english) =>
  onLanguage(() => node.set({ accessibility: { label: translate(english) } }));
