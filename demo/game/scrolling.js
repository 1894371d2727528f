import { scrollbar } from 'tenter/widgets';
import { keepNamed } from './language.js';

/**
 * Lets a panel's child named Content scroll, when a small screen has no room for all of it.
 * @param {import('tenter').UINode} panel
 * @param {string} name What a screen reader calls it.
 */
export function makeScrollable(panel, name) {
  keepNamed(panel.add(scrollbar({ margin: { top: 4, bottom: 4 } })), 'Scrollbar');
  keepNamed(panel, name);
  panel.set({
    scrollRect: {
      content: 'Content',
      horizontal: false,
      movementType: 'clamped',
      verticalScrollbar: 'Scrollbar',
      verticalScrollbarVisibility: 'autoHide',
    },
  });
}
