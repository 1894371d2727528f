import type { EventOf, NodeDescription, NodeEvent, UINode } from '../index.js';
import { button } from './button.js';
import { aFunction, aString, checkValue, standingIn } from './checks.js';
import { column, panel, row } from './containers.js';
import { label } from './label.js';
import { isPromise } from './merge.js';
import { stroke, target } from './parts.js';
import { place } from './placement.js';
import { expanded } from './revival.js';
import type { Theme } from './theme.js';
import {
  aLiveNode,
  type Children,
  defineWidget,
  type Say,
  someNodes,
  type Widget,
  type WidgetOptions,
} from './widget.js';

export interface DialogOptions {
  /** The heading. */
  title?: string;
  /** A message under the heading. */
  text?: string;
  /** Laid out in a column under the message. */
  children?: Children;
  /**
   * Buttons for the bottom right. Each closes the dialog after its `onClick`, or the promise that
   * it returns.
   */
  actions?: Children;
  /** What screen readers call the close button. @default "Close" */
  closeLabel?: string;
  /** Called once Escape, the close button or an action has closed it. */
  onClose?: () => void;
}

const rules = () => ({
  title: aString,
  text: aString,
  children: someNodes,
  actions: standingIn(someNodes, (actions: Children) => actions.filter(Boolean).map(() => ({}))),
  closeLabel: aString,
  onClose: aFunction,
});

const cardPath = 'SafeArea/Content/Card';

/** What the latest description of each open dialog says to call as it closes. */
const closeListeners = /* @__PURE__ */ new WeakMap<UINode, (() => void) | undefined>();
/** The dialogs that are waiting for an action. */
const busy = /* @__PURE__ */ new WeakSet<UINode>();

function dialogAround(node: UINode | null): UINode | null {
  return !node || closeListeners.has(node) ? node : dialogAround(node.parent);
}

const fade = { duration: 0.15 };

/** Nothing moves, so that the dialog can be measured and pressed from its first frame. */
function fadeIn(box: UINode): void {
  box.tween({ canvasGroup: { alpha: 1 } }, { ...fade, from: { canvasGroup: { alpha: 0 } } });
}

/** What the dialog shows moves to a node that only fades, so that the dialog itself can go at once. */
function fadeOut(box: UINode): void {
  const { parent, canvas, canvasGroup, image } = box;
  const contents = box.find('SafeArea');
  if (!parent || !contents || !box.activeInHierarchy) return;
  const picture = parent.add({
    ...place('stretch'),
    layoutElement: { ignoreLayout: true },
    canvas: { overrideSorting: true, sortingLayerID: canvas?.sortingLayerID },
    canvasGroup: { alpha: canvasGroup?.alpha, interactable: false, ignoreParentGroups: true },
    image: image && { color: image.color },
    accessibility: { hidden: true },
  });
  contents.parent = picture;
  if (!box.world.animation.isReduced)
    picture.find(cardPath)?.tween({ localScale: [0.94, 0.94] }, fade);
  picture.exit(undefined, fade);
}

function remove(box: UINode): void {
  // The scope closes while its controls are still in it, so that a dialog which one of them opened
  // learns where the focus is to go back to.
  box.set({ focusScope: null });
  if (!box.destroyed) fadeOut(box);
  if (!box.destroyed) box.destroy();
}

/** Closes a dialog, given it or any node inside it, as its close button would. */
export function closeDialog(node: UINode): void {
  checkValue('closeDialog: the dialog', node, aLiveNode);
  const box = node.destroyed ? null : dialogAround(node);
  if (!box) return;
  remove(box);
  closeListeners.get(box)?.();
}

const close = ({ node }: NodeEvent) => closeDialog(node);

function showBusy(box: UINode): void {
  box.find(`${cardPath}/Actions`)?.set({ canvasGroup: { interactable: !busy.has(box) } });
}

async function closeAfter(box: UINode, work: PromiseLike<unknown>): Promise<void> {
  const { world } = box;
  let isDone = false;
  busy.add(box);
  if (!box.destroyed) showBusy(box);
  try {
    isDone = (await work) !== false;
  } catch (error) {
    world.report(error);
  }
  busy.delete(box);
  if (!box.destroyed) world.guard(() => (isDone ? closeDialog : showBusy)(box));
}

