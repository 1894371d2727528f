import { dialog, dropdown, slider, tabs, toggle } from 'tenter/widgets';
import { themes } from '../themes.js';
import { languages, translate } from './language.js';

/**
 * The settings screen. Assigning to a preference applies it.
 * @param {import('./preferences.js').Preferences} preferences
 */
export function settings(preferences) {
  /** @template {keyof typeof preferences} Key @param {Key} name */
  const bind = (name) => ({
    name,
    value: preferences[name],
    onChange: (/** @type {typeof preferences[Key]} */ value) => {
      preferences[name] = value;
    },
  });
  const display = [
    slider({ text: translate('HUD scale'), min: 0.6, format: percentage, ...bind('scale') }),
    slider({ text: translate('HUD opacity'), min: 0.3, format: percentage, ...bind('opacity') }),
    dropdown({
      text: translate('Theme'),
      options: Object.keys(themes).map((name) => translate(name)),
      ...bind('theme'),
    }),
    dropdown({
      text: translate('Language'),
      options: languages.map(({ name }) => name),
      ...bind('language'),
    }),
  ];
  const panels = [
    toggle({ text: translate('Minimap'), ...bind('minimap') }),
    toggle({ text: translate('Quest log'), ...bind('quests') }),
    toggle({ text: translate('Inventory'), ...bind('inventory') }),
  ];
  const pages = [
    { text: translate('Display'), children: display },
    { text: translate('Panels'), children: panels },
  ];
  return dialog({
    name: 'Settings',
    title: translate('Settings'),
    closeLabel: translate('Close'),
    children: [tabs({ pages, height: 274 })],
  });
}

const percentage = (/** @type {number} */ share) => `${Math.round(share * 100)}%`;
