/** Makes the inventory of hud.json scroll, and explain its items. */
import { place, scrollbar, tooltip } from 'tenter/widgets';
import { find } from '../find.js';
import { showOnCard } from './card.js';
import { addDragAndDrop } from './drag-and-drop.js';
import { itemIn } from './items.js';
import { keepNamed, onLanguage, translate } from './language.js';
import { makeScrollable } from './scrolling.js';

/** It fills the last row at both five and six columns. */
const capacity = 60;

/** @typedef {import('tenter').UINode} UINode */

/**
 * Gives no text for an empty slot.
 * @param {UINode} slot
 */
function describeItem(slot) {
  const item = itemIn(slot);
  return item ? `${translate(item.name)} · ${translate(item.rarity.name)}` : '';
}

/**
 * Shows on the card whichever item was selected last.
 * @param {UINode} grid
 * @param {UINode} card
 */
function followSelection(grid, card) {
  const frame = find(grid, '[0]').add({
    name: 'Selection',
    ...place('stretch'),
    roundedRect: {
      color: '#0000',
      cornerRadius: 6,
      borderWidth: 2,
      borderColor: '#fff0c0',
      raycastTarget: false,
    },
  });
  const show = (/** @type {UINode} */ slot) => {
    const item = itemIn(slot);
    if (!item) return;
    frame.parent = slot;
    showOnCard(card, item);
  };
  for (const slot of grid.children) slot.on('select', () => show(slot));
  onLanguage(() => show(find(frame, '..')));
}

/**
 * @param {import('tenter').UI} ui
 * @param {UINode} root
 */
export function addInventory(ui, root) {
  const view = find(root, 'SafeArea/Inventory/Viewport');
  const grid = find(view, 'Grid');
  for (let index = grid.children.length; index < capacity; index++) {
    grid.add({ name: 'Empty', image: { sprite: 'slot', color: '#4a4658' } });
  }
  keepNamed(view.add(scrollbar({ margin: { right: -11, top: 10, bottom: 10 } })), 'Scrollbar');
  view.set({
    image: { color: '#0000' },
    rectMask2D: { padding: [0, 0, -12, 0] },
    scrollRect: { content: 'Grid', horizontal: false, verticalScrollbar: 'Scrollbar' },
  });
  for (const slot of grid.children) {
    const colors = { normalColor: '#e4e4e4', highlightedColor: '#fff', selectedColor: '#fff' };
    slot.set({
      button: { colors, focusColor: '#f0cf86' },
      cursor: { style: slot.find('Icon') ? 'grab' : 'default' },
    });
    slot.set(tooltip({ text: describeItem, delay: 0.25 }));
  }
  onLanguage(() => {
    for (const slot of grid.children) {
      slot.set({ accessibility: { label: describeItem(slot) || translate('Empty slot') } });
    }
  });
  makeScrollable(find(view, '../Card'), 'Item');
  followSelection(grid, find(view, '../Card'));
  addDragAndDrop(ui, view);
}
