/** The DOM that lies over a canvas, and the focus that it shares with the UI. */

import { Mirror } from '../accessibility/mirror.js';
import { operateThrough } from '../accessibility/operation.js';
import { Pacer } from '../accessibility/pacer.js';
import { readField, selectInField } from '../controls/field.js';
import type { Pointer } from '../core/exports.js';
import { LazyModule } from '../core/on-demand.js';
import { windowOf } from '../core/window-of.js';
import type { KeyboardInput } from '../dom-input/keyboard.js';
import type { Editor } from '../editing/editor.js';
import { relayPointers } from '../editing/pointer-relay.js';
import type { ViewportLift } from '../editing/viewport-lift.js';
import { TN_NEWS_OF_EDITOR, TN_NEWS_OF_MIRROR } from '../generated/enums.js';
import type { World } from '../scene/world.js';
import type { CanvasContext } from '../surface/canvas-input.js';
import { Layer } from './layer.js';
import { MirrorPointers } from './mirror-pointers.js';

const editing = new LazyModule(() => import('../editing/lazy-editing.js'));

export class Overlay {
  private readonly world: World;
  private readonly layer: Layer;
  private readonly mirror: Mirror;
  private readonly pointers: MirrorPointers;
  private readonly keyboard: KeyboardInput;
  /** It and `lift` are fetched for the first inputField. */
  private editor: Editor | undefined;
  private lift: ViewportLift | undefined;
  private readonly pacer = new Pacer((isBusy) => this.update(false, isBusy));
  /** The key target that the DOM's focus was last brought in line with. */
  private followed: Pointer = 0;
  private isUpdating = false;

  constructor(private readonly options: CanvasContext) {
    const { world, canvas, mapping, signal, gate } = options;
    this.world = world;
    this.keyboard = options.keyboard;
    const relay = (element: HTMLElement) =>
      relayPointers(element, canvas, () => this.editor, signal);
    this.layer = new Layer(canvas, mapping, relay);
    const { host, screen } = this.layer;
    // Only a finger explores text. Elsewhere, what is under a label keeps its own events.
    const isExplored = !gate.isClickThrough && matchMedia('(any-pointer:coarse)').matches;
    this.mirror = new Mirror(world, screen, isExplored);
    this.pointers = new MirrorPointers(world, this.mirror, this.layer, gate, mapping, () =>
      this.update(),
    );
    operateThrough(host, this.mirror, world, signal);
    this.keyboard.mirror = host;
    this.keyboard.onUsed = () => {
      // What a key has just opened waits for a frame, so that all of it is there to be read.
      this.followed = 0;
      if (!world.isDestroyed && this.mirror.of(world.exports.keyTarget())) this.follow();
    };
    world.onField = this.fetchEditor;
    this.startEditor();
    relay(host);
    world.events.onEditingChanged = this.follow;
    world.events.onPressed = () => {
      this.followed = world.exports.keyTarget(); // a pointer leaves the focus on the canvas
    };
    world.exports.watchEditing();
    this.watchPage();
  }

  /** A canvas that is moved to another document or shadow root gets a new overlay there. */
  private get isOver(): boolean {
    return this.world.isDestroyed || this.options.signal.aborted;
  }

  private startEditor(): void {
    const { canvas, mapping, signal } = this.options;
    if (this.editor || !editing.exports || this.isOver) return;
    const { Editor, ViewportLift } = editing.exports;
    this.editor = new Editor(
      this.world,
      this.options.input,
      this.keyboard,
      this.layer,
      mapping,
      signal,
    );
    this.lift = new ViewportLift(canvas);
  }

  private readonly fetchEditor = (): void => {
    const { world } = this;
    this.startEditor();
    if (editing.exports) return;
    world.loads.awaitedCode ??= editing
      .load('inputField')
      .then(() => world.events.onEditingChanged())
      .catch((error) => world.report(error))
      .then(() => (world.loads.awaitedCode = undefined));
  };

