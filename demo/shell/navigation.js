/** The header's links to the pages. In a narrow window they are a menu, which a button opens. */
import { create, select } from './dom.js';
import { pages } from './pages.js';

/** @param {typeof pages[0]} current */
export function addNavigation(current) {
  const nav = select('nav', HTMLElement);
  nav.append(
    ...pages.map(({ folder, title }) =>
      create('a', {
        href: `?page=${folder}`,
        textContent: title,
        ariaCurrent: folder === current.folder ? 'page' : null,
      }),
    ),
  );

  const button = select('#show-pages', HTMLButtonElement);
  const isOpen = () => button.getAttribute('aria-expanded') === 'true';
  const setOpen = (/** @type {boolean} */ opens) =>
    button.setAttribute('aria-expanded', String(opens));
  button.prepend(current.title);
  button.setAttribute('aria-label', `${current.title}: all pages`);
  button.addEventListener('click', () => setOpen(!isOpen()));

  const closeIfOutside = (/** @type {Event} */ event) => {
    if (!event.composedPath().some((each) => each === nav || each === button)) setOpen(false);
  };
  addEventListener('pointerdown', closeIfOutside, { capture: true });
  addEventListener('focusin', closeIfOutside);
  select('header', HTMLElement).addEventListener('keydown', (event) => {
    if (event.key !== 'Escape' || !isOpen()) return;
    event.stopPropagation();
    setOpen(false);
    button.focus();
  });
}
