import { find } from '../find.js';

/** @typedef {import('tenter').UINode} UINode */

/**
 * @param {UINode} bar
 * @param {number} share
 * @param {number} most
 */
function showBar(bar, share, most) {
  find(bar, 'Fill').set({ image: { fillAmount: share } });
  find(bar, 'Value').set({ text: { text: `${Math.round(share * most)} / ${most}` } });
}

/**
 * Gives a function that shows the HUD `time` seconds after the state that hud.json has.
 * @param {UINode} root
 */
export function animate(root) {
  const hud = find(root, 'SafeArea');
  const map = find(hud, 'Minimap/Mask/Map');
  return (/** @type {number} */ time) => {
    showBar(find(hud, 'Player/Health'), 0.75 + 0.15 * Math.sin(time * 0.5), 1240);
    showBar(find(hud, 'Player/Mana'), 0.55 - 0.3 * Math.sin(time * 0.3), 480);
    map.setAnchoredPosition(22 * Math.sin(time * 0.15), 14 * Math.sin(time * 0.1));
  };
}
