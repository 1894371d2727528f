import { find } from '../find.js';
import { translate } from './language.js';

/**
 * Fills in the inventory's detail card.
 * @param {import('tenter').UINode} card
 * @param {NonNullable<ReturnType<typeof import('./items.js').itemIn>>} item
 */
export function showOnCard(card, item) {
  const content = find(card, 'Content');
  const { color } = item.rarity;
  const words = {
    'Heading/Names/Name': translate(item.name),
    'Heading/Names/Kind': `${translate(item.rarity.name)} · ${translate(item.kind)}`,
    Power: translate(item.power),
    'Lore/Story': translate(item.story),
    'Price/Level': translate('Requires level {}', item.level),
    'Price/Value': item.price.toLocaleString('en'),
  };
  for (const [path, text] of Object.entries(words)) find(content, path).text.text = text;
  find(content, 'Heading/Names/Name').text.color = color;
  find(content, 'Heading/Glow').image.color = `${color}99`;
  find(content, 'Heading/Glow/Icon').image.sprite = item.sprite;
  card.roundedRect.color = item.rarity.shade;
  card.scrollRect.verticalNormalizedPosition = 1;

  const stats = Object.entries(item.stats);
  ['Stat1', 'Stat2', 'Stat3'].forEach((name, index) => {
    const [label = '', value = ''] = stats[index] ?? [];
    const row = find(content, name).set({ active: index < stats.length });
    find(row, 'Label').text.text = translate(label);
    find(row, 'Value').set({
      text: { text: value, color: value.startsWith('+') ? '#8fd67a' : '#efe6d2' },
    });
  });
}
