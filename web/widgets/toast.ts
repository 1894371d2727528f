/** Short messages that stack at an edge of the display and leave by themselves. */
import type { NodeDescription, Tween, UINode } from '../index.js';
import { anObject, aString, checkOptions, checkValue, oneOf, rule, standingIn } from './checks.js';
import { column } from './containers.js';
import { directed } from './direction.js';
import { merge } from './merge.js';
import { iconOf, lettering, packed, sheet, skinned } from './parts.js';
import { expanded } from './revival.js';
import { aSkin, type ImageFields, type Theme } from './theme.js';
import { aLiveNode, defineWidget } from './widget.js';

const places = ['bottom', 'bottomLeft', 'bottomRight', 'top', 'topLeft', 'topRight'] as const;

export interface ToastOptions {
  /** What it says. */
  text: string;
  /** Before the text: a sprite's name, or the fields of an `image`. */
  icon?: string | ImageFields;
  /** A button after the text, which also dismisses it. */
  action?: NodeDescription;
  /** Seconds for which it shows, or Infinity. @default 4 */
  duration?: number;
  /** Where in the safe area it shows. @default "bottom" */
  place?: (typeof places)[number];
  /** Changes to the current theme. */
  theme?: Partial<Theme>;
}

export interface Toast {
  /** It is inactive while it waits its turn, and is destroyed after it has faded out. */
  readonly node: UINode;
  /** Removes it now. */
  dismiss(): void;
}

type Look = Partial<Pick<ToastOptions, 'text' | 'icon' | 'action'>>;

const mostShown = 3;
const widest = 420;

const lookRules = () => ({ text: aString, icon: aSkin, action: standingIn(anObject, () => ({})) });

const toast = /* @__PURE__ */ defineWidget<Look>('toast', lookRules, (options, theme, say) => {
  const { text = '', icon, action } = options;
  const { children = [], ...own } = directed(theme, {
    ...skinned(theme, 'toast', { ...sheet(theme, theme.radius), borderColor: theme.outline }),
    horizontalLayoutGroup: {
      ...packed,
      spacing: 12,
      padding: action
        ? { left: 16, right: 6, top: 6, bottom: 6 }
        : { left: 16, right: 16, top: 12, bottom: 12 },
      childAlignment: 'middleLeft',
    },
    children: [
      ...(icon ? [iconOf(icon, 20)] : []),
      {
        name: 'Label',
        layoutElement: { flexibleWidth: 1, growsAlongGroup: true },
        text: lettering(theme, say(text), { verticalOverflow: 'overflow' }),
      },
    ],
  });
  return {
    ...own,
    canvasGroup: { blocksRaycasts: Boolean(action) },
    accessibility: { role: 'alert' },
    children: action ? [...children, action] : children,
  };
});

interface Stack {
  column: UINode;
  /** Oldest first. `show` may be called more than once. */
  toasts: { node: UINode; show(): void }[];
}

/** By root, and then by place. */
const stacks = /* @__PURE__ */ new WeakMap<UINode, Map<string, Stack>>();

function stackOf(root: UINode, { place = 'bottom', theme }: ToastOptions): Stack {
  const known = stacks.get(root) ?? new Map<string, Stack>();
  stacks.set(root, known);
  let stack = known.get(place);
  if (stack && !stack.column.destroyed) return stack;
  const holder = root.add({
    name: 'Toasts',
    safeArea: {},
    canvas: { overrideSorting: true, sortingLayerID: 2 ** 31 - 1 },
    canvasGroup: { ignoreParentGroups: true },
  });
  root.world.exports.makeInternal(holder.pointer); // so that it is neither saved nor updated away
  const toasts = column({
    theme,
    place: 'stretch',
    padding: 16,
    gap: 8,
    align: place.endsWith('Left') ? 'start' : place.endsWith('Right') ? 'end' : 'center',
    justify: place.startsWith('top') ? 'start' : 'end',
    ...(root.world.isFullBuild && { layoutTransition: { duration: 0.15 } }),
  });
  stack = { column: holder.add(toasts), toasts: [] };
  known.set(place, stack);
  return stack;
}

/** If it is refused, no empty stack is left behind. */
function addTo({ column }: Stack, description: NodeDescription): UINode {
  try {
    return column.add(description);
  } catch (error) {
    if (!column.children.length) column.parent?.destroy();
    throw error;
  }
}

function leave(node: UINode): void {
  if (node.active)
    node.set({ canvasGroup: { interactable: false } }).exit(undefined, { duration: 0.15 });
  else node.destroy();
}

function showNext(stack: Stack): void {
  stack.toasts = stack.toasts.filter(({ node }) => !node.destroyed);
  for (const { show } of stack.toasts.slice(0, mostShown)) show();
}

/** Shows a message over everything in the node's root. */
export function showToast(anywhere: UINode, options: ToastOptions): Toast {
  checkValue('showToast: the node', anywhere, aLiveNode);
  checkOptions('showToast', options, {
    ...lookRules(),
    duration: rule('seconds, more than 0', (value) => typeof value === 'number' && value > 0),
    place: oneOf(places),
    theme: anObject,
  });
  const { duration = 4, place = 'bottom', action, ...look } = options;
  const closing = action && merge(expanded(action), { on: { click: () => dismiss() } });
  const description = toast({ ...look, action: closing, active: false });
  const stack = stackOf(anywhere.root, options);
  const node = addTo(stack, description);
  /** The pointers and the focus that are on it. */
  const attention = new Set<unknown>();
  let timer: Tween | undefined;

  function dismiss(): void {
    const count = stack.toasts.length;
    stack.toasts = stack.toasts.filter((each) => each.node !== node);
    if (stack.toasts.length === count) return;
    timer?.cancel();
    if (!node.destroyed) leave(node);
    showNext(stack);
  }

  function attend(source: unknown, isOn: boolean): void {
    attention[isOn ? 'add' : 'delete'](source);
    timer?.cancel();
    if (attention.size || duration === Number.POSITIVE_INFINITY) return;
    timer = node.tween({}, { duration });
    timer.then((hasRunOut) => (hasRunOut || node.destroyed) && dismiss());
  }

  function show(): void {
    if (node.active) return;
    node.active = true;
    if (node.layoutSizes.preferredWidth > widest) node.layoutElement.preferredWidth = widest;
    const from = {
      canvasGroup: { alpha: 0 },
      offset: [0, place.startsWith('top') ? 16 : -16],
    } as const;
    node.tween({ canvasGroup: { alpha: 1 }, offset: [0, 0] }, { from, duration: 0.2 });
    attend(null, false);
  }

  node.on('pointerEnter', ({ pointerId }) => attend(pointerId, true));
  node.on('pointerExit', ({ pointerId }) => attend(pointerId, false));
  const button = action && node.children.at(-1);
  button?.on('select', () => attend(button, true));
  button?.on('deselect', () => attend(button, false));
  stack.toasts.push({ node, show });
  showNext(stack);
  return { node, dismiss };
}
