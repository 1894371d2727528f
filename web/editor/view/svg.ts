/** Makes SVG elements, and the editor's icons. */
import { make } from '../../inspector/panel/dom.js';

export function shape(
  tag: string,
  attributes: Record<string, string | number>,
  ...children: (Node | string)[]
): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

const paths = {
  undo: 'M5.5 3 2.5 6l3 3M3 6h6.5a3.5 3.5 0 0 1 0 7H7',
  redo: 'm10.5 3 3 3-3 3M13 6H6.5a3.5 3.5 0 0 0 0 7H9',
  plus: 'M8 3v10M3 8h10',
  minus: 'M3 8h10',
  more: 'M3 8h.1M8 8h.1M13 8h.1',
  play: 'M4.5 2.8v10.4L13 8Z',
  stop: 'M4 4h8v8H4Z',
  code: 'M5 4.5 1.5 8 5 11.5m6-7L14.5 8 11 11.5M9.2 3 6.8 13',
  magnet: 'M3 2.5v6a5 5 0 0 0 10 0v-6h-3.2v6a1.8 1.8 0 0 1-3.6 0v-6ZM3 5.5h3.2m3.6 0H13',
  download: 'M8 2.5v8m-3-3 3 3 3-3M3 13.5h10',
  fit: 'M2.5 6V2.5H6m4 0h3.5V6m0 4v3.5H10m-4 0H2.5V10',
};

export type Icon = keyof typeof paths;

export const icon = (name: Icon): SVGElement =>
  shape(
    'svg',
    { viewBox: '0 0 16 16', class: 'glyph', 'aria-hidden': 'true' },
    shape('path', { d: paths[name] }),
  );

/** `hint` goes after the name in its tooltip. */
export function tool(
  name: Icon,
  label: string,
  onclick: (event: MouseEvent) => void,
  hint = '',
): HTMLButtonElement {
  const title = `${label} ${hint}`.trim();
  return make('button.tool', { type: 'button', title, ariaLabel: label, onclick }, icon(name));
}
