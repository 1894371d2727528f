/** The browser's own layout as a peer. Its frame is style and layout; painting is not timed. */
import { backdrop } from '../display.ts';
import { loadFont } from './font.ts';
import { fontSize } from './workload.ts';

const arimoLineHeight = 1.149;

export function addElement(parent: HTMLElement, style: string, text = ''): HTMLElement {
  const element = parent.appendChild(document.createElement('div'));
  element.style.cssText = style;
  element.textContent = text;
  return element;
}

export async function startDom() {
  await loadFont();
  const root = addElement(
    document.body,
    `position: fixed; inset: 0; contain: strict; color: white;
    background: rgb(${backdrop} ${backdrop} ${backdrop}); font: ${fontSize}px/${arimoLineHeight} Arimo`,
  );
  return { root, draw: () => root.firstElementChild?.getBoundingClientRect() };
}