  private watchPage(): void {
    const { canvas, signal } = this.options;
    const options = { signal, capture: true, passive: true };
    const observer = new (windowOf(canvas).ResizeObserver)(() => {
      this.layer.loosen();
      this.invalidate(); // also hears of hiding and removal
    });
    observer.observe(canvas);
    const onScroll = ({ target }: Event): void => {
      if (!this.mirror.isEmpty && !this.layer.host.contains(target as Node)) this.invalidate();
    };
    const onViewport = () => (this.editor?.reflection ? this.pacer.hurry() : this.invalidate());
    // Scroll events do not leave a shadow root.
    for (const root of [canvas.ownerDocument, canvas.getRootNode()])
      root.addEventListener('scroll', onScroll, options);
    for (const type of ['resize', 'scroll'])
      windowOf(canvas).visualViewport?.addEventListener(type, onViewport, options);
    canvas.ownerDocument.addEventListener('fullscreenchange', () => this.update(), options);
    signal.addEventListener('abort', () => {
      observer.disconnect();
      this.pacer.stop();
      this.lift?.release();
      this.editor?.attach(undefined);
      this.layer.remove();
    });
  }

  private readonly invalidate = (): void => {
    if (this.options.accessibility || this.editor?.reflection) this.pacer.request();
  };

  /** Call after each frame, before it is drawn. */
  afterFrame(): void {
    const { exports } = this.world;
    const news = exports.takeNews();
    this.pointers.followCursor();
    if (news & TN_NEWS_OF_MIRROR) this.invalidate();
    if (news & TN_NEWS_OF_EDITOR || exports.keyTarget() !== this.followed)
      queueMicrotask(this.follow);
  }

  private readonly follow = (): void => {
    if (this.isOver) return;
    this.startEditor();
    const { world, editor, layer } = this;
    const [edited, target] = [world.exports.editedField(), world.exports.keyTarget()];
    const isNew = target !== this.followed;
    const isOurs = layer.hasFocus || layer.focused === this.options.canvas;
    this.followed = target;
    if (edited && !editor) this.fetchEditor();
    if (edited && edited === editor?.reflection?.node?.pointer) editor.refresh();
    else if (edited || editor?.reflection || (isNew && isOurs && this.options.accessibility))
      this.update(isNew && isOurs);
  };

  /** A field that is selected but not being edited must not bring a keyboard up. */
  private focusSelection(): void {
    const reflection = this.mirror.of(this.world.exports.keyTarget());
    if (reflection?.node && reflection.role !== 'field')
      reflection.element.focus({ preventScroll: true });
    if (this.layer.focused !== reflection?.element || reflection.role === 'field')
      this.keyboard.focusCanvas();
  }

  /** A phone brings its keyboard up only during the tap, which cannot wait for the editor. */
  private holdField(element: HTMLInputElement | undefined): void {
    const { world } = this;
    if (!element || element === this.layer.focused) return;
    element.value = readField(world, world.exports.editedField()).value;
    element.focus({ preventScroll: true });
    element.oninput = () => {
      if (this.editor || world.isDestroyed) return;
      const [field, { value }] = [world.exports.editedField(), element];
      if (!field) return;
      selectInField(world, field, { value, anchor: value.length, caret: value.length });
      const length = world.encode(value);
      world.exports.takeValue(field, world.encoded, length, 0, 0);
      world.changed();
    };
  }

  private update(movesFocus = false, isBusy = true): void {
    const { world, layer, mirror, editor } = this;
    if (this.isOver) return;
    // Moving the focus runs the page's listeners, which may change the UI again.
    if (this.isUpdating) {
      queueMicrotask(() => this.update(movesFocus));
      return;
    }
    this.isUpdating = true;
    const edited = world.exports.editedField();
    const [hadFocus, wasEditing] = [layer.hasFocus, !!editor?.reflection];
    if (!mirror.update(!this.options.accessibility, isBusy)) this.invalidate();
    if (mirror.isEmpty) layer.remove();
    else layer.attach(edited !== 0);
    layer.align();
    if (editor) editor.attach(mirror.of(edited));
    else this.holdField(mirror.of(edited)?.element as HTMLInputElement | undefined);
    if (this.lift?.reveal(editor?.caretBottom)) layer.align();
    if (!edited && (movesFocus || (hadFocus && (wasEditing || !layer.hasFocus))))
      this.focusSelection();
    this.isUpdating = false;
  }
}
