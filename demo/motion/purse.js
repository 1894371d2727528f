import { place } from 'tenter/widgets';

/**
 * The player's gold, which stays above the reward screen.
 * @param {import('tenter').UINode} parent
 */
export function addPurse(parent) {
  const plate = parent.add({
    name: 'Purse',
    ...place('topRight', { width: 136, height: 44, margin: 12 }),
    canvas: { overrideSorting: true, sortingOrder: 1 },
    canvasGroup: { blocksRaycasts: false },
    roundedRect: { color: '#14111c', cornerRadius: 22, borderWidth: 1, borderColor: '#9a7436' },
  });
  const icon = plate.add({
    name: 'Icon',
    ...place('left', { width: 34, height: 34, margin: 10 }),
    image: { sprite: 'currency' },
  });
  const total = plate.add({
    name: 'Total',
    ...place('stretch', { margin: { right: 18 } }),
    text: { fontSize: 20, color: '#f0cf86', alignment: 'middleRight' },
  });
  const show = (/** @type {number} */ gold) => {
    total.text.text = Math.round(gold).toLocaleString('en');
  };
  const purse = { gold: 1250, icon, show };
  show(purse.gold);
  return purse;
}
