import { find } from './find.js';

/** @typedef {import('tenter').UINode} UINode */

/** In seconds. */
const cooldowns = { Frost: 8, Whirlwind: 12 };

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
 * @param {UINode} cooldown
 * @param {number} duration
 * @param {number} time
 */
function showCooldown(cooldown, duration, time) {
  // The ability then stays ready for half as long as it took to recover.
  const left = Math.max(duration - ((time + 3) % (duration * 1.5)), 0);
  cooldown.set({ active: left > 0, image: { fillAmount: left / duration } });
  find(cooldown, 'Seconds').set({ text: { text: String(Math.ceil(left)) } });
}

/**
 * Gives a function that moves the HUD on by `dt` seconds, from the state that hud.json has.
 * @param {UINode} root
 */
export function animate(root) {
  const hud = find(root, 'SafeArea');
  const map = find(hud, 'Minimap/Mask/Map');
  let time = 0;
  return (/** @type {number} */ dt) => {
    time += dt;
    showBar(find(hud, 'Player/Health'), 0.75 + 0.15 * Math.sin(time * 0.5), 1240);
    showBar(find(hud, 'Player/Mana'), 0.55 - 0.3 * Math.sin(time * 0.3), 480);
    for (const [name, duration] of Object.entries(cooldowns)) {
      showCooldown(find(hud, `Abilities/${name}/Cooldown`), duration, time);
    }
    map.setAnchoredPosition(22 * Math.sin(time * 0.15), 14 * Math.sin(time * 0.1));
  };
}
