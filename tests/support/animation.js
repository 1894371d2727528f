import { load } from './headless.js';

export const linear = { duration: 1, ease: 'linear' };

/** A UI with one node, named Box. What the UI reports is gathered in `errors`. */
export async function loadBox(description = { image: {} }, options = {}) {
  const { ui, root } = await load([{ name: 'Box', ...description }], options);
  const errors = [];
  ui.on('error', (error) => errors.push(error.message));
  return { ui, root, node: root.children[0], errors };
}

/** A track of straight lines through [time, value] pairs. */
export const track = (property, points, path) => ({
  ...(path && { path }),
  property,
  keys: points.map(([time, value]) => ({ time, value })),
});

/** Runs so many seconds, at so many frames a second. */
export function run(ui, seconds, rate = 60) {
  for (let frame = 0; frame < Math.round(seconds * rate); frame++) ui.frame(1 / rate);
}
