import { select } from './dom.js';

/**
 * Makes the Inspect button open and close the inspector, which is fetched at the first press.
 * @param {{ ui: import('tenter').UI }} running
 */
export function addInspectorButton(running) {
  const button = select('#inspect', HTMLButtonElement);
  /** @type {import('tenter/inspector').Inspector | undefined} */
  let inspector;
  button.disabled = false;
  button.addEventListener('click', async () => {
    const { inspect } = await import('tenter/inspector');
    if (inspector && !inspector.closed) inspector.close();
    else inspector = inspect(running.ui);
  });
}
