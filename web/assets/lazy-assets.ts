/** Reads files: scenes, images, sprite sheets and fonts. */
export { FileCache } from './file-cache.js';
export { openImage } from './image-file.js';
export { parseJson } from './json.js';
export { readJson } from './json-file.js';
export { makeAssets } from './load.js';
export { createSprite } from './sprites.js';
