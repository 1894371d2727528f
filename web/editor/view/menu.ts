/** A pop-up list of commands. A long one can be searched. */
import { make } from '../../inspector/panel/dom.js';

export interface Command {
  label: string;
  run(): void;
  /** Its shortcut. */
  keys?: string;
  hint?: string;
}

/** A heading, which may be empty, and what comes under it. */
export type MenuGroup = [heading: string, commands: Command[]];

const longMenu = 16;

/** It opens at a point of the viewport, and gives the focus back as it closes. */
export function openMenu(parent: HTMLElement, x: number, y: number, groups: MenuGroup[]): void {
  const menu = make('dialog.menu', { ariaLabel: 'Menu' });
  const list = make('div.scrolls', { role: 'menu' });
  const itemFor = ({ label, run, keys, hint = '' }: Command) => {
    const onclick = (): void => {
      menu.close();
      run();
    };
    const shortcut = keys && make('span.detail', { ariaHidden: 'true' }, keys);
    return make(
      'button',
      { type: 'button', role: 'menuitem', title: hint, onclick },
      label,
      shortcut,
    );
  };
  const fill = (query: string): void => {
    const sections = groups.flatMap(([heading, commands]) => {
      const items = commands
        .filter(({ label }) => label.toLowerCase().includes(query))
        .map(itemFor);
      return items.length
        ? make(
            'div',
            { role: 'group', ariaLabel: heading },
            heading && make('b', {}, heading),
            ...items,
          )
        : [];
    });
    list.replaceChildren(...sections);
  };
  const search = make('input', {
    type: 'search',
    placeholder: 'Search',
    ariaLabel: 'Search the menu',
    hidden: groups.flatMap(([, commands]) => commands).length <= longMenu,
    oninput: () => fill(search.value.trim().toLowerCase()),
  });
  fill('');
  menu.onkeydown = (event) => {
    event.stopPropagation();
    const items = [...list.querySelectorAll('button')];
    const at = items.indexOf(event.target as HTMLButtonElement);
    if (event.key === 'ArrowDown') items[(at + 1) % items.length]?.focus();
    else if (event.key === 'ArrowUp') items.at(Math.max(at, 0) - 1)?.focus();
    else if (event.key === 'Enter' && at < 0) items[0]?.click();
    else return;
    event.preventDefault();
  };
  menu.onpointerdown = ({ target }) => target === menu && menu.close(); // the backdrop
  menu.onclose = () => menu.remove();
  menu.append(make('div', {}, search, list));
  parent.append(menu);
  menu.showModal();
  menu.style.left = `${Math.max(Math.min(x, innerWidth - menu.offsetWidth - 8), 8)}px`;
  menu.style.top = `${Math.max(Math.min(y, innerHeight - menu.offsetHeight - 8), 8)}px`;
}
