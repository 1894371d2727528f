import { select } from './dom.js';

/** @type {import('tenter/inspector').Inspector | undefined} */
let inspector;

/** @param {import('tenter').UI} ui */
async function open(ui) {
  const { inspect } = await import('tenter/inspector');
  inspector = inspect(ui);
  return inspector;
}

/**
 * Makes the Inspect button open and close the inspector, which is fetched at the first press.
 * @param {{ ui: import('tenter').UI }} running
 */
export function addInspectorButton(running) {
  const button = select('#inspect', HTMLButtonElement);
  button.disabled = false;
  button.addEventListener('click', () => {
    if (inspector && !inspector.closed) inspector.close();
    else open(running.ui);
  });
}

/**
 * Takes the inspector, if it is open, to a UI, and picks what is at a point there.
 * @param {import('tenter').UI} ui
 * @param {[number, number]} point In device pixels from the bottom-left.
 */
export async function pickIn(ui, point) {
  if (!inspector || inspector.closed) return;
  if (inspector.ui !== ui) inspector.close();
  const moved = await open(ui);
  moved.selected = moved.pick(...point);
}
