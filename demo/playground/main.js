import { browserStore, openEditor } from 'tenter/editor';
import { fetchText, select } from '../shell/dom.js';

const examples = {
  'A pause menu': 'playground/menu.json',
  Anchors: 'playground/anchors.json',
  'A shop, from a template': 'playground/shop.json',
  "The game's HUD": 'hud.json',
};

const tools = select('#examples', HTMLElement);
const menu = select('select', HTMLSelectElement, tools);

/** The browser keeps each example's edits apart from the others'. */
async function chosenStore() {
  const url = menu.value;
  // A reload comes back to the same example.
  history.replaceState({ example: url }, '');
  return browserStore(url.replace(/.*\//, ''), await fetchText(url));
}

export async function start() {
  const last = history.state?.example;
  menu.append(
    ...Object.entries(examples).map(([title, url]) => new Option(title, url, false, url === last)),
  );
  const editor = await openEditor(select('#playground', HTMLElement), await chosenStore());
  editor.element.append(tools);
  tools.hidden = false;

  let opening = Promise.resolve();
  menu.addEventListener('input', () => {
    opening = opening.catch(() => {}).then(async () => editor.open(await chosenStore()));
  });
  select('button', HTMLButtonElement, tools).addEventListener('click', async () => {
    await opening;
    editor.text = await fetchText(menu.value);
  });
  return { ui: editor.ui, editor };
}
