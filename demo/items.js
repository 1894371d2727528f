/** What the inventory's tooltips say. */

/** @type {Record<string, string>} */
const names = {
  Sword: 'Dawnbreaker',
  Shield: 'Star of the Vale',
  Helm: 'Horned helm',
  Staff: 'Staff of twilight',
  Bow: 'Yew longbow',
  Healing: 'Healing draught',
  Mana: 'Mana draught',
  Venom: 'Adder venom',
  Signet: 'Ruby signet',
  Amulet: 'Jade amulet',
  Axe: 'Bearded axe',
  Tome: 'Tome of embers',
  Scroll: 'Sealed scroll',
  Gem: 'Amethyst',
  Key: 'Beacon key',
  Feather: 'Phoenix feather',
  Herb: 'Kingsleaf',
  Mushroom: 'Red cap',
  Ingots: 'Iron ingots',
  Coins: 'Old crowns',
};

/**
 * By the red of the slot's colour, which is all that hud.json says of rarity.
 * @type {Record<number, string>}
 */
const rarities = { 255: 'Legendary', 176: 'Epic', 79: 'Rare', 88: 'Uncommon' };

/**
 * Gives no text for an empty slot.
 * @param {import('tenter').UINode} slot
 */
export function describeItem(slot) {
  const name = names[slot.name.replace(/\d+$/, '')];
  const red = Math.round(Number(slot.image.color[0]) * 255);
  return name ? `${name} · ${rarities[red] ?? 'Common'}` : '';
}
