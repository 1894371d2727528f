import { fetchText, offer, select } from './dom.js';
import { highlight } from './highlight.js';

/**
 * Makes the Source button show these files.
 * @param {string[]} files
 */
export function addSourceViewer(files) {
  const dialog = select('#source', HTMLDialogElement);
  const menu = select('select', HTMLSelectElement, dialog);
  const listing = select('pre', HTMLPreElement, dialog);
  const show = async () => {
    const file = menu.value;
    const code = await fetchText(file).catch(String);
    if (file !== menu.value) return;
    listing.replaceChildren(highlight(code));
    listing.scrollTo(0, 0);
  };
  offer(menu, files);
  menu.addEventListener('change', show);
  dialog.addEventListener('click', ({ target }) => target === dialog && dialog.close());
  select('#show-source', HTMLButtonElement).addEventListener('click', () => {
    dialog.showModal();
    show();
  });
}
