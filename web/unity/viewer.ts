/** Shows scenes for a person to look over, as `tenter preview` does. */
import type { Scene, UI, UINode } from '../index.js';
import { flatten, holdsGraphic, reveal } from './reveal.js';
import { backgrounds, devices, ViewerControls } from './viewer-controls.js';

export interface ViewerOptions {
  /** The UI's canvas. The viewer sizes it within its parent, which must be positioned. */
  canvas: HTMLCanvasElement;
  /** Where to put the choice of device and background, the list of panels and the report. */
  controls: HTMLElement;
}

export interface Viewer {
  /**
   * Shows scenes, or those at these URLs, in place of the last ones, which stay if it rejects.
   * Gives a line for each image that could not be read, and that is drawn as a plain rectangle.
   */
  show(scenes: readonly (Scene | string)[], report?: string): Promise<string[]>;
}

const whitePixel = 'data:image/gif;base64,R0lGODlhAQABAIAAAP///wAAACwAAAAAAQABAAACAkQBADs=';

const canDecode = (url: URL): Promise<boolean> =>
  fetch(url)
    .then(async (response) => (await createImageBitmap(await response.blob())).close())
    .then(
      () => true,
      () => false,
    );

/** Undefined if no image is at fault. */
async function loadMended(ui: UI, source: Scene | string, problems: string[]) {
  const baseUrl = new URL(typeof source === 'string' ? source : '', document.baseURI);
  const scene: Scene = typeof source === 'string' ? await (await fetch(baseUrl)).json() : source;
  const sprites = new Map(Object.entries(scene.sprites ?? {}));
  const files = new Set([...sprites.values()].map(({ src }) => src));
  await Promise.all(
    [...files].map(async (src) => (await canDecode(new URL(src, baseUrl))) && files.delete(src)),
  );
  if (!files.size) return undefined;
  for (const [name, { src }] of sprites) {
    if (!files.has(src)) continue;
    sprites.set(name, { src: whitePixel });
    const file = src.startsWith('data:') ? 'its image' : src;
    problems.push(`The sprite ${name} is a plain rectangle: ${file} is missing or damaged.`);
  }
  return ui.load({ ...scene, sprites: Object.fromEntries(sprites) }, { baseUrl, cache: 'reload' });
}

async function load(ui: UI, source: Scene | string, problems: string[]): Promise<UINode> {
  try {
    return await ui.load(source, { cache: 'reload' });
  } catch (error) {
    const root = await loadMended(ui, source, problems).catch(() => undefined);
    if (root) return root;
    throw error;
  }
}

/** A device that is larger than the room is laid out at its own size, and shown smaller. */
function fit(canvas: HTMLCanvasElement, { device, background }: ViewerControls): void {
  const size = devices[device.value];
  const { clientWidth = 0, clientHeight = 0 } = canvas.parentElement ?? {};
  const scale = size && Math.min(1, clientWidth / size[0], clientHeight / size[1]);
  Object.assign(canvas.style, {
    position: 'absolute',
    inset: size ? '50% auto auto 50%' : '0',
    width: size ? `${size[0]}px` : '100%',
    height: size ? `${size[1]}px` : '100%',
    transform: size ? `translate(-50%, -50%) scale(${scale})` : '',
    background: backgrounds[background.value],
  });
}

/** Adds the controls for looking over imported scenes to a page. */
export function createViewer(ui: UI, { canvas, controls: parent }: ViewerOptions): Viewer {
  const controls = new ViewerControls(parent);
  let shown: { roots: UINode[]; scenes: readonly (Scene | string)[]; report?: string } = {
    roots: [],
    scenes: [],
  };

  async function replace(scenes: readonly (Scene | string)[], report?: string): Promise<string[]> {
    const [roots, problems]: [UINode[], string[]] = [[], []];
    try {
      for (const scene of scenes) roots.push(await load(ui, scene, problems));
    } catch (error) {
      for (const root of roots) root.destroy();
      throw error;
    }
    for (const root of shown.roots) if (!root.destroyed) root.destroy();
    shown = { roots, scenes, report };
    roots.forEach(flatten);
    ui.forceUpdate();
    if (controls.reveals.checked) reveal(roots);
    controls.listPanels(roots);
    const hint = roots.some(holdsGraphic)
      ? ''
      : 'Nothing is drawn: there is no graphic that is not clear.';
    controls.showReport([hint, ...problems, report].join('\n').trim() || 'Nothing to report.');
    return problems;
  }

  // One at a time, so that the latest request is the one that stays.
  let work: Promise<unknown> = Promise.resolve();
  function queue(job: () => Promise<string[]>): Promise<string[]> {
    const result = work.then(job);
    work = result.catch(() => {});
    return result;
  }

  const resize = () => fit(canvas, controls);
  const showAgain = () => {
    resize();
    queue(() => replace(shown.scenes, shown.report)).catch(console.warn);
  };
  resize();
  new ResizeObserver(resize).observe(canvas.parentElement ?? canvas);
  controls.background.addEventListener('input', resize);
  controls.device.addEventListener('input', showAgain);
  controls.reveals.addEventListener('input', showAgain);
  parent.addEventListener('pointerenter', controls.refresh);
  canvas.addEventListener('pointerup', () => setTimeout(controls.refresh));
  return { show: (scenes, report) => queue(() => replace(scenes, report)) };
}
