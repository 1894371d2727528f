import { setTheme } from 'tenter/widgets';
import { find } from '../find.js';
import { themes } from '../themes.js';
import { isUpright } from './arrange.js';
import { language, setLanguage } from './language.js';

const defaults = {
  scale: 1,
  opacity: 1,
  theme: 0,
  language: 0,
  minimap: true,
  quests: true,
  inventory: true,
  chat: true,
};

/** @typedef {typeof defaults} Preferences */

/**
 * Gives the player's preferences, as an object that applies whatever is assigned to it.
 * @param {import('tenter').UINode} root
 * @param {{ setScale(scale: number): void, reopen(control: string): void }} hooks
 * @returns {Preferences}
 */
export function createPreferences(root, { setScale, reopen }) {
  const hud = find(root, 'SafeArea');
  const values = { ...defaults };

  /** @param {string | symbol} [latest] */
  const showPanels = (latest) => {
    // An upright phone has room for one of the two.
    if (isUpright.matches && values.chat && values.inventory) {
      values[latest === 'chat' ? 'inventory' : 'chat'] = false;
    }
    hud.set({ canvasGroup: { alpha: values.opacity } });
    find(hud, 'Minimap').active = values.minimap;
    find(hud, 'Quests').active = values.quests;
    find(hud, 'Inventory').active = values.inventory;
    find(hud, 'Chat').active = values.chat;
  };
  isUpright.addEventListener('change', () => {
    values.chat ||= !isUpright.matches;
    showPanels();
  });
  showPanels();

  return new Proxy(values, {
    set(_, key, value) {
      Reflect.set(values, key, value);
      showPanels(key);
      if (key === 'scale') setScale(values.scale);
      if (key === 'language') setLanguage(values.language);
      if (key === 'theme' || key === 'language') {
        const theme = Object.values(themes)[values.theme] ?? themes.Dusk;
        setTheme({ ...theme, rightToLeft: language().isRightToLeft });
        reopen(key);
      }
      return true;
    },
  });
}
