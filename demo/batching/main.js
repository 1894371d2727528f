import { createUI } from 'tenter';
import { select } from '../shell/dom.js';
import { spritesNamed } from '../sprites.js';
import { scenes, spriteNames } from './scenes.js';

const isChecked = (/** @type {string} */ name) =>
  select(`[name=${name}]`, HTMLInputElement).checked;

/**
 * Gives each scene a UI of its own, so that `ui.stats` counts that scene alone.
 * @param {typeof scenes[0]} scene
 */
async function addFigure({ title, theirs, roots }) {
  const { content } = select('template', HTMLTemplateElement);
  const figure = document.importNode(select('figure', HTMLElement, content), true);
  select('figcaption', HTMLElement, figure).textContent = title;
  select('.theirs', HTMLElement, figure).textContent = String(theirs);
  select('#scenes', HTMLElement).append(figure);
  const ui = await createUI({ canvas: select('canvas', HTMLCanvasElement, figure) });

  const load = async () => {
    const mipmaps = isChecked('mipmaps');
    const entries = Object.entries(spritesNamed(spriteNames));
    const sprites = Object.fromEntries(
      entries.map(([name, sprite]) => [name, { ...sprite, mipmaps }]),
    );
    const old = ui.roots;
    for (const root of roots(isChecked('stencil')))
      await ui.load({ version: 1, sprites, root: { name: 'Canvas', ...root } });
    for (const root of old) root.destroy();
    ui.frame();
    select('.ours', HTMLElement, figure).textContent = String(ui.stats.drawCalls);
  };
  let loaded = load();
  select('#batching form', HTMLFormElement).addEventListener('change', () => {
    loaded = loaded.then(load);
  });
  await loaded;
  return { ui, figure };
}

export async function start() {
  const figures = await Promise.all(scenes.map(addFigure));
  // The inspector opens on the scene that was touched last.
  const running = { ui: figures[0]?.ui };
  for (const { ui, figure } of figures) {
    figure.addEventListener('pointerdown', () => Object.assign(running, { ui }), { capture: true });
  }
  return running;
}
