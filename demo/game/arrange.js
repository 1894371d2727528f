/** hud.json is laid out for a wide window. These are the changes that suit it to a phone. */
import { find } from '../find.js';
import { language, onLanguage } from './language.js';
import { mirror } from './mirror.js';

export const isUpright = matchMedia('(orientation: portrait)');
const isShort = matchMedia('(max-height: 540px)');

/** @typedef {Record<string, import('tenter').NodeProperties>} Changes */

/**
 * It repeats hud.json, so that the player's scale is undone here as it is on a phone.
 * @type {Changes}
 */
const wide = { '.': { canvasScaler: { referenceResolution: [1280, 720] } } };

/**
 * It leaves room for a notch on either side.
 * @type {Changes}
 */
const short = {
  '.': { canvasScaler: { referenceResolution: [1190, 540] } },
  'SafeArea/Player': { anchoredPosition: [8, -12], localScale: [0.85, 0.85] },
  'SafeArea/Minimap': { anchoredPosition: [-8, -12], localScale: [0.75, 0.75] },
  'SafeArea/Quests': { anchoredPosition: [12, -114], sizeDelta: [250, 0] },
  'SafeArea/Inventory': { anchoredPosition: [68, 44], sizeDelta: [620, 426] },
  'SafeArea/Inventory/Card/Lore': { active: false },
  'SafeArea/Abilities': { anchoredPosition: [68, 8] },
  'SafeArea/Quests/Side': { active: false },
  'SafeArea/Chat': { anchoredPosition: [12, 12], sizeDelta: [262, 240] },
  'SafeArea/Menu': {
    anchoredPosition: [-12, 16],
    sizeDelta: [142, 142],
    gridLayoutGroup: { cellSize: [68, 68] },
  },
};

/** @type {Changes} */
const upright = {
  '.': { canvasScaler: { referenceResolution: [456, 960] } },
  'SafeArea/Player': { anchoredPosition: [8, -12] },
  'SafeArea/Minimap': { anchoredPosition: [-10, -12], localScale: [0.8, 0.8] },
  'SafeArea/Quests': { anchoredPosition: [14, -126], sizeDelta: [294, 0] },
  'SafeArea/Quests/Side': { active: false },
  'SafeArea/Inventory': {
    anchorMin: [0.5, 0],
    anchorMax: [0.5, 1],
    offsetMin: [-220, 106],
    offsetMax: [220, -272],
  },
  'SafeArea/Inventory/Viewport': { offsetMin: [20, 276], offsetMax: [-20, -62] },
  'SafeArea/Inventory/Card': {
    anchorMin: [0, 0],
    anchorMax: [1, 0],
    offsetMin: [24, 54],
    offsetMax: [-24, 272],
  },
  'SafeArea/Inventory/Card/Lore': { active: false },
  'SafeArea/Abilities': { anchoredPosition: [0, 14] },
  'SafeArea/Chat': { anchoredPosition: [12, 108], sizeDelta: [432, 300] },
  'SafeArea/Menu': {
    anchorMin: [1, 1],
    anchorMax: [1, 1],
    anchoredPosition: [-18, -268],
    sizeDelta: [112, 112],
    gridLayoutGroup: { cellSize: [53, 53] },
  },
};

/**
 * Gives the changes that undo these.
 * @param {import('tenter').UINode} root
 * @param {Changes} changes
 * @returns {Changes}
 */
function apply(root, changes) {
  const undo = Object.entries(changes).map(([path, properties]) => {
    const node = find(root, path);
    const before = present(node, properties);
    node.set(properties);
    return [path, before];
  });
  return Object.fromEntries(undo);
}

/**
 * Reads the values that `properties` would replace.
 * @param {object} owner
 * @param {object} properties
 * @returns {object}
 */
function present(owner, properties) {
  const entries = Object.entries(properties).map(([key, value]) => {
    const held = Reflect.get(owner, key);
    return [key, value.constructor === Object ? present(held, value) : held];
  });
  return Object.fromEntries(entries);
}

/**
 * Keeps the HUD arranged for the window's shape and the language's direction. Gives a function that scales it.
 * @param {import('tenter').UINode} root
 */
export function arrange(root) {
  const hud = find(root, 'SafeArea');
  let isMirrored = false;
  /** @type {Changes} */
  let undo = {};
  let scale = 1;
  const update = () => {
    // The changes are written for left to right.
    if (isMirrored) mirror(hud);
    apply(root, undo);
    undo = apply(root, isUpright.matches ? upright : isShort.matches ? short : wide);
    isMirrored = language().isRightToLeft;
    if (isMirrored) mirror(hud);
    const [width, height] = root.canvasScaler.referenceResolution;
    root.canvasScaler.referenceResolution = [width / scale, height / scale];
  };
  for (const query of [isUpright, isShort]) query.addEventListener('change', update);
  onLanguage(update);
  return (/** @type {number} */ newScale) => {
    scale = newScale;
    update();
  };
}
