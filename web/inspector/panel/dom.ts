/** Makes the panel's elements. Strings only ever become text nodes. */
import type { UINode } from '../../index.js';

type Child = Node | string | null | undefined | false;

/** `tag` may end in classes, as in `div.row.selected`. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag | `${Tag}.${string}`,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const [name, ...classes] = tag.split('.');
  const element = Object.assign(document.createElement(name as Tag), properties);
  element.classList.add(...classes);
  element.append(...children.filter((child): child is Node | string => !!child));
  return element;
}

export const button = (label: string, onclick: () => void, title = ''): HTMLButtonElement =>
  make('button', { type: 'button', onclick, title }, label);

export const iconButton = (glyph: string, title: string, onclick: () => void): HTMLButtonElement =>
  make('button.icon', { type: 'button', onclick, title, ariaLabel: title }, glyph);

/** A name of any length can come from a scene. */
export const brief = (text: string): string =>
  text.length > 300 ? `${text.slice(0, 300)}…` : text;

export const nameOf = (node: UINode): string => brief(node.name) || `[${node.siblingIndex}]`;

export const rounded = (value: number): number => Number(value.toPrecision(6));

export const count = (amount: number, noun: string, plural = `${noun}s`): string =>
  `${amount.toLocaleString('en-US')} ${amount === 1 ? noun : plural}`;

export const facts = (rows: [label: string, value: Child][]): HTMLElement =>
  make(
    'dl',
    {},
    ...rows.flatMap(([label, value]) => [make('dt', {}, label), make('dd', {}, value)]),
  );

export function download(name: string, json: string): void {
  const href = URL.createObjectURL(new Blob([json], { type: 'application/json' }));
  make('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

/** Gives a function that refills the element, but only when its key has changed. */
export function refiller(element: Element): (key: unknown, fill: () => Child[]) => void {
  let shown: string | undefined;
  return (key, fill) => {
    const wanted = JSON.stringify(key);
    if (wanted === shown) return;
    shown = wanted;
    element.replaceChildren(...fill().filter((child): child is Node | string => !!child));
  };
}

/** Sizes a canvas's buffer to its element, and gives a clear context that works in CSS pixels. */
export function prepare(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
  canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.scale(devicePixelRatio, devicePixelRatio);
  return context;
}
