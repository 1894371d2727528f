import type { NodeDescription, NodeEvent, UINode } from '../index.js';
import { aLength, anObject, checkOptions, rule } from './checks.js';
import { directed } from './direction.js';
import { merge } from './merge.js';
import { isNodeKey } from './node-keys.js';
import { lettering, packed, sheet, skinned } from './parts.js';
import { register } from './revival.js';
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

/** Above the target, or below it where there is no room, and never past an edge. */
function position(tip: UINode, target: UINode): void {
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

async function reveal(tip: UINode, target: UINode, delay: number): Promise<void> {
  position(tip, target);
  tip.tween({ canvasGroup: { alpha: 1 } }, { delay, duration: 0.1 });
  // A selection is scrolled into view only after its event.
  await Promise.resolve();
  if (!tip.destroyed) position(tip, target);
}

function describe(options: TooltipOptions): NodeDescription {
  checkOptions('tooltip', options, rules(), isNodeKey);
  const { text = '', target = {}, delay = 0.4, theme, ...properties } = options;
  if (theme) checkTheme('theme', theme); // so that a mistake throws now, and not at the first hover
  const show = (event: NodeEvent) => {
    const { node } = event;
    if (isExplained(event)) return;
    tipOf(node)?.destroy();
    const words = typeof text === 'function' ? text(node) : text;
    if (!words) return;
    const look = themeOver(themes.current, theme);
    const tip = node.add(directed(look, bubble(look, translate(look, words))));
    node.world.exports.makeInternal(tip.pointer); // so that it is neither saved nor copied
    showing.set(node.root, tip);
    reveal(tip, node, delay);
  };
  const on = {
    pointerEnter: show,
    select: show,
    pointerExit: hide,
    deselect: hide,
    beginDrag: hide,
    click: hide,
    itemBound: hide,
  };
  const saved = typeof text === 'string' ? { text, delay, ...(theme && { theme }) } : null;
  return merge({ on }, target, properties, { widget: { tooltip: saved } });
}

function revive(node: NodeDescription): NodeDescription {
  const isWhole = node.on?.pointerEnter && node.on.deselect;
  return isWhole ? node : describe({ ...(node.widget?.tooltip as TooltipOptions), target: node });
}

/** Gives `target` with listeners that explain it on hover, on a held touch and on focus. */
export const tooltip: (options: TooltipOptions) => NodeDescription = /* @__PURE__ */ register(
  'tooltip',
  {},
  describe,
  revive,
);
