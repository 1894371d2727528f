/** Runs the frames itself, so that it can time them. */
import { createUI } from 'tenter';
import { place, setTheme } from 'tenter/widgets';
import { reducedMotion } from '../motion.js';
import { offer, select, showFigures } from '../shell/dom.js';
import { spritesNamed } from '../sprites.js';
import { themes } from '../themes.js';
import { icons, workloads } from './workloads.js';

/** In milliseconds. */
const reportInterval = 500;

const menu = select('[name=workload]', HTMLSelectElement);
const size = select('[name=size]', HTMLInputElement);
const running = select('[name=running]', HTMLInputElement);

const inFull = (/** @type {number} */ count) => count.toLocaleString('en');

/**
 * Gives a function that takes each frame's milliseconds, and now and then shows their means.
 * @param {import('tenter').UI} ui
 */
function meter(ui) {
  let sums = { frames: 0, edits: 0, frame: 0, since: performance.now() - reportInterval };
  return (/** @type {number} */ edits, /** @type {number} */ frame) => {
    sums.frames++;
    sums.edits += edits;
    sums.frame += frame;
    const elapsed = performance.now() - sums.since;
    if (elapsed < reportInterval) return;
    const { nodes, drawCalls, meshesBuilt, uploadBytes } = ui.stats;
    showFigures({
      'Frames a second': ((1000 * sums.frames) / elapsed).toFixed(0),
      "The page's edits": `${(sums.edits / sums.frames).toFixed(2)} ms`,
      'ui.frame': `${(sums.frame / sums.frames).toFixed(2)} ms`,
      Nodes: inFull(nodes),
      'Draw calls': inFull(drawCalls),
      'Meshes built': inFull(meshesBuilt),
      Uploaded: `${(uploadBytes / 1000).toFixed(1)} kB`,
    });
    sums = { frames: 0, edits: 0, frame: 0, since: performance.now() };
  };
}

export async function start() {
  const canvas = select('canvas', HTMLCanvasElement);
  const ui = await createUI({ canvas, autoStart: false });
  const root = await ui.load({
    version: 1,
    sprites: spritesNamed(icons),
    root: { name: 'Canvas' },
  });
  setTheme(themes.Dusk);
  let time = 0;
  /** @type {(time: number) => void} */
  let change = () => {};

  const build = () => {
    /** @type {import('./workloads.js').Workload} */
    const workload = Reflect.get(workloads, menu.value);
    const count = workload.sizes[size.valueAsNumber] ?? 0;
    select('output', HTMLOutputElement).value = count.toLocaleString('en', {
      notation: 'compact',
      maximumFractionDigits: 1,
    });
    select('#about', HTMLElement).textContent = workload.about;
    root.find('Stage')?.destroy();
    ui.forceUpdate();
    // A screen reader has no use for thousands of numbers.
    const stage = root.add({
      name: 'Stage',
      ...place('stretch', { margin: 16 }),
      accessibility: { hidden: true },
    });
    change = workload.build(stage, count);
    change(time);
  };
  offer(menu, Object.keys(workloads));
  menu.addEventListener('input', build);
  size.addEventListener('input', build);
  new ResizeObserver(build).observe(canvas);
  running.checked = !reducedMotion.matches;

  const record = meter(ui);
  let latest = performance.now();
  const frame = () => {
    const began = performance.now();
    const dt = Math.min((began - latest) / 1000, 0.1);
    latest = began;
    if (running.checked) {
      time += dt;
      change(time);
    }
    const edited = performance.now();
    ui.frame(dt);
    record(edited - began, performance.now() - edited);
    requestAnimationFrame(frame);
  };
  build();
  frame();
  return { ui, root };
}
