import { createUI } from 'tenter';
import { fetchText, offer, select, showProblem } from '../shell/dom.js';
import { highlight } from '../shell/highlight.js';

const examples = {
  'A pause menu': 'playground/menu.json',
  Anchors: 'playground/anchors.json',
  'A shop, from a template': 'playground/shop.json',
  "The game's HUD": 'hud.json',
};

/** In milliseconds. Loading waits for this pause in the typing. */
const pause = 150;

const editor = select('textarea', HTMLTextAreaElement);
const menu = select('.controls select', HTMLSelectElement);

export async function start() {
  const ui = await createUI({ canvas: select('canvas', HTMLCanvasElement) });
  ui.on('error', showProblem);
  let edits = 0;

  // A scene that is refused adds nothing, so the last good picture stays.
  const load = async (/** @type {number} */ edit) => {
    if (edit !== edits) return;
    try {
      const root = await ui.load(JSON.parse(editor.value));
      if (edit !== edits) return root.destroy();
      for (const old of ui.roots) if (old !== root) old.destroy();
      showProblem();
    } catch (error) {
      if (edit === edits) showProblem(error);
    }
  };
  const noteEdit = () => {
    // A final line break alone would give the copy no last line.
    select('#editor pre', HTMLElement).replaceChildren(highlight(`${editor.value}\n`));
    return ++edits;
  };
  const showExample = async () => {
    editor.value = await fetchText(Reflect.get(examples, menu.value));
    select('#editor', HTMLElement).scrollTo(0, 0);
    await load(noteEdit());
  };

  editor.addEventListener('input', () => setTimeout(load, pause, noteEdit()));
  offer(menu, Object.keys(examples));
  menu.addEventListener('input', showExample);
  await showExample();
  return { ui };
}
