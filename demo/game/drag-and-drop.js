/** Moves items between the inventory's slots, by mouse, touch or keys. */
import { find } from '../find.js';

/** @typedef {import('tenter').UINode} UINode */
/** @typedef {import('tenter').NodePointerEvent} PointerEvent */

/** In milliseconds. A finger that rests this long picks an item up. */
const holdTime = 250;
/** An item held this many units from the top or bottom scrolls the view. */
const edge = 16;
/** In units a second. */
const edgeSpeed = 360;

/**
 * @param {UINode} one
 * @param {UINode} other
 */
function swap(one, other) {
  const [first, second] = one.siblingIndex < other.siblingIndex ? [one, other] : [other, one];
  const [low, high] = [first.siblingIndex, second.siblingIndex];
  second.siblingIndex = low;
  first.siblingIndex = high;
}

/**
 * @param {UINode} slot
 * @param {boolean} isLifted
 */
const showLifted = (slot, isLifted) => slot.set({ canvasGroup: { alpha: isLifted ? 0.35 : 1 } });

/** @param {PointerEvent} event */
const isSideways = ({ position, pressPosition }) =>
  Math.abs(position[0] - pressPosition[0]) > Math.abs(position[1] - pressPosition[1]);

/**
 * Shows the item under the pointer until the function that it gives is called.
 * @param {import('tenter').UI} ui
 * @param {UINode} view
 * @param {UINode} slot
 */
function carry(ui, view, slot) {
  const grid = find(view, 'Grid');
  const ghost = view.root.add({
    name: 'Ghost',
    sizeDelta: [64, 64],
    image: { sprite: find(slot, 'Icon').image.sprite, raycastTarget: false },
  });
  let direction = 0;
  let offset = grid.anchoredPosition[1];
  const stops = [
    view.on('drag', ({ position }) => {
      ghost.anchoredPosition = view.root.screenToLocal(...position);
      const height = view.screenToLocal(...position)[1] - view.rect.y;
      direction = height < edge ? 1 : height > view.rect.height - edge ? -1 : 0;
      // The view takes every drag, so that a swipe over items scrolls. This one must not move it.
      grid.setAnchoredPosition(0, offset);
    }),
    ui.on('willRender', (dt) => {
      const travel = Math.max(grid.rect.height - view.rect.height, 0);
      offset = Math.min(Math.max(grid.anchoredPosition[1] + direction * edgeSpeed * dt, 0), travel);
      grid.setAnchoredPosition(0, offset);
    }),
  ];
  return () => {
    for (const stop of stops) stop();
    ghost.destroy();
    view.scrollRect.stopMovement();
  };
}

/**
 * @param {import('tenter').UI} ui
 * @param {UINode} view
 */
export function addDragAndDrop(ui, view) {
  /** @type {{ slot: UINode, time: number, pointerId: number } | undefined} */
  let press;
  /** @type {UINode | undefined} */
  let lifted;
  /** @type {(() => void) | undefined} */
  let stopCarrying;
  /** @type {(() => void) | undefined} */
  let stopCancelling;

  const lift = (/** @type {UINode | undefined} */ slot) => {
    if (lifted) showLifted(lifted, false);
    lifted = slot?.find('Icon') ? showLifted(slot, true) : undefined;
    // Escape is the game's again once there is no move to cancel.
    stopCancelling?.();
    stopCancelling = lifted && view.root.on('cancel', putBack);
  };
  const putBack = () => {
    stopCarrying?.();
    stopCarrying = undefined;
    lift(undefined);
  };
  const putOn = (/** @type {UINode} */ slot) => {
    if (!lifted) return;
    // The slots themselves change places, so the focus must be told to stay with the item.
    swap(lifted, slot);
    ui.select(lifted);
    lift(undefined);
  };

  for (const slot of find(view, 'Grid').children) {
    slot.on('pointerDown', ({ pointerId }) => {
      if (stopCarrying) return;
      lift(undefined);
      press = { slot, time: performance.now(), pointerId };
    });
    slot.on('drop', ({ pointerId }) => pointerId === press?.pointerId && putOn(slot));
    slot.on('submit', () => (lifted ? putOn(slot) : lift(slot)));
  }
  view.on('beginDrag', (event) => {
    if (stopCarrying || event.button !== 0 || event.pointerId !== press?.pointerId) return;
    const { slot, time } = press;
    if (!ui.raycastAll(...event.pressPosition).includes(slot)) return;
    if (event.isTouch && performance.now() - time < holdTime && !isSideways(event)) return;
    lift(slot);
    if (lifted) stopCarrying = carry(ui, view, slot);
  });
  view.on('endDrag', ({ pointerId }) => {
    if (pointerId === press?.pointerId) putBack();
  });
}
