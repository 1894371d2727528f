/**
 * While a field is edited, a real input element is the truth for its value and selection. That
 * brings input methods, the clipboard, undo and a phone's keyboard with it.
 */

import type { Reflection } from '../accessibility/mirror.js';
import type { Mapping } from '../canvas/point.js';
import {
  multiLineNewline,
  pointsIn,
  readField,
  type Selected,
  selectInField,
} from '../controls/field.js';
import type { Pointer } from '../core/exports.js';
import { keyOf } from '../core/key-of.js';
import { windowOf } from '../core/window-of.js';
import type { KeyboardInput } from '../dom-input/keyboard.js';
import type { Input } from '../input/scripted.js';
import type { Layer } from '../overlay/layer.js';
import type { World } from '../scene/world.js';
import { askForKeyboard, matchText } from './appearance.js';

/** The key code of every key that an input method has handled. */
const handledByInputMethod = 229;

const isSame = (a: Selected, b: Selected): boolean =>
  a.value === b.value && a.anchor === b.anchor && a.caret === b.caret;

function selectionOf({
  value,
  selectionStart,
  selectionEnd,
  selectionDirection,
}: HTMLInputElement): Selected {
  const [start, end] = [selectionStart ?? 0, selectionEnd ?? 0];
  return selectionDirection === 'backward'
    ? { value, anchor: end, caret: start }
    : { value, anchor: start, caret: end };
}

export class Editor {
  reflection: Reflection | undefined;
  /** What the element and the field last agreed on. Whichever now differs from it has the news. */
  private agreed: Selected | undefined;
  private composition = '';
  private caretShare = 1;

  constructor(
    private readonly world: World,
    private readonly input: Input,
    private readonly keyboard: KeyboardInput,
    private readonly layer: Layer,
    private readonly mapping: () => Mapping,
    signal: AbortSignal,
  ) {
    const listen = <Kind extends Event>(
      target: EventTarget,
      type: string,
      listener: (event: Kind) => void,
    ) => {
      const whileEditing = (event: Event): void => {
        const isOurs =
          target === layer.host ? event.target === this.element : layer.focused === this.element;
        if (this.field && isOurs) listener(event as Kind);
      };
      target.addEventListener(type, whileEditing, { signal, capture: true });
    };
    const view = windowOf(layer.host);
    // At the window, so as to come before a game's listeners.
    listen(view, 'keydown', this.onKeyDown);
    listen(view, 'keypress', (event) => event.stopImmediatePropagation());
    listen(layer.host, 'beforeinput', this.onBeforeInput);
    listen(layer.host, 'input', () => this.pull(true));
    listen(layer.host, 'compositionupdate', ({ data }: CompositionEvent) => {
      this.composition = data;
    });
    listen(layer.host, 'compositionend', () => {
      this.composition = '';
      this.pull(true);
    });
    for (const target of [view.document, layer.host])
      listen(target, 'selectionchange', () => this.pull());
    // By then an element that was only moved has the focus again, as has one whose window lost it.
    listen(layer.host, 'focusout', () => queueMicrotask(this.endUnlessFocused));
  }

  private get element(): HTMLInputElement {
    return this.reflection?.element as HTMLInputElement;
  }

  /** 0 once the UI has stopped editing it, even if the element has not yet been let go. */
  private get field(): Pointer {
    const pointer = this.reflection?.node?.pointer;
    return pointer && pointer === this.world.exports.editedField() ? pointer : 0;
  }

  /** In the page's pixels. */
  get caretBottom(): number | undefined {
    const box = this.element?.getBoundingClientRect();
    return box && box.top + box.height * this.caretShare;
  }

  private setLive(isLive: boolean): void {
    const select = isLive ? 'text' : '';
    const style = { userSelect: select, webkitUserSelect: select };
    const atRest = { minWidth: '', minHeight: '', transform: '' };
    Object.assign(this.element.style, style, atRest, { cursor: 'text', color: 'transparent' });
  }

  /** iOS draws its own caret and selection handles, whatever hides the element, and both in this colour. */
  private agree(now: Selected): void {
    this.agreed = now;
    this.element.style.caretColor = now.anchor === now.caret ? 'transparent' : 'dodgerblue';
  }

