import { events } from '../../properties/events.js';
import type { NodeDescription, NodeEvent, NodeProperties, UINode } from '../index.js';
import { aLength, anObject, checkOptions, rule } from './checks.js';
import { directed } from './direction.js';
import { merge } from './merge.js';
import { isNodeKey } from './node-keys.js';
import { clear, lettering, packed, sheet, skinned } from './parts.js';
import { register } from './registry.js';
import { expanded } from './revival.js';
import { checkTheme, type Theme, themeOver, themes, translate } from './theme.js';

export interface TooltipOptions extends Omit<NodeDescription, 'text' | 'template' | 'overrides'> {
  /** What it says, or a function that is asked each time. An empty text shows nothing. */
  text: string | ((node: UINode) => string);
  /** What it explains. Without it, the result suits `node.set` on a node that already exists. */
  target?: NodeDescription;
  /** Seconds that a pointer, a finger or the focus rests before it shows. @default 0.4 */
  delay?: number;
  /** Changes to the theme that is current when it shows. */
  theme?: Partial<Theme>;
}

const rules = () => ({
  text: rule('a string or a function', (value) => ['string', 'function'].includes(typeof value)),
  target: anObject,
  delay: aLength,
  theme: anObject,
});

const widest = 260;
/** In units, from the target and from the display's edges. */
const gap = 8;

/** By root, since only one shows at a time. */
const showing = new WeakMap<UINode, UINode>();

// As a child of its target it moves, hides and is destroyed with it.
const bubble = (theme: Theme, text: string): NodeDescription => ({
  name: 'Tooltip',
  canvas: { overrideSorting: true, sortingLayerID: 2 ** 31 - 1, sortingOrder: 1 },
  canvasGroup: { alpha: 0, blocksRaycasts: false, ignoreParentGroups: true },
  layoutElement: { ignoreLayout: true },
  contentSizeFitter: { verticalFit: 'preferredSize' },
  horizontalLayoutGroup: { ...packed, padding: { left: 10, right: 10, top: 7, bottom: 7 } },
  ...skinned(theme, 'tooltip', {
    ...sheet(theme, theme.radius * 0.75),
    color: theme.text,
    borderWidth: 0,
  }),
  children: [
    {
      name: 'Label',
      text: lettering(theme, text, {
        ...(!theme.sprites?.tooltip && { color: theme.surface }),
        fontSize: theme.fontSize * 0.93,
      }),
    },
  ],
});

const clamp = (value: number, least: number, most: number) =>
  Math.max(Math.min(value, most), least);

/** Undoes the rotation and the scale of the target and its ancestors. */
function straighten(tip: UINode, target: UINode): void {
  const { renderMode, scaleFactor } = target.root.canvas;
  if (renderMode === 'worldSpace') return;
  const { x: left, y: bottom } = target.screenRect;
  const [x, y] = target.screenToLocal(left, bottom);
  const step = (across: number, up: number) => {
    const to = target.screenToLocal(left + across * scaleFactor, bottom + up * scaleFactor);
    return [to[0] - x, to[1] - y] as const;
  };
  const [right, up] = [step(1, 0), step(0, 1)];
  const width = Math.hypot(...right);
  const height = (right[0] * up[1] - right[1] * up[0]) / width;
  const rotation = (Math.atan2(right[1], right[0]) * 180) / Math.PI;
  // Rounded, since the least turn would take its text off the pixel grid.
  const neat = (value: number) => Number(value.toFixed(5));
  if (Math.abs(width) + Math.abs(height) < 1e6)
    tip.set({ rotation: neat(rotation), localScale: [neat(width), neat(height)] });
}

/** Above the target, or below it where there is no room, and never past an edge. */
function position(tip: UINode, target: UINode): void {
  straighten(tip, target);
  const display = target.root.screenRect;
  const around = target.screenRect;
  const scale = tip.screenRect.width / tip.rect.width;
  if (!(scale > 0)) return;
  const space = gap * scale;
  const room = display.width / scale - 2 * gap;
  tip.setSizeDelta(
    Math.max(Math.min(Math.ceil(tip.layoutSizes.preferredWidth), widest, room), 1),
    0,
  );
  const { width, height } = tip.screenRect;
  const above = around.y + around.height + space;
  const bottom = above + height + space <= display.height ? above : around.y - space - height;
  const left = clamp(around.x + (around.width - width) / 2, space, display.width - space - width);
  const [x, y] = target.screenToLocal(
    left + width / 2,
    clamp(bottom, space, display.height - space - height) + height / 2,
  );
  const own = target.rect;
  tip.setAnchoredPosition(x - own.x - own.width / 2, y - own.y - own.height / 2);
}

