// An inputField as uGUI builds it, with no mask.
import { panel } from './panels.js';

const inset = { anchorMin: [0, 0], anchorMax: [1, 1], sizeDelta: [-20, -10] };

/** Its text starts 10 pixels in from its left, and is 20 pixels in size. */
export const field = (name, x, y, settings, { height = 40, text } = {}) =>
  panel(name, x, y, 200, height, {
    inputField: { textComponent: 'Text', placeholder: 'Hint', transition: 'none', ...settings },
    children: [
      { name: 'Hint', ...inset, text: { text: 'Say something', color: '#888', fontSize: 20 } },
      { name: 'Text', ...inset, text: { color: '#000', fontSize: 20, ...text } },
    ],
  });
