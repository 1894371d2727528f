/** Runs in the preview's page. What is showing stays until the next version has loaded. */
import { createUI } from 'tenter';
import { createViewer } from 'tenter/unity';
import { registerWidgets } from 'tenter/widgets';
import { messageOf } from '../web/core/errors.ts';
import { awaitsCode } from './app-code.ts';

const alert = document.querySelector('pre') as HTMLElement;

function showError(error: unknown): void {
  alert.textContent = messageOf(error);
  alert.hidden = false;
}

const canvas = document.querySelector('canvas') as HTMLCanvasElement;
registerWidgets();
const ui = await createUI({ canvas }).catch((error) => {
  showError(error);
  throw error;
});
ui.on('error', (error) => (awaitsCode(error) ? console.warn(error) : showError(error)));
Object.assign(window, { ui }); // for the console

const viewer = createViewer(ui, {
  canvas,
  controls: document.querySelector('aside') as HTMLElement,
});

async function show({ urls, report }: { urls: string[]; report: string }): Promise<void> {
  try {
    const problems = await viewer.show(urls, report);
    if (problems.length) showError(problems.join('\n'));
    else alert.hidden = true;
  } catch (error) {
    showError(error);
  }
}

// An import changes many files at once, and only the last notice that is waiting needs a load.
let latest = 0;
let loading = Promise.resolve();
new EventSource('/.tenter/changes').addEventListener('message', ({ data }) => {
  const turn = ++latest;
  loading = loading.then(() => (turn === latest ? show(JSON.parse(data)) : undefined));
});
