/**
 * hud.json is laid out for a wide window. These are the changes that suit it to a phone, where a
 * unit is a CSS pixel: no text is under 12 of them, and nothing to press is under 44.
 */
import { place } from 'tenter/widgets';

/** @typedef {Record<string, import('tenter').NodeProperties>} Changes By path from the safe area. */

/** @type {(scale: number) => Changes[string]} */
const scaled = (scale) => ({ localScale: [scale, scale] });

/** @type {(fontSize: number) => Changes[string]} */
const sized = (fontSize) => ({ text: { fontSize } });

const abilityKeys = ['Fire', 'Frost', 'Storm', 'Whirlwind', 'Mend', 'Ward'].flatMap((name) => [
  [`Abilities/${name}/Key`, { sizeDelta: [26, 24], anchoredPosition: [0, -24] }],
  [`Abilities/${name}/Key/Label`, sized(18)],
]);

/**
 * What is shrunk gets larger text to make up for it.
 * @type {Changes}
 */
const small = {
  Player: { anchoredPosition: [6, -6] },
  'Player/Portrait': scaled(0.7),
  'Player/Portrait/Level': { sizeDelta: [36, 36], roundedRect: { cornerRadius: 18 } },
  'Player/Portrait/Level/Value': sized(18),
  'Player/Name': { anchoredPosition: [78, -4], sizeDelta: [160, 20], ...sized(15) },
  'Player/Health': { anchoredPosition: [62, -25], sizeDelta: [170, 20] },
  'Player/Mana': { anchoredPosition: [62, -47], sizeDelta: [150, 19] },
  'Minimap/North': { sizeDelta: [30, 30], roundedRect: { cornerRadius: 15 } },
  'Minimap/North/Label': sized(21),
  'Minimap/Place': { sizeDelta: [176, 34], roundedRect: { cornerRadius: 17 } },
  'Minimap/Place/Label': sized(21),
  ...Object.fromEntries(abilityKeys),
  'Inventory/Title': { active: false },
  'Inventory/Divider': { active: false },
  'Inventory/Frame': { image: { pixelsPerUnitMultiplier: 1.6 } },
  'Inventory/Footer': { anchoredPosition: [0, 26], sizeDelta: [-56, 26] },
  'Inventory/Footer/Weight': { layoutElement: { minWidth: 30, preferredWidth: 60 } },
  'Inventory/Viewport/Grid': { gridLayoutGroup: { cellSize: [54, 54], spacing: [2, 2] } },
  'Inventory/Card/Content/Heading/Glow': {
    layoutElement: { minWidth: 44, preferredWidth: 44, preferredHeight: 44 },
  },
  'Inventory/Card/Content/Heading/Names/Name': sized(16),
};

/** The three panels share one place. */
const panelsWithin = (/** @type {Record<string, number>} */ margin) => ({
  Quests: place('stretch', { margin }),
  Inventory: place('stretch', { margin }),
  Chat: place('stretch', { margin }),
});

/** @type {Changes} */
export const upright = {
  ...small,
  ...panelsWithin({ left: 6, right: 6, top: 116, bottom: 124 }),
  Minimap: { anchoredPosition: [-10, -6], ...scaled(0.6) },
  'Inventory/Viewport': {
    anchorMin: [0, 0.6],
    offsetMin: [14, 0],
    offsetMax: [-22, -10],
  },
  'Inventory/Card': {
    anchorMin: [0, 0],
    anchorMax: [1, 0.6],
    offsetMin: [16, 44],
    offsetMax: [-16, 0],
  },
  Abilities: { anchoredPosition: [0, 58], ...scaled(0.76) },
  Menu: {
    ...place('bottom', { width: 278, height: 46, margin: 6 }),
    gridLayoutGroup: { cellSize: [46, 46], spacing: [12, 12] },
  },
};

/** @type {Changes} */
export const short = {
  ...small,
  ...panelsWithin({ left: 276, right: 60, top: 6, bottom: 6 }),
  Minimap: {
    ...place('bottomLeft', { width: 164, height: 164, margin: { left: 8, bottom: 20 } }),
    ...scaled(0.6),
  },
  'Inventory/Viewport': { anchorMax: [0.5, 1], offsetMin: [14, 40], offsetMax: [-10, -10] },
  // The card is narrow here, and the item's picture is beside it anyway.
  'Inventory/Card/Content/Heading/Glow': { active: false },
  'Inventory/Card': { anchorMin: [0.5, 0], offsetMin: [4, 44], offsetMax: [-16, -16] },
  Abilities: {
    ...place('bottomLeft', { width: 226, height: 156, margin: { left: 116, bottom: 8 } }),
    ...scaled(0.68),
    gridLayoutGroup: { spacing: [5, 5] },
  },
  Menu: {
    ...place('right', { width: 46, height: 254, margin: 7 }),
    gridLayoutGroup: { cellSize: [46, 46] },
  },
};
