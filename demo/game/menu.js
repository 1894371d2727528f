/** The HUD's round buttons, and the settings screen that the last of them and Escape open. */
import { place, tooltip } from 'tenter/widgets';
import { find } from '../find.js';
import { followPreferences } from './apply.js';
import { onGameKey } from './keys.js';
import { keepNamed, languages, onLanguage, translate } from './language.js';
import { settings } from './settings.js';

/** @typedef {import('tenter').UINode} UINode */

/**
 * @param {UINode} menu
 * @param {string} name
 * @param {string} sprite
 * @param {() => void} click
 */
function addButton(menu, name, sprite, click) {
  const button = menu.add({
    name,
    roundedRect: {
      color: '#2c2440',
      gradient: true,
      gradientColor: '#14111c',
      cornerRadius: 40,
      shadowColor: '#0008',
      shadowBlur: 8,
    },
    button: { transition: 'tween', focusColor: '#f0cf86' },
    on: { click },
    children: [
      {
        name: 'Icon',
        anchorMin: [0.19, 0.19],
        anchorMax: [0.81, 0.81],
        sizeDelta: [0, 0],
        image: { sprite },
      },
      { name: 'Ring', ...place('stretch', { margin: -2 }), image: { sprite: 'ring' } },
    ],
  });
  keepNamed(button, name);
  return button.set(tooltip({ text: () => translate(name) }));
}

/**
 * @param {UINode} hud
 * @param {Record<'quests' | 'inventory' | 'chat' | 'language' | 'settings', () => void>} actions
 */
function addButtons(hud, actions) {
  const menu = hud.add({
    name: 'Menu',
    ...place('bottomRight', { width: 314, height: 58, margin: { right: 20, bottom: 30 } }),
    gridLayoutGroup: { cellSize: [58, 58], spacing: [6, 6] },
  });
  addButton(menu, 'Quest log', 'scroll', actions.quests);
  addButton(menu, 'Inventory', 'bag', actions.inventory);
  addButton(menu, 'Chat', 'speech', actions.chat);
  const globe = addButton(menu, 'Language', 'globe', actions.language);
  addButton(menu, 'Settings', 'cog', actions.settings);

  const plate = globe.add({
    template: find(hud, 'Abilities/Fire/Key'),
    ...place('bottom', { width: 28, height: 18, margin: { bottom: -4 } }),
  });
  onLanguage(({ mark }) => find(plate, 'Label').set({ text: { text: mark } }));
}

/**
 * @param {import('tenter').UI} ui
 * @param {UINode} root
 */
export async function addMenu(ui, root) {
  // A root of its own keeps the screen at CSS size, and still under the finger that scales the HUD.
  const menus = await ui.load({ version: 1, root: { name: 'Menus' } });
  const open = () => {
    if (!menus.find('Settings')) menus.add(settings(preferences));
  };
  const flip = (/** @type {'quests' | 'inventory' | 'chat'} */ panel) => () => {
    preferences[panel] = !preferences[panel];
  };
  addButtons(find(root, 'SafeArea'), {
    quests: flip('quests'),
    inventory: flip('inventory'),
    chat: flip('chat'),
    language() {
      preferences.language = (preferences.language + 1) % languages.length;
    },
    settings: open,
  });
  const preferences = followPreferences(root, menus);

  onGameKey(ui, 'Escape', open);
  return menus;
}