function closing(written: NodeDescription): NodeDescription {
  const action = expanded(written);
  const click = (event: EventOf<'click'>) => {
    const box = dialogAround(event.node);
    if (box && busy.has(box)) return;
    const result = action.on?.click?.(event);
    if (box && isPromise(result)) closeAfter(box, result);
    else closeDialog(event.node);
  };
  return { ...action, on: { ...action.on, click } };
}

const crossSize = (theme: Theme) => target(theme, 40);

const cross = (theme: Theme, name: string): NodeDescription =>
  button({
    name: 'Cross',
    accessibility: { label: name },
    theme,
    variant: 'quiet',
    place: 'topRight',
    margin: 12,
    width: crossSize(theme),
    height: crossSize(theme),
    layoutElement: { ignoreLayout: true },
    onClick: close,
    children: [45, -45].map((angle) => ({
      name: 'Stroke',
      ...stroke(theme.mutedText, 0, 17, angle),
      layoutElement: { ignoreLayout: true },
    })),
  });

function card(theme: Theme, options: WidgetOptions<DialogOptions>, say: Say): NodeDescription {
  const { title = '', text, children = [], actions = [], width = 400, height } = options;
  const heading = label({ name: 'Title', theme, text: say(title), variant: 'title' });
  const buttons = actions.flatMap((action) => (action ? [closing(action)] : []));
  const footer = {
    name: 'Actions',
    theme,
    justify: 'end',
    padding: { top: 6 },
    canvasGroup: {},
    keep: ['canvasGroup.interactable'],
  } as const;
  return panel({
    name: 'Card',
    theme,
    width,
    height,
    gap: 14,
    layoutElement: { fixedWidth: false }, // it narrows on a small display
    children: [
      row({ name: 'Heading', theme, padding: { right: crossSize(theme) }, children: [heading] }),
      ...(text ? [label({ name: 'Message', theme, text: say(text), variant: 'muted' })] : []),
      ...(children.length ? [column({ name: 'Body', theme, grow: 1, children })] : []),
      ...(buttons.length ? [row({ ...footer, wrap: true, children: buttons })] : []),
      // Last, so that the focus starts on the dialog's own first control.
      cross(theme, say(options.closeLabel ?? 'Close')),
    ],
  });
}

/**
 * A modal dialog, which covers its parent: add it to a root to open it. Closing destroys it.
 * `width`, `height`, `place` and `margin` are its card's.
 */
export const dialog: Widget<DialogOptions> = /* @__PURE__ */ defineWidget<DialogOptions>(
  'dialog',
  rules,
  (options, theme, say) => {
    const ready = ({ node }: NodeEvent) => {
      if (!closeListeners.has(node)) fadeIn(node);
      closeListeners.set(node, options.onClose);
      node.world.remembered?.exits.set(node.pointer, () => remove(node));
      showBusy(node);
    };
    const { margin = 16, title } = options;
    const { pivot: [x, y] = [0.5, 0.5] } = place(options.place ?? 'center');
    // The whole card scrolls when it is higher than the safe area.
    const content = column({
      name: 'Content',
      theme,
      place: 'stretchTop',
      anchorMin: [0, y],
      anchorMax: [1, y],
      pivot: [0.5, y],
      padding: margin,
      align: x === 0 ? 'start' : x === 1 ? 'end' : 'center',
      children: [card(theme, options, say)],
    });
    return {
      ...place('stretch'),
      size: { width: 0, height: 0 },
      layoutElement: { ignoreLayout: true },
      canvas: { overrideSorting: true, sortingLayerID: 2 ** 30 },
      canvasGroup: { ignoreParentGroups: true },
      image: { color: theme.backdrop },
      focusScope: {},
      accessibility: { label: title && say(title) },
      // It takes the presses on the backdrop and the card, so that none bubbles out of the dialog.
      selectable: { transition: 'none', navigation: { mode: 'none' } },
      cursor: { style: 'default' },
      scrollRect: {
        content: 'SafeArea/Content',
        viewport: 'SafeArea',
        horizontal: false,
        movementType: 'clamped',
        verticalNormalizedPosition: 1,
      },
      on: { ready, cancel: close },
      children: [{ name: 'SafeArea', safeArea: {}, children: [content] }],
    };
  },
);
