/**
 * An element that the page is known to have.
 * @template {Element} Kind
 * @param {string} selector
 * @param {new () => Kind} kind
 * @param {ParentNode} [parent]
 */
export function select(selector, kind, parent = document) {
  const element = parent.querySelector(selector);
  if (!(element instanceof kind)) throw new Error(`The page has no ${kind.name} at ${selector}`);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 */
export const create = (tag, properties) => Object.assign(document.createElement(tag), properties);

/**
 * @param {HTMLSelectElement} menu
 * @param {string[]} choices
 */
export const offer = (menu, choices) =>
  menu.replaceChildren(...choices.map((choice) => new Option(choice)));

/**
 * Fills the page's list of figures.
 * @param {Record<string, string>} figures
 */
export function showFigures(figures) {
  const rows = Object.entries(figures).flatMap(([name, value]) => [
    create('dt', { textContent: name }),
    create('dd', { textContent: value }),
  ]);
  select('.figures', HTMLDListElement).replaceChildren(...rows);
}

/**
 * Shows what went wrong in the page's place for it, or with nothing, clears that.
 * @param {unknown} [error]
 */
export function showProblem(error = '') {
  const message = error instanceof Error ? error.message : String(error);
  select('.problem', HTMLElement).textContent = message;
}

/** @param {string} url */
export async function fetchText(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} could not be fetched: ${response.status}`);
  return response.text();
}
