/** A map to drag and pinch. `zoomRange` is all that the zoom takes. */
import { place } from 'tenter/widgets';
import { find } from '../find.js';

/** @typedef {import('tenter').UINode} UINode */

const size = 1400;

/** @param {UINode} root */
export const addMap = (root) =>
  root.add({
    name: 'Map',
    ...place('stretch'),
    image: { color: '#0d0b14' },
    scrollRect: { content: 'World', zoomRange: [0.6, 2.5], movementType: 'clamped' },
    accessibility: { label: 'Map' },
    children: [
      {
        name: 'World',
        sizeDelta: [size, size],
        image: { sprite: 'map' },
        children: [
          {
            name: 'Treasure',
            anchoredPosition: [110, 50],
            sizeDelta: [76, 76],
            image: { sprite: 'coins' },
            button: { transition: 'tween', focusColor: '#f0cf86' },
            accessibility: { label: 'Treasure' },
          },
          { name: 'Hero', sizeDelta: [52, 52], image: { sprite: 'arrow', raycastTarget: false } },
        ],
      },
    ],
  });

/**
 * Moves the hero by so many units, and the map with them.
 * @param {UINode} map
 * @param {number} x
 * @param {number} y
 */
export function walk(map, x, y) {
  const hero = find(map, 'World/Hero');
  const inside = (/** @type {number} */ value) => Math.max(-size / 2, Math.min(value, size / 2));
  const [fromX, fromY] = hero.anchoredPosition;
  hero.setAnchoredPosition(inside(fromX + x), inside(fromY + y));
  hero.rotation = (Math.atan2(-x, y) * 180) / Math.PI;
  map.scrollRect.scrollTo(hero, { alignment: 0.5 });
}
