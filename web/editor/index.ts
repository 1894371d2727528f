/** The visual editor, which `tenter edit` serves and any page can hold. */
import { createUI, type UI } from '../index.js';
import { css as panelCss } from '../inspector/panel/style.js';
import { registerWidgets } from '../widgets/index.js';
import type { SceneStore } from './file/store.js';
import { css } from './view/style.js';
import { Workbench } from './view/workbench.js';

export { browserStore, type SceneStore } from './file/store.js';

export interface Editor {
  /** It fills its parent. A child of it is shown in the toolbar, in place of the file's name. */
  readonly element: HTMLElement;
  /** What draws the stage. Its nodes are built again after every edit. */
  readonly ui: UI;
  /** The scene's JSON. Setting it is a step that can be undone. */
  text: string;
  /** Edits another scene. Unsaved work on this one is there when it is opened again. */
  open(store: SceneStore): Promise<void>;
  /** Saves now, even a scene that does not load. False if the store could not take it. */
  save(): Promise<boolean>;
  /** Removes the editor and destroys its UI. */
  close(): void;
}

/** Opens the store's scene in an editor that fills `parent`. */
export async function openEditor(parent: Element, store: SceneStore): Promise<Editor> {
  registerWidgets();
  const element = document.createElement('tenter-editor');
  const shadow = element.attachShadow({ mode: 'open' });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(panelCss + css);
  shadow.adoptedStyleSheets = [sheet];
  const canvas = Object.assign(document.createElement('canvas'), { ariaLabel: 'The scene' });
  const ui = await createUI({ canvas, autoStart: false });
  const bench = new Workbench(ui, canvas);
  const close = (): void => {
    bench.close();
    element.remove();
  };
  shadow.append(bench.element);
  parent.append(element);
  await bench.open(store).catch((error) => {
    close();
    throw error;
  });
  return {
    element,
    ui,
    get text() {
      bench.session.flush();
      return bench.session.history.text;
    },
    set text(text) {
      bench.session.replaceText(`${text}`);
    },
    open: (next) => bench.open(next),
    async save() {
      await bench.saver?.sync(true);
      return bench.saver?.isSaved ?? false;
    },
    close,
  };
}
