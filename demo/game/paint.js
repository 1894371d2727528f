/** Widgets follow a theme by themselves. This gives its colours to the plain nodes of hud.json. */
import { find } from '../find.js';
import { themes } from '../themes.js';

/** @typedef {import('tenter').UINode} UINode */

const onDark = { good: '#8fd67a', magic: '#8fd4f5' };
const onLight = { good: '#1c6b2a', magic: '#0b5c8a' };

/** The theme in use, and the game's own colours that suit it. */
export const palette = { ...themes.Dusk, ...onDark };

/**
 * What the colours of hud.json stand for.
 * @type {Record<string, keyof typeof palette>}
 */
const roles = {
  '14111c': 'surface',
  '2c2440': 'control',
  '9a7436': 'outline',
  efe6d2: 'text',
  bdb5c8: 'mutedText',
  aaa2b4: 'mutedText',
  f0cf86: 'accent',
  fff0c0: 'accent',
  d6a040: 'accent',
  '8fd67a': 'good',
};

/** The bars, the slots and the item's card are art, and stay as they were drawn. */
const themed = [
  ...['Quests', 'Chat', 'Abilities', 'Menu', 'Minimap', 'Player/Portrait'],
  ...['Inventory/Shadow', 'Inventory/Title', 'Inventory/Viewport', 'Inventory/Footer'],
];

const fields = /** @type {const} */ ([
  ['text', 'color'],
  ['text', 'gradientColor'],
  ['roundedRect', 'color'],
  ['roundedRect', 'gradientColor'],
  ['roundedRect', 'borderColor'],
]);

const hex = (/** @type {number} */ channel) =>
  Math.round(channel * 255)
    .toString(16)
    .padStart(2, '0');

/**
 * Gives a function for each colour in the subtree that has a role.
 * @param {UINode} node
 * @returns {((isAsDrawn: boolean) => void)[]}
 */
function paintersOf(node) {
  if (node.widget?.type) return [];
  const own = fields.flatMap(([component, field]) => {
    const drawn = /** @type {number[] | undefined} */ (Reflect.get(node[component] ?? {}, field));
    const [red, green, blue, alpha] = drawn?.map(hex) ?? [];
    const role = roles[`${red}${green}${blue}`];
    if (!role) return [];
    return (/** @type {boolean} */ isAsDrawn) =>
      void node.set({ [component]: { [field]: isAsDrawn ? drawn : `${palette[role]}${alpha}` } });
  });
  return [...own, ...node.children.flatMap(paintersOf)];
}

/**
 * Gives a function that paints the HUD in a theme.
 * @param {UINode} hud
 */
export function createPainter(hud) {
  const painters = themed.flatMap((path) => paintersOf(find(hud, path)));
  return (/** @type {import('tenter/widgets').Theme} */ theme) => {
    Object.assign(palette, theme, theme === themes.Light ? onLight : onDark);
    const isAsDrawn = theme === themes.Dusk;
    for (const paint of painters) paint(isAsDrawn);
    find(hud, 'Inventory/Frame').active = isAsDrawn;
  };
}
