/** Makes the inventory of hud.json scroll, and explain its items. */
import { scrollbar, tooltip } from 'tenter/widgets';
import { addDragAndDrop } from './drag-and-drop.js';
import { find } from './find.js';
import { describeItem } from './items.js';

/** It fills the last row at both five and six columns. */
const capacity = 60;

/**
 * @param {import('tenter').UI} ui
 * @param {import('tenter').UINode} root
 */
export function addInventory(ui, root) {
  const view = find(root, 'SafeArea/Inventory/Viewport');
  const grid = find(view, 'Grid');
  for (let index = grid.children.length; index < capacity; index++) {
    grid.add({ name: 'Empty', image: { sprite: 'slot', color: '#4a4658' } });
  }
  view.add(scrollbar({ margin: { right: -11, top: 10, bottom: 10 } }));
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
  addDragAndDrop(ui, view);
}
