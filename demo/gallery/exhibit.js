/** What the gallery's sections are written with. */

/** @typedef {import('tenter').NodeDescription} Node */

/**
 * @typedef {object} Exhibit
 * @property {string} title
 * @property {string} note The fields that it shows.
 * @property {Node[]} children They have 240 by 140 units.
 * @property {(stage: import('tenter').UINode, time: number) => void} [animate] `time` is in seconds.
 */

/** @type {(sprite: string, x: number, size: number, image?: Node['image'], more?: Node) => Node} */
export const picture = (sprite, x, size, image, more) => ({
  name: sprite,
  anchoredPosition: [x, 0],
  sizeDelta: [size, size],
  image: { sprite, ...image },
  ...more,
});

/** @type {(text: string, fields?: Node['text'], more?: Node) => Node} */
export const words = (text, fields, more) => ({
  name: 'Text',
  sizeDelta: [232, 132],
  text: { text, fontSize: 17, color: '#efe6d2', alignment: 'middleCenter', ...fields },
  ...more,
});

/** Goes from the middle to 1, to 0 and back. */
export const swing = (/** @type {number} */ time) => 0.5 + 0.5 * Math.sin(time);
