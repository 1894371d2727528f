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

export const centerOf = ({ screenRect: { x, y, width, height } }) => [
  x + width / 2,
  y + height / 2,
];

export function click(ui, [x, y], options) {
  for (const action of ['down', 'up']) ui.input.pointer(action, x, y, options);
}

/** Drags by equal steps, with a frame after each. */
export function drag(ui, [x, y], [dx, dy], { steps = 10, release = true } = {}) {
  ui.input.pointer('down', x, y);
  for (let step = 1; step <= steps; step++) {
    ui.input.pointer('move', x + (dx * step) / steps, y + (dy * step) / steps);
    ui.frame(1 / 60);
  }
  if (release) ui.input.pointer('up', x + dx, y + dy);
}

export const runFrames = (ui, count) => times(count, () => ui.frame(1 / 60));

export const stretched = { anchorMin: [0, 0], anchorMax: [1, 1], sizeDelta: [0, 0] };

/** The UI catches what a listener throws, so the error is thrown again where it cannot. */
export const failOnError = (ui) =>
  ui.on('error', (error) =>
    queueMicrotask(() => {
      throw error;
    }),
  );