  /** Starts on that field's element, goes on with it, or with none ends. */
  attach(reflection: Reflection | undefined): void {
    if (reflection !== this.reflection) {
      const old = this.reflection;
      if (old) this.setLive(false);
      this.reflection = reflection;
      this.agreed = undefined;
      this.composition = '';
      if (old) (old.element as HTMLInputElement).value = old.value;
      if (reflection) this.setLive(true);
    }
    if (!this.field) return;
    this.refresh();
    this.element.focus({ preventScroll: true });
  }

  /** Brings the element in line with the field. */
  refresh(): void {
    const { world, element, field, reflection } = this;
    if (!field || !reflection) return;
    const now = readField(world, field);
    askForKeyboard(element, now);
    if (!this.agreed || !isSame(now, this.agreed)) {
      const { value, anchor, caret } = now;
      if (element.value !== value) {
        this.composition = '';
        element.value = value;
      }
      element.setSelectionRange(
        Math.min(anchor, caret),
        Math.max(anchor, caret),
        caret < anchor ? 'backward' : 'forward',
      );
      this.agree(now);
    }
    this.caretShare = matchText(world, field, reflection, this.mapping().size[1]);
  }

  /** Brings the field in line with the element. */
  private pull(hasInput = false): void {
    const { world, field, composition } = this;
    const now = selectionOf(this.element);
    const { value } = now;
    if (!hasInput && (!this.agreed || this.agreed.value !== value || isSame(now, this.agreed)))
      return;
    this.agree(now);
    selectInField(world, field, now);
    if (hasInput) {
      const start = Math.max(value.lastIndexOf(composition, now.caret), 0);
      const [from, to] = [pointsIn(value, start), pointsIn(value, start + composition.length)];
      const length = world.encode(value);
      world.exports.takeValue(field, world.encoded, length, from, to);
    }
    world.changed();
  }

  /** Runs something that has the UI place the caret. With `keepsAnchor`, that extends the selection. */
  moveCaret(keepsAnchor: boolean, move: () => void): void {
    const { world, field } = this;
    if (field) this.pull();
    const anchor = this.agreed?.anchor ?? 0;
    move();
    if (!keepsAnchor || !field || field !== this.field) return;
    selectInField(world, field, { ...readField(world, field), anchor });
    world.changed();
  }

  /** Whether the UI has used the key instead of the element. */
  private use(event: KeyboardEvent): boolean {
    const { shiftKey, repeat, ctrlKey, metaKey, altKey } = event;
    const key = keyOf(event);
    const { input } = this;
    const { lineType } = readField(this.world, this.field);
    if (key === 'Enter') {
      if (lineType === multiLineNewline || (lineType && shiftKey)) return false;
      return repeat || input.submit();
    }
    if (ctrlKey || metaKey || altKey) return false;
    if (key === 'Tab') return input.tab(shiftKey);
    if (key === 'Escape') return input.cancel();
    if (key !== 'ArrowUp' && key !== 'ArrowDown') return false;
    // Only the UI knows where its lines break.
    this.moveCaret(shiftKey, () => input.navigate(key === 'ArrowUp' ? 'up' : 'down'));
    return true;
  }

  private readonly onKeyDown = (event: KeyboardEvent): void => {
    this.keyboard.claim(event);
    if (event.isComposing) return;
    this.pull();
    // Safari sends the Enter that picks a candidate after the composition has ended.
    const isUsed =
      event.keyCode === handledByInputMethod
        ? event.key === 'Enter'
        : this.field && this.use(event);
    if (isUsed) event.preventDefault();
  };

  /** Putting the value right afterwards would empty the browser's undo history. */
  private readonly onBeforeInput = (event: InputEvent): void => {
    const { data, inputType, cancelable } = event;
    if (!data || !cancelable || !/^insert(Text|FromPaste)$/.test(inputType)) return;
    this.pull();
    const { world, field } = this;
    const length = world.encode(data);
    const accepted = world.decode(
      world.encoded,
      field && world.exports.acceptTyped(field, world.encoded, length),
    );
    if (accepted === data) return;
    event.preventDefault();
    if (accepted)
      (event.target as Element).ownerDocument.execCommand('insertText', false, accepted);
  };

  private readonly endUnlessFocused = (): void => {
    if (!this.field || this.layer.focused === this.element) return;
    this.world.exports.deactivateField(this.field);
    this.world.changed();
  };
}
