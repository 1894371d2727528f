/** Casts the abilities, by a click or by their number keys, and shows them recovering. */
import { find } from '../find.js';
import { reducedMotion } from '../motion.js';
import { onGameKey } from './keys.js';
import { keepNamed } from './language.js';

/** @typedef {import('tenter').UINode} UINode */

/** In seconds. */
const recoveries = { Fire: 3, Frost: 8, Storm: 5, Whirlwind: 12, Mend: 6 };

/**
 * @param {import('tenter').UI} ui
 * @param {UINode} cooldown
 * @param {number} duration
 */
function recover(ui, cooldown, duration) {
  cooldown.active = true;
  const stop = ui.on('willRender', (dt) => {
    cooldown.image.fillAmount -= dt / duration;
    const left = cooldown.image.fillAmount * duration;
    find(cooldown, 'Seconds').text.text = String(Math.ceil(left));
    if (left > 0) return;
    cooldown.active = false;
    stop();
  });
}

/**
 * @param {import('tenter').UI} ui
 * @param {UINode} root
 */
export function addAbilities(ui, root) {
  const bar = find(root, 'SafeArea/Abilities');
  const template = find(bar, 'Frost/Cooldown');
  // The hero has yet to learn the last one.
  keepNamed(find(bar, 'Ward').set({ button: { interactable: false, transition: 'none' } }), 'Ward');
  for (const [name, duration] of Object.entries(recoveries)) {
    const ability = find(bar, name);
    const { sprite } = find(ability, 'Icon').image;
    const cooldown =
      ability.find('Cooldown') ?? ability.add({ template, active: false, image: { sprite } }, 1);
    const cast = () => {
      if (cooldown.active) return;
      cooldown.image.fillAmount = 1;
      recover(ui, cooldown, duration);
    };
    ability.set({
      button: { targetGraphic: 'Icon', transition: 'tween', focusColor: '#f0cf86' },
      on: { click: cast },
    });
    keepNamed(ability, name);

    onGameKey(ui, find(ability, 'Key/Label').text.text, cast);

    if (reducedMotion.matches) cooldown.active = false;
    if (cooldown.active) recover(ui, cooldown, duration);
  }
}
