import { PNG } from 'pngjs';
import { createUI } from 'tenter';
import { dataUrl } from './fonts.js';

export const png = (width, height) => dataUrl(PNG.sync.write(new PNG({ width, height })));

/** A headless UI, 800 by 600 unless `display` says otherwise, whose root is named Canvas. */
export async function load(children = [], { display, root, ...assets } = {}) {
  const ui = await createUI({ width: 800, height: 600, ...display });
  const scene = { version: 1, ...assets, root: { name: 'Canvas', ...root, children } };
  return { ui, root: await ui.load(scene) };
}

export const rectOf = ({ screenRect: { x, y, width, height } }) => [x, y, width, height];

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
