/** The keyboard and the clipboard. */
import type { Vector2 } from '../../index.js';
import { readClipping } from '../model/clipboard.js';
import { savedChildrenOf } from '../model/source-map.js';
import type { Workbench } from './workbench.js';

const arrows: Record<string, Vector2> = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, 1],
  arrowdown: [0, -1],
};

type Shortcuts = Record<string, (() => unknown) | undefined>;

/** These also work while a property or the JSON is being typed. */
function fileShortcuts(bench: Workbench, target: HTMLElement): Shortcuts {
  const { session } = bench;
  const step = (work: () => void) => () => {
    if (target.matches('input, textarea')) bench.stage.element.focus(); // or it would keep its text
    bench.stage.cancel();
    bench.attempt(work);
  };
  const hasOwnUndo = target.matches('[type=search], .rename, .cm-textfield');
  const redo = step(() => session.redo());
  return {
    'mod+s': () => bench.saver?.sync(true),
    'mod+enter': () => session.play(!session.isPlaying),
    ...(!hasOwnUndo && { 'mod+z': step(() => session.undo()), 'mod+shift+z': redo, 'mod+y': redo }),
  };
}

function selectionShortcuts({ session, actions, stage }: Workbench): Shortcuts {
  const { viewport } = stage;
  const { selection, shown } = session;
  const select = (nodes: typeof selection) => Object.assign(session, { selection: nodes });
  const nudges = Object.entries(arrows).flatMap(([key, [x, y]]) => [
    [key, () => actions.nudge([x, y])],
    [`shift+${key}`, () => actions.nudge([x * 10, y * 10])],
  ]);
  return {
    ...(selection.length && Object.fromEntries(nudges)),
    delete: () => actions.remove(),
    backspace: () => actions.remove(),
    f2: () => actions.rename(),
    escape: () => stage.cancel() || select([]),
    'mod+a': () => shown && select(savedChildrenOf(selection.at(-1)?.parent ?? shown.root)),
    'mod+c': () => actions.copy(),
    'mod+x': () => actions.cut(),
    'mod+d': () => actions.duplicate(),
    'alt+arrowup': () => actions.reorder(-1),
    'alt+arrowdown': () => actions.reorder(1),
    f: () => (selection.length ? viewport.focusOn(selection) : viewport.fit()),
    0: () => viewport.fit(),
    '-': () => viewport.zoomBy(1 / 1.25),
    ...Object.fromEntries(['=', '+', 'shift++'].map((key) => [key, () => viewport.zoomBy(1.25)])),
  };
}

export function listenToKeys(bench: Workbench, signal: AbortSignal): void {
  const { session, stage } = bench;
  /** Undefined if the event is for another part of the page. */
  const targetOf = (event: Event): HTMLElement | undefined => {
    const path = event.composedPath();
    return path.includes(bench.element) || path[0] === document.body
      ? (path[0] as HTMLElement)
      : undefined;
  };
  const isTyping = (target: HTMLElement) =>
    target.matches('input:not([type=checkbox]), textarea, select') || target.closest('.cm-editor');
  const pan = (isPanning: boolean): void => {
    stage.isPanning = isPanning;
    stage.draw();
  };
  const onKey = (event: KeyboardEvent): void => {
    const { key, ctrlKey, metaKey, shiftKey, altKey } = event;
    const target = targetOf(event);
    if (!target || event.defaultPrevented) return;
    const held = [(ctrlKey || metaKey) && 'mod', shiftKey && 'shift', altKey && 'alt'];
    const name = [...held, key?.toLowerCase()].filter(Boolean).join('+');
    const isFree =
      !isTyping(target) && !session.isPlaying && (!stage.isDragging || key === 'Escape');
    const shortcuts: Shortcuts = {
      ...(isFree && selectionShortcuts(bench)),
      ...(isFree && !target.matches('button, input') && { ' ': () => pan(true) }),
      ...fileShortcuts(bench, target),
    };
    if (!Object.hasOwn(shortcuts, name)) return;
    event.preventDefault();
    shortcuts[name]?.();
  };
  const onPaste = (event: ClipboardEvent): void => {
    const target = targetOf(event);
    if (!target || isTyping(target) || session.isPlaying || !event.clipboardData) return;
    event.preventDefault();
    const files = [...event.clipboardData.files];
    const { clientWidth, clientHeight } = stage.element;
    if (files.length) bench.dropping.addFiles(files, [clientWidth / 2, clientHeight / 2]);
    else bench.actions.paste(readClipping(event.clipboardData.getData('text/plain')));
  };
  addEventListener('keydown', onKey, { signal });
  addEventListener('keyup', ({ key }) => key === ' ' && pan(false), { signal });
  addEventListener('blur', () => pan(false), { signal });
  addEventListener('paste', onPaste, { signal });
}
