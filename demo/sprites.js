import { fetchText } from './shell/dom.js';

/** @type {Record<string, import('tenter').SpriteDescription>} */
export const sprites = JSON.parse(await fetchText('hud.json')).sprites;

/**
 * Some of the game's sprites, for a scene's `sprites`.
 * @param {readonly string[]} names
 */
export const spritesNamed = (names) =>
  Object.fromEntries(Object.entries(sprites).filter(([name]) => names.includes(name)));
