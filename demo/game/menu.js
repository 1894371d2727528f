/** The HUD's four round buttons, and the settings screen that the last of them and Escape open. */
import { place, tooltip } from 'tenter/widgets';
import { find } from '../find.js';
import { arrange } from './arrange.js';
import { keepNamed, languages, onLanguage, translate } from './language.js';
import { createPreferences } from './preferences.js';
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
 * @param {import('./preferences.js').Preferences} preferences
 * @param {() => void} openSettings
 */
function addButtons(hud, preferences, openSettings) {
  const menu = find(hud, 'Menu');
  addButton(menu, 'Inventory', 'bag', () => {
    preferences.inventory = !preferences.inventory;
  });
  addButton(menu, 'Chat', 'speech', () => {
    preferences.chat = !preferences.chat;
  });
  const globe = addButton(menu, 'Language', 'globe', () => {
    preferences.language = (preferences.language + 1) % languages.length;
  });
  addButton(menu, 'Settings', 'cog', openSettings);

  const plate = globe.add({
    template: find(hud, 'Abilities/Fire/Key'),
    ...place('bottom', { width: 28, height: 18, margin: { bottom: -6 } }),
    overrides: { Label: { text: { raycastTarget: false } } },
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

  // A widget keeps the theme and the words that it was described with.
  const reopen = (/** @type {string} */ control) => {
    if (!menus.find('Settings')) return;
    find(menus, 'Settings').destroy();
    open();
    ui.select(find(menus, `Settings/SafeArea/Content/Card/Body/Tabs/Pages/Page/${control}`));
  };

  const hud = find(root, 'SafeArea');
  hud.add({
    name: 'Menu',
    ...place('bottomRight', { width: 250, height: 58, margin: { right: 20, bottom: 30 } }),
    gridLayoutGroup: { cellSize: [58, 58], spacing: [6, 6] },
  });
  const preferences = createPreferences(root, { setScale: arrange(root), reopen });
  addButtons(hud, preferences, open);

  // While the screen is open it takes Escape, which then never gets here.
  addEventListener('keydown', ({ key, repeat, target }) => {
    const isForGame = target instanceof Element && !target.closest('dialog, input, textarea');
    if (key === 'Escape' && !repeat && isForGame) open();
  });
  return menus;
}
