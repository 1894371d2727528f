import { createUI, TenterError } from 'tenter';
import { setTheme } from 'tenter/widgets';
import { animate } from './animate.js';
import { addInventory } from './inventory.js';
import { addMenu } from './menu.js';
import { themes } from './themes.js';

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector('canvas'));
const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

try {
  const ui = await createUI({ canvas });
  const root = await ui.load('hud.json');
  setTheme(themes.Dusk);
  addInventory(ui, root);
  const menus = await addMenu(ui, root);

  // Unsubscribing, unlike skipping the work, lets Tenter stop asking for frames.
  const advance = animate(root);
  let stop = () => {};
  const followPreference = () => {
    stop();
    if (!reducedMotion.matches) stop = ui.on('willRender', advance);
  };
  reducedMotion.addEventListener('change', followPreference);
  followPreference();

  // For trying things in the browser's console.
  Object.assign(window, { ui, root, menus });
} catch (error) {
  if (!(error instanceof TenterError && error.code === 'noWebGL2')) throw error;
  canvas.remove();
  document.querySelector('p')?.removeAttribute('hidden');
}
