/** Lets a screen reader focus, click and adjust the UI through the mirror's elements. */
import type { World } from '../scene/world.js';
import type { Mirror } from './mirror.js';
import { flags } from './records.js';

const pointerEvents = [
  'pointerdown',
  'pointerup',
  'mousedown',
  'mouseup',
  'click',
  'dblclick',
  'contextmenu',
  'touchstart',
  'touchmove',
  'touchend',
];

export function operateThrough(
  host: HTMLElement,
  mirror: Mirror,
  world: World,
  signal: AbortSignal,
): void {
  const { exports } = world;
  type Operable = NonNullable<ReturnType<Mirror['operableAt']>>;
  const listen = <Kind extends Event>(
    type: string,
    act: (it: Operable, event: Kind) => void,
    target: EventTarget = host,
  ) => {
    const listener = (event: Event): void => {
      const it = mirror.operableAt(event.composedPath()[0]);
      if (!it || it.node.pointer === exports.editedField()) return;
      act(it, event as Kind);
      world.changed();
    };
    target.addEventListener(type, listener, { signal, capture: true });
  };

  const activate = ({ node, role, value }: Operable): void => {
    if (role === 'field') exports.activateField(node.pointer);
    else if (role !== 'link' || !value) exports.activate(node.pointer);
    else {
      const length = world.encode(value);
      exports.clickLink(node.pointer, world.encoded, length);
    }
  };

  listen('click', activate);
  listen('focusin', (it) => {
    if (it.flags & flags.selects && exports.selected() !== it.node.pointer) {
      exports.showFocus(true);
      exports.select(it.node.pointer);
    }
    if (it.role === 'field' && it.node.pointer) activate(it);
  });
  const onKeyDown = (it: Operable, event: KeyboardEvent): void => {
    // A phone adjusts a slider by sending it arrow keys, whether or not it has the focus.
    if (it.flags & flags.selects) it.element.focus({ preventScroll: true });
    else if (['Enter', ' '].includes(event.key)) {
      event.preventDefault();
      event.stopImmediatePropagation();
      activate(it);
    }
  };
  listen('keydown', onKeyDown, window);
  // A password manager fills a field without focusing it.
  listen('input', ({ node: { inputField }, element }) => {
    if (inputField && inputField.state !== 'disabled' && !inputField.readOnly)
      inputField.text = (element as HTMLInputElement).value;
  });
  // A game must not take them for presses on itself.
  for (const type of pointerEvents)
    host.addEventListener(type, (event) => event.stopPropagation(), { signal, passive: true });
}
