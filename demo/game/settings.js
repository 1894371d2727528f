import { dialog, dropdown, slider, tabs, toggle } from 'tenter/widgets';
import { themes } from '../themes.js';
import { languages } from './language.js';
import { least } from './preferences.js';

/**
 * The settings screen. Assigning to a preference applies it, and the theme's `words` translate it.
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
    slider({ text: 'HUD scale', min: least.scale, format: percentage, ...bind('scale') }),
    slider({ text: 'HUD opacity', min: least.opacity, format: percentage, ...bind('opacity') }),
    dropdown({
      text: 'Theme',
      options: Object.keys(themes),
      ...bind('theme'),
    }),
    dropdown({
      text: 'Language',
      options: languages.map(({ name }) => name),
      ...bind('language'),
    }),
  ];
  const panels = [
    toggle({ text: 'Minimap', ...bind('minimap') }),
    toggle({ text: 'Quest log', ...bind('quests') }),
    toggle({ text: 'Inventory', ...bind('inventory') }),
  ];
  const pages = [
    { text: 'Display', children: display },
    { text: 'Panels', children: panels },
  ];
  return dialog({
    name: 'Settings',
    title: 'Settings',
    children: [tabs({ pages, height: 324 })],
  });
}

const percentage = (/** @type {number} */ share) => `${Math.round(share * 100)}%`;
