// What input tests use inside the page. tests/support/real-input.js puts it on `window.stage`.
import { addCanvas, createUI } from './in-page.js';

export const log = [];

/** Pending animation frames that anything but this file asked for. */
export const pendingFrames = new Set();
/** The types of the events in which frames were asked for. */
export const causes = [];

const { requestAnimationFrame: request, cancelAnimationFrame: cancel } = window;
window.requestAnimationFrame = (callback) => {
  const id = request((time) => {
    pendingFrames.delete(id);
    callback(time);
  });
  pendingFrames.add(id);
  if (window.event) causes.push(window.event.type);
  return id;
};
window.cancelAnimationFrame = (id) => {
  pendingFrames.delete(id);
  cancel(id);
};

export async function frames(count) {
  for (let frame = 0; frame < count; frame++) await new Promise((resolve) => request(resolve));
}

export async function until(condition) {
  const deadline = performance.now() + 20_000;
  while (!condition()) {
    if (performance.now() > deadline) throw new Error(`never true: ${condition}; log: ${log}`);
    await frames(1);
  }
}

export const rest = () => until(() => pendingFrames.size === 0);

/** Adds listeners that log `Name type`. */
export function watch(name, ...types) {
  for (const type of types) find(name).on(type, () => log.push(`${name} ${type}`));
}

export function find(name, node = window.root) {
  return node.name === name ? node : node.children.map((child) => find(name, child)).find(Boolean);
}

/** Fills `#ui`, or a new canvas of 400 by 300, and sets the globals `canvas`, `ui` and `root`. */
export async function mount(children, { html = '', autoStart = true, options, ...assets } = {}) {
  // Or a swipe to the right would go back in the history.
  document.documentElement.style.overscrollBehaviorX = 'none';
  document.body.innerHTML = html;
  window.canvas = document.querySelector('#ui') ?? addCanvas(400, 300);
  window.ui = await createUI({ canvas, autoStart, ...options });
  window.root = await ui.load({ version: 1, ...assets, root: { name: 'Canvas', children } });
  if (!autoStart) ui.frame(0);
  await frames(2);
  await rest();
}
