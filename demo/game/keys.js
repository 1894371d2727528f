/**
 * Listens for a key that is meant for the game: not for a dialog, a field or the browser.
 * @param {import('tenter').UI} ui
 * @param {string} key
 * @param {() => void} listener
 */
export function onGameKey(ui, key, listener) {
  addEventListener('keydown', (event) => {
    if (event.key !== key || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    const { target } = event;
    if (target instanceof Element && target.closest('dialog, input, textarea')) return;
    if (!ui.isDialogOpen) listener();
  });
}
