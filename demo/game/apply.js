/** Makes the screens follow the player's preferences. */
import { setTheme } from 'tenter/widgets';
import { find } from '../find.js';
import { themes } from '../themes.js';
import { arrange, isCompact } from './arrange.js';
import { refreshChat } from './chat.js';
import { language, setLanguage, words } from './language.js';
import { createPainter } from './paint.js';
import { createPreferences } from './preferences.js';

/** @typedef {import('tenter').UINode} UINode */

const switched = /** @type {const} */ ([
  ['minimap', 'Minimap'],
  ['quests', 'Quests'],
  ['inventory', 'Inventory'],
  ['chat', 'Chat'],
]);

export const forFingers = { minTargetSize: 44 };

/**
 * Applies the saved preferences, and gives an object that applies whatever is assigned to it.
 * @param {UINode} root
 * @param {UINode} menus
 */
export function followPreferences(root, menus) {
  const hud = find(root, 'SafeArea');
  const setScale = arrange(root);
  const paint = createPainter(hud);

  const showPanels = () => {
    hud.set({ canvasGroup: { alpha: preferences.opacity } });
    for (const [key, name] of switched) {
      find(hud, name).active = preferences[key];
      // On a phone, opening one panel closes another.
      const toggle = menus.find(`**/${key}`)?.toggle;
      if (toggle && toggle.isOn !== preferences[key]) toggle.isOn = preferences[key];
    }
  };
  const showTheme = () => {
    const theme = Object.values(themes)[preferences.theme] ?? themes.Dusk;
    paint(theme);
    refreshChat(hud);
    // The HUD is translated and mirrored whole, with its widgets in it.
    setTheme({ ...theme, ...forFingers }, root);
    const rightToLeft = language().isRightToLeft;
    setTheme({ ...theme, ...forFingers, rightToLeft, words: words() }, menus);
  };
  const preferences = createPreferences((key) => {
    if (key === 'scale') setScale(preferences.scale);
    if (key === 'language') setLanguage(preferences.language);
    if (key === 'theme' || key === 'language') showTheme();
    showPanels();
  });

  isCompact.addEventListener('change', () => {
    if (find(hud, 'Chat/Message').inputField.isFocused) preferences.chat = true;
    showPanels();
  });
  setScale(preferences.scale);
  setLanguage(preferences.language);
  showTheme();
  showPanels();
  return preferences;
}
