import { createUI } from 'tenter';
import { createViewer, embedFiles, formatReport, formatScene, importPackage } from 'tenter/unity';
import { create, offer, select, showProblem } from '../shell/dom.js';

const menu = select('.controls select', HTMLSelectElement);
const status = select('#status', HTMLElement);

/** @param {(file: File) => void} take */
function onFile(take) {
  const input = select('#drop input', HTMLInputElement);
  const light = (/** @type {boolean} */ isLit) =>
    select('#drop', HTMLElement).classList.toggle('is-target', isLit);
  input.addEventListener('change', () => {
    if (input.files?.[0]) take(input.files[0]);
    // Otherwise choosing the same file again would send no event.
    input.value = '';
  });
  addEventListener('dragover', (event) => {
    event.preventDefault();
    light(true);
  });
  addEventListener('dragleave', () => light(false));
  addEventListener('drop', (event) => {
    event.preventDefault();
    light(false);
    if (event.dataTransfer?.files[0]) take(event.dataTransfer.files[0]);
  });
}

/** @param {import('tenter/unity').ImportedScene} imported */
function save(imported) {
  const href = URL.createObjectURL(new Blob([formatScene(embedFiles(imported))]));
  create('a', { href, download: `${imported.name}.json` }).click();
  URL.revokeObjectURL(href);
}

export async function start() {
  const canvas = select('canvas', HTMLCanvasElement);
  const ui = await createUI({ canvas });
  const viewer = createViewer(ui, { canvas, controls: select('#viewer', HTMLElement) });
  ui.on('error', showProblem);
  /** @type {import('tenter/unity').UnityImport} */
  let result = { scenes: [], report: [] };

  const show = async () => {
    const imported = result.scenes[menu.selectedIndex];
    if (!imported) return;
    const failures = result.report.filter(({ kind }) => kind === 'file');
    const report = formatReport([...failures, ...imported.report], { full: true });
    await viewer.show([embedFiles(imported)], report || 'Everything came across.');
  };
  const open = async (/** @type {File} */ file) => {
    const before = status.textContent;
    try {
      const onProgress = (/** @type {string} */ message) => status.replaceChildren(message);
      const opened = await importPackage(file, { onProgress });
      const { length } = opened.scenes;
      result = opened;
      offer(
        menu,
        result.scenes.map(({ name }) => name),
      );
      status.textContent = `${file.name} has ${length} ${length > 1 ? 'canvases' : 'canvas'}.`;
    } catch (error) {
      status.textContent = before;
      throw error;
    }
    await show();
  };

  // One at a time, so that the latest request is the one that stays.
  let work = Promise.resolve();
  const queue = (/** @type {() => Promise<void>} */ job) => {
    work = work.then(job).then(() => showProblem(), showProblem);
  };
  onFile((file) => queue(() => open(file)));
  menu.addEventListener('input', () => queue(show));
  select('#save', HTMLButtonElement).addEventListener('click', () => {
    const imported = result.scenes[menu.selectedIndex];
    if (imported) save(imported);
  });

  const sample = await (await fetch('unity/sample.unitypackage')).blob();
  queue(() => open(new File([sample], 'sample.unitypackage')));
  await work;
  return { ui };
}
