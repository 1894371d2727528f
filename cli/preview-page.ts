/** Runs in the preview's page. What is showing stays until the next version has loaded. */
import { createUI, type UINode } from 'tenter';
import { messageOf } from '../web/core/errors.ts';
import { awaitsCode } from './app-code.ts';

const alert = document.querySelector('pre') as HTMLElement;

function showError(error: unknown): void {
  alert.textContent = messageOf(error);
  alert.hidden = false;
}

const ui = await createUI({ canvas: document.querySelector('canvas') as HTMLCanvasElement }).catch(
  (error) => {
    showError(error);
    throw error;
  },
);
ui.on('error', (error) => (awaitsCode(error) ? console.warn(error) : showError(error)));
Object.assign(window, { ui }); // for the console

/** There is no camera here, so a world-space canvas is fitted to the window. */
function flatten(root: UINode): void {
  if (root.canvas?.renderMode !== 'worldSpace') return;
  root.set({
    canvas: { renderMode: 'screenSpaceOverlay' },
    canvasScaler: {
      uiScaleMode: 'scaleWithScreenSize',
      referenceResolution: root.sizeDelta,
      screenMatchMode: 'expand',
    },
    localScale: [1, 1],
    rotation: 0,
    transform3D: null,
  });
}

async function show(urls: string[]): Promise<void> {
  const before = ui.roots;
  let unwanted = before;
  try {
    for (const url of urls) flatten(await ui.load(url, { cache: 'reload' }));
    alert.hidden = true;
  } catch (error) {
    unwanted = ui.roots.filter((root) => !before.includes(root));
    showError(error);
  }
  for (const root of unwanted) root.destroy();
}

// An import changes many files at once, and only the last notice that is waiting needs a load.
let latest = 0;
let loading = Promise.resolve();
new EventSource('/.tenter/changes').addEventListener('message', ({ data }) => {
  const turn = ++latest;
  loading = loading.then(() => (turn === latest ? show(JSON.parse(data)) : undefined));
});
