/** What is known of the things in the inventory. */
import { fetchText } from '../shell/dom.js';

/**
 * @typedef {object} Item
 * @property {string} name
 * @property {string} kind
 * @property {number} level
 * @property {number} price
 * @property {Record<string, string>} stats
 * @property {string} power
 * @property {string} story
 */

/** @type {Record<string, Item>} By sprite. */
const items = JSON.parse(await fetchText('game/items.json'));

const common = { name: 'Common', color: '#d8d2e0', shade: '#2a2733' };

/**
 * By the red of the slot's colour, which is all that hud.json says of rarity.
 * @type {Record<number, typeof common>}
 */
const rarities = {
  255: { name: 'Legendary', color: '#ffb650', shade: '#3a281c' },
  176: { name: 'Epic', color: '#cf9bff', shade: '#301e46' },
  79: { name: 'Rare', color: '#7db6ff', shade: '#1a2a48' },
  88: { name: 'Uncommon', color: '#8fd67a', shade: '#1c3222' },
};

/** @param {import('tenter').UINode} slot */
export function itemIn(slot) {
  const sprite = slot.find('Icon')?.image.sprite ?? '';
  const item = items[sprite];
  const red = Math.round(Number(slot.image.color[0]) * 255);
  return item && { ...item, sprite, rarity: rarities[red] ?? common };
}
