/** Arrows, paging keys, Tab, Enter, Space and Escape, while the canvas or its mirror has focus. */

import { keyOf } from '../core/key-of.js';
import { windowOf } from '../core/window-of.js';
import type { Direction } from '../input/events.js';
import type { Input, ScrollKey } from '../input/scripted.js';
import type { World } from '../scene/world.js';

const arrows: Record<string, Direction | undefined> = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
};

const scrollKeys: Record<string, ScrollKey | undefined> = {
  PageUp: 'pageUp',
  PageDown: 'pageDown',
  Home: 'home',
  End: 'end',
};

/** Shift may change a key's name between its press and its release. */
const idOf = ({ code, key }: KeyboardEvent): string => code || key;

export class KeyboardInput {
  onUsed = (): void => {};
  /** The element that holds the mirror for screen readers, if there is one. */
  mirror: HTMLElement | undefined;

  /** Their releases are the UI's too. */
  private readonly usedKeys = new Set<string>();
  private isPrepared = false;
  private selected = 0;
  /** From anywhere in the page, since a focus event does not say what caused it. */
  private isTabbing: 'forwards' | 'backwards' | undefined;
  private copy: Event | undefined;
  /** The link or button of the page's on which a key has gone down since the last frame. */
  private keyed: Element | undefined;

  constructor(
    private readonly world: World,
    private readonly input: Input,
    private readonly canvas: HTMLCanvasElement,
    private readonly signal: AbortSignal,
  ) {}

  /** Call once the mirror has added its own listeners, which must hear a key first. */
  listen(): void {
    const { canvas, mirror, signal } = this;
    const options = { signal, capture: true };
    const view = windowOf(canvas);
    view.addEventListener('keydown', this.noteKey, options);
    view.addEventListener('keyup', this.noteKey, options);
    // The release of a Tab that leaves the page is never seen.
    view.addEventListener('blur', this.stopTabbing, { signal });
    canvas.addEventListener('keydown', this.onKeyDown, options);
    canvas.addEventListener('focus', this.onFocus, options);
    canvas.addEventListener('blur', this.onBlur, options);
    mirror?.addEventListener('blur', this.onBlur, options);
  }

  /** Makes the canvas a stop for Tab, once the UI has a control to stop on. */
  private prepare(): void {
    const { canvas } = this;
    this.isPrepared = true;
    if (canvas.hasAttribute('tabindex')) return;
    const { outline } = canvas.style;
    canvas.tabIndex = 0;
    canvas.style.outline = 'none'; // the ring round the control takes its place
    this.signal.addEventListener('abort', () => {
      canvas.removeAttribute('tabindex');
      canvas.style.outline = outline;
    });
  }

  /**
   * Call after each frame. A new selection takes the focus, but not from another element, unless a
   * key on that one opened a dialog: the next key must be able to close it.
   */
  followSelection(): void {
    if (!this.isPrepared && this.world.exports.hasControls()) this.prepare();
    const selected = this.world.exports.keyTarget();
    const isNew = selected !== 0 && selected !== this.selected;
    const { keyed } = this;
    this.selected = selected;
    this.keyed = undefined;
    if (!isNew) return;
    const { activeElement, body } = this.canvas.ownerDocument;
    const isCalledFor = activeElement === keyed && this.world.exports.openScope();
    if (activeElement === body || isCalledFor) this.focusCanvas();
  }

  focusCanvas(): void {
    this.stopTabbing();
    this.canvas.focus({ preventScroll: true });
  }

  /** Keeps a press, and later its release, from the game. */
  claim(event: KeyboardEvent): void {
    // A key that was already held began as the game's, which must see it released.
    if (!event.repeat) this.usedKeys.add(idOf(event));
    event.stopImmediatePropagation();
  }

  private holdsFocus(element: Element | undefined): boolean {
    return !!element?.contains((element.getRootNode() as Document).activeElement ?? null);
  }

  private showFocus(shows: boolean): void {
    this.world.exports.showFocus(shows);
    this.world.askForFrame();
  }

  private readonly stopTabbing = (): void => {
    this.isTabbing = undefined;
  };

  private readonly noteKey = (event: KeyboardEvent): void => {
    const { type, shiftKey, repeat } = event;
    const isTyping = type === 'keydown' && this.world.exports.editedField?.();
    if (event !== this.copy && !isTyping && this.holdsFocus(this.mirror)) {
      this.redirect(event);
      return;
    }
    const target = event.target as Element;
    if (type === 'keydown') this.keyed = target.matches?.('a, button') ? target : undefined;
    const isTab = type === 'keydown' && keyOf(event) === 'Tab';
    this.isTabbing = isTab ? (shiftKey ? 'backwards' : 'forwards') : undefined;
    const wasUsed = !repeat && this.usedKeys.delete(idOf(event));
    if (wasUsed && type === 'keyup') event.stopImmediatePropagation();
  };

  private readonly onFocus = (): void => {
    if (!this.isTabbing) return;
    if (this.world.exports.selected()) this.showFocus(true);
    else this.input.tab(this.isTabbing === 'backwards');
    this.onUsed();
  };

  private readonly onBlur = (): void => {
    // By then the focus has arrived, if it is only going between the canvas and the mirror.
    queueMicrotask(() => {
      const { canvas, mirror, world } = this;
      const isOurs =
        canvas.ownerDocument.hasFocus() && (this.holdsFocus(canvas) || this.holdsFocus(mirror));
      if (!isOurs && !world.isDestroyed) this.showFocus(false);
    });
  };

  private use(event: KeyboardEvent): boolean {
    const { input } = this;
    const { key, shiftKey, repeat } = event;
    const direction = arrows[key];
    if (direction) return input.navigate(direction);
    const scrollKey = scrollKeys[key];
    if (scrollKey) return input.scroll(scrollKey);
    if (keyOf(event) === 'Tab') return input.tab(shiftKey);
    if (!['Enter', ' ', 'Escape'].includes(key)) return false;
    if (repeat) return this.usedKeys.has(idOf(event));
    return key === 'Escape' ? input.cancel() : input.submit();
  }

  private readonly onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey || !this.use(event)) {
      this.usedKeys.delete(idOf(event));
      return;
    }
    event.preventDefault();
    this.claim(event);
    this.onUsed();
  };

  /** The mirror stands in for the canvas, so the UI and the game both get its keys from there. */
  private redirect(event: KeyboardEvent): void {
    event.stopImmediatePropagation();
    // WebKit would give a copy that has a keyIdentifier its default action too, so Tab would move twice.
    const fields = new Proxy(event, {
      get: (original, name) => (name === 'keyIdentifier' ? undefined : Reflect.get(original, name)),
    });
    this.copy = new KeyboardEvent(event.type, fields);
    if (!this.canvas.dispatchEvent(this.copy)) event.preventDefault();
    else if (this.isTabbing) this.focusCanvas(); // so that Tab leaves from there
  }
}
