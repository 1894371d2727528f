/** Arrows, Tab, Enter, Space and Escape, while the canvas has focus. */
import type { Direction } from '../input/events.js';
import type { Input } from '../input/scripted.js';
import type { World } from '../scene/world.js';

const arrows: Record<string, Direction | undefined> = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
};

export class KeyboardInput {
  /** Their releases are the UI's too. */
  private readonly usedKeys = new Set<string>();
  private isPrepared = false;
  private selected = 0;
  /** From anywhere in the page, since a focus event does not say what caused it. */
  private isTabbing: 'forwards' | 'backwards' | undefined;

  constructor(
    private readonly world: World,
    private readonly input: Input,
    private readonly canvas: HTMLCanvasElement,
    private readonly signal: AbortSignal,
  ) {
    const options = { signal, capture: true };
    addEventListener('keydown', this.noteTab, options);
    addEventListener('keyup', this.noteTab, options);
    // The release of a Tab that leaves the page is never seen.
    addEventListener('blur', this.noteTab, { signal });
    canvas.addEventListener('keydown', this.onKeyDown, options);
    canvas.addEventListener('keyup', this.onKeyUp, options);
    canvas.addEventListener('focus', this.onFocus, options);
    canvas.addEventListener('blur', () => this.showFocus(false), options);
  }

  /** Makes the canvas a stop for Tab, once the UI has a control to stop on. */
  private prepare(): void {
    const { canvas } = this;
    if (this.isPrepared || !this.world.exports.hasControls()) return;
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

  /** Call after each frame. A new selection takes the focus, but never from another element. */
  followSelection(): void {
    this.prepare();
    const selected = this.world.exports.keyTarget();
    const isNew = selected !== 0 && selected !== this.selected;
    this.selected = selected;
    if (isNew && document.activeElement === document.body)
      this.canvas.focus({ preventScroll: true });
  }

  private showFocus(shows: boolean): void {
    this.world.exports.showFocus(shows);
    this.world.askForFrame();
  }

  private readonly noteTab = ({ type, key, shiftKey }: Partial<KeyboardEvent>): void => {
    const isTab = type === 'keydown' && key === 'Tab';
    this.isTabbing = isTab ? (shiftKey ? 'backwards' : 'forwards') : undefined;
  };

  private readonly onFocus = (): void => {
    if (!this.isTabbing) return;
    if (this.world.exports.selected()) this.showFocus(true);
    else this.input.tab(this.isTabbing === 'backwards');
  };

  private use({ key, shiftKey, repeat }: KeyboardEvent): boolean {
    const { input } = this;
    const direction = arrows[key];
    if (direction) return input.navigate(direction);
    if (key === 'Tab') return input.tab(shiftKey);
    if (key === 'Enter' || key === ' ') return repeat ? this.usedKeys.has(key) : input.submit();
    return key === 'Escape' && (repeat ? this.usedKeys.has(key) : input.cancel());
  }

  private readonly onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey || !this.use(event)) {
      this.usedKeys.delete(event.key);
      return;
    }
    // A key that was already held began as the game's, which must see it released.
    if (!event.repeat) this.usedKeys.add(event.key);
    event.preventDefault();
    event.stopImmediatePropagation();
  };

  private readonly onKeyUp = (event: KeyboardEvent): void => {
    if (this.usedKeys.delete(event.key)) event.stopImmediatePropagation();
  };
}
