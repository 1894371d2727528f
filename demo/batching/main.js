import { createUI } from 'tenter';
import { select } from '../shell/dom.js';
import { pickIn } from '../shell/inspect.js';
import { spritesNamed } from '../sprites.js';
import { scenes, spriteNames } from './scenes.js';

/** In milliseconds. A frame hook would keep six UIs from ever resting. */
const countInterval = 200;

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
  const canvas = select('canvas', HTMLCanvasElement, figure);
  const ui = await createUI({ canvas });

  const count = select('.ours', HTMLElement, figure);
  const showCount = () => {
    const calls = String(ui.stats.drawCalls);
    if (count.textContent !== calls) count.textContent = calls;
  };
  // The inspector can change a scene at any time.
  setInterval(showCount, countInterval);

  const load = async () => {
    // A sprite that repeats needs a texture of its own.
    /** @type {'repeat' | 'clamp'} */
    const wrapMode = isChecked('apart') ? 'repeat' : 'clamp';
    const entries = Object.entries(spritesNamed(spriteNames));
    const sprites = Object.fromEntries(
      entries.map(([name, sprite]) => [name, { ...sprite, wrapMode }]),
    );
    const old = ui.roots;
    for (const root of roots(isChecked('stencil')))
      await ui.load({ version: 1, sprites, root: { name: 'Canvas', ...root } });
    for (const root of old) root.destroy();
    ui.frame();
    showCount();
  };
  let loaded = load();
  select('#batching form', HTMLFormElement).addEventListener('change', () => {
    loaded = loaded.then(load);
  });
  await loaded;
  return { ui, canvas };
}

export async function start() {
  const figures = await Promise.all(scenes.map(addFigure));
  // An inspector has one UI, so it follows the scene that was touched last.
  const running = { ui: figures[0]?.ui, uis: figures.map(({ ui }) => ui) };
  const follow = (/** @type {PointerEvent} */ event) => {
    // During a pick, the press lands on a canvas of the inspector's that covers the page.
    const [target] = event.composedPath();
    if (!(target instanceof HTMLCanvasElement)) return;
    const [top, under] = document.elementsFromPoint(event.clientX, event.clientY);
    const isOverlay = top !== target && getComputedStyle(target).position === 'fixed';
    const touched = figures.find(({ canvas }) => canvas === (isOverlay ? under : top));
    if (!touched || (isOverlay && touched.ui === running.ui)) return;
    const { ui, canvas } = touched;
    const { left, bottom, width } = canvas.getBoundingClientRect();
    const ratio = canvas.width / width;
    running.ui = ui;
    pickIn(ui, [(event.clientX - left) * ratio, (bottom - event.clientY) * ratio]);
  };
  addEventListener('pointerdown', follow, { capture: true });
  return running;
}
