/** Does for a preview what a game's scripts would: brings a screen that was saved hidden into view. */
import type { Rect, UINode } from '../index.js';

const isDrawn = (node: UINode): boolean =>
  [node.image, node.rawImage, node.roundedRect, node.customGraphic, node.text].some(
    (graphic) => graphic?.enabled && graphic.color[3] > 0 && (!node.text || node.text.text.trim()),
  );

const isFaded = ({ canvasGroup }: UINode): boolean => !!canvasGroup?.enabled && !canvasGroup.alpha;

/** Whether it is itself switched on, whatever its ancestors are. */
export const isShown = (node: UINode): boolean =>
  node.active && node.canvas?.enabled !== false && !isFaded(node) && !node.localScale.includes(0);

/** Hides a node by `active`, and shows it by undoing each of the ways in which screens are hidden. */
export function setShown(node: UINode, shows: boolean): void {
  node.active = shows;
  if (!shows) return;
  if (node.canvas) node.canvas.enabled = true;
  if (isFaded(node))
    node.set({ canvasGroup: { alpha: 1, interactable: true, blocksRaycasts: true } });
  if (node.localScale.includes(0)) node.localScale = [1, 1];
}

const graphicsIn = (node: UINode): UINode[] =>
  isShown(node) ? [...(isDrawn(node) ? [node] : []), ...node.children.flatMap(graphicsIn)] : [];

export const holdsGraphic = (node: UINode): boolean =>
  isDrawn(node) || node.children.some(holdsGraphic);

/** Opens the first way down to a graphic. */
function openFirst(node: UINode): void {
  setShown(node, true);
  const first = !graphicsIn(node).length && node.children.find(holdsGraphic);
  if (first) openFirst(first);
}

function boundsOf(rects: Rect[]): Rect {
  const edge = (pick: typeof Math.min, of: (rect: Rect) => number) =>
    rects.map(of).reduce((a, b) => pick(a, b));
  const [x, y] = [edge(Math.min, (rect) => rect.x), edge(Math.min, (rect) => rect.y)];
  const right = edge(Math.max, (rect) => rect.x + rect.width);
  return { x, y, width: right - x, height: edge(Math.max, (rect) => rect.y + rect.height) - y };
}

/** What a mask holds may reach far past it. */
const rectsIn = (node: UINode): Rect[] => {
  if (!isShown(node)) return [];
  if (node.mask?.enabled || node.rectMask2D?.enabled) return [node.screenRect];
  return [...(isDrawn(node) ? [node.screenRect] : []), ...node.children.flatMap(rectsIn)];
};

const overlap = (a: Rect, b: Rect, start: 'x' | 'y', size: 'width' | 'height'): number =>
  Math.min(a[start] + a[size], b[start] + b[size]) - Math.max(a[start], b[start]);

/** A prefab that a layout group sizes is saved with no size of its own. */
function giveSize(node: UINode): void {
  const { width, height } = node.rect;
  const { preferredWidth, preferredHeight } = node.layoutSizes;
  const [x, y] = node.sizeDelta;
  if (width <= 0) node.sizeDelta = [x - width + Math.max(preferredWidth, 320), y];
  if (height <= 0) node.sizeDelta = [node.sizeDelta[0], y - height + (preferredHeight || 80)];
}

/** Centres the root's children together, along each axis on which much of them is off the stage. */
function moveIntoView(root: UINode): void {
  const rects = root.children.flatMap(rectsIn);
  if (!rects.length) return;
  const [stage, content] = [root.screenRect, boundsOf(rects)];
  const unitsPerPixel = root.rect.width / stage.width || 1;
  const isAlone = root.children.length === 1;
  const shift = (start: 'x' | 'y', size: 'width' | 'height'): number => {
    const shown = overlap(stage, content, start, size);
    const wanted = isAlone ? Math.min(content[size], stage[size]) * 0.9 : 0;
    if (shown > wanted || (shown === 0 && content[size] === 0)) return 0;
    return (stage[start] - content[start] + (stage[size] - content[size]) / 2) * unitsPerPixel;
  };
  const [dx, dy] = [shift('x', 'width'), shift('y', 'height')];
  for (const child of dx || dy ? root.children : []) {
    const [x, y] = child.anchoredPosition;
    child.anchoredPosition = [x + dx, y + dy];
  }
}

/** There is no camera, so a world-space canvas is fitted to the display. */
export function flatten(root: UINode): void {
  if (root.canvas?.renderMode !== 'worldSpace') return;
  const rects = root.children.map((child) => child.rect);
  const side = (size: 'width' | 'height') =>
    rects.reduce((most, rect) => Math.max(most, rect[size]), root.rect[size]) || 100;
  root.set({
    canvas: { renderMode: 'screenSpaceOverlay' },
    canvasScaler: {
      uiScaleMode: 'scaleWithScreenSize',
      referenceResolution: [side('width'), side('height')],
      screenMatchMode: 'expand',
    },
    localScale: [1, 1],
    rotation: 0,
    transform3D: null,
  });
}

/**
 * Changes loaded scenes so that something of them shows. If none draws anything, the first panel
 * is switched on. What lies off the display is moved into it.
 */
export function reveal(roots: readonly UINode[]): void {
  const isBlank = !roots.some((root) => graphicsIn(root).length);
  const first = isBlank && roots.find(holdsGraphic);
  if (first) openFirst(first);
  for (const root of roots) {
    const [only, second] = root.children;
    if (only && !second && !root.canvasScaler) giveSize(only);
    moveIntoView(root);
  }
}

const wholes = ['button', 'toggle', 'dropdown', 'inputField', 'slider', 'scrollbar'] as const;

const isPart = ({ parent }: UINode): boolean => wholes.some((key) => parent?.[key]);

const sizeOf = (node: UINode): number =>
  node.children.reduce((sum, child) => sum + sizeOf(child), 1);

/** A subtree with fewer nodes is a detail, not a panel. */
const leastPanel = 3;

/**
 * The nodes worth switching on and off, in drawing order: the root and its children, each subtree
 * that is hidden, and the subtrees beside it, of which a game shows one at a time.
 */
export function panelsOf(root: UINode): UINode[] {
  const below = (node: UINode): UINode[] => {
    const { children } = node;
    const subtrees = new Set(
      children.filter((each) => !isPart(each) && sizeOf(each) >= leastPanel),
    );
    const hasHidden = !node.scrollRect && [...subtrees].some((each) => !isShown(each));
    return children.flatMap((child) => [
      ...(node === root || (hasHidden && subtrees.has(child)) ? [child] : []),
      ...(subtrees.has(child) ? below(child) : []),
    ]);
  };
  return [root, ...below(root)];
}
