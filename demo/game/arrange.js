import { find } from '../find.js';
import { language, onLanguage } from './language.js';
import { short, upright } from './layouts.js';
import { mirror } from './mirror.js';

const isUpright = matchMedia('(orientation: portrait)');
export const isCompact = matchMedia('(orientation: portrait), (max-height: 540px)');

/** @typedef {import('./layouts.js').Changes} Changes */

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
    apply(hud, undo);
    undo = apply(hud, isUpright.matches ? upright : isCompact.matches ? short : {});
    isMirrored = language().isRightToLeft;
    if (isMirrored) mirror(hud);
    root.set({
      canvasScaler: {
        uiScaleMode: isCompact.matches ? 'constantCssPixelSize' : 'scaleWithScreenSize',
        scaleFactor: scale,
        referenceResolution: [1280 / scale, 720 / scale],
      },
    });
  };
  for (const query of [isUpright, isCompact]) query.addEventListener('change', update);
  onLanguage(update);
  return (/** @type {number} */ newScale) => {
    scale = newScale;
    update();
  };
}
