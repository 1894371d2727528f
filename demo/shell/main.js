/** Shows the page that the address names, under the bar that all pages share. */
import { TenterError } from 'tenter';
import { create, fetchText, select } from './dom.js';
import { addInspectorButton } from './inspect.js';
import { addNavigation } from './navigation.js';
import { pages } from './pages.js';
import { addSourceViewer } from './source.js';

const main = select('main', HTMLElement);
const wanted = new URLSearchParams(location.search).get('page');
const page = /** @type {typeof pages[0]} */ (
  pages.find(({ folder }) => folder === wanted) ?? pages[0]
);

document.title = `${page.title} · Tenter`;
addNavigation(page);
addSourceViewer(
  ['main.js', ...page.files, 'view.html'].map((file) =>
    file.startsWith('../') ? file.slice(3) : `${page.folder}/${file}`,
  ),
);

/** @param {HTMLLinkElement} style */
const whenLoaded = (style) =>
  new Promise((resolve, reject) => {
    style.addEventListener('load', resolve);
    style.addEventListener('error', () => reject(new Error(`${style.href} could not be fetched.`)));
  });

try {
  main.innerHTML = await fetchText(`${page.folder}/view.html`);
  // A page must not be measured or seen before its own styles are in.
  const style = main.querySelector('link');
  main.style.visibility = 'hidden';
  if (style) await whenLoaded(style);
  main.style.visibility = '';

  const { start } = await import(`../${page.folder}/main.js`);
  const running = await start();
  addInspectorButton(running);
  // For trying things in the browser's console.
  Object.assign(window, running);
} catch (error) {
  const lacksWebGL2 = error instanceof TenterError && error.code === 'noWebGL2';
  const textContent = lacksWebGL2
    ? 'This demo needs WebGL2, which this browser lacks or has switched off.'
    : `This page could not start. ${error}`;
  main.style.visibility = '';
  main.replaceChildren(create('p', { className: 'failure', textContent }));
  if (!lacksWebGL2) throw error;
}
