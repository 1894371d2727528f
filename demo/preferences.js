import { setTheme } from 'tenter/widgets';
import { find } from './find.js';
import { themes } from './themes.js';

const defaults = { scale: 1, opacity: 1, theme: 0, minimap: true, quests: true, inventory: true };

/** @typedef {typeof defaults} Preferences */

/**
 * Gives the player's preferences, as an object that applies whatever is assigned to it.
 * @param {import('tenter').UINode} root
 * @param {{ setScale(scale: number): void, onTheme(): void }} hooks
 * @returns {Preferences}
 */
export function createPreferences(root, { setScale, onTheme }) {
  const hud = find(root, 'SafeArea');
  return new Proxy(
    { ...defaults },
    {
      set(values, key, value) {
        Reflect.set(values, key, value);
        hud.set({ canvasGroup: { alpha: values.opacity } });
        find(hud, 'Minimap').active = values.minimap;
        find(hud, 'Quests').active = values.quests;
        find(hud, 'Inventory').active = values.inventory;
        if (key === 'scale') setScale(values.scale);
        if (key === 'theme') {
          setTheme(Object.values(themes)[values.theme] ?? themes.Dusk);
          onTheme();
        }
        return true;
      },
    },
  );
}