function tipOf({ root }: UINode): UINode | undefined {
  const tip = showing.get(root);
  return tip?.destroyed ? undefined : tip;
}

function hide({ node }: NodeEvent): void {
  const tip = tipOf(node);
  if (tip?.parent === node) tip.destroy();
}

/** A pointer enters a node and then its ancestors, and the innermost is the one to explain. */
function isExplained({ node, hit = node }: NodeEvent & { hit?: UINode | null }): boolean {
  const explained = tipOf(node)?.parent;
  let each = hit;
  while (each && each !== explained && each !== node) each = each.parent;
  return each === explained;
}

/** Seconds, after which a touch is a `longPress`. */
const longTouch = 0.5;

const takesLongPress = (node: UINode | null): boolean =>
  node !== null &&
  (node.world.events.subscriptions.to(node.pointer, events.indexOf('longPress')).length > 0 ||
    takesLongPress(node.parent));

/** A finger that stays to read the tooltip does not click. A slow click of the mouse still does. */
function cancelLongTouch(node: UINode): void {
  if (takesLongPress(node)) return;
  const endings = [
    node.on('longPress', () => {}),
    node.on('pointerExit', () => {
      for (const end of endings) end();
    }),
  ];
}

async function reveal(tip: UINode, target: UINode, delay: number): Promise<void> {
  position(tip, target);
  tip.tween({ canvasGroup: { alpha: 1 } }, { delay, duration: 0.1 });
  // A selection is scrolled into view only after its event.
  await Promise.resolve();
  if (!tip.destroyed) position(tip, target);
}

/** Labels, bars and rows let pointers through, and so would never be explained. */
function hittable(node: NodeDescription | UINode): NodeProperties {
  if (!node.widget?.type || node.image || node.roundedRect || node.rawImage || node.customGraphic)
    return {};
  return node.text ? { text: { raycastTarget: true } } : { roundedRect: { color: clear } };
}

function describe(options: TooltipOptions): NodeDescription {
  checkOptions('tooltip', options, rules(), isNodeKey);
  const { text = '', target = {}, delay = 0.4, theme, ...properties } = options;
  if (theme) checkTheme('theme', theme); // so that a mistake throws now, and not at the first hover
  const open = (node: UINode, wait: number) => {
    tipOf(node)?.destroy();
    const words = typeof text === 'function' ? text(node) : text;
    if (!words) return;
    const look = themeOver(themes.current, theme);
    const tip = node.add(directed(look, bubble(look, translate(look, words))));
    node.world.exports.makeInternal(tip.pointer); // so that it is neither saved nor copied
    showing.set(node.root, tip);
    reveal(tip, node, wait);
  };
  const show = (event: NodeEvent) => isExplained(event) || open(event.node, delay);
  const on = {
    pointerEnter(event: NodeEvent & { isTouch?: boolean }) {
      show(event);
      if (event.isTouch && delay <= longTouch && tipOf(event.node)?.parent === event.node)
        cancelLongTouch(event.node);
    },
    select: show,
    pointerExit: hide,
    deselect: hide,
    beginDrag: hide,
    click: hide,
    // The row of a list now shows other data.
    itemBound({ node }: NodeEvent) {
      const tip = tipOf(node);
      if (tip?.parent === node) open(node, tip.canvasGroup.alpha ? 0 : delay);
    },
    ...(!options.target && { ready: ({ node }: NodeEvent) => node.set(hittable(node)) }),
  };
  const saved = typeof text === 'string' ? { text, delay, ...(theme && { theme }) } : null;
  const whole = expanded(target);
  return merge({ on }, whole, hittable(whole), properties, { widget: { tooltip: saved } });
}

function revive(node: NodeDescription): NodeDescription {
  const isWhole = node.on?.pointerEnter && node.on.deselect;
  return isWhole ? node : describe({ ...(node.widget?.tooltip as TooltipOptions), target: node });
}

/** Returns `target` with a tooltip, which shows on hover, on a long touch and on focus. */
export const tooltip: (options: TooltipOptions) => NodeDescription = /* @__PURE__ */ register(
  'tooltip',
  {},
  describe,
  revive,
);
